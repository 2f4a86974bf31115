import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, connect4, sixteen, tetris } from '../../../test/e2e/arcade.js';
import type { Pty } from '../../../test/support/pty.js';
import { type BenchSettings, figure, heading } from '../report.js';
import {
  FRAME_END,
  HAS_VITETRIS,
  loaded,
  type Renderer,
  start,
  startTetris,
  startVitetris,
} from './programs.js';

/** Linux counts CPU time in hundredths of a second. */
const CPU_TICK_MS = 10;
/** What is taken as no measurable CPU: a few of those ticks in a run. */
const IDLE_PERCENT = 0.5;
/** Long enough for animations and the autosave to finish. */
const SETTLE_MS = 1500;
const HALF_SECOND_MS = 500;
/** Five keys a second, and a piece every two. */
const LIVE_KEYS = ['left', 'up', 'right', 'right', 'up', 'left', 'down', 'left', 'right', 'space'];
const LIVE_KEY_GAP_MS = 200;

interface Load {
  readonly cpuPercent: number;
  readonly bytes: number;
  readonly frames: number;
}

function cpuMs({ pid }: Pty): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * CPU_TICK_MS;
}

function residentMegabytes({ pid }: Pty): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** A count that began just before one of a clock's frames would end just after another, and be one too many. */
async function settleBetweenFrames(pty: Pty): Promise<void> {
  await sleep(SETTLE_MS);
  pty.output = '';
  await pty.waitFor(() => pty.output.includes(FRAME_END));
  await sleep(HALF_SECOND_MS);
}

async function loadDuring(pty: Pty, activity: () => Promise<unknown>, hasClock = false): Promise<Load> {
  await (hasClock ? settleBetweenFrames(pty) : sleep(SETTLE_MS));
  pty.output = '';
  const [startedAt, cpuBefore] = [performance.now(), cpuMs(pty)];
  await activity();
  return {
    cpuPercent: (100 * (cpuMs(pty) - cpuBefore)) / (performance.now() - startedAt),
    bytes: Buffer.byteLength(pty.output),
    frames: pty.output.split(FRAME_END).length - 1,
  };
}

interface Wait {
  readonly name: string;
  readonly args: string;
  /** On the screen once it has started. */
  readonly words: string;
  /** A key to press then, and what it brings. */
  readonly step?: readonly [string, string | RegExp];
  readonly hasClock?: boolean;
}

const WAITS: readonly Wait[] = [
  { name: 'the set-up', args: '', words: app.setup.start },
  { name: 'Tetris, paused', args: 'tetris --mode zen', words: tetris.hints.turn, step: ['p', tetris.paused] },
  {
    name: 'Connect Four, your turn',
    args: 'connect4 --opponent easy --first computer',
    words: connect4.hints.drop,
    step: ['left', connect4.turn.yours],
  },
  {
    name: 'Sixteen, its clock running',
    args: 'sixteen --shuffle 5 --seed bench',
    words: sixteen.inPlace,
    step: ['shift+left', new RegExp(`${sixteen.par}\\b[^\\d\\n…]*\\d`)],
    hasClock: true,
  },
];

async function reach({ args, words, step }: Wait, renderer: Renderer): Promise<Pty> {
  const pty = await start(args, words, renderer);
  if (!step) return pty;
  pty.press(step[0]);
  await pty.waitFor(step[1]);
  return loaded(pty, renderer);
}

async function benchWaiting(renderer: Renderer, seconds: number): Promise<void> {
  const ptys = await Promise.all(WAITS.map((wait) => reach(wait, renderer)));
  await watchWaiting(ptys, seconds, `Waiting for ${seconds} seconds, ${renderer.name}`);
  // V8 collects garbage in each thread soon after it goes quiet, which a longer wait does not pay for again.
  await watchWaiting(ptys, 3 * seconds, `The same, for ${3 * seconds} seconds more`);
  await Promise.all(ptys.map((pty) => pty.close()));
}

async function watchWaiting(ptys: readonly Pty[], seconds: number, title: string): Promise<void> {
  const loads = await Promise.all(
    ptys.map((pty, index) => loadDuring(pty, () => sleep(seconds * 1000), WAITS[index]?.hasClock)),
  );
  heading(title);
  for (const [index, { name, hasClock }] of WAITS.entries()) {
    const { cpuPercent, bytes, frames } = loads[index] as Load;
    if (hasClock) figure(`${name}: output`, frames / seconds, 'frames/s', { atMost: 1 });
    else figure(`${name}: output`, bytes, 'bytes', { atMost: 0 });
    figure('  CPU', cpuPercent, '% core', { atMost: IDLE_PERCENT });
  }
}

export async function playLive(pty: Pty, seconds: number): Promise<Load & { megabytes: number }> {
  const load = await loadDuring(pty, async () => {
    for (let count = 0; count < (seconds * 1000) / LIVE_KEY_GAP_MS; count++) {
      pty.press(LIVE_KEYS[count % LIVE_KEYS.length] as string);
      await sleep(LIVE_KEY_GAP_MS);
    }
  });
  const screen = pty.text();
  if (screen.includes(tetris.paused) || /game over/i.test(screen))
    throw new Error(`Play stopped:\n${screen}`);
  const megabytes = residentMegabytes(pty);
  await pty.close();
  return { ...load, megabytes };
}

export async function benchLoad(renderer: Renderer, { quick }: BenchSettings): Promise<void> {
  if (!existsSync('/proc/self/stat')) {
    heading('CPU and memory are read from /proc, which this system lacks.');
    return;
  }
  const seconds = quick ? 4 : 14;
  await benchWaiting(renderer, seconds);
  const ours = await playLive(await startTetris('--mode marathon', renderer), seconds);
  const theirs = HAS_VITETRIS ? await playLive(await startVitetris(), seconds) : undefined;
  heading(
    `Live Tetris, ${renderer.name}, for ${seconds} seconds, at ${1000 / LIVE_KEY_GAP_MS} keys a second`,
  );
  figure('CPU', ours.cpuPercent, '% core', { atMost: 8 });
  figure('output', ours.bytes / seconds, 'bytes/s');
  figure('resident memory, with no solver started', ours.megabytes, 'MB', { atMost: 100 });
  if (!theirs) return;
  figure('vitetris: CPU', theirs.cpuPercent, '% core');
  figure('vitetris: resident memory', theirs.megabytes, 'MB');
}
