// Where Windows' files differ from everyone else's.
import { errnoOf, sleep } from './problem.js';

/** A second in all. A virus scanner or an indexer holds a file that it has just seen change, but not for long. */
const HELD_WAITS_MS = [5, 10, 20, 40, 75, 150, 300, 400];
const HELD_ERRORS = ['EPERM', 'EACCES', 'EBUSY'];

const DEVICE_NAME = /(?:^|[\\/:])(nul|con|conin\$|conout\$|prn|aux|(?:com|lpt)[1-9])[:. ]*$/i;
const DEVICE_PATH = /^[\\/]{2}\.[\\/](?![a-z]:[\\/])/i;

/** The path that opens the device that `path` names, if it names one. Node would take `NUL` for a file. */
export function windowsDevice(path: string): string | undefined {
  if (process.platform !== 'win32') return undefined;
  if (DEVICE_PATH.test(path)) return path;
  const name = DEVICE_NAME.exec(path)?.[1];
  return name && `\\\\.\\${name}`;
}

/** Tries `change` until it works, and yields how long to wait before each further try. */
function* tries(change: () => void): Generator<number> {
  for (let count = 0; ; count++) {
    try {
      change();
      return;
    } catch (error) {
      if (process.platform !== 'win32' || !HELD_ERRORS.includes(errnoOf(error))) throw error;
      const wait = HELD_WAITS_MS[count];
      // Windows calls it a matter of permission, which would send the player the wrong way.
      if (wait === undefined) throw Object.assign(error as Error, { code: 'EBUSY' });
      yield wait;
    }
  }
}

/** Renames or removes a file, which Windows refuses while another process has it open. */
export function onceReleased(change: () => void): void {
  for (const wait of tries(change)) sleep(wait);
}

/** As `onceReleased`, but play goes on between tries. */
export async function onceReleasedInBackground(change: () => void): Promise<void> {
  for (const wait of tries(change)) await new Promise((resolve) => setTimeout(resolve, wait));
}
