// The built program on a pty, with each renderer, beside bare Node and vitetris.
import { closePtys } from '../../test/support/pty.js';
import { benchAgainst } from './app/against.js';
import { benchFirstFrame } from './app/first-frame.js';
import { benchKeys } from './app/keys.js';
import { benchLoad } from './app/load.js';
import { RENDERERS } from './app/programs.js';
import { benchSlowLink } from './app/slow-link.js';
import type { BenchSettings } from './report.js';

export async function run(settings: BenchSettings): Promise<void> {
  try {
    for (const renderer of RENDERERS) {
      await benchFirstFrame(renderer, settings);
      await benchKeys(renderer, settings);
      await benchLoad(renderer, settings);
      await benchSlowLink(renderer, settings);
      if (settings.against) await benchAgainst(settings.against, renderer, settings);
    }
  } finally {
    await closePtys();
  }
}
