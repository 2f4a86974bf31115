// The daily puzzle. Every choice here rests on the seed and on exact facts about scores, never on the order or
// speed of a search, so a date keeps its puzzle however the solver is tuned. Changing this file changes them all.

import { below, createRandom, pick, type Random } from '../../../engine/random.js';
import { unwrap } from '../../../engine/result.js';
import { openColumns, otherPlayer, winningColumns } from '../engine/board.js';
import type { Connect4Options } from '../engine/options.js';
import { type Connect4Position, dropDisc, emptyPosition } from '../engine/position.js';
import { winScore } from '../engine/score.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

export type Connect4Puzzle = Required<Connect4Options>;

const SIZE = { cols: 7, rows: 6 };
const SHORTEST_WIN = 3;
const LONGEST_WIN = 6;
/** Earlier positions are slow to prove, and later ones leave few columns to choose from. */
const FEWEST_DISCS = 18;
const MOST_DISCS = 28;
const FEWEST_CHOICES = 4;
/** People favour the middle. */
const COLUMN_WEIGHTS = [1, 2, 4, 6, 4, 2, 1];

/** The options of the puzzle for a UTC date such as `2027-01-31`: one column wins, in exactly `winIn` discs. */
export function dailyPuzzle(date: string): Connect4Puzzle {
  const random = createRandom(`connect4 puzzle ${date}`);
  const winIn = SHORTEST_WIN + below(random, LONGEST_WIN - SHORTEST_WIN + 1);
  for (;;) {
    for (const proof of casualGame(random)) {
      if (!isPuzzle(proof, winIn)) continue;
      return { ...SIZE, opponent: 'perfect', first: 'you', opening: proof.position.moves.join(''), winIn };
    }
  }
}

/** The positions of a game between two players who see a loss two discs ahead. It stops when one must lose. */
function* casualGame(random: Random): Generator<Proof> {
  let position: Connect4Position = emptyPosition(SIZE);
  while (position.moves.length <= MOST_DISCS) {
    const proof = new Proof(position, sharedSearcher());
    yield proof;
    const lossInTwo = -winScore(SIZE, position.moves.length + 3);
    const choices = openColumns(position)
      .filter((column) => proof.reaches(column, lossInTwo + 1))
      .flatMap((column) => Array<number>(COLUMN_WEIGHTS[column - 1] as number).fill(column));
    if (choices.length === 0) return;
    position = unwrap(dropDisc(position, pick(random, choices)));
  }
}

function isPuzzle(proof: Proof, winIn: number): boolean {
  const { position, columns } = proof;
  const discs = position.moves.length;
  if (discs < FEWEST_DISCS || columns.length < FEWEST_CHOICES) return false;
  // A forced block would give the answer away.
  if (winningColumns(position, otherPlayer(position.toMove)).length > 0) return false;
  const score = winScore(SIZE, discs + 2 * (winIn - 1));
  const key = columns.find((column) => proof.reaches(column, score));
  if (key === undefined || proof.reaches(key, score + 1)) return false;
  return columns.every((column) => column === key || !proof.reaches(column, 1));
}
