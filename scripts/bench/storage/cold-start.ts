// Does one thing with the store in a new process, and prints the milliseconds that it took.
import { GAMES } from '../../../src/games/index.js';
import { openStore, type Store } from '../../../src/storage/store.js';

const TASKS: Record<string, (store: Store) => unknown> = {
  resume: ({ saves }) => saves.list('tetris').map((saved) => saves.resume(saved))[0],
  start: ({ memory, saves, records }) => {
    memory.lastGame();
    saves.list('tetris');
    return records.best('tetris', {});
  },
  summary: ({ records }) => records.summary('tetris')[0],
};

const start = performance.now();
if (!TASKS[process.argv[2] ?? '']?.(openStore(process.env, GAMES)))
  throw new Error('The task found nothing.');
console.log(performance.now() - start);
