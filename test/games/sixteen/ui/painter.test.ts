import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/engine/numbers.js';
import { arrange } from '../../../../src/games/sixteen/ui/layout.js';
import { BOLD } from '../../../../src/terminal/cells.js';
import { contrast } from '../../../../src/ui/draw/colour.js';
import { drawBackdrop } from '../../../../src/ui/figures/grounds.js';
import { playGame } from '../../../support/arcade.js';
import { COLOURED_THEMES, painted, themeAt } from '../../../support/easel.js';

/** Sorted by L1. */
const ONE_AWAY = { rows: 3, cols: 3, tiles: [3, 1, 2, 4, 5, 6, 7, 8, 9] };
/** What 80×24, 80×23, 120×36 and 160×48 leave between the bars and the message line. */
const ROOMS = [
  [80, 21],
  [80, 20],
  [120, 33],
  [160, 45],
];
const SIZES = range(2, 9).flatMap((rows) => range(2, 9).map((cols) => ({ rows, cols })));

function look(arcade, theme = themeAt('24-bit'), mode = 'play', room = ROOMS[0]) {
  return painted(theme, room, (canvas) => {
    drawBackdrop(canvas);
    arcade.app.scene.view.paint(canvas, mode);
  });
}

/** The cells to the left of the side panel. */
const boardOf = (arcade, mode) => look(arcade, undefined, mode).rows.map((row) => row.slice(0, 47));
const still = (options) => playGame('sixteen', options, { settings: { animation: false } });

describe('the layout', () => {
  it.each(ROOMS)('has room for every board, its side panel and a result in %i×%i', (width, height) => {
    for (const size of SIZES) {
      const { board, side, grid } = arrange(size, themeAt('24-bit'), { width, height });
      expect(grid.pitch.down).toBeGreaterThan(1);
      expect(board.height).toBeLessThanOrEqual(height);
      expect(side.x).toBeGreaterThan(board.x + board.width);
      expect(side.x + side.width).toBeLessThanOrEqual(width);
      expect(Math.max(board.height / height, (board.width + side.width) / width)).toBeGreaterThan(0.7);
    }
  });

  it.each([
    [4, 80, 20, 1],
    [4, 120, 33, 2],
    [4, 160, 45, 2],
    [9, 160, 45, 1],
  ])('gives a side of %i big digits in %i×%i', (side, width, height, scale) => {
    const { grid } = arrange({ rows: side, cols: side }, themeAt('24-bit'), { width, height });
    expect(grid.pitch.scale).toBe(scale);
  });

  it.each([2, 4, 9])(
    'leaves a board of %i where it was for a result, and the area for that clear',
    (side) => {
      const arcade = still({ rows: side, cols: side });
      for (const [width, height] of ROOMS) {
        const area = arcade.app.scene.view.resultArea({ width, height });
        const [play, result] = ['play', 'result'].map((mode) =>
          look(arcade, undefined, mode, [width, height]),
        );
        const left = ({ lines }) => lines.map((line) => line.slice(0, area.x));
        expect(area.width).toBeGreaterThanOrEqual(22);
        expect(area.x + area.width).toBeLessThanOrEqual(width);
        expect(left(result)).toEqual(left(play));
        expect(result.lines.map((line) => line.slice(area.x).trim()).join('')).toBe('');
      }
    },
  );

  it('shows every tile of the largest board in a preview', () => {
    const { lines } = look(still({ rows: 9, cols: 9 }), undefined, 'preview', [30, 21]);
    expect(new Set(lines.join(' ').match(/\d+/g)).size).toBe(81);
  });
});

describe('round the board', () => {
  it("the numbers and arrows of the cursor's row and column are lit", () => {
    const { rows } = look(still({}).press('down down right'));
    const lit = rows.flatMap((row) => row.slice(0, 51).filter(([style]) => style & BOLD));
    expect(
      lit
        .map(([, glyph]) => glyph)
        .join('')
        .replaceAll('✓', ''),
    ).toBe('2▲3◄►▼');
  });

  it('a hint is said just under a board that is far from the message line', () => {
    const arcade = playGame('sixteen', { rows: 2, cols: 9, shuffle: 1 }, { size: [160, 48] })
      .press('i')
      .think();
    expect(arcade.find(/[◄►▲▼] (row|column) \d/).y).toBe(arcade.find(/▼ +▼ +▼/).y + 2);
  });

  it('a daily game shows its date, with the goal, under a status line', () => {
    const { screen } = playGame('sixteen', {}, { daily: '2026-01-31', size: [80, 23] });
    expect(screen).toMatch(/Daily +2026-01-31.*GOAL/s);
  });

  it.each(COLOURED_THEMES)('all text has a contrast of 4.5 in the %s theme', (name) => {
    const arcade = still({ rows: 9, cols: 9, shuffle: 2 }).press('i').think().press('space');
    for (const rung of ['24-bit', '256']) {
      const { lines, inkAt } = look(arcade, themeAt(rung, name));
      const contrasts = lines.flatMap((line, y) =>
        [...line.matchAll(/[\p{L}\d✓◄►▲▼‹›]/gu)].map(({ index }) => contrast(...inkAt(index, y))),
      );
      expect(contrasts.length).toBeGreaterThan(200);
      expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
    }
  });
});

describe('a slide', () => {
  const WIDE = { rows: 4, cols: 4, tiles: [2, 1, ...range(3, 16)] };
  const facesOf = (arcade) =>
    look(arcade, themeAt('pixels')).sprites.placements.filter(({ band }) => /^tile \d/.test(band.key));

  it('slows as it ends, and shows the tile that wraps at both edges', () => {
    const arcade = playGame('sixteen', WIDE).press('shift+right');
    expect(facesOf(arcade)).toHaveLength(17);
    const lefts = range(0, 6).map(() => {
      const { cell, keys } = facesOf(arcade).at(-13);
      arcade.waitTicks(1);
      return 9 * Number(cell.split(';')[1]) + Number(/X=(\d+)/.exec(keys)?.[1] ?? 0);
    });
    const steps = lefts.slice(1).map((left, index) => left - lefts[index]);
    expect(steps).toEqual(steps.toSorted((a, b) => b - a));
    expect(steps[0]).toBeGreaterThan(3 * steps.at(-1));
    expect(boardOf(arcade)).toEqual(boardOf(still(WIDE).press('shift+right')));
  });

  it('is finished by the next key, and does not happen with animation off', () => {
    const [moving, settled] = [playGame('sixteen', WIDE), still(WIDE)].map((arcade) =>
      arcade.press('shift+up'),
    );
    expect(settled.app.scene.ticksUntilDue()).toBeGreaterThan(1);
    expect(boardOf(moving)).not.toEqual(boardOf(settled));
    expect(boardOf(moving.press('right'))).toEqual(boardOf(settled.press('right')));
  });

  it('takes the cursor along only with a carried tile', () => {
    const ringAfter = (keys, ticks) => {
      const arcade = playGame('sixteen', WIDE).press(keys);
      const { sprites } = look(ticks ? arcade.waitTicks(ticks) : arcade, themeAt('pixels'));
      return sprites.placements.find(({ band }) => band.key.startsWith('tile ring')).cell;
    };
    expect(ringAfter('shift+right', 0)).toBe(ringAfter('shift+right', 10));
    expect(ringAfter('ctrl+right', 0)).not.toBe(ringAfter('ctrl+right', 10));
  });
});

describe('a sorted board', () => {
  it('is crossed by a light from the top left, which then goes out', () => {
    const arcade = playGame('sixteen', ONE_AWAY).press('shift+left').waitTicks(6);
    const { board, grid } = arrange(ONE_AWAY, themeAt('24-bit'), { width: 80, height: 21 });
    const frames = range(0, 40).map(() => look(arcade.waitTicks(1)));
    const brightestAt = (row, col) => {
      const [x, y] = [board.x + 6 + col * grid.pitch.across, board.y + 3 + row * grid.pitch.down];
      const lights = frames.map(({ dotAt }) => contrast(dotAt(x, 2 * y), 0));
      return lights.indexOf(Math.max(...lights));
    };
    expect(brightestAt(0, 0)).toBeLessThan(brightestAt(1, 1));
    expect(brightestAt(0, 2)).toBe(brightestAt(2, 0));
    expect(brightestAt(1, 1)).toBeLessThan(brightestAt(2, 2));
    expect(boardOf(arcade)).toEqual(boardOf(still(ONE_AWAY).press('shift+left')));
  });

  it.each([
    ['en', 'Sorted', "2 over the solver's par."],
    ['es', '¡Listo!', '2 más que el programa.'],
  ])('is summed up in %s', (language, word, remark) => {
    const arcade = playGame('sixteen', ONE_AWAY, { overrides: { language } }).think();
    const { shout, feature, chart, ...rest } = arcade
      .press('shift+up shift+down shift+left')
      .app.scene.view.summary();
    expect([shout.words, feature.value(0), feature.value(1), rest.remark.text]).toEqual([
      [word],
      '0',
      '3',
      remark,
    ]);
    expect(chart.values).toEqual([6 / 9, 4 / 9, 6 / 9, 1]);
  });
});

it('needs no sprite in play that its first frame did not place or expect', () => {
  const theme = themeAt('pixels');
  const arcade = playGame('sixteen', { rows: 3, cols: 3, shuffle: 4 }).think();
  const { placements, expected } = look(arcade, theme).sprites;
  const sent = new Set([...placements.map(({ band }) => band), ...expected].map(({ key }) => key));
  for (const key of 'space right down space shift+up u i m s'.split(' ')) {
    for (const milliseconds of [0, 50, 5000]) {
      const needed = look(milliseconds ? arcade.wait(milliseconds) : arcade.press(key).think(), theme)
        .sprites.placements.filter(({ isOptional }) => !isOptional)
        .map(({ band }) => band.key);
      // A selection is one small sprite, drawn in the frame that needs it.
      expect(needed.filter((name) => !sent.has(name) && !name.startsWith('pill'))).toEqual([]);
    }
  }
  expect(arcade.match.ending).toBe('won');
});
