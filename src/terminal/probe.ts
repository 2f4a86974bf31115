import { Decoder } from './decoder.js';
import { ASK_ATTRIBUTES, POP_KEY_FLAGS, PUSH_KEY_FLAGS } from './sequences.js';

const PROBE_MS = 1000;

/**
 * Asks the terminal whether it reports key release, and leaves it as it was.
 * Undefined if there is no terminal, or it does not answer in time.
 */
export function probeKeyRelease(timeoutMs: number = PROBE_MS): Promise<boolean | undefined> {
  const { stdin } = process;
  // With the results piped elsewhere, the terminal can still be asked through standard error.
  const output = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  if (!stdin.isTTY || !output || process.env.TERM === 'dumb') return Promise.resolve(undefined);

  return new Promise((resolve) => {
    const decoder = new Decoder();
    const timer = setTimeout(() => finish(undefined), timeoutMs);
    let hasKeyRelease = false;

    function finish(answer: boolean | undefined): void {
      clearTimeout(timer);
      stdin.off('data', read).setRawMode(false).pause();
      resolve(answer);
    }

    function read(bytes: Buffer): void {
      for (const decoded of decoder.feed(bytes)) {
        if (decoded.type === 'keyboardReply') hasKeyRelease = decoded.hasKeyRelease;
        if (decoded.type === 'attributesReply') finish(hasKeyRelease);
      }
    }

    stdin.setRawMode(true).on('data', read).resume();
    // The flags are popped in the same write, so no way of exiting can leave them on.
    output.write(PUSH_KEY_FLAGS + POP_KEY_FLAGS + ASK_ATTRIBUTES);
  });
}
