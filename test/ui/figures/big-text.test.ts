import { expect, it } from 'vitest';
import { createTheme } from '../../../src/ui/draw/theme.js';
import { hasBigForm, measureBigText, scaleToFit } from '../../../src/ui/figures/big-text.js';
import { gridWidth, letterOf, toStrokes } from '../../../src/ui/figures/fonts.js';
import { openApp } from '../../support/arcade.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

it('has every letter of both languages, and says so of any other', () => {
  expect([hasBigForm(`${LETTERS} áéíóúñ ¡! .,:-+×/`), hasBigForm('ü'), hasBigForm('Ж')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('has dots of one width, and strokes within the grid, for each', () => {
  for (const character of LETTERS) {
    const { dots, strokes } = letterOf(character);
    const width = gridWidth(dots[0].length);
    expect([dots.length, new Set(dots.map((row) => row.length)).size], character).toEqual([5, 1]);
    expect(
      strokes.flat().filter(({ x, y }) => !(x > -0.2 && x < width + 0.2 && y > -0.2 && y < 6.2)),
      character,
    ).toEqual([]);
  }
});

it('measures the distance to a stroke', () => {
  expect(toStrokes(letterOf('T').strokes, 0.8, 3)).toBeCloseTo(1);
  expect(toStrokes(letterOf('0').strokes, 1.8, 3)).toBeCloseTo(1.8, 1);
});

it('takes the largest scale that fits, and none in ASCII', () => {
  const themeOf = (unicode) => createTheme('dark', { colours: 256, unicode });
  expect(measureBigText('0:58', 2)).toEqual({ width: 26, height: 5 });
  const scales = [12, 13, 26, 90].map((width) => scaleToFit('0:58', { width, height: 5 }, 3, themeOf(true)));
  expect([scales, scaleToFit('0:58', { width: 90, height: 9 }, 3, themeOf(false))]).toEqual([
    [0, 1, 2, 2],
    0,
  ]);
});

it('paints a title in half blocks, with an accent in the row above', () => {
  const { lines } = openApp({ game: 'connect4', overrides: { language: 'es' } });
  const left = lines[2].indexOf('█');
  expect(lines.slice(2, 5).map((line) => line.slice(left, left + 11))).toEqual([
    '█▀▀ █ █ ▄▀▄',
    '█   █ █ █▀█',
    '▀▀▀ ▀▀▀ ▀ ▀',
  ]);
  expect(lines[1].trim()).toBe('▀');
});

it('moves a title with no accent by half a row, clear of the menu', () => {
  const { lines } = openApp({ game: 'tetris' });
  const left = lines[1].indexOf('▄');
  expect(lines.slice(1, 5).map((line) => line.slice(left, left + 3))).toEqual(['▄▄▄', ' █ ', ' █ ', '   ']);
});
