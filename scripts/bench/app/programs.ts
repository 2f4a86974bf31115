import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, tetris } from '../../../test/e2e/arcade.js';
import { Pty, type PtyOptions } from '../../../test/support/pty.js';
import { MODELS, showsPixels } from '../../../test/support/pty-models.js';

/** The end of synchronized output. */
export const FRAME_END = '\x1b[?2026l';

export const VITETRIS = '/usr/games/vitetris';
export const HAS_VITETRIS = existsSync(VITETRIS);
/** Keeps it from the player's own settings and scores. */
export const VITETRIS_ENV = { HOME: '/nonexistent' };

export interface Renderer {
  readonly name: string;
  readonly hasPixels: boolean;
  /** A terminal on which the program chooses it. */
  readonly terminal: PtyOptions;
}

const LOCAL = { bare: true, env: { COLORTERM: 'truecolor' } };

export const RENDERERS: readonly Renderer[] = [
  { name: '24-bit cells', hasPixels: false, terminal: { ...LOCAL, model: MODELS.xterm } },
  { name: 'pixels', hasPixels: true, terminal: { ...LOCAL, model: MODELS.kitty } },
];

/** No sprite takes this long to follow the last. */
const LOADED_MS = 500;

/** Waits until the renderer is in use and has sent all its sprites. */
export async function loaded(pty: Pty, { hasPixels }: Renderer): Promise<Pty> {
  if (hasPixels) await pty.waitFor(() => showsPixels(pty));
  for (let count = -1; count !== pty.graphics.images.size; await sleep(LOADED_MS))
    count = pty.graphics.images.size;
  return pty;
}

export async function start(
  args: string,
  words: string,
  renderer: Renderer,
  options: PtyOptions = {},
): Promise<Pty> {
  return loaded(await launch(args, words, { ...renderer.terminal, ...options }), renderer);
}

export function startTetris(args: string, renderer: Renderer, options: PtyOptions = {}): Promise<Pty> {
  return start(`tetris --seed bench ${args}`, tetris.hints.turn, renderer, options);
}

export async function startVitetris(): Promise<Pty> {
  const pty = new Pty({ command: [VITETRIS, '-nomenu'], env: VITETRIS_ENV, bare: true });
  await pty.waitFor('PRESS KEY');
  pty.press('enter');
  await pty.waitFor((screen) => !screen.includes('PRESS KEY'));
  return pty;
}

/** Sends `input`, and gives the milliseconds until the output holds each of `marks`, in that order. */
export function timeUntil(pty: Pty, input: string, ...marks: string[]): Promise<number> {
  return new Promise((resolve, reject) => {
    let output = '';
    const timeout = setTimeout(
      () => reject(new Error(`No ${JSON.stringify(marks)} came:\n${pty.text()}`)),
      30_000,
    );
    const stop = pty.onOutput((data) => {
      const elapsed = performance.now() - sentAt;
      output += data;
      if (marks.reduce((at, mark) => (at < 0 ? at : output.indexOf(mark, at)), 0) < 0) return;
      stop();
      clearTimeout(timeout);
      resolve(elapsed);
    });
    const sentAt = performance.now();
    pty.write(input);
  });
}
