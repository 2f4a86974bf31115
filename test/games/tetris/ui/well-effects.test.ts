import { describe, expect, it } from 'vitest';
import { backgroundOf, foregroundOf } from '../../../../src/terminal/cells.js';
import { rgbOf } from '../../../../src/terminal/colours.js';
import { matchOf, openApp, playGame } from '../../../support/arcade.js';

const FOUR_ROWS = new Array(4).fill('LLJJSSZZT.');
const TETRIS = { field: ['G.........', ...FOUR_ROWS], queue: 'IO' };
const STILL = { settings: { animation: false } };

const play = (options, setting) => playGame('tetris', options, { hasTrueColour: true, ...setting });

/** At 80×24, with its walls. */
const wellOf = ({ terminal }) =>
  terminal.cells.slice(1, 23).map((line) => line.slice(29, 51).map((cell) => [...cell]));
const glyphsOf = (rows) => rows.map((line) => line.map(([, glyph]) => glyph).join('')).join('\n');
const minosIn = (arcade) => glyphsOf(wellOf(arcade)).match(/▇▇/g)?.length ?? 0;
const wallOf = (arcade) => rgbOf(foregroundOf(wellOf(arcade)[15][21][0]));
/** What is painted in big letters under the figures. */
const shoutOf = (arcade) =>
  arcade.lines
    .slice(16, 22)
    .map((line) => line.slice(0, 28).trim())
    .filter((line) => /[█▀▄]/.test(line));

describe.each([
  ['a hard drop', { queue: 'IO' }, 'space'],
  ['a clear', TETRIS, 'x end space'],
  ['a refill of garbage', { mode: 'dig', queue: 'IO' }, 'space'],
])('%s', (_, options, keys) => {
  it('moves for a moment, and leaves the picture and the game as they are without animation', () => {
    const [lively, still] = [play(options).press(keys), play(options, STILL).press(keys)];
    const first = wellOf(still);
    expect(wellOf(lively)).not.toEqual(first);
    expect(wellOf(lively.wait(600))).toEqual(first);
    expect(wellOf(still.wait(600))).toEqual(first);
    expect([lively.match.state, lively.match.log]).toEqual([still.match.state, still.match.log]);
    expect(lively.app.scene.ticksUntilDue()).toBeGreaterThan(1);
  });

  it('never hides the live piece', () => {
    const pieceOf = (arcade) =>
      wellOf(arcade)
        .slice(0, 2)
        .map((line) => line.slice(9, 13));
    const [lively, still] = [play(options).press(keys), play(options, STILL).press(keys)];
    expect(glyphsOf(pieceOf(still))).toBe('▇▇▇▇\n▇▇▇▇');
    for (let tick = 0; tick < 30; tick++) expect(pieceOf(lively.waitTicks(1))).toEqual(pieceOf(still));
  });
});

describe('cleared rows', () => {
  it('are held, and swept away from the middle', () => {
    const arcade = play(TETRIS).press('x end space');
    const counts = [0, 2, 2, 2, 2, 2].map((ticks) => minosIn(arcade.waitTicks(ticks)));
    // The piece, its ghost and one mino of garbage stay.
    expect(counts).toEqual([41, 33, 25, 17, 9, 9]);
  });

  it('are dropped at the next key, even one that moves nothing', () => {
    for (const key of ['left', 'f9']) expect(minosIn(play(TETRIS).press(`x end space ${key}`))).toBe(9);
  });

  it('are not swept again by a redo', () => {
    expect(minosIn(play({ ...TETRIS, mode: 'zen' }).press('x end space u y'))).toBe(9);
  });

  it('leave nothing behind in a replay that is stepped onto them, but their name', () => {
    const watch = matchOf('tetris', TETRIS, '+5 cw wall-right drop +60 drop +60');
    const [lively, still] = [{}, STILL].map((setting) =>
      openApp({ watch, hasTrueColour: true, ...setting })
        .press('space right')
        .wait(3000),
    );
    expect(lively.screen).toContain('TETRIS');
    expect(minosIn(lively)).toBe(9);
    expect(lively.terminal.cells).toEqual(still.terminal.cells);
    expect(lively.clock.timers).toBe(0);
  });
});

it('counts the score up to what a clear earned', () => {
  const arcade = play(TETRIS).press('x end space');
  const { score } = arcade.match.state.wells[0];
  const [first, middle, last] = [0, 6, 12].map((ticks) => Number(arcade.waitTicks(ticks).figure('Score')));
  expect([first, last]).toEqual([score - 800, score]);
  expect(middle > first && middle < last).toBe(true);
});

it('flashes garbage as it comes in', () => {
  const options = { mode: 'versus', field: FOUR_ROWS, queue: 'I' };
  const arcade = play(options, { moves: 'bot:cw bot:wall-right bot:drop' }).press('space');
  const bottomRow = () => arcade.terminal.cells[21].slice(25, 47).map(([style]) => style);
  const first = bottomRow();
  arcade.waitTicks(8);
  expect(bottomRow().filter((style, x) => style !== first[x]).length).toBeGreaterThanOrEqual(16);
});

describe.each(['en', 'es'])('in %s', (language) => {
  const setting = { overrides: { language } };

  it('shouts a perfect clear, and says it in plain text', () => {
    const arcade = play({ field: FOUR_ROWS, queue: 'I' }, setting).press('x end space');
    expect(arcade.screen).toContain(arcade.words.tetris.clears.perfectClear.toUpperCase());
    expect(shoutOf(arcade)[0]).toMatch(/^[█▀▄ ]{20,}$/);
    expect(shoutOf(arcade)).not.toEqual(shoutOf(play(TETRIS, setting).press('x end space')));
    expect(shoutOf(arcade.wait(2100)).join('')).not.toMatch(/[█▀▄]/);
  });

  it('shouts a new level, says it in plain text, and lights the walls', () => {
    const field = ['G.........', ...FOUR_ROWS, ...FOUR_ROWS, ...FOUR_ROWS];
    const moves = 'cw wall-right drop cw wall-right drop +200';
    const arcade = play({ field, queue: 'III' }, { moves, ...setting });
    const wall = wallOf(arcade);
    expect(arcade.press('x end space').screen).toContain(arcade.words.tetris.levelUp(2).toUpperCase());
    expect(shoutOf(arcade)[0]).toMatch(/^[█▀▄ ]{20,}$/);
    expect(wallOf(arcade)).toBe(arcade.app.preferences.theme.palette.warn);
    expect(wallOf(arcade.wait(700))).toBe(wall);
  });
});

describe('danger', () => {
  const stackOf = (rows, setting) => play({ field: new Array(rows).fill('G.........') }, setting);
  const wallsOver = (arcade) => new Set(Array.from({ length: 60 }, () => wallOf(arcade.waitTicks(1))));

  it('pulses in a few steps once the stack passes row 16', () => {
    const arcade = stackOf(17);
    const { renders } = arcade.terminal;
    expect([wallsOver(stackOf(16)).size, wallsOver(arcade).size]).toEqual([1, 3]);
    expect(arcade.terminal.renders - renders).toBeLessThanOrEqual(5);
  });

  it('is steady without animation, and stops in a pause', () => {
    const still = stackOf(17, STILL);
    expect([...wallsOver(still)]).toEqual([still.app.preferences.theme.palette.bad]);
    expect(stackOf(17).press('p').clock.timers).toBe(0);
  });

  it('changes the shape of the walls where there is no colour', () => {
    expect([16, 17].map((rows) => stackOf(rows, { colours: 0 }).screen.includes('║'))).toEqual([false, true]);
  });
});

it('greys a stack that has topped out, from the bottom', () => {
  const arcade = play({ field: new Array(20).fill('...ZZZZ...') })
    .press('space')
    .waitTicks(15);
  const edgeAt = (row) => backgroundOf(wellOf(arcade)[row][9][0]);
  const [upper, lower] = [edgeAt(3), edgeAt(20)];
  expect(upper).not.toBe(lower);
  arcade.waitTicks(13);
  expect([edgeAt(3), edgeAt(20)]).toEqual([lower, lower]);
});
