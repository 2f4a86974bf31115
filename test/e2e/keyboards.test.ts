import { afterEach, describe, expect, test } from 'vitest';
import { scratchHome } from '../storage/scratch.js';
import { closePtys } from '../support/pty.js';
import { keyRecord } from '../support/pty-keys.js';
import { app, connect4, launch, movesIn, options, playTetris, quit, sixteen, tetris } from './arcade.js';

afterEach(closePtys);

const TWO_PLAYERS = 'connect4 --cols 8 --opponent human';
const homeWith = (keys) => scratchHome({ 'settings.json': JSON.stringify({ keys }) }).folder;

async function openIdField() {
  const pty = await launch('sixteen', sixteen.title);
  pty.paste('3x3#');
  await pty.waitFor('3x3#');
  return pty;
}

describe('a Russian layout', () => {
  test('pauses with the P key, and quits with the Q key', async () => {
    const pty = await launch('tetris --mode zen', tetris.hints.hold);
    pty.write('з');
    await pty.waitFor(tetris.paused);
    pty.write('й');
    expect(await pty.exited).toBe(0);
  });

  test("keeps a letter that the player has bound, in that binding's game only", async () => {
    const pty = await launch(TWO_PLAYERS, connect4.hints.drop, { home: homeWith({ 'connect4.drop': 'й' }) });
    pty.write('й');
    pty.press('f3');
    pty.write('й');
    expect(await pty.exited).toBe(0);
    expect(movesIn(pty.home, 'saves', 'connect4')).toEqual([expect.stringMatching(/^\d$/)]);
  });

  test("quits with Alacritty's Ctrl+C", async () => {
    const pty = await launch('tetris', tetris.title, { kitty: true });
    pty.write('\x1b[1089;5u');
    expect(await pty.exited).toBe(130);
    expect(await pty.unrestored()).toEqual([]);
  });
});

test("a field gets what was typed: Russian, AZERTY's symbols, and Alacritty's Caps Lock", async () => {
  const pty = await openIdField();
  pty.write('й\x1b[38::49u\x1b[65u!');
  expect(await pty.waitFor(/3x3#\S{4}/)).toContain('3x3#й&A!');
});

test.each([
  ['in kitty', '\x1b[38::49u\x1b[233::50u\x1b[45::54u\x1b[33::56u', { kitty: true }],
  ['elsewhere, by the locale', '&é-_', { env: { LANG: 'fr_FR.UTF-8' } }],
])("AZERTY's digit row drops discs %s", async (_, bytes, setting) => {
  const pty = await launch(TWO_PLAYERS, connect4.hints.drop, setting);
  pty.write(bytes);
  await quit(pty);
  expect(movesIn(pty.home, 'saves', 'connect4')).toEqual(['1 2 6 8']);
});

describe('a terminal that swallows keys', () => {
  test('macOS Terminal is shown plain keys, which do what the others do', async () => {
    const play = async (env, keys) => {
      const pty = await launch('sixteen --seed a', sixteen.hints.rotate, { env });
      const footer = pty.lines().at(-1);
      pty.press(...keys.split(' '), '?');
      const help = await pty.waitFor(sixteen.actions.carryDown);
      await quit(pty);
      return { footer, help, moves: movesIn(pty.home, 'saves', 'sixteen')[0].split(' ') };
    };
    const chords = 'shift+up shift+left shift+down shift+right ctrl+right ctrl+down ctrl+left ctrl+up';
    const [mac, xterm] = await Promise.all([
      play({ TERM_PROGRAM: 'Apple_Terminal' }, 't c g v 6 2 4 8'),
      play({}, chords),
    ]);
    expect(mac.moves).toHaveLength(8);
    expect(mac.moves).toEqual(xterm.moves);
    expect(mac.footer).toContain(`c t g v ${sixteen.hints.rotate}`);
    expect(mac.help).not.toMatch(/Shift\+[↑↓]|Ctrl\+/);
    expect(xterm.footer).toContain('Shift+←↑↓→');
    expect(xterm.help).toContain('Shift+↑ t');
  });

  test("VS Code's tab bar has keys that switch game there", async () => {
    const pty = await launch('tetris', app.hints.help, { env: { TERM_PROGRAM: 'vscode' } });
    expect(pty.lines()[0]).toMatch(/^ ! Tetris {2}@ Connect Four {2}# Sixteen/);
    pty.press('@', 'enter');
    await pty.waitFor(connect4.hints.drop);
  });
});

describe("Windows' key records", () => {
  test('are asked for, work the arcade, and are turned off again', async () => {
    const pty = await launch('tetris', tetris.title);
    expect(pty.changes()).toContain('mode 9001');
    pty.write(keyRecord(79, 'o'));
    await pty.waitFor(options.keyPreset.label);
    pty.write(keyRecord(67, '\x03', { state: 8 }));
    expect(await pty.exited).toBe(130);
    expect(await pty.unrestored()).toEqual([]);
  });

  test('let a held key repeat by DAS', async () => {
    const pty = await launch('tetris --mode zen --queue O', tetris.hints.move);
    pty.write(keyRecord(37));
    await pty.waitFor((screen) => {
      // A stall pauses the game and lets go of the key. Enter resumes it.
      if (screen.includes(tetris.paused)) pty.write(`\r${keyRecord(37)}`);
      return movesIn(pty.home, 'saves', 'tetris')[0]?.match(/left/g)?.length >= 4;
    });
  });
});

test('with Ctrl bound, Ctrl+Z turns the piece, and Ctrl+C still quits', async () => {
  const home = homeWith({ 'tetris.hold': ['ctrl'] });
  const pty = await launch('tetris --mode zen --queue TT', tetris.hints.move, { kitty: true, home });
  playTetris(pty);
  pty.key('ctrl', 'press');
  pty.press('ctrl+z', 'ctrl+space');
  await pty.waitFor(() => movesIn(home, 'saves', 'tetris')[0] === 'hold ccw drop');
  pty.press('ctrl+c');
  expect([await pty.exited, await pty.unrestored()]).toEqual([130, []]);
});
