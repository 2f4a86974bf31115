// npm run demo -- [--out FOLDER]
// Plays the built program on a pty, and draws what it showed into docs/images: once in cells, for the film
// and a still of each game, and once in pixels, for a still of each game. A last still shows a lesson.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { connect4, figureOn, launch, names, quit, sixteen, tetris } from '../../test/e2e/arcade.js';
import { GAME_NAMES } from '../../test/support/games.js';
import { closePtys, type Pty } from '../../test/support/pty.js';
import { Emulator } from '../../test/support/pty-emulator.js';
import { MODELS, showsPixels, type TerminalModel } from '../../test/support/pty-models.js';
import { type Mark, marksOf } from './marks.js';
import { spritesOf } from './sprites.js';
import { type Film, toSvg } from './svg.js';

const { values } = parseArgs({ options: { out: { type: 'string' } } });
const FOLDER = values.out ?? fileURLToPath(new URL('../../docs/images/', import.meta.url));
const SIZE = { columns: 80, rows: 24 };
const FRAME_MS = 50;
const MAX_KILOBYTES = { still: 300, film: 900 };
/** Half as fine again as the picture, for dense screens. */
const KITTY = { ...MODELS.kitty, cell: { width: 15, height: 30 } };

/** Times are from `performance.now`. */
interface Take {
  readonly model: TerminalModel;
  readonly output: readonly { time: number; data: string }[];
  readonly start: number;
  readonly end: number;
  readonly stills: Record<string, number>;
}

/** Leaves the other two games under way, and Tetris on screen. */
async function setUp(model: TerminalModel): Promise<Pty> {
  const first = await launch('connect4 --moves 43523524546354', connect4.hints.drop);
  const { home } = first;
  await quit(first);
  await quit(await launch('sixteen --shuffle 7 --seed demo', sixteen.inPlace, { home }));
  return launch('tetris --mode zen --seed demo', tetris.hold, { home, model });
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

async function play(model: TerminalModel): Promise<Take> {
  const pty = await setUp(model);
  const output = [{ time: 0, data: pty.output }];
  pty.onOutput((data) => output.push({ time: performance.now(), data }));
  pty.press('t');
  // The film opens on a stack, not an empty well.
  await pty.waitFor((screen) => figureOn(screen, tetris.stats.lines) >= 6);
  await sleep(800);
  const start = performance.now();
  const stills = { tetris: 0, connect4: 0, sixteen: 0 };
  for (const game of GAME_NAMES) stills[game] = await SCENES[game](pty);
  await pty.close();
  return { model, output, start, end: performance.now(), stills };
}

/** Returns the way to bring a screen up to a time of the take. This is done afterwards, so as not to slow the play. */
function replay({ model, output }: Pick<Take, 'model' | 'output'>): (time: number) => Promise<Emulator> {
  const screen = new Emulator(SIZE.columns, SIZE.rows, false, undefined, model);
  const unshown = [...output];
  return async (time) => {
    while (unshown[0] && (unshown[0].time <= time || screen.modes.synchronizedOutputMode))
      await screen.show(unshown.shift()?.data ?? '');
    return screen;
  };
}

function save(name: string, film: Pick<Film, 'title' | 'frames' | 'poster' | 'sprites'>): void {
  const svg = toSvg({ ...SIZE, frameMs: FRAME_MS, ...film });
  const kilobytes = Math.ceil(Buffer.byteLength(svg) / 1000);
  const most = MAX_KILOBYTES[film.frames.length > 1 ? 'film' : 'still'];
  if (kilobytes > most) throw new Error(`${name} would be ${kilobytes} kB, over ${most}.`);
  writeFileSync(join(FOLDER, name), svg);
  console.log(`${name}: ${kilobytes} kB`);
}

function saveStill(name: string, subject: string, screen: Emulator, { cell }: TerminalModel): void {
  if (cell && !showsPixels(screen)) throw new Error(`${name} was still in cells at its moment.`);
  save(`${name}${cell ? '-pixels' : ''}.svg`, {
    title: `${subject} in pygames-tui`,
    frames: [marksOf(screen, SIZE.columns, SIZE.rows)],
    poster: 0,
    sprites: cell && spritesOf(screen.graphics.placements, cell),
  });
}

async function saveStills(take: Take): Promise<void> {
  const screenAt = replay(take);
  for (const game of GAME_NAMES)
    saveStill(game, names.games[game], await screenAt(take.stills[game] as number), take.model);
}

async function saveLesson(model: TerminalModel): Promise<void> {
  const pty = await launch('learn tetris tki', tetris.next, { model });
  await sleep(3000);
  const screenAt = replay({ model, output: [{ time: 0, data: pty.output }] });
  await pty.close();
  saveStill('lesson', 'A lesson on a Tetris opener', await screenAt(0), model);
}

async function saveFilm(take: Take): Promise<void> {
  const screenAt = replay(take);
  const frames: Mark[][] = [];
  for (let time = take.start; time < take.end; time += FRAME_MS)
    frames.push(marksOf(await screenAt(time), SIZE.columns, SIZE.rows));
  const poster = Math.floor(((take.stills.tetris as number) - take.start) / FRAME_MS);
  save('demo.svg', { title: 'Tetris, Connect Four and Sixteen being played in pygames-tui', frames, poster });
}

try {
  mkdirSync(FOLDER, { recursive: true });
  const inCells = await play(MODELS.xterm);
  await saveStills(inCells);
  await saveStills(await play(KITTY));
  await saveFilm(inCells);
  await saveLesson(KITTY);
} finally {
  await closePtys();
}
