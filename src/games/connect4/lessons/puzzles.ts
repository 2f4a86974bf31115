import type { Attempt, Lesson } from '../../../controller/lesson.js';
import { clamp } from '../../../engine/numbers.js';
import { ok, type Result } from '../../../engine/result.js';
import type { SolverClient } from '../../../worker/client.js';
import { openingColumns, PUZZLE_SIZE, PUZZLE_WINS } from '../engine/options.js';
import type { Connect4Jobs } from '../solver/jobs.js';
import type { Connect4Puzzle, PuzzleOrder } from '../solver/puzzle.js';
import type { Connect4Exercise } from './exercise.js';
import { playToWin, quickestWin } from './win.js';
import { remark } from './words.js';

/** Puzzles without end. They start with the shortest on the usual board, or with `first` and stay on its board. */
export function puzzleRun(first?: Connect4Puzzle): Lesson<Connect4Exercise> {
  const { cols, rows } = first ?? PUZZLE_SIZE;
  return {
    id: 'puzzles',
    title: { en: 'Puzzles', es: 'Problemas' },
    about: {
      en: 'Find the win. Each that you solve unaided makes the next a disc longer.',
      es: 'Encuentra la victoria. Cada acierto sin ayuda alarga el siguiente una ficha.',
    },
    rounds: 3,
    isEndless: true,
    async search({ seed, past }, solver) {
      const last = past.at(-1);
      const winIn = last ? lengthAfter(last) : PUZZLE_WINS.shortest;
      const dealt = first && !last ? ok(first) : await dealUpTo({ cols, rows, winIn }, seed, solver);
      return dealt.ok ? ok(await exerciseOf(dealt.value, solver)) : dealt;
    },
  };
}

/** A disc longer after a clean solve, and a disc shorter after a wrong move or help. */
function lengthAfter({ exercise, isClean }: Attempt<Connect4Exercise>): number {
  return clamp(exercise.solution.length + (isClean ? 1 : -1), PUZZLE_WINS.shortest, PUZZLE_WINS.longest);
}

/** A small board has no long wins, and the run should not stop for that. */
async function dealUpTo(
  order: PuzzleOrder,
  seed: string,
  solver: SolverClient,
): Promise<Result<Connect4Puzzle>> {
  const dealt = await solver.answer<Connect4Jobs['puzzle']>('connect4', 'puzzle', { ...order, seed });
  if (dealt.ok || order.winIn === PUZZLE_WINS.shortest) return dealt;
  return dealUpTo({ ...order, winIn: order.winIn - 1 }, seed, solver);
}

async function exerciseOf(puzzle: Connect4Puzzle, solver: SolverClient): Promise<Connect4Exercise> {
  const { winIn } = puzzle;
  const line = await quickestWin(solver, { ...puzzle, moves: openingColumns(puzzle) });
  const solution = line.filter((_, index) => index % 2 === 0).join('');
  return playToWin({ ...puzzle, solution }, winIn, (_, turn) =>
    remark((words) => (turn === 0 ? words.puzzle(winIn) : words.discsLeft(winIn - turn))),
  );
}
