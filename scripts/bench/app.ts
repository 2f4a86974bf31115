// The built program on a pty, beside bare Node and vitetris.
import { closePtys } from '../../test/support/pty.js';
import { benchAgainst } from './app/against.js';
import { benchFirstFrame } from './app/first-frame.js';
import { benchKeys } from './app/keys.js';
import { benchLoad } from './app/load.js';
import type { BenchSettings } from './report.js';

export async function run(settings: BenchSettings): Promise<void> {
  try {
    await benchFirstFrame(settings);
    await benchKeys(settings);
    await benchLoad(settings);
    if (settings.against) await benchAgainst(settings.against, settings);
  } finally {
    await closePtys();
  }
}
