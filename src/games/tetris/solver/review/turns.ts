import { unwrap } from '../../../../engine/result.js';
import type { TimedMove } from '../../../../engine/timeline.js';
import { BOARD_WIDTH, type ReadonlyBoard } from '../../engine/board.js';
import type { TetrisAction, TetrisMove } from '../../engine/move.js';
import type { TetrisOptions } from '../../engine/options.js';
import type { Point } from '../../engine/piece.js';
import { isBetweenRounds } from '../../engine/rounds.js';
import { tetrisRules } from '../../engine/rules.js';
import type { Lock, TetrisState } from '../../engine/state.js';
import { columnsOf, countCells } from '../columns.js';
import type { Placement } from '../route.js';

/** As much of a match as plays it again. */
export interface PlayedGame {
  readonly options: TetrisOptions;
  readonly seed: string;
  readonly log: readonly TimedMove<TetrisMove>[];
  readonly ticks: number;
}

/** One of the player's pieces, from its entry to its lock. */
export interface Turn {
  /** From 1. */
  readonly number: number;
  readonly before: TetrisState;
  readonly actions: readonly TetrisAction[];
  /** On the board of `before`, whatever garbage rose meanwhile. */
  readonly played: Placement;
  readonly lock: Lock;
  readonly after: TetrisState;
}

export function* turnsOf(game: PlayedGame): Generator<Turn> {
  let number = 1;
  let before: TetrisState | undefined;
  let actions: TetrisAction[] = [];
  for (const { from, move, to } of stepsOf(game)) {
    const [{ piece, board, isHoldUsed, lastLock }] = from.wells;
    const lock = to.wells[0].lastLock;
    // A piece may be a while in coming, and the end of a round takes it away.
    if (!before || isBetweenRounds(before) || isBetweenRounds(from)) [before, actions] = [piece && from, []];
    if (move?.well === 0) actions.push(move.action);
    if (before && piece && lock && lock !== lastLock) {
      const risen = rowsRisen(countFilled(before.wells[0].board), board);
      const cells = lock.cells.map(([x, y]): Point => [x, y + risen]);
      const played = { shape: piece.shape, cells, spin: lock.spin, holds: isHoldUsed };
      yield { number, before, actions, played, lock, after: to };
    }
    if (tetrisRules.turn(to) === tetrisRules.turn(from)) continue;
    number++;
    before = undefined;
  }
}

/** The lines of garbage that have come into a board since it had `filled` cells. */
export function rowsRisen(filled: number, board: ReadonlyBoard): number {
  return Math.round((countFilled(board) - filled) / (BOARD_WIDTH - 1));
}

export function countFilled(board: ReadonlyBoard): number {
  return countCells(columnsOf(board));
}

interface Step {
  readonly from: TetrisState;
  /** None for a tick. */
  readonly move?: TetrisMove;
  readonly to: TetrisState;
}

export function* stepsOf({ options, seed, log, ticks }: PlayedGame): Generator<Step> {
  let from = tetrisRules.start(options, seed);
  for (let index = 0; !from.outcome && (index < log.length || from.ticks < ticks); ) {
    const next = log[index];
    const move = next && next.tick <= from.ticks ? next.move : undefined;
    const to = move ? unwrap(tetrisRules.play(from, move)) : tetrisRules.tick(from);
    if (move) index++;
    yield { from, move, to };
    from = to;
  }
}
