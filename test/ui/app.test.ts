import { describe, expect, it } from 'vitest';
import { scratchHome } from '../storage/scratch.js';
import { matchOf, openApp, playGame } from '../support/arcade.js';
import { GAME_NAMES } from '../support/games.js';

/** Leaves a game under way in each tab, and ends on the last. */
const playAll = (arcade) =>
  arcade.press('f1 enter left space f2 enter 1 2 right f3 enter right shift+down space');

describe('switching games', () => {
  it.each([
    ['tab', 'connect4'],
    ['tab tab tab', 'tetris'],
    ['shift+tab', 'sixteen'],
    ['f3 f2', 'connect4'],
    ['alt+3', 'sixteen'],
    ['? tab', 'connect4'],
    ['o down f3', 'sixteen'],
    ['f3 down down down tab', 'tetris'],
  ])('%s goes to %s', (keys, game) => {
    const { app } = openApp().press(keys);
    expect([app.current, app.dialog]).toEqual([game, undefined]);
  });

  it('keeps the keys that come while the other games load, in order', async () => {
    const arcade = openApp();
    const loading = arcade.app.holdInputUntil(Promise.resolve());
    expect(arcade.press('f2 enter 3').app.current).toBe('tetris');
    await loading;
    expect([arcade.app.current, arcade.moves]).toEqual(['connect4', '3']);
  });

  it('leaves Ctrl+Z to the terminal while the router may be loading', () => {
    const keys = { 'tetris.hold': ['ctrl'] };
    const { app } = playGame('tetris', {}, { hasKeyRelease: true, settings: { keys } });
    const takesKey = () => app.takesKey({ type: 'key', phase: 'press', name: 'ctrl+z', id: 'z' });
    expect(takesKey()).toBe(true);
    void app.holdInputUntil(Promise.resolve());
    expect(takesKey()).toBe(false);
  });

  it('goes to a tab that is clicked', () => {
    const arcade = openApp();
    expect(arcade.click(arcade.words.names.games.sixteen).app.current).toBe('sixteen');
  });

  it('finds each game as it was left, however long ago', () => {
    const arcade = playAll(openApp());
    const look = () => ['f1', 'f2', 'f3'].map((key) => [arcade.press(key).screen, arcade.match.state]);
    const before = look();
    arcade.press('?').wait(600_000).press('escape');
    expect(look()).toEqual(before);
  });
});

describe('the next start', () => {
  it('carries on with every game, in the tab that was open, with Tetris paused', () => {
    const first = playAll(openApp()).press('u').wait(2000);
    const next = first.reopen();
    expect([next.app.current, next.match.ticks]).toEqual(['sixteen', first.match.ticks]);
    expect(next.press('y').moves).toBe('D2');
    expect(next.press('f2').moves).toBe('1 2');
    expect(next.press('f1').wait(1000).match.state).toEqual(first.press('f1').match.state);
    expect(next.screen).toContain(next.words.tetris.paused);
  });

  it('shows the set-up after a finished game, with the last choices', () => {
    const next = openApp({ game: 'sixteen' }).press('3 down 5 enter shift+left e').reopen();
    expect(next.match).toBeUndefined();
    expect(next.press('enter').match.options).toEqual({ rows: 3, cols: 5 });
  });

  it('keeps the saved game when the command line starts another', () => {
    const start = { match: matchOf('connect4', { cols: 7 }) };
    const next = playGame('connect4').press('1 2').reopen({ game: 'connect4', start });
    const { shelved } = next.words.app;
    expect(next.screen).toContain(shelved('n'));
    const last = next.press('7').reopen();
    expect(last.moves).toBe('7');
    expect(last.press('n').choose('6×6, two players').moves).toBe('1 2');
    expect(last.press('n').choose('7×6, two players').moves).toBe('7');
  });

  it('tells of damaged files and mistaken settings, and plays on', () => {
    const home = scratchHome({
      'settings.json': '{ "language": "en", "das": "slow", "keys": { "tetris.hold": ["nokey"] } }',
      'saves/tetris-damaged.json': '{ "format": "pygames-tui rec',
    });
    const arcade = openApp({ home });
    for (const word of ['das', 'nokey', 'tetris-damaged'])
      expect(arcade.app.dialog && arcade.screen).toContain(word);
    expect(arcade.press('enter enter space c').moves).toBe('hold');
  });
});

describe('a terminal too small', () => {
  it.each(GAME_NAMES)('says what size %s needs, which is enough, and takes no move meanwhile', (game) => {
    const arcade = playGame(game).resize(80, 3).press('space shift+left');
    const [columns, rows] = /(\d+)×(\d+)/.exec(arcade.screen).slice(1).map(Number);
    expect(arcade.moves).toBe('');
    for (const [width, height, isEnough] of [
      [columns - 1, rows, false],
      [columns, rows - 1, false],
      [columns, rows, true],
    ]) {
      arcade.resize(width, height).press('p space shift+left');
      expect(arcade.moves !== '').toBe(isEnough);
    }
  });

  it('still switches games and quits', () => {
    const arcade = playGame('tetris').resize(1, 1).press('tab q');
    expect([arcade.app.current, arcade.terminal.exitCode]).toEqual(['connect4', 0]);
  });
});

describe('the clock of a turn-based game', () => {
  it.each([
    ['a dialog', (arcade) => arcade.press('?').wait(60_000).press('escape')],
    ['another game', (arcade) => arcade.press('f1').wait(60_000).press('f2')],
    ['a terminal too small', (arcade) => arcade.resize(5, 5).wait(60_000).resize(80, 24)],
    ['suspending', (arcade) => [arcade.app.onSuspend(), arcade.wait(60_000), arcade.app.onResume()]],
  ])('counts the time before %s, and not the time during it', (_, interrupt) => {
    const arcade = playGame('connect4').press('1').waitTicks(300);
    interrupt(arcade);
    expect(arcade.press('2').match.ticks).toBe(300);
  });

  it('stops in a forgotten window', () => {
    const arcade = playGame('connect4')
      .press('1')
      .wait(8 * 3600_000);
    expect(arcade.press('2').match.ticks).toBe(10 * 3600);
  });
});

it.each([
  ['a set-up', 'f1'],
  ['paused Tetris', 'enter p'],
  ['Connect Four', 'f2 enter 1'],
  ['Sixteen before its first move', 'f3 enter'],
  ['a dialog', 'f3 enter shift+left ?'],
  ['a result', 'enter space e'],
])('has no timer and paints nothing while waiting in %s', (_, keys) => {
  const arcade = openApp().press(keys).wait(2000);
  const { renders } = arcade.terminal;
  expect([arcade.clock.timers, arcade.wait(60_000).terminal.renders]).toEqual([0, renders]);
});

it.each([
  ['Tetris', 'enter space'],
  ['Connect Four and its result', 'f2 enter 1 2 1 2 1 2 1'],
  ['Sixteen', 'f3 enter shift+left'],
  ['a replay', 'f2 enter 1 2 e b end enter'],
])('repaints whenever time changes the picture of %s', (_, keys) => {
  const arcade = openApp().press(keys);
  for (let look = 0; look < 8; look++) {
    arcade.terminal.paint();
    const shown = arcade.waitTicks(look + 6).screen;
    arcade.terminal.render();
    expect(arcade.screen).toBe(shown);
  }
});

describe('dialogs', () => {
  it.each(['?', 'o', 'b', 'escape'])('%s keeps keys from the game, and closes with itself or Esc', (key) => {
    const arcade = playGame('connect4');
    expect(arcade.press(`${key} 1 ${key} 2 ${key} 3 escape 4`).moves).toBe('2 4');
  });

  it('close at a click outside, which does not reach the game', () => {
    const arcade = playGame('connect4').press('escape').click({ x: 10, y: 12 });
    expect([arcade.app.dialog, arcade.moves]).toEqual([undefined, '']);
  });

  it('include a menu of the commands', () => {
    const arcade = playGame('connect4').press('1 escape');
    const { game, app } = arcade.words.keys.actions;
    expect(arcade.choose(game.restart).moves).toBe('');
    expect(arcade.press('escape').click(app.quit).terminal.exitCode).toBe(0);
  });
});

it('presses a key that is clicked in the footer', () => {
  const arcade = playGame('connect4').press('1 2');
  expect(arcade.click(arcade.words.app.hints.undo).moves).toBe('1');
});

it('plays no pasted text', () => {
  const arcade = playGame('connect4').paste('123q');
  expect([arcade.moves, arcade.terminal.exitCode]).toEqual(['', undefined]);
});

it('tells of every damaged file that it finds at once', async () => {
  const home = scratchHome({
    'settings.json': '{ "language": "en" }',
    'replays/a.json': 'x',
    'replays/b.json': 'y',
  });
  const arcade = openApp({ home, size: [200, 24] }).press('b');
  await arcade.idle();
  expect(arcade.lines.join('').match(/damaged file/g)).toHaveLength(2);
});

it('takes a notice away by itself, so that it does not hide whose turn it is', () => {
  const start = { match: matchOf('connect4') };
  const arcade = playGame('connect4').press('1').reopen({ game: 'connect4', start });
  expect(arcade.wait(4000).screen).toContain(arcade.words.app.shelved('n'));
  expect(arcade.wait(2000).screen).toContain(arcade.words.connect4.turn.of('Player 1'));
});
