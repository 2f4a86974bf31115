import { expect, test } from 'vitest';
import { detectCapabilities, erasesInColour } from '../../src/terminal/capabilities.js';

test.each([
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'alacritty' }, 256],
  [{}, 256],
  [{ TERM: 'xterm' }, 16],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)' }, 256],
  [{ TERM: 'screen' }, 8],
  [{ TERM: 'screen', TMUX: 'socket' }, 256],
  [{ TERM: 'linux' }, 8],
  [{ TERM: 'vt100' }, 0],
  [{ TERM: 'xterm-kitty', COLORTERM: 'truecolor', NO_COLOR: '1' }, 0],
  [{ TERM: 'xterm-kitty', NO_COLOR: '' }, 256],
])('%o has %i colours', (env, colours) => {
  expect(detectCapabilities(env).colours).toBe(colours);
});

test.each([
  [{ LANG: 'es_MX.UTF-8' }, 'linux', true],
  [{ LANG: 'C', LC_CTYPE: 'en_GB.utf8' }, 'linux', true],
  [{ LANG: 'C.UTF-8', LC_ALL: 'C' }, 'linux', false],
  [{ LANG: 'C.UTF-8', LC_ALL: '' }, 'linux', true],
  [{}, 'linux', false],
  [{}, 'win32', true],
])('%o on %s has Unicode: %s', (env, platform, unicode) => {
  expect(detectCapabilities(env, platform).unicode).toBe(unicode);
});

test('only GNU screen is taken not to erase in colour', () => {
  expect(erasesInColour({ TERM: 'screen.xterm-256color' })).toBe(false);
  expect(erasesInColour({ TERM: 'screen-256color', TMUX: 'socket' })).toBe(true);
  expect(erasesInColour({ TERM: 'xterm' })).toBe(true);
});
