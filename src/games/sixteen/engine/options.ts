import * as v from 'valibot';
import { checkOptions, oneOf, optional, shaped, wholeNumber, withDefault } from '../../../engine/options.js';
import { fail, ok } from '../../../engine/result.js';
import { boardOfTiles, MAX_SIDE, MIN_SIDE } from './board.js';
import { formatMove, isSolution, parseMove, type SixteenMove } from './move.js';
import type { SixteenResult } from './problem.js';
import { checkTiles } from './tiles.js';

export const EVENTS = ['blind', 'fewest'] as const;

export interface SixteenOptions {
  readonly rows: number;
  readonly cols: number;
  /** How many rotations the deal is from sorted, at most. Without it the board is fully mixed. */
  readonly shuffle?: number;
  /** The exact first board, row by row. The seed then plays no part. */
  readonly tiles?: readonly number[];
  /** Moves that sort `tiles`, such as `L2 U1`, where the way that they were shuffled is known. */
  readonly solution?: string;
  /** `blind` hides the tiles from the first move until the move `done`. In `fewest`, undo is free. */
  readonly event?: (typeof EVENTS)[number];
  /** A race on the same deal, which the first to sort it wins. */
  readonly opponent?: 'friend';
}

export const MAX_SHUFFLE = 100_000;

const DEFAULT_SIDE = 4;

const OPTIONS = {
  rows: withDefault(wholeNumber(MIN_SIDE, MAX_SIDE), DEFAULT_SIDE),
  cols: withDefault(wholeNumber(MIN_SIDE, MAX_SIDE), DEFAULT_SIDE),
  shuffle: optional(wholeNumber(1, MAX_SHUFFLE)),
  tiles: optional(shaped(v.array(v.unknown()))),
  solution: optional(shaped(v.pipe(v.string(), v.maxLength(3 * MAX_SHUFFLE)))),
  event: optional(oneOf(EVENTS)),
  opponent: optional(shaped(v.literal('friend'))),
};

export function parseOptions(input: unknown): SixteenResult<SixteenOptions> {
  const checked = checkOptions(OPTIONS, input);
  if (!checked.ok) return checked;
  const { cols, tiles, solution, event, opponent } = checked.value;
  if (event && opponent) return fail({ code: 'badOption', option: 'event', value: event });
  const exact = tiles && checkTiles(checked.value, tiles);
  if (exact && !exact.ok) return exact;
  if (solution !== undefined) {
    const moves = parseSolution(solution);
    const isRight = exact && moves && isSolution(boardOfTiles(exact.value, cols), moves);
    if (!isRight) return fail({ code: 'badOption', option: 'solution', value: solution });
  }
  return ok(checked.value as SixteenOptions);
}

export function formatSolution(moves: readonly SixteenMove[]): string {
  return moves.map(formatMove).join(' ');
}

export function parseSolution(text: string): SixteenMove[] | undefined {
  const moves = text.split(' ').map(parseMove);
  return moves.every((move) => move.ok) ? moves.map((move) => move.value) : undefined;
}

export function withoutTiles({ rows, cols, shuffle, event }: SixteenOptions): SixteenOptions {
  return { rows, cols, shuffle, event };
}
