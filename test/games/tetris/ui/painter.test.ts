import { describe, expect, it } from 'vitest';
import { MODE_NAMES } from '../../../../src/games/tetris/engine/modes.js';
import { layOut } from '../../../../src/games/tetris/ui/layout.js';
import { backgroundOf, foregroundOf } from '../../../../src/terminal/cells.js';
import { rgbOf } from '../../../../src/terminal/colours.js';
import { contrast, MIN_CONTRAST } from '../../../../src/ui/draw/colour.js';
import { playGame } from '../../../support/arcade.js';
import { spoiltTexts } from '../../../support/arcade-fit.js';
import { CELL, wireOf } from './wire.js';

const FOUR_ROWS = new Array(4).fill('LLJJSSZZT.');
const perfectClear = (setting, mode = 'marathon') =>
  playGame('tetris', { mode, field: FOUR_ROWS, queue: 'I' }, setting).press('x end space');

describe.each([
  [80, 23],
  [120, 36],
  [160, 48],
])('at %i×%i', (...size) => {
  it.each(MODE_NAMES)('%s can be read in full, with its date if it is a daily game', (mode) => {
    for (const language of ['en', 'es']) {
      const arcade = playGame('tetris', { mode }, { size, daily: '2026-01-31', overrides: { language } });
      expect(spoiltTexts(arcade)).toEqual([]);
      expect(arcade.screen).toContain('2026-01-31');
    }
  });
});

it.each([
  [[80, 22], 2],
  [[120, 33], 3],
  [[160, 45], 4],
])('fills a room of %j with minos of size %i, alone or against the bot', ([width, height], size) => {
  const { theme } = playGame('tetris').app.preferences;
  for (const wells of [1, 2]) {
    const layout = layOut({ width, height }, wells, theme);
    expect(layout.wells[0].size).toBe(size);
    expect(layout.left.width).toBeGreaterThanOrEqual(21);
  }
});

it('shows the level and lines in big digits in a large window', () => {
  const arcade = perfectClear({ size: [160, 48] }).wait(500);
  const { score } = arcade.match.state.wells[0];
  expect(['Score', 'Level', 'Lines'].map((label) => arcade.figure(label))).toEqual([`${score}`, '1', '4']);
  expect(arcade.screen).toContain('4/150');
});

describe.each(['dark', 'light', 'colour-blind', 'high-contrast'])('in the %s theme', (theme) => {
  it.each([true, false])('all text can be read (24-bit: %s)', (hasTrueColour) => {
    const arcade = perfectClear({ hasTrueColour, settings: { theme } }, 'versus');
    for (const keys of ['left', 'p']) {
      const text = arcade
        .press(keys)
        .terminal.cells.slice(1, -1)
        .flat()
        .filter(([, glyph]) => /[\p{L}\d]/u.test(glyph));
      const ratios = text.map(([style]) => contrast(rgbOf(foregroundOf(style)), rgbOf(backgroundOf(style))));
      expect(text.length).toBeGreaterThan(50);
      expect(Math.min(...ratios)).toBeGreaterThanOrEqual(MIN_CONTRAST);
    }
  });
});

describe('versus', () => {
  it('keeps a gap on each side of the next pieces', () => {
    const { theme } = playGame('tetris').app.preferences;
    const { wells, left, right } = layOut({ width: 80, height: 22 }, 2, theme);
    const gap = (one, other) => other.x - one.x - one.width;
    expect(Math.min(gap(left, wells[0]), gap(wells[0], right), gap(right, wells[1]))).toBeGreaterThanOrEqual(
      2,
    );
  });

  it('lights a notch beside the wall for each line on its way in', () => {
    const arcade = playGame(
      'tetris',
      { mode: 'versus', field: FOUR_ROWS, queue: 'I' },
      {
        hasTrueColour: true,
        moves: 'bot:cw bot:wall-right bot:drop',
      },
    );
    const notches = arcade
      .findAll('▆')
      .map(({ x, y }) => rgbOf(foregroundOf(arcade.terminal.cells[y][x][0])));
    const { warn, line } = arcade.app.preferences.theme.palette;
    expect(notches).toEqual([...new Array(6).fill(line), ...new Array(14).fill(warn)]);
    expect(arcade.findAll('▆▐')).toHaveLength(20);
  });

  it("keeps the bot's side two columns from the edge at 80×24", () => {
    const { lines } = playGame('tetris', { mode: 'versus' });
    expect(Math.max(...lines.slice(1, -1).map((line) => line.trimEnd().length))).toBe(78);
  });

  it.each([
    [30, 1],
    [40, 2],
  ])('is previewed in %i columns with %i wells, floors and all', (width, wells) => {
    const wire = wireOf(playGame('tetris', { mode: 'versus' }), { size: [width, 21], mode: 'preview' });
    wire.frame();
    expect(wire.lines.at(-1).match(/▝▀+▘/g)).toHaveLength(wells);
  });
});

it('leaves the well where it was for a result', () => {
  const arcade = playGame('tetris', { mode: 'versus' });
  const [played, ended] = ['play', 'result'].map((mode) => {
    const wire = wireOf(arcade, { mode });
    wire.frame();
    return wire.lines.map((line) => [...line.matchAll(/▝▀+▘/g)].map(({ index }) => index));
  });
  expect(played.flat()).toHaveLength(2);
  expect(ended).toEqual(played);
});

it('counts down in big digits, clear of the piece', () => {
  for (const downs of [0, 3, 6, 9, 12]) {
    const arcade = playGame('tetris', { queue: 'O' }, { moves: 'down '.repeat(downs), hasTrueColour: true });
    const piece = arcade.findAll(/(?<=▐ {8})▇{4}(?= {8}▌)/);
    expect(
      arcade
        .press('p p')
        .findAll(/(?<=▐ {8})▇{4}(?= {8}▌)/)
        .slice(0, 1),
    ).toEqual(piece.slice(0, 1));
    expect(piece).not.toEqual([]);
    expect(arcade.screen).toMatch(/▐ +▀▀█ +▌/);
  }
});

describe.each([
  ['cells', undefined],
  ['pixels', CELL],
])('in %s', (_, cell) => {
  it('a move costs a mean of at most 350 bytes, and needs no new sprite', () => {
    const arcade = playGame('tetris', {}, { settings: { animation: false } });
    const wire = wireOf(arcade, { cell });
    const frames = [];
    for (let piece = 0; piece < 7; piece++) {
      wire.frame();
      for (const key of ['left', 'up', 'right', 'up', 'right', 'up', 'left', 'up']) {
        arcade.press(key);
        frames.push(wire.frame());
      }
      arcade.press('space');
    }
    expect(frames.filter((frame) => frame.includes('a=p')).length > 0).toBe(cell !== undefined);
    expect(frames.join('')).not.toContain('a=t');
    expect(Buffer.byteLength(frames.join('')) / frames.length).toBeLessThanOrEqual(350);
  });
});

it.each(['marathon', 'classic'])('has the sprites of each new piece ready in %s', (mode) => {
  const arcade = playGame('tetris', { mode });
  const wire = wireOf(arcade, { cell: CELL });
  wire.frame();
  for (const keys of ['home space', 'up', 'end space', 'c', 'up', 'space', 'up']) {
    arcade.press(keys);
    const frame = wire.frame();
    expect(frame).not.toMatch(/a=t|▇/);
  }
});

it.each(['marathon', 'versus'])('keeps the floor, both bars and a whole new piece of %s at 80×23', (mode) => {
  const { lines } = playGame('tetris', { mode, queue: 'T' }, { size: [80, 23] });
  expect(lines[0]).toMatch(/^ F1 Tetris +F2 Connect Four +F3 Sixteen /);
  expect(lines[1]).toMatch(/▐ {8}▇{2} {10}▌/);
  expect(lines[2]).toMatch(/▐ {6}▇{6} {8}▌/);
  expect(lines[21]).toMatch(/▝▀{20}▘/);
  expect(lines[22]).toContain('Space drop');
});

it.each([
  [[80, 24], 1, 27],
  [[160, 48], 2, 54],
])('keeps PERFECT off the edge of a window of %j', (size, margin, width) => {
  const tops = perfectClear({ size }).lines.map((line) => line.slice(0, margin + width + 1));
  const word = tops.find((line) => /^ {0,2}█/.test(line));
  expect([word.search(/\S/), word.trim().length]).toEqual([margin, width]);
});

it.each([
  ['marathon', 'Level', 'Pieces/s'],
  ['dig', 'Garbage', 'Faults'],
])('lists the figures of %s in one column at 80×24', (mode, first, last) => {
  const arcade = playGame('tetris', { mode });
  const { x, y } = arcade.find(first);
  expect(arcade.find(last)).toEqual({ x, y: y + 3 });
});

it('has the last figures give way to a callout that needs their rows', () => {
  const arcade = perfectClear({ daily: '2026-01-31' });
  expect(arcade.screen).toMatch(/^ █.*PERFECT CLEAR.*\+2,800/ms);
  expect(arcade.wait(2100).screen).toContain('2026-01-31');
});
