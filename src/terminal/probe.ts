import { Decoder } from './decoder.js';
import { INTERRUPTED } from './exit-paths.js';
import { hostOf } from './hosts.js';
import { ASK_ATTRIBUTES, ASK_KEY_FLAGS, ASK_KEY_RECORDS } from './sequences.js';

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

    /** In raw mode Ctrl+C is only a key. */
    function interrupt(): void {
      stdin.setRawMode(false);
      process.exit(INTERRUPTED);
    }

    function read(bytes: Buffer): void {
      for (const decoded of decoder.feed(bytes)) {
        if (decoded.type === 'keyboardReply') hasKeyRelease ||= decoded.hasKeyRelease;
        if (decoded.type === 'recordsReply') hasKeyRelease = true;
        if (decoded.type === 'attributesReply') finish(hasKeyRelease);
        if (decoded.type === 'key' && decoded.name === 'ctrl+c') interrupt();
      }
    }

    stdin.setRawMode(true).on('data', read).resume();
    // macOS Terminal would print the end of the question, and in VS Code Windows would answer for the terminal.
    const askRecords = hostOf(process.env) === undefined ? ASK_KEY_RECORDS : '';
    output.write(ASK_KEY_FLAGS + askRecords + ASK_ATTRIBUTES);
  });
}
