import { range } from '../../src/engine/numbers.js';
import { unwrap } from '../../src/engine/result.js';
import { type Board, createBoard } from '../../src/games/sixteen/engine/board.js';
import { dealBoard } from '../../src/games/sixteen/engine/deal.js';
import { parseId } from '../../src/games/sixteen/engine/id.js';
import { isSolution } from '../../src/games/sixteen/engine/move.js';
import { planByMethod, solveByMethod } from '../../src/games/sixteen/method/plan.js';
import { type Method, movesOf } from '../../src/games/sixteen/method/step.js';
import { solveSixteen } from '../../src/games/sixteen/solver/solve.js';
import { dataLines, sample } from '../known-answers.js';
import { figure, heading, mean } from './report.js';

/** Columns first, as in an ID. */
const SIZES: readonly { name: string; meanMoves?: number }[] = [
  { name: '4x4' },
  { name: '5x5m6' },
  { name: '2x9' },
  { name: '5x5', meanMoves: 28 },
  { name: '6x6', meanMoves: 54 },
  { name: '7x7', meanMoves: 85 },
  { name: '9x9', meanMoves: 185 },
];

const BOARDS = 40;
const QUICK_BOARDS = 5;
const METHOD_SIZES: readonly { side: number; meanMoves?: number }[] = [
  { side: 3 },
  { side: 4, meanMoves: 48 },
  { side: 5, meanMoves: 88 },
  { side: 6 },
  { side: 9 },
];
const METHOD_BOARDS = 500;
const QUICK_METHOD_BOARDS = 100;
const MAX_MEGABYTES = 200;

interface Solved {
  readonly moves: number;
  readonly optimal: boolean;
  readonly ms: number;
}

export function run({ quick }: { quick: boolean }): void {
  for (const { name, meanMoves } of SIZES) {
    const known = dataLines('sixteen', 'ids', `${name}.txt`);
    const ids =
      known.length > 0 ? known : Array.from({ length: BOARDS }, (_, index) => `${name}#bench ${index}`);
    const results = sample(ids, quick ? QUICK_BOARDS : BOARDS).map((id) =>
      solve(dealBoard(unwrap(parseId(id)), '')),
    );
    heading(
      `Sixteen ${name}: ${results.length} ${known.length > 0 ? "boards dealt by Tatham's program" : 'seeded boards'}`,
    );
    const times = results.map(({ ms }) => ms);
    figure(
      'mean moves',
      mean(results.map(({ moves }) => moves)),
      '',
      meanMoves ? { atMost: meanMoves } : undefined,
    );
    figure('proved optimal', results.filter(({ optimal }) => optimal).length, 'boards');
    figure('mean time a board', mean(times), 'ms');
    figure('slowest board', Math.max(...times), 'ms');
  }
  timeMethods(quick ? QUICK_METHOD_BOARDS : METHOD_BOARDS);
  const sorted = createBoard(4, 4);
  const transposed = solve(sorted.map((_, col) => sorted.map((row) => row[col] as number)));
  heading('Sixteen: the transposed 4x4');
  figure(`moves, ${transposed.optimal ? 'proved' : 'not proved'} optimal`, transposed.moves);
  figure('time', transposed.ms, 'ms');
  heading('Sixteen: all of the above');
  figure('peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB', {
    atMost: MAX_MEGABYTES,
  });
}

function timeMethods(count: number): void {
  for (const { side, meanMoves } of METHOD_SIZES) {
    const boards = range(1, count).map((index) => dealBoard({ rows: side, cols: side }, `bench ${index}`));
    const meanBy = (method: Method): number =>
      mean(
        boards.map((board) => {
          const moves = solveByMethod(board, method).flatMap((step) => step.moves);
          if (!isSolution(board, moves)) throw new Error(`The method did not sort ${board}.`);
          return moves.length;
        }),
      );
    heading(`Sixteen ${side}x${side}, as a person would: ${count} seeded boards`);
    figure('mean moves, --method human', meanBy('human'), '', meanMoves ? { atMost: meanMoves } : undefined);
    figure('mean moves, --method belt', meanBy('belt'));
    const started = performance.now();
    const taught = boards.map(
      (board) => movesOf(planByMethod(board, 'human', { isBeforeDoor: true })).length,
    );
    figure("mean time for the tutor's plan", (performance.now() - started) / count, 'ms');
    figure('mean moves, as the tutor spells them out', mean(taught));
  }
}

function solve(board: Board): Solved {
  const started = performance.now();
  const { moves, optimal } = unwrap(solveSixteen(board));
  const ms = performance.now() - started;
  if (!isSolution(board, moves)) throw new Error(`The solver did not sort ${board}.`);
  return { moves: moves.length, optimal, ms };
}
