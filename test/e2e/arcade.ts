// What the end-to-end tests, and the scripts like them, go by: the words on screen and the files left behind.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Recording } from '../../src/engine/recording.js';
import { HANDLING_TEXT } from '../../src/games/tetris/text/handling.js';
import { figureIn } from '../support/big-numbers.js';
import { WORDS } from '../support/games.js';
import { Pty, type PtyOptions } from '../support/pty.js';

export const { app, connect4, keys, names, options, records, sixteen, tetris } = WORDS.en;

/** Starts the built program with these space-separated arguments, and waits for `words` and for any count. */
export async function launch(args: string, words: string, ptyOptions: PtyOptions = {}): Promise<Pty> {
  const pty = new Pty({ args: args.split(' ').filter(Boolean), ...ptyOptions });
  await pty.waitFor((screen) => screen.includes(words) && !screen.includes(HANDLING_TEXT.en.ready));
  return pty;
}

export function quit(pty: Pty): Promise<number> {
  pty.press('q');
  return pty.exited;
}

/** The number shown after a label or under it, or NaN. */
export function figureOn(screen: string, label: string): number {
  return Number(
    figureIn(screen.split('\n'), label)
      ?.match(/^[\d,]+/)?.[0]
      .replaceAll(',', ''),
  );
}

/** A busy machine can stall Tetris into a pause. Enter resumes it, and otherwise does nothing. */
export function playTetris(pty: Pty, ...names: string[]): void {
  pty.press('enter', ...names);
}

/** Waits for something that takes Tetris time, resuming after any stall. */
export function waitInTetris(pty: Pty, isMet: (screen: string) => unknown): Promise<string> {
  return pty.waitFor((screen) => {
    if (isMet(screen)) return true;
    if (screen.includes(tetris.paused)) playTetris(pty);
    return false;
  });
}

/** Oldest first. */
export function recordingsIn(home: string, kind: 'saves' | 'replays', game = ''): Recording[] {
  const folder = join(home, kind);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(game) && name.endsWith('.json'))
    .sort()
    .flatMap((name) => {
      try {
        return [JSON.parse(readFileSync(join(folder, name), 'utf8'))];
      } catch (error) {
        // A running program renames and removes its saves.
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
        throw error;
      }
    });
}

/** Without the time between them. */
export function movesOf({ moves }: Recording): string[] {
  return moves.split(' ').filter((move) => move !== '' && !move.startsWith('+'));
}

export function movesIn(home: string, kind: 'saves' | 'replays', game: string): string[] {
  return recordingsIn(home, kind, game).map((recording) => movesOf(recording).join(' '));
}
