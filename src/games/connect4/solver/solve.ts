import { fail, ok } from '../../../engine/result.js';
import { parseConnect4Options } from '../engine/options.js';
import { type Connect4Position, isFinished, positionAfter } from '../engine/position.js';
import type { Connect4Result } from '../engine/problem.js';
import { analysisOf, columnTasks } from './analysis.js';
import { guessBest } from './levels.js';
import { openingBook } from './opening-book.js';
import { Proof } from './proof.js';
import { runInRounds } from './rounds.js';
import { sharedSearcher } from './searcher.js';
import type { Connect4Line, Connect4Solution, Connect4SolveSettings } from './solution.js';

/** A solution with what it rests on, so that more can be proved in the time that is left. */
export interface Solved {
  readonly solution: Connect4Solution;
  readonly proof: Proof;
  readonly shouldStop: () => boolean;
}

const PROGRESS_SECONDS = 0.1;

/** Solves a position exactly. It blocks until done, and keeps its table for the next call. */
export function solveConnect4(
  line: Connect4Line,
  settings: Connect4SolveSettings = {},
): Connect4Result<Connect4Solution> {
  const position = unfinishedPosition(line);
  return position.ok ? ok(solvePosition(position.value, settings).solution) : position;
}

export function solvePosition(position: Connect4Position, settings: Connect4SolveSettings): Solved {
  const { all = false, book = true, seconds } = settings;
  const searcher = sharedSearcher();
  const firstNode = searcher.nodes;
  const proof = new Proof(position, searcher, book ? openingBook(position) : undefined);
  const shouldStop = stopwatch(proof, settings);

  const tasks = [() => proof.proveScore(), ...(all ? columnTasks(proof) : [])];
  // Taking turns costs nodes, and is worth it only if time may run out.
  if (all && seconds !== undefined) runInRounds(tasks, shouldStop);
  else for (const task of tasks) searcher.attempt(task, shouldStop);

  const best = guessBest(proof);
  // The position itself is a node, though its search is here and not in the kernel.
  const nodes = 1 + searcher.nodes - firstNode;
  const score = proof.score();
  if (!all && score !== null) return { solution: { score, best, nodes, exact: true }, proof, shouldStop };
  const { columns, complete } = analysisOf(proof);
  const exact = all && complete;
  const solution = {
    score,
    best,
    nodes,
    exact,
    ...(all && { columns: columns.map((column) => column?.score ?? null) }),
    ...(!exact && { ranges: columns.map((column, index) => column && proof.bounds([index + 1])) }),
  };
  return { solution, proof, shouldStop };
}

/** Plays a line through the rules, and refuses one that ends the game. */
export function unfinishedPosition({ cols, rows, moves }: Connect4Line): Connect4Result<Connect4Position> {
  const size = parseConnect4Options({ cols, rows });
  const position = size.ok ? positionAfter(size.value, moves) : size;
  return position.ok ? unfinished(position.value) : position;
}

export function unfinished(position: Connect4Position): Connect4Result<Connect4Position> {
  const { moves, winner } = position;
  return isFinished(position) ? fail({ code: 'nothingToSolve', number: moves.length, winner }) : ok(position);
}

/** Reports progress as it is polled, and says when time is up. */
function stopwatch(
  proof: Proof,
  { seconds: limit = Infinity, onProgress }: Connect4SolveSettings,
): () => boolean {
  const started = performance.now();
  const firstNode = proof.searcher.nodes;
  let nextReport = PROGRESS_SECONDS;
  return () => {
    const seconds = (performance.now() - started) / 1000;
    if (seconds >= nextReport) {
      nextReport = seconds + PROGRESS_SECONDS;
      onProgress?.({ nodes: proof.searcher.nodes - firstNode, seconds, ...proof.bounds() });
    }
    return seconds >= limit;
  };
}
