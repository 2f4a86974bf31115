// Every choice of a deal rests on the seed and on exact facts about scores, never on the order or speed of a
// search, so a seed or a date keeps its puzzle however the solver is tuned. Changing this file changes them all.

import { below, createRandom, pick, type Random } from '../../../engine/random.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { type BoardSize, openColumns, otherPlayer, winningColumns } from '../engine/board.js';
import { type Connect4Options, PUZZLE_SIZE } from '../engine/options.js';
import { type Connect4Position, emptyPosition } from '../engine/position.js';
import type { NoPuzzle } from '../engine/problem.js';
import { scoreOfWinIn, winScore } from '../engine/score.js';
import { after } from '../engine/threats.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

export type Connect4Puzzle = Required<Connect4Options>;

export interface PuzzleOrder extends BoardSize {
  /** The winner's own discs, the winning one included. */
  readonly winIn: number;
}

/** Earlier positions are slow to prove, and later ones leave few columns to choose from. */
const DAILY = { shortestWin: 3, longestWin: 6, fewestDiscs: 18, mostDiscs: 28 };
const FEWEST_CHOICES = 4;
/** From the edge inwards: people favour the middle. */
const COLUMN_WEIGHTS = [1, 2, 4, 6];
/** A casual player sees a loss this many discs ahead. */
const SIGHT = 2;

/** Casual games for one deal. */
const TRIES = 2000;
/** A win of `LONG_WIN` discs or more is quick to prove only with so few cells free. */
const MOST_FREE_CELLS = 24;
const LONG_WIN = 5;
/** On a small board a long win must start early, with about this many cells to spare. */
const SPARE_CELLS = 4;

/** The options of the puzzle for a UTC date such as `2027-01-31`: one column wins, in exactly `winIn` discs. */
export function dailyPuzzle(date: string): Connect4Puzzle {
  const random = createRandom(`connect4 puzzle ${date}`);
  const winIn = DAILY.shortestWin + below(random, DAILY.longestWin - DAILY.shortestWin + 1);
  for (;;) {
    for (const proof of casualGame(random, PUZZLE_SIZE, DAILY.mostDiscs, SIGHT)) {
      if (isDailyPuzzle(proof, winIn)) return puzzleOf(proof.position, winIn);
    }
  }
}

/** One column wins in exactly `winIn` discs and no other as soon, among four or more that do not lose at once. */
export function dealPuzzle(
  { cols, rows, winIn }: PuzzleOrder,
  seed: string,
): Result<Connect4Puzzle, NoPuzzle> {
  const random = createRandom(`connect4 win in ${winIn} ${seed}`);
  const cells = cols * rows;
  const mostDiscs = cells - (2 * winIn - 1);
  const wanted = Math.max(cells / 3, winIn >= LONG_WIN ? cells - MOST_FREE_CELLS : 0);
  const fewestDiscs = Math.min(wanted, mostDiscs - SPARE_CELLS);
  // Players who saw as far as the win would never allow it.
  const sight = Math.min(SIGHT, winIn - 1);
  for (let tries = 0; tries < TRIES; tries++) {
    for (const proof of casualGame(random, { cols, rows }, mostDiscs, sight)) {
      const { position, columns, searcher } = proof;
      if (position.moves.length < fewestDiscs) continue;
      const choices = columns.filter((column) => !searcher.losesAtOnce(position, column));
      if (choices.length >= FEWEST_CHOICES && hasOneAnswer(proof, winIn, scoreOfWinIn(position, winIn)))
        return ok(puzzleOf(position, winIn));
    }
  }
  return fail({ code: 'noPuzzle', cols, rows, winIn, tries: TRIES });
}

function puzzleOf({ cols, rows, moves }: Connect4Position, winIn: number): Connect4Puzzle {
  return { cols, rows, opponent: 'perfect', first: 'you', opening: moves.join(''), winIn };
}

/** The positions of a game between two players who see a loss `sight` discs ahead. It stops when one must lose. */
function* casualGame(random: Random, size: BoardSize, mostDiscs: number, sight: number): Generator<Proof> {
  const weightOf = (column: number): number =>
    COLUMN_WEIGHTS[Math.min(column - 1, size.cols - column)] as number;
  let position = emptyPosition(size);
  while (position.moves.length <= mostDiscs) {
    const proof = new Proof(position, sharedSearcher());
    yield proof;
    const lossInSight = -winScore(size, position.moves.length + 2 * sight - 1);
    const choices = openColumns(position)
      .filter((column) => proof.reaches(column, lossInSight + 1))
      .flatMap((column) => Array<number>(weightOf(column)).fill(column));
    if (choices.length === 0) return;
    position = after(position, pick(random, choices));
  }
}

function isDailyPuzzle(proof: Proof, winIn: number): boolean {
  const { position, columns } = proof;
  if (position.moves.length < DAILY.fewestDiscs || columns.length < FEWEST_CHOICES) return false;
  // A forced block would give the answer away.
  if (winningColumns(position, otherPlayer(position.toMove)).length > 0) return false;
  return hasOneAnswer(proof, winIn, 1);
}

/** Whether a column wins in exactly `winIn` discs, and no other scores as much as `rivalScore`. */
function hasOneAnswer(proof: Proof, winIn: number, rivalScore: number): boolean {
  const { position, columns } = proof;
  const score = scoreOfWinIn(position, winIn);
  const key = columns.find((column) => proof.reaches(column, score));
  if (key === undefined || proof.reaches(key, score + 1)) return false;
  return columns.every((column) => column === key || !proof.reaches(column, rivalScore));
}
