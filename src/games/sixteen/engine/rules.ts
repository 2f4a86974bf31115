import type { Match, ReadonlyMatch } from '../../../engine/match.js';
import { fail, ok } from '../../../engine/result.js';
import type { Outcome, Rules } from '../../../engine/rules.js';
import { copyBoard, isSorted, type ReadonlyBoard, sizeOf } from './board.js';
import { dealBoard } from './deal.js';
import {
  applyMove,
  formatMove,
  lineCount,
  mirrorMove,
  parseMove,
  type SixteenMove,
  slideOf,
  splitWord,
} from './move.js';
import { parseOptions, type SixteenOptions } from './options.js';
import type { SixteenFault, SixteenResult } from './problem.js';

export type { SixteenMove, SixteenOptions };

export interface SixteenState {
  readonly board: ReadonlyBoard;
  /** How many moves have been played. */
  readonly moves: number;
  /** Only in a blind solve, which goes on until the player says that it is done. */
  readonly blind?: 'solving' | 'done';
  /** In a race. */
  readonly friend?: SixteenState;
}

export type SixteenMatch = Match<SixteenOptions, SixteenState, SixteenMove, SixteenFault>;
export type ReadonlySixteenMatch = ReadonlyMatch<SixteenOptions, SixteenState, SixteenMove>;

/** A sorted board still takes moves, as Simon Tatham's save files need. */
function play(state: SixteenState, move: SixteenMove): SixteenResult<SixteenState> {
  if (state.blind === 'done') return fail({ code: 'gameOver' });
  if (move.isFriends) {
    if (!state.friend) return fail({ code: 'unknownRotation', text: formatMove(move) });
    const played = play(state.friend, mirrorMove(move));
    return played.ok ? ok({ ...state, friend: played.value }) : played;
  }
  if (move.isDone) return state.blind ? ok({ ...state, blind: 'done' }) : fail({ code: 'notBlind' });
  const board = copyBoard(state.board);
  if (applyMove(board, move)) return ok({ ...state, board, moves: state.moves + 1 });
  const { axis, line } = slideOf(move);
  return fail({ code: 'noSuchLine', axis, number: line + 1, count: lineCount(sizeOf(board), axis) });
}

function start(options: SixteenOptions, seed: string): SixteenState {
  const dealt = { board: dealBoard(options, seed), moves: 0 };
  if (options.opponent) return { ...dealt, friend: dealt };
  return options.event === 'blind' ? { ...dealt, blind: 'solving' } : dealt;
}

function outcome({ board, moves, blind, friend }: SixteenState): Outcome | undefined {
  const isWon = moves > 0 && isSorted(board);
  if (friend && outcome(friend)) return isWon ? 'draw' : 'lost';
  if (blind === 'done') return isWon ? 'won' : 'lost';
  return isWon && !blind ? 'won' : undefined;
}

export const sixteenRules: Rules<SixteenOptions, SixteenState, SixteenMove, SixteenFault> = {
  name: 'sixteen',
  revision: 2,
  lowestRevision: ({ event, opponent }) => (event || opponent ? 2 : 1),
  parseOptions,
  start,
  splitWord,
  parseMove,
  formatMove,
  mirrorMove,
  play,
  isUndoFree: ({ event }) => event === 'fewest',
  turn: ({ moves, blind }) => moves + Number(blind === 'done'),
  outcome,
  figures: (state) => ({ moves: state.moves }),
};
