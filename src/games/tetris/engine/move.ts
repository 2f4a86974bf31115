import { fail, ok } from '../../../engine/result.js';
import type { TetrisResult } from './problem.js';
import type { WellIndex } from './state.js';

/** The moves that people type, and the only ones that the bot makes. */
export const BASIC_ACTIONS = ['left', 'right', 'cw', 'ccw', '180', 'down', 'floor', 'drop', 'hold'] as const;

/**
 * Live play also logs how a shift was made, so that finesse can be counted from a recording:
 * `wall-` is one key press to the wall; `auto-` is one step of a held key, and `rush-` a held key's run to the wall.
 */
const LIVE_ACTIONS = [
  'wall-left',
  'wall-right',
  'auto-left',
  'auto-right',
  'rush-left',
  'rush-right',
] as const;

/**
 * `repeat-` is one step of the keyboard's own repeat, where there is no key release. The first repeat of a held key
 * cannot be told from a tap, so it is logged as one, and fair finesse gives that press back when one of these follows.
 * `push` is the soft drop of the NES: a row down, or a lock where there is none. Other modes take it for `down`.
 */
const REVISION_2_ACTIONS = ['repeat-left', 'repeat-right', 'push'] as const;

export type BasicAction = (typeof BASIC_ACTIONS)[number];
/** Against a friend, an attack of so many lines joins a well's pending garbage by a move. */
export type GarbageAction = `garbage-${number}`;

export type TetrisAction =
  BasicAction | (typeof LIVE_ACTIONS | typeof REVISION_2_ACTIONS)[number] | GarbageAction;

export interface TetrisMove {
  readonly well: WellIndex;
  readonly action: TetrisAction;
}

const BOT_PREFIX = 'bot:';
const GARBAGE_PREFIX = 'garbage-';

/** More than any one lock can send. */
const MAX_ATTACK = 40;

const GARBAGE_ACTIONS = Array.from({ length: MAX_ATTACK }, (_, index) => garbageAction(index + 1));

const MOVES = new Map(
  [...BASIC_ACTIONS, ...LIVE_ACTIONS, ...REVISION_2_ACTIONS, ...GARBAGE_ACTIONS]
    .flatMap((action): TetrisMove[] => [
      { well: 0, action },
      { well: 1, action },
    ])
    .map((move) => [formatTetrisMove(move), move]),
);

export function parseTetrisMove(text: string): TetrisResult<TetrisMove> {
  const move = MOVES.get(text) ?? MOVES.get(text.trim().toLowerCase());
  return move ? ok(move) : fail({ code: 'unknownTetrisMove', text, choices: BASIC_ACTIONS });
}

export function formatTetrisMove({ well, action }: TetrisMove): string {
  return well === 0 ? action : BOT_PREFIX + action;
}

export function mirrorTetrisMove({ well, action }: TetrisMove): TetrisMove {
  return { well: well === 0 ? 1 : 0, action };
}

export function garbageAction(lines: number): GarbageAction {
  return `${GARBAGE_PREFIX}${lines}`;
}

export function isGarbage(action: TetrisAction): action is GarbageAction {
  return action.startsWith(GARBAGE_PREFIX);
}

export function linesOf(action: GarbageAction): number {
  return Number(action.slice(GARBAGE_PREFIX.length));
}

export function needsRevision2({ action }: TetrisMove): boolean {
  return (REVISION_2_ACTIONS as readonly TetrisAction[]).includes(action);
}
