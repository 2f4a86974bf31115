import * as v from 'valibot';
import {
  checkOptions,
  oneOf,
  opponentAmong,
  optional,
  shaped,
  wholeNumber,
  withDefault,
} from '../../../engine/options.js';
import { fail } from '../../../engine/result.js';
import type { BoardSize } from './board.js';
import { dropDisc, emptyPosition, isFinished } from './position.js';
import type { Connect4Problem, Connect4Result } from './problem.js';

export const MIN_COLS = 4;
export const MAX_COLS = 8;
export const MIN_ROWS = 4;
export const MAX_ROWS = 7;

/** A puzzle's board unless another is asked for, and the wins that can be dealt. */
export const PUZZLE_SIZE: BoardSize = { cols: 7, rows: 6 };
export const PUZZLE_WINS = { shortest: 2, longest: 9 };

export const CONNECT4_LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export const CONNECT4_OPPONENTS = ['human', ...CONNECT4_LEVELS] as const;
export const CONNECT4_SEATS = ['you', 'computer'] as const;

export type Connect4Level = (typeof CONNECT4_LEVELS)[number];

export function isComputer(opponent: Connect4Options['opponent']): opponent is Connect4Level {
  return opponent !== 'human' && opponent !== 'friend';
}

export interface Connect4Options extends BoardSize {
  readonly opponent: (typeof CONNECT4_OPPONENTS)[number] | 'friend';
  /** Who moves first, after any opening. Against a human, `computer` is the second person. */
  readonly first: (typeof CONNECT4_SEATS)[number];
  /** Columns already played when the game starts, such as `4453`. Undo does not take them back. */
  readonly opening?: string;
  /** Makes the game a puzzle, which is lost unless you win with this many discs or fewer. */
  readonly winIn?: number;
}

const OPTIONS = {
  cols: withDefault(wholeNumber(MIN_COLS, MAX_COLS), 6),
  rows: withDefault(wholeNumber(MIN_ROWS, MAX_ROWS), 6),
  opponent: withDefault(opponentAmong(CONNECT4_OPPONENTS), 'human'),
  first: withDefault(oneOf(CONNECT4_SEATS), 'you'),
  opening: optional(shaped(v.pipe(v.string(), v.trim(), v.regex(/^\d*$/)))),
  winIn: optional(wholeNumber(1, (MAX_COLS * MAX_ROWS) / 2)),
};

export function parseConnect4Options(input: unknown): Connect4Result<Connect4Options> {
  const checked = checkOptions(OPTIONS, input);
  const problem = checked.ok ? openingProblem(checked.value) : undefined;
  return problem ? fail(problem) : checked;
}

export function openingColumns({ opening = '' }: Pick<Connect4Options, 'opening'>): number[] {
  return [...opening].map(Number);
}

function openingProblem(options: Connect4Options): Connect4Problem | undefined {
  let position = emptyPosition(options);
  for (const [index, column] of openingColumns(options).entries()) {
    const refusal = { code: 'badOpening', opening: options.opening ?? '', number: index + 1 } as const;
    const dropped = dropDisc(position, column);
    if (!dropped.ok) return { ...refusal, cause: dropped.problem.code === 'fullColumn' ? 'full' : 'missing' };
    position = dropped.value;
    if (isFinished(position)) return { ...refusal, cause: 'finishes' };
  }
  return undefined;
}

/** The options that a set-up offers. */
type Connect4Choices = Connect4Options & { readonly opponent: (typeof CONNECT4_OPPONENTS)[number] };

export function withoutPosition({ cols, rows, opponent, first }: Connect4Options): Connect4Choices {
  return { cols, rows, opponent: opponent === 'friend' ? 'human' : opponent, first };
}
