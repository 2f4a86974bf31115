import { closeSync, constants, openSync, readSync } from 'node:fs';

const DRAIN_MS = 250;
const POLL_MS = 1;

function readAvailable(tty: number, buffer: Buffer): Buffer {
  try {
    return buffer.subarray(0, readSync(tty, buffer));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    return buffer.subarray(0, 0);
  }
}

/**
 * Calls `ask`, then takes input until `isAnswered` says so or `patienceMs` pass, so that key releases
 * and replies still on their way do not reach the shell. It blocks, because nothing else may run during an exit.
 */
export function drainInput(
  ask: () => void,
  isAnswered: (bytes: Buffer) => boolean,
  patienceMs: number = DRAIN_MS,
): void {
  let tty: number | undefined;
  try {
    // Standard input may be blocking, and then a silent terminal would hang the exit.
    tty = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    ask();
    const buffer = Buffer.alloc(4096);
    const deadline = performance.now() + patienceMs;
    while (performance.now() < deadline) {
      if (isAnswered(readAvailable(tty, buffer))) return;
    }
  } catch {
    // Windows has no such device, and a terminal that has gone has nothing to drain.
  } finally {
    if (tty !== undefined) closeSync(tty);
  }
}
