import type { ReadonlyMatch } from '../../../engine/match.js';
import { fail, ok, unwrap } from '../../../engine/result.js';
import type { Outcome, Rules } from '../../../engine/rules.js';
import { otherPlayer, type Player } from './board.js';
import { type Connect4Options, isComputer, openingColumns, parseConnect4Options } from './options.js';
import { type Connect4Position, dropDisc, isFinished, positionAfter } from './position.js';
import type { Connect4Fault, Connect4Result } from './problem.js';

/** A column, from 1. */
export type Connect4Move = number;

export interface Connect4State extends Connect4Position {
  readonly options: Connect4Options;
  /** Which player is "you": the only person, or the first of two. */
  readonly you: Player;
  /** How many discs you have dropped, not counting the opening. */
  readonly yourDiscs: number;
  /** `missed` is a puzzle that was not won in time. */
  readonly status: 'playing' | 'won' | 'draw' | 'missed';
}

export type Connect4Match = ReadonlyMatch<Connect4Options, Connect4State, Connect4Move>;

export const connect4Rules: Rules<Connect4Options, Connect4State, Connect4Move, Connect4Fault> = {
  name: 'connect4',
  revision: 2,
  lowestRevision: ({ opponent }) => (opponent === 'friend' ? 2 : 1),
  parseOptions: parseConnect4Options,
  start,
  // A string gives its characters one at a time.
  splitWord: (word) => word,
  parseMove,
  formatMove: String,
  play,
  // A turn is one disc, so that undo can take back a move that the computer has not yet answered.
  turn: (state) => state.moves.length,
  outcome,
  figures: (state) => ({ discs: state.yourDiscs, moves: state.moves.length }),
};

export function isComputersTurn(state: Connect4State): boolean {
  return state.status === 'playing' && isComputer(state.options.opponent) && state.toMove !== state.you;
}

function start(options: Connect4Options): Connect4State {
  const position = unwrap(positionAfter(options, openingColumns(options)));
  const you = options.first === 'you' ? position.toMove : otherPlayer(position.toMove);
  return stateOf(position, { options, you, yourDiscs: 0, status: 'playing' });
}

function parseMove(text: string): Connect4Result<Connect4Move> {
  // East Asian keyboards type full-width digits.
  const digits = text.normalize('NFKC').trim();
  return /^\d{1,9}$/.test(digits) ? ok(Number(digits)) : fail({ code: 'notAColumn', text });
}

function play(state: Connect4State, column: Connect4Move): Connect4Result<Connect4State> {
  if (state.status !== 'playing') return fail({ code: 'gameOver' });
  const dropped = dropDisc(state, column);
  if (!dropped.ok) return dropped;
  const { options, you } = state;
  const yourDiscs = state.yourDiscs + (state.toMove === you ? 1 : 0);
  const status = statusOf(dropped.value, yourDiscs === options.winIn);
  return ok(stateOf(dropped.value, { options, you, yourDiscs, status }));
}

/** Field by field, since V8 is many times slower to add fields to a spread object. */
function stateOf(
  { cols, rows, stacks, moves, toMove, lastDisc, winner, line }: Connect4Position,
  { options, you, yourDiscs, status }: Omit<Connect4State, keyof Connect4Position>,
): Connect4State {
  return { cols, rows, stacks, moves, toMove, lastDisc, winner, line, options, you, yourDiscs, status };
}

function statusOf(position: Connect4Position, isOutOfDiscs: boolean): Connect4State['status'] {
  if (position.winner) return 'won';
  if (isOutOfDiscs) return 'missed';
  return isFinished(position) ? 'draw' : 'playing';
}

function outcome(state: Connect4State): Outcome | undefined {
  if (state.status === 'playing') return undefined;
  if (state.winner === state.you) return 'won';
  return state.status === 'draw' && state.options.winIn === undefined ? 'draw' : 'lost';
}
