import { sharedSearcher } from './searcher.js';

/** Each task gets this many nodes at first, and more in each round, so that no hard one starves the others. */
const FIRST_ROUND_NODES = 20_000;
const ROUND_GROWTH = 3;

/** A search that can be stopped and run again, and costs nothing once it has finished. */
export type Task = () => void;

/** Gives each task a growing share of nodes in turn, until all have finished or `shouldStop` says so. */
export function runInRounds(
  tasks: readonly Task[],
  shouldStop: () => boolean,
  afterEach?: (task: Task) => void,
): void {
  const searcher = sharedSearcher();
  let waiting = tasks;
  for (let share = FIRST_ROUND_NODES; waiting.length > 0; share *= ROUND_GROWTH) {
    const unfinished: Task[] = [];
    for (const task of waiting) {
      if (shouldStop()) return;
      const lastNode = searcher.nodes + share;
      if (!searcher.attempt(task, () => searcher.nodes > lastNode || shouldStop())) unfinished.push(task);
      afterEach?.(task);
    }
    waiting = unfinished;
  }
}

/** Passes on only the values that differ from the one before. */
export function whenChanged<Value>(report: (value: Value) => void): (value: Value) => void {
  let last: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== last) report(value);
    last = text;
  };
}
