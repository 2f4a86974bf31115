import type { Match, ReadonlyMatch } from '../../../engine/match.js';
import { fail, ok } from '../../../engine/result.js';
import type { Rules } from '../../../engine/rules.js';
import { copyBoard, isSorted, type ReadonlyBoard, sizeOf } from './board.js';
import { dealBoard } from './deal.js';
import { applyMove, formatMove, lineCount, parseMove, type SixteenMove, slideOf, splitWord } from './move.js';
import { parseOptions, type SixteenOptions } from './options.js';
import type { SixteenFault, SixteenResult } from './problem.js';

export type { SixteenMove, SixteenOptions };

export interface SixteenState {
  readonly board: ReadonlyBoard;
  /** How many moves have been played. */
  readonly moves: number;
}

export type SixteenMatch = Match<SixteenOptions, SixteenState, SixteenMove, SixteenFault>;
export type ReadonlySixteenMatch = ReadonlyMatch<SixteenOptions, SixteenState, SixteenMove>;

/** A sorted board still takes moves, as Simon Tatham's save files need. */
function play(state: SixteenState, move: SixteenMove): SixteenResult<SixteenState> {
  const board = copyBoard(state.board);
  if (applyMove(board, move)) return ok({ board, moves: state.moves + 1 });
  const { axis, line } = slideOf(move);
  return fail({ code: 'noSuchLine', axis, number: line + 1, count: lineCount(sizeOf(board), axis) });
}

export const sixteenRules: Rules<SixteenOptions, SixteenState, SixteenMove, SixteenFault> = {
  name: 'sixteen',
  revision: 1,
  parseOptions,
  start: (options, seed) => ({ board: dealBoard(options, seed), moves: 0 }),
  splitWord,
  parseMove,
  formatMove,
  play,
  turn: (state) => state.moves,
  outcome: (state) => (state.moves > 0 && isSorted(state.board) ? 'won' : undefined),
  figures: (state) => ({ moves: state.moves }),
};
