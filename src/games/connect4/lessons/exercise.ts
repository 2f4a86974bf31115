// What every exercise is made of.

import type { Exercise, Remark, Verdict } from '../../../controller/lesson.js';
import type { Translated } from '../../../i18n/language.js';
import type { BoardSize } from '../engine/board.js';
import { type Mistake, mistakeAt, type Turn, turnsOf } from '../engine/mistakes.js';
import type { Connect4Options } from '../engine/options.js';
import { type Reason, reasonFor } from '../engine/reasons.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import { sayMistake, sayReason } from '../text/coaching.js';
import { discsInLines, type Guide } from '../ui/marks.js';
import { type LessonWords, remark } from './words.js';

export type Connect4Exercise = Exercise<Connect4State, Connect4Move, Guide>;
export type Connect4Verdict = Verdict<Connect4Move, Guide>;

/** One round of a lesson. */
export interface Setting extends BoardSize {
  readonly opening: string;
  readonly solution: string;
  readonly task: Translated<string>;
  /** How much the board gives away: the lines that matter, only their discs, or nothing. */
  readonly marking: 'lines' | 'discs' | 'none';
}

/** A lesson as it is written down. */
export interface Plan {
  readonly id: string;
  readonly title: Translated<string>;
  readonly about: Translated<string>;
  readonly size?: BoardSize;
  readonly rounds: readonly Pick<Setting, 'opening' | 'solution' | 'task'>[];
  exercise(setting: Setting): Connect4Exercise;
}

export function optionsOf({ cols, rows, opening }: BoardSize & { opening: string }): Connect4Options {
  return { cols, rows, opening, opponent: 'perfect', first: 'you' };
}

/** What the board shows to be wrong with the last disc. */
export function lastMistake(state: Connect4State): Mistake | undefined {
  return mistakeAt(turnsOf(state).at(-1) as Turn);
}

/** Points to the lines of the solution's first move. */
export function markingOf({ marking, solution }: Setting, state: Connect4State): Guide | undefined {
  const { threats } = reasonFor(state, Number(solution[0]));
  return { lines: { threats }, discs: { starred: discsInLines(state, threats) }, none: undefined }[marking];
}

export function reasonRemark(state: Connect4State, reason: Reason, marks?: Guide): Remark<Guide> {
  return remark((_, coaching) => sayReason(coaching, state, reason), { threats: reason.threats, ...marks });
}

/** Where to look, the idea and the move, for a move with this reason. */
export function helpTowards(state: Connect4State, reason: Reason): Remark<Guide>[] {
  const { code, cell, threats } = reason;
  const starred = discsInLines(state, threats);
  const plan = code === 'keepsWin' && cell[0] === state.lastDisc?.[0] ? 'follow' : 'quiet';
  const where = starred.length > 0 ? { starred } : { showsThreats: true };
  return [
    remark(({ look }) => (starred.length > 0 ? look.discs : look.threats), where),
    remark(({ idea }) => idea[code as keyof LessonWords['idea']] ?? idea[plan], where),
    reasonRemark(state, reason, { advised: cell[0] }),
  ];
}

/** A mistake, with the discs that punish it. */
export function punish(mistake: Mistake): Connect4Verdict {
  const { code, threats, reply } = mistake;
  const said = remark((_, coaching) => sayMistake(coaching, mistake), { threats });
  if (reply === undefined) return { kind: 'wrong', remark: said };
  // After a fork, one win is blocked and the other is taken.
  const ending = code === 'allowedFork' ? threats.slice(0, 2).map(({ cell }) => cell[0]) : [];
  return { kind: 'lost', remark: said, replies: [reply, ...ending] };
}
