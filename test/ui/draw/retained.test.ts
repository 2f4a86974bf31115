import { expect, test, vi } from 'vitest';
import { screenInternals } from '../../../src/terminal/blessed-internals.js';
import { backgroundOf, style } from '../../../src/terminal/cells.js';
import { SpriteLayer } from '../../../src/terminal/sprite-layer.js';
import { retained } from '../../../src/ui/draw/canvas.js';
import { rememberLast } from '../../../src/ui/draw/retained.js';
import { Overlay } from '../../../src/ui/draw/widget.js';
import { FakeTerminal } from '../../support/arcade-terminal.js';
import { RUNGS, themeAt } from '../../support/easel.js';

const DOT = { key: 'dot', width: 1, height: 1, shade() {} };
const THEME = themeAt('pixels');
const AREA = { x: 0, y: 0, width: 6, height: 1 };

function open(painter) {
  const { screen } = new FakeTerminal(RUNGS.pixels, [8, 2]);
  const paint = vi.fn(painter);
  const part = retained(paint);
  let currentTheme;
  const widget = new Overlay(screen, () => currentTheme, 0);
  function frame({
    spec = { words: ['hi'] },
    ground = 1,
    theme = THEME,
    area = AREA,
    x = 0,
    cell,
    isShown = true,
  } = {}) {
    const internals = screenInternals(screen);
    currentTheme = theme;
    internals.sprites = cell && new SpriteLayer(cell);
    widget.show(area, (canvas) => {
      canvas.fill(canvas.whole, '.', style({ bg: ground }));
      if (isShown) part(canvas.region({ ...AREA, x, width: 4 }), spec);
    });
    screen.render();
    const [row] = internals.lines;
    return {
      text: row.map(([, glyph]) => glyph).join(''),
      ground: backgroundOf(row[0][0]),
      sprites: [internals.sprites?.placements.length, internals.sprites?.expected.length],
      isClickable: widget.hotspotAt({ x: 0, y: 0 }) !== undefined,
    };
  }
  return { paint, frame };
}

function paintWords(canvas, { words }) {
  canvas.text(0, 0, words.join(''));
  canvas.place(DOT, { x: 0, y: 0 }, 0);
  canvas.expect(DOT);
  canvas.onMouse(canvas.whole, { press() {} });
}

test('an equal spec is painted once, and shows the same over whatever is now under it', () => {
  const { paint, frame } = open(paintWords);
  for (const ground of [1, 2, 3])
    expect(frame({ ground, cell: THEME.cell })).toEqual({
      text: 'hi....  ',
      ground,
      sprites: [1, 1],
      isClickable: true,
    });
  expect(paint).toHaveBeenCalledOnce();
});

test.each([
  ['a value', { spec: { words: ['ho'] } }],
  ['a longer list', { spec: { words: ['hi', '!'] } }],
  ['another field', { spec: { words: ['hi'], isBold: true } }],
  ['the theme', { theme: themeAt('pixels', 'light') }],
  ['the renderer', { cell: THEME.cell }],
  ['its place', { x: 1 }],
  ["the widget's place", { area: { ...AREA, y: 1 } }],
])('it is painted again for a change of %s', (_, change) => {
  const { paint, frame } = open(paintWords);
  for (const setting of [{}, change, {}]) frame(setting);
  expect(paint).toHaveBeenCalledTimes(3);
});

test('a part is forgotten by a frame that does not use it', () => {
  const { paint, frame } = open(paintWords);
  for (const isShown of [true, false, true]) frame({ isShown });
  expect(paint).toHaveBeenCalledTimes(2);
});

test('one that looks at what is under it is painted every time', () => {
  const { frame } = open((canvas) => canvas.text(0, 0, `${backgroundOf(canvas.at(0, 0)[0])}`));
  expect([1, 2, 3].map((ground) => frame({ ground }).text[0])).toEqual(['1', '2', '3']);
});

test('an inner part outlasts frames in which the outer one was repeated, and then a change to it', () => {
  const paintInner = vi.fn((canvas) => canvas.text(3, 0, '!'));
  const inner = retained(paintInner);
  const { frame } = open((canvas, spec) => {
    paintWords(canvas, spec);
    inner(canvas);
  });
  frame();
  frame();
  expect(frame({ spec: { words: ['ho'] } }).text).toBe('ho.!..  ');
  expect(paintInner).toHaveBeenCalledOnce();
});

test('a remembered result is kept only while every argument is the very same', () => {
  const pair = rememberLast((list, count) => ({ list, count }));
  const list = [1];
  const first = pair(list, 1);
  expect(pair(list, 1)).toBe(first);
  const second = pair(list, 2);
  expect(second).toEqual({ list, count: 2 });
  expect(pair([1], 2)).not.toBe(second);
});
