import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Host, OutputStream } from './cli/output.js';
import { run } from './cli/run.js';
import { GAMES } from './games/index.js';
import { attempt } from './storage/problem.js';

/** The program. `argv` holds what was typed after its name. */
export async function main(argv: string[]): Promise<void> {
  process.exitCode = await run(argv, processHost(), GAMES);
}

function processHost(): Host {
  return {
    env: process.env,
    // Node opens each stream when it is first touched, and the arcade may need to replace this one before that.
    get stdin() {
      return process.stdin;
    },
    stdout: outputStream(1, () => process.stdout),
    stderr: outputStream(2, () => process.stderr),
    isInputTerminal: () => isatty(0),
    isInputFolder: () => attempt(() => fstatSync(0).isDirectory()) ?? false,
  };
}

/** A failed write is reported to its callback, so the `error` event, which would crash, has nothing to add. */
function outputStream(descriptor: number, open: () => NodeJS.WriteStream): OutputStream {
  let stream: NodeJS.WriteStream | undefined;
  return {
    isTTY: isatty(descriptor),
    get columns() {
      return open().columns;
    },
    get rows() {
      return open().rows;
    },
    write(text, onWritten) {
      stream ??= open().on('error', () => {});
      stream.write(text, onWritten);
    },
  };
}
