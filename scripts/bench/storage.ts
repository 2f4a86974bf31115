import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Match } from '../../src/engine/match.js';
import { formatRecording, toRecording } from '../../src/engine/recording.js';
import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import { GAMES } from '../../src/games/index.js';
import { findPaths } from '../../src/storage/paths.js';
import { openStore } from '../../src/storage/store.js';
import { type BenchSettings, figure, heading, percentile } from './report.js';
import { playTetrisLive } from './storage/long-tetris.js';
import { fillWithGames } from './storage/stored-games.js';

const MINUTE = 60 * TICKS_PER_SECOND;
const STORED_GAMES = 10_000;

type TimeCold = (task: string, home: string, prepare?: () => void) => number;

export async function run({ quick }: BenchSettings): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pygames-tui-bench-'));
  const runs = quick ? 3 : 9;
  try {
    const timeCold = coldTimer(folder, runs);
    for (const mode of ['zen', 'versus'] as const) {
      const match = playTetrisLive({ mode }, 'bench', 60 * MINUTE);
      if (match.ending) throw new Error(`The ${mode} game ended after ${match.ticks / MINUTE} minutes.`);
      const home = join(folder, mode);
      heading(`An hour of ${mode}, at two pieces a second in each well (medians of ${runs})`);
      figure('moves', match.log.length);
      figure('size of its save', formatRecording(toRecording(match)).length / 1024, 'kB');
      figure('one autosave, on the main thread', await timeAutosave(match, home, runs), 'ms');
      figure('resume, in a new process', timeCold('resume', home), 'ms', { atMost: 500 });
    }
    timeRecords(join(folder, 'records'), timeCold);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The task is bundled, as the program is. Node's own start is not counted. */
function coldTimer(folder: string, runs: number): TimeCold {
  const outfile = join(folder, 'cold-start.mjs');
  const entryPoints = [fileURLToPath(new URL('storage/cold-start.ts', import.meta.url))];
  buildSync({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
  return (task, home, prepare) => {
    const times = Array.from({ length: runs }, () => {
      prepare?.();
      return Number(execFileSync(process.execPath, [outfile, task], { env: { PYGAMES_TUI_HOME: home } }));
    });
    return percentile(times, 0.5);
  };
}

/** The time for which the event loop was busy, from the change until the save is on disk. */
async function timeAutosave(match: Match, home: string, runs: number): Promise<number> {
  const slot = openStore({ PYGAMES_TUI_HOME: home }, GAMES).saves.create('tetris');
  const times: number[] = [];
  for (let count = 0; count < runs; count++) {
    await sleep(0);
    const before = performance.eventLoopUtilization();
    slot.save(() => toRecording(match));
    await sleep(800);
    times.push(performance.eventLoopUtilization(before).active);
  }
  slot.close();
  return percentile(times, 0.5);
}

function timeRecords(home: string, timeCold: TimeCold): void {
  const nearlyEmpty = `${home}-few`;
  fillWithGames(nearlyEmpty, 10);
  fillWithGames(home, STORED_GAMES);
  const loseIndex = (): void => rmSync(findPaths({ PYGAMES_TUI_HOME: home }).index);
  const loseBests = (): void => rmSync(findPaths({ PYGAMES_TUI_HOME: home }).bests, { force: true });
  heading(`${STORED_GAMES.toLocaleString('en')} stored games, in a new process`);
  figure('what start-up reads', timeCold('start', home), 'ms');
  figure('the same with 10 games', timeCold('start', nearlyEmpty), 'ms');
  figure('record a game that has ended', timeCold('finish', home), 'ms');
  figure('the same when the bests are lost', timeCold('finish', home, loseBests), 'ms');
  figure('read and sum up the records', timeCold('summary', home), 'ms');
  figure('the same when the index is lost', timeCold('summary', home, loseIndex), 'ms');
}
