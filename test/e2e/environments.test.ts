import { afterEach, expect, test } from 'vitest';
import { WORDS } from '../support/games.js';
import { closePtys } from '../support/pty.js';
import { app, connect4, launch, options, quit } from './arcade.js';
import { expectAllThreeShown, playAllThree } from './under-way.js';

const spanish = WORDS.es;

afterEach(closePtys);

/** Shows every game, the options and a result. Returns all that was written. */
async function tour(env) {
  const pty = await playAllThree({ env });
  await expectAllThreeShown(pty);
  pty.press('o');
  await pty.waitFor(options.keyPreset.label);
  pty.press('f2', '1', '5', '1', '6');
  await pty.waitFor(connect4.headlines.wins(connect4.people.you));
  await quit(pty);
  return pty.output;
}

function setsColour(output) {
  const styles = output.split('\x1b[').flatMap((part) => /^([\d;:]*)m/.exec(part)?.[1].split(/[;:]/) ?? []);
  return styles.some((code) => /^(3[0-8]|4[0-8]|9[0-7]|10[0-7])$/.test(code));
}

const isAscii = (output) => Buffer.byteLength(output) === output.length;

test('NO_COLOR is playable, and sets no colour', async () => {
  const output = await tour({ NO_COLOR: '1' });
  expect({ setsColour: setsColour(output), isAscii: isAscii(output) }).toEqual({
    setsColour: false,
    isAscii: false,
  });
});

test('LANG=C is playable, in ASCII alone', async () => {
  const output = await tour({ LANG: 'C' });
  expect({ setsColour: setsColour(output), isAscii: isAscii(output) }).toEqual({
    setsColour: true,
    isAscii: true,
  });
  expect(output).not.toContain('??');
});

test('a Spanish locale gives Spanish, from the set-up to the result', async () => {
  const pty = await launch('connect4', spanish.app.setup.start, { env: { LANG: 'es_MX.UTF-8' } });
  pty.press('enter', '?');
  await pty.waitFor(spanish.app.help(spanish.names.games.connect4));
  pty.press('escape', ...'1212121');
  expect(await pty.waitFor(spanish.app.result.playAgain)).toContain(
    spanish.connect4.headlines.wins(spanish.connect4.people.you),
  );
});

test('a language chosen in the options applies at once and at the next start, but yields to --lang', async () => {
  const first = await launch('', app.setup.start);
  first.press('o', 'right', 'right');
  await first.waitFor(spanish.options.keyPreset.label);
  await quit(first);
  await quit(await launch('', spanish.app.setup.start, { home: first.home }));
  expect(await quit(await launch('--lang en', app.setup.daily, { home: first.home }))).toBe(0);
});
