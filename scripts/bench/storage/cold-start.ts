// Does one thing with the store in a new process, and prints the milliseconds that it took.
import type { Match } from '../../../src/engine/match.js';
import { GAMES } from '../../../src/games/index.js';
import { openStore, type Store } from '../../../src/storage/store.js';
import { sampleGames } from './stored-games.js';

// Made only when it is wanted, since playing it warms up the rules for the other tasks.
const [match] = process.argv[2] === 'finish' ? sampleGames() : [];

const TASKS: Record<string, (store: Store) => unknown> = {
  resume: ({ saves }) => saves.list('tetris').map((saved) => saves.resume(saved))[0],
  start: ({ memory, saves, records }) => {
    memory.lastGame();
    saves.list('tetris');
    return records.best('tetris', {});
  },
  finish: ({ records }) => records.add(match as Match, { id: String(process.pid) }).isWritten,
  summary: ({ records }) => records.summary('tetris')[0],
};

const start = performance.now();
if (!TASKS[process.argv[2] ?? '']?.(openStore(process.env, GAMES)))
  throw new Error('The task found nothing.');
console.log(performance.now() - start);
