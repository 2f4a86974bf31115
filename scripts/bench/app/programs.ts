import { existsSync } from 'node:fs';
import { launch, tetris } from '../../../test/e2e/arcade.js';
import { Pty, type PtyOptions } from '../../../test/support/pty.js';

/** The end of synchronized output. */
export const FRAME_END = '\x1b[?2026l';

export const VITETRIS = '/usr/games/vitetris';
export const HAS_VITETRIS = existsSync(VITETRIS);
/** Keeps it from the player's own settings and scores. */
export const VITETRIS_ENV = { HOME: '/nonexistent' };

export function startTetris(args: string, options: PtyOptions = {}): Promise<Pty> {
  return launch(`tetris --seed bench ${args}`, tetris.hints.turn, { bare: true, ...options });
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
