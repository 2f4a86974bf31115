// How long a player waits for the analysis and the review, through the built worker and its second thread,
// and a program for its answers to easy positions.
import { availableParallelism } from 'node:os';
import { range } from '../../src/engine/numbers.js';
import type { BoardSize } from '../../src/games/connect4/engine/board.js';
import { emptyPosition, isFinished } from '../../src/games/connect4/engine/position.js';
import { after } from '../../src/games/connect4/engine/threats.js';
import type { Analysis } from '../../src/games/connect4/solver/analysis.js';
import type { Connect4Jobs } from '../../src/games/connect4/solver/jobs.js';
import { chooseMove } from '../../src/games/connect4/solver/opponent.js';
import type { Connect4Line } from '../../src/games/connect4/solver/solution.js';
import { SolverClient, startWorker } from '../../src/worker/client.js';
import { benchBatch } from './connect4-search.js';
import { type BenchSettings, figure, heading, percentile } from './report.js';

/** Milliseconds from the question. */
interface Wait {
  readonly discs: number;
  /** Until the best column is proved, which is all that a hint needs. */
  readonly best: number;
  readonly all: number;
}

const BOARDS: readonly BoardSize[] = [
  { cols: 6, rows: 6 },
  { cols: 7, rows: 6 },
];

/** The books have every position of so many discs, and so every column of those with fewer. */
const BOOK_DISCS = 6;

const TARGET = { atMost: 2000 };
const INSTANT = { atMost: 100 };

export async function run(settings: BenchSettings): Promise<void> {
  benchBatch(settings);
  const count = settings.quick ? 5 : 20;
  for (const size of BOARDS) {
    const games = range(1, count).map((seed) => casualGame(size, seed));
    const title = `${size.cols}x${size.rows}, ${count} seeded games of easy against medium, ${availableParallelism()} cores`;
    await benchAnalysis(games, title);
    await benchReview(games, title);
  }
  heading('Connect Four memory');
  const megabytes = process.resourceUsage().maxRSS / 1024;
  figure('peak resident size of this process, with its workers', megabytes, 'MB', { atMost: 200 });
}

async function benchAnalysis(games: readonly Connect4Line[], title: string): Promise<void> {
  heading(`Connect Four analysis of every position in turn: ${title}`);
  const waits: Wait[] = [];
  const longest: number[] = [];
  const { user, system } = process.cpuUsage();
  for (const game of games) {
    await withNewWorker(game, async (client) => {
      for (const discs of game.moves.keys())
        waits.push(await timeAnalysis(client, { ...game, moves: game.moves.slice(0, discs) }));
    });
    longest.push(Math.max(...waits.slice(BOOK_DISCS - game.moves.length).map(({ all }) => all)));
  }
  const cpu = process.cpuUsage({ user, system });
  const times = (chosen: readonly Wait[]): number[] => chosen.map(({ all }) => all);
  const opening = waits.filter(({ discs }) => discs < BOOK_DISCS);
  const past = waits.filter(({ discs }) => discs >= BOOK_DISCS);
  figure(`to ${BOOK_DISCS - 1} discs, every column, worst`, Math.max(...times(opening)), 'ms', INSTANT);
  figure('past that, the best column, worst', Math.max(...past.map(({ best }) => best)), 'ms', TARGET);
  figure(`past that, every column, median of ${past.length}`, percentile(times(past), 0.5), 'ms', TARGET);
  figure("past that, every column, median of each game's worst", percentile(longest, 0.5), 'ms', TARGET);
  figure('past that, every column, worst', Math.max(...times(past)), 'ms', TARGET);
  figure('all the waits together', times(waits).reduce((sum, time) => sum + time, 0) / 1000, 's');
  figure("CPU, with the workers' starts", (cpu.user + cpu.system) / 1e6, 's');
}

async function benchReview(games: readonly Connect4Line[], title: string): Promise<void> {
  heading(`Connect Four review of a whole game: ${title}`);
  const judged: number[] = [];
  const scored: number[] = [];
  for (const game of games) {
    await withNewWorker(game, async (client) => {
      const started = performance.now();
      const unjudged = new Set(game.moves.keys());
      await new Promise((onAnswer, onFailure) =>
        client.run<Connect4Jobs['review']>('connect4', 'review', game, {
          onProgress({ index, threwAway }) {
            if (threwAway && unjudged.delete(index) && unjudged.size === 0)
              judged.push(performance.now() - started);
          },
          onAnswer,
          onFailure,
        }),
      );
      if (unjudged.size > 0) throw new Error(`The review of ${game.moves.join('')} left moves unjudged`);
      scored.push(performance.now() - started);
    });
  }
  figure('every move judged, median', percentile(judged, 0.5), 'ms', TARGET);
  figure('every move judged, worst', Math.max(...judged), 'ms', TARGET);
  figure('every column of every move, median', percentile(scored, 0.5), 'ms');
  figure('every column of every move, worst', Math.max(...scored), 'ms');
}

async function timeAnalysis(client: SolverClient, line: Connect4Line): Promise<Wait> {
  const started = performance.now();
  let best = Infinity;
  const onProgress = ({ value }: Analysis): void => {
    if (value.score !== null) best = Math.min(best, performance.now() - started);
  };
  await new Promise((onAnswer, onFailure) =>
    client.run<Connect4Jobs['analyse']>('connect4', 'analyse', line, { onProgress, onAnswer, onFailure }),
  );
  return { discs: line.moves.length, best, all: performance.now() - started };
}

/** As after a game against the computer: one worker is running and has the book, and its table is empty. */
async function withNewWorker(size: BoardSize, work: (client: SolverClient) => Promise<void>): Promise<void> {
  const worker = startWorker();
  const client = new SolverClient(() => worker);
  await timeAnalysis(client, { cols: size.cols, rows: size.rows, moves: [] });
  await work(client);
  await worker.terminate();
}

function casualGame(size: BoardSize, seed: number): Connect4Line {
  let position = emptyPosition(size);
  while (!isFinished(position)) {
    const level = (position.moves.length + seed) % 2 === 0 ? 'easy' : 'medium';
    position = after(position, chooseMove(position, { level, seed: `casual ${seed}` }).column);
  }
  return { ...size, moves: position.moves };
}
