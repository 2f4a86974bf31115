// npm run demo
// Plays the built program on a pty, and draws what it showed into docs/images.

import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect4, figureOn, launch, names, quit, sixteen, tetris } from '../../test/e2e/arcade.js';
import { GAME_NAMES } from '../../test/support/games.js';
import { closePtys, type Pty } from '../../test/support/pty.js';
import { Emulator } from '../../test/support/pty-emulator.js';
import { type Mark, marksOf } from './marks.js';
import { toSvg } from './svg.js';

const FOLDER = new URL('../../docs/images/', import.meta.url);
const SIZE = { columns: 80, rows: 24 };
const FRAME_MS = 50;
const MAX_KILOBYTES = 300;

/** Times are from `performance.now`. */
interface Take {
  readonly output: readonly { time: number; data: string }[];
  readonly start: number;
  readonly end: number;
  readonly stills: Record<string, number>;
}

/** Leaves the other two games under way, and Tetris on screen. */
async function setUp(): Promise<Pty> {
  const first = await launch('connect4 --moves 43523524546354', connect4.hints.drop);
  const { home } = first;
  await quit(first);
  await quit(await launch('sixteen --shuffle 7 --seed demo', sixteen.inPlace, { home }));
  return launch('tetris --mode zen --seed demo', tetris.hold, { home });
}

/** Each of these returns the moment for its still. */
const SCENES: Record<string, (pty: Pty) => Promise<number>> = {
  async tetris(pty) {
    await sleep(4500);
    const lines = figureOn(pty.text(), tetris.stats.lines);
    await pty.waitFor((screen) => figureOn(screen, tetris.stats.lines) >= lines + 2);
    // Past the flash, with the clear still named.
    await sleep(500);
    const still = performance.now();
    await sleep(700);
    return still;
  },
  async connect4(pty) {
    pty.press('f2');
    await sleep(600);
    pty.press('a');
    // These lead to a position with wins, draws and losses to choose from.
    for (const column of '46') {
      await sleep(1100);
      pty.press(column);
    }
    await pty.waitFor(connect4.results.win.long.toUpperCase());
    await sleep(1800);
    return performance.now();
  },
  async sixteen(pty) {
    pty.press('f3');
    await sleep(900);
    const still = performance.now();
    pty.press('s');
    await pty.waitFor(sixteen.sorted);
    await sleep(1500);
    return still;
  },
};

async function play(): Promise<Take> {
  const pty = await setUp();
  const output = [{ time: 0, data: pty.output }];
  pty.onOutput((data) => output.push({ time: performance.now(), data }));
  pty.press('t');
  // The film opens on a stack, not an empty well.
  await pty.waitFor((screen) => figureOn(screen, tetris.stats.lines) >= 6);
  await sleep(800);
  const start = performance.now();
  const stills = { tetris: 0, connect4: 0, sixteen: 0 };
  for (const game of GAME_NAMES) stills[game] = await SCENES[game](pty);
  return { output, start, end: performance.now(), stills };
}

/** Done afterwards, so that it does not slow the play. */
async function framesOf({ output, start, end }: Take): Promise<Mark[][]> {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  const unshown = [...output];
  const frames: Mark[][] = [];
  for (let time = start; time < end; time += FRAME_MS) {
    while (unshown[0] && (unshown[0].time <= time || screen.modes.synchronizedOutputMode))
      await screen.show(unshown.shift()?.data ?? '');
    frames.push(marksOf(screen, SIZE.columns, SIZE.rows));
  }
  return frames;
}

function save(name: string, title: string, frames: Mark[][], poster: number): void {
  const svg = toSvg({ title, ...SIZE, frames, frameMs: FRAME_MS, poster });
  const kilobytes = Math.ceil(Buffer.byteLength(svg) / 1000);
  if (kilobytes > MAX_KILOBYTES) throw new Error(`${name} would be ${kilobytes} kB, over ${MAX_KILOBYTES}.`);
  writeFileSync(new URL(name, FOLDER), svg);
  console.log(`docs/images/${name}: ${kilobytes} kB`);
}

const take = await play().finally(closePtys);
const frames = await framesOf(take);
const frameOf = (game: string): number => Math.floor((take.stills[game] - take.start) / FRAME_MS);
mkdirSync(FOLDER, { recursive: true });
for (const game of GAME_NAMES)
  save(`${game}.svg`, `${names.games[game]} in pygames-tui`, [frames[frameOf(game)] as Mark[]], 0);
save('demo.svg', 'Tetris, Connect Four and Sixteen being played in pygames-tui', frames, frameOf('tetris'));
