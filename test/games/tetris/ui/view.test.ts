import { describe, expect, it } from 'vitest';
import { parseFumen } from '../../../../src/games/tetris/engine/fumen.js';
import { openApp, playGame } from '../../../support/arcade.js';

const zen = (setting) => playGame('tetris', { mode: 'zen' }, setting);
const wellOf = (arcade, index = 0) => arcade.match.state.wells[index];
const pictureOf = (arcade) => JSON.stringify(arcade.terminal.cells.slice(1, -1));

function runWithBot(arcade, isDone) {
  for (let steps = 0; steps < 400 && !isDone(); steps++) arcade.think().waitTicks(6);
}

describe('pausing', () => {
  it.each([
    ['the pause key', (arcade) => arcade.press('p').wait(5000)],
    ['a switch', (arcade) => arcade.press('f2').wait(5000).press('f1')],
    ['a dialog', (arcade) => arcade.press('?').wait(5000).press('escape')],
    ['the set-up', (arcade) => arcade.press('n').wait(5000).press('escape')],
    ['loss of focus', (arcade) => arcade.send({ type: 'focus', focused: false }).wait(5000)],
    ['a terminal too small', (arcade) => arcade.resize(20, 10).wait(5000).resize(80, 24)],
    ['a stall', (arcade) => arcade.clock.stall(5000)],
    ['suspending', (arcade) => [arcade.app.onSuspend(), arcade.wait(5000), arcade.app.onResume()]],
  ])('stops the clock for %s, until the player resumes', (_, interrupt) => {
    const arcade = playGame('tetris').waitTicks(20).press('left');
    const { state } = arcade.match;
    interrupt(arcade);
    expect(arcade.clock.timers).toBe(0);
    expect(arcade.wait(5000).screen).toContain(arcade.words.tetris.paused);
    expect(arcade.match.state).toBe(state);
    expect(arcade.press('p').wait(2000).match.ticks).toBeGreaterThan(20);
  });

  it('hides the stack and the pieces to come', () => {
    const pausedAfter = (seed) => pictureOf(playGame('tetris', { mode: 'dig' }, { seed }).press('p'));
    expect(pausedAfter('one')).toBe(pausedAfter('other'));
  });

  it('refuses a move, and says why', () => {
    const arcade = playGame('tetris').press('p left');
    expect(arcade.moves).toBe('');
    expect(arcade.screen).toContain(arcade.words.tetris.isPaused('p'));
  });

  it('resumes after a short count, which a move cuts short', () => {
    expect(playGame('tetris').press('p p').waitTicks(30).match.ticks).toBe(0);
    expect(playGame('tetris').press('p p left').waitTicks(30).match.ticks).toBe(30);
  });
});

it('starts the mode and level chosen in the set-up', () => {
  const arcade = openApp({ game: 'tetris' }).press('down right 1 5 enter');
  expect(arcade.match.options).toEqual({ mode: 'sprint', level: 15, finesse: 'fair' });
  expect(arcade.wait(1005).match.ticks).toBe(60);
});

it('names a clear for a while', () => {
  const field = ['G.........', ...new Array(4).fill('GGGGGGGGG.')];
  const arcade = playGame('tetris', { mode: 'zen', field, queue: 'I' }).press('x end space');
  const name = arcade.words.tetris.clears.tetris.toUpperCase();
  expect(arcade.screen).toContain(name);
  expect(arcade.wait(3000).screen).not.toContain(name);
});

it('shares the board as a fumen', async () => {
  const field = ['GG.GGGGGGG'];
  const arcade = playGame('tetris', { field }).press('f');
  await arcade.idle();
  expect(parseFumen(arcade.terminal.clipboard).value.field).toEqual(field);
  expect(arcade.screen).toContain(arcade.terminal.clipboard);
});

describe('zen', () => {
  it('takes back a piece at a time, and puts it back', () => {
    const arcade = zen().press('left space');
    const { state } = arcade.match;
    const after = arcade.waitTicks(10).press('right space').match.state;
    expect(arcade.press('x u').match.state).toEqual(state);
    expect(arcade.press('y').match.state).toEqual(after);
    expect(arcade.press('u u u').screen).toContain(arcade.words.app.nothingTo.undo);
  });

  it('outlines a hint for this piece only', () => {
    const [helped, plain] = [zen().press('i').think(), zen()];
    expect(pictureOf(helped)).not.toBe(pictureOf(plain));
    expect(pictureOf(helped.press('space').think())).toBe(pictureOf(plain.press('space')));
    expect(helped.match.assists).toEqual(['hint']);
  });

  it('drops a hint that comes after its piece has locked', () => {
    const arcade = zen().press('i');
    const [request] = arcade.worker.waiting;
    const picture = pictureOf(arcade.press('space'));
    arcade.worker.answer({ cells: [0, 1, 2, 3].map((x) => [x, 30]), moves: [] }, request);
    expect(pictureOf(arcade)).toBe(picture);
  });

  it('does not go on outlining a piece that the player has put on hold', () => {
    const [helped, plain] = [zen().press('i'), zen()];
    helped.worker.answer({ holds: false, cells: [0, 1, 2, 3].map((x) => [x, 39]), moves: [] });
    expect(pictureOf(helped.press('c'))).toBe(pictureOf(plain.press('c')));
  });

  it('lets the bot play until the player moves', () => {
    const arcade = zen().press('t');
    runWithBot(arcade, () => wellOf(arcade).pieces === 3);
    expect([wellOf(arcade).pieces, arcade.match.assists]).toEqual([3, ['takeover']]);
    const { moves } = arcade.press('left');
    expect(arcade.think().wait(1500).moves).toBe(moves);
  });

  it.each(['u', 'y', 'i', 't'])('is the only mode with help: %s is refused elsewhere', (key) => {
    const arcade = playGame('tetris').press(`space ${key}`);
    expect(arcade.screen).toContain(arcade.words.tetris.helpRefused);
    expect([arcade.moves, arcade.match.assists, arcade.worker.starts]).toEqual(['drop', [], 0]);
  });
});

describe('versus', () => {
  const versus = () => playGame('tetris', { opponent: 'hard' });

  it('has the bot play its own well, through logged moves', () => {
    const arcade = versus();
    runWithBot(arcade, () => wellOf(arcade, 1).pieces === 3);
    expect([wellOf(arcade).pieces, wellOf(arcade, 1).pieces]).toEqual([0, 3]);
    expect(arcade.moves).toMatch(/^(bot:\S+ ?)+$/);
  });

  it('stops the bot thinking while paused, and has it go on afterwards', () => {
    const arcade = versus().press('p');
    expect(arcade.worker.waiting).toEqual([]);
    runWithBot(arcade.press('p'), () => wellOf(arcade, 1).pieces === 1);
    expect(arcade.moves).toContain('bot:drop');
  });

  it('is lost by topping out', () => {
    const arcade = versus().burst('x space '.repeat(20).trim()).waitForResult();
    expect(arcade.screen).toContain(arcade.words.tetris.headlines.botWins);
    expect([arcade.worker.waiting, arcade.clock.timers]).toEqual([[], 0]);
  });
});

it('takes a key that is still held through a restart', () => {
  const arcade = playGame('tetris', { mode: 'sprint' }, { hasKeyRelease: true }).hold('left').press('r');
  expect(arcade.repeat('left').moves).toBe('left');
});

it('turns a piece while Shift is still down from going to the wall', () => {
  expect(playGame('tetris').press('shift+left shift+up').moves).toBe('wall-left cw');
});

it('does not announce a clear again after it is undone', () => {
  const arcade = playGame('tetris', { mode: 'zen', field: ['GGG....GGG'], queue: 'IO' });
  expect(arcade.waitTicks(30).press('space').screen).toContain('SINGLE');
  expect(arcade.press('u').waitTicks(40).screen).not.toContain('SINGLE');
});

it.each([23, 22, 21])('plays Tetris in %i rows, as under the status line of tmux', (rows) => {
  expect(playGame('tetris', {}, { size: [80, rows] }).press('left').moves).toBe('left');
});

it('keeps the hold in a narrow versus', () => {
  const arcade = playGame('tetris', { mode: 'versus' }, { size: [66, 24] });
  expect(arcade.screen).toContain(arcade.words.tetris.hold);
});
