import { unwrap } from '../../src/engine/result.js';
import { type BoardSize, openColumns } from '../../src/games/connect4/engine/board.js';
import {
  dropDisc,
  emptyPosition,
  isFinished,
  positionAfter,
} from '../../src/games/connect4/engine/position.js';
import { perfectWinner } from '../../src/games/connect4/engine/score.js';
import { openingBook } from '../../src/games/connect4/solver/opening-book.js';
import { solveConnect4 } from '../../src/games/connect4/solver/solve.js';
import { type KnownPosition, knownPositions } from '../connect4/known-positions.js';
import { sample } from '../known-answers.js';
import type { Checker } from './checker.js';

const WHOLE_SETS = ['6x6', 'L3_R1', 'L2_R1', 'L2_R2', 'L1_R1'];
/** How many of each, by default and with `--full`. */
const SAMPLED_SETS = { L1_R2: [100, 1000], L1_R3: [4, 8] } as const;

/** Tromp's other boards take from many seconds to days. */
const QUICK_BOARDS = [
  '4x4',
  '5x4',
  '6x4',
  '7x4',
  '8x4',
  '4x5',
  '5x5',
  '6x5',
  '4x6',
  '5x6',
  '6x6',
  '4x7',
  '5x7',
];

export function run(checker: Checker, { full }: { full: boolean }): void {
  for (const set of WHOLE_SETS) checker.check(`connect4 ${set}, no book`, knownPositions(set), wrongAnswer);
  for (const [set, [few, many]] of Object.entries(SAMPLED_SETS)) {
    checker.check(`connect4 ${set}, no book`, sample(knownPositions(set), full ? many : few), wrongAnswer);
  }

  const inBooks = [...WHOLE_SETS, ...Object.keys(SAMPLED_SETS)].flatMap(knownPositions).flatMap((known) => {
    const entry = openingBook(known)?.find(unwrap(positionAfter(known, known.moves)));
    return entry ? [{ known, entry }] : [];
  });
  checker.check('connect4 known positions that are in a book', inBooks, ({ known, entry }) =>
    wrongScore(known, entry.score),
  );

  const boards = QUICK_BOARDS.map((name) => ({ cols: Number(name[0]), rows: Number(name[2]) }));
  checker.check("connect4 Tromp's empty boards, no book", boards, wrongWinner);
  checker.check("connect4 Tromp's count of 4x4 positions", [161_029], (known) => {
    const count = countPositions({ cols: 4, rows: 4 });
    return count === known ? undefined : `${known} positions, not ${count}`;
  });
}

/** The best column is checked too: playing it must leave the opponent the opposite score. */
function wrongAnswer(known: KnownPosition): string | undefined {
  const { score, best } = unwrap(solveConnect4(known, { book: false }));
  const next = unwrap(positionAfter(known, [...known.moves, best]));
  const kept = isFinished(next) || unwrap(solveConnect4(next, { book: false })).score === -known.score;
  return (
    wrongScore(known, score) ?? (kept ? undefined : `${known.moves.join('')}: column ${best} is not best`)
  );
}

function wrongScore(known: KnownPosition, score: number | null): string | undefined {
  return score === known.score ? undefined : `${known.moves.join('')} scores ${known.score}, not ${score}`;
}

function wrongWinner(size: BoardSize): string | undefined {
  const { score } = unwrap(solveConnect4({ ...size, moves: [] }, { book: false }));
  const expected = { 1: 1, 2: -1, draw: 0 }[perfectWinner(size) ?? 'draw'];
  return Math.sign(score ?? Number.NaN) === expected
    ? undefined
    : `${size.cols}x${size.rows} scores ${score}`;
}

function countPositions(size: BoardSize): number {
  let total = 0;
  for (let layer = [emptyPosition(size)]; layer.length > 0; ) {
    total += layer.length;
    const next = layer
      .filter((position) => !isFinished(position))
      .flatMap((position) => openColumns(position).map((column) => unwrap(dropDisc(position, column))));
    layer = [...new Map(next.map((position) => [position.stacks.join('/'), position])).values()];
  }
  return total;
}
