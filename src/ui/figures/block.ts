import type { Style } from '../../terminal/cells.js';
import { backgroundOf, foregroundOf, style } from '../../terminal/cells.js';
import type { Colour } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import { figure, LEVELS, retained } from '../draw/canvas.js';
import type { Point } from '../draw/geometry.js';
import { blockSprite, flashSprite, groupSprite } from './block-sprites.js';
import type { BlockLook, Square } from './block-stamps.js';
import { dotsOf, stampOf } from './block-stamps.js';

export interface Blocks extends BlockLook {
  /** Where square 0, 0 is. At an odd size it may be half a row down. */
  readonly at: Point;
  /** For a kind that moves, its shape: keep the same list, and change `at`. */
  readonly squares: readonly Square[];
}

/** These are one sprite each, so that a move is one short command. No effect lies over the live one. */
const GROUP_LEVELS = { ghost: LEVELS.piece, outline: LEVELS.piece + 1, live: LEVELS.effect + 1 } as const;

/** Square blocks with edges. */
export const drawBlocks = figure<Blocks>({
  cells: (canvas, blocks) => (blocks.size % 2 === 0 ? putStamps : putDots)(canvas, blocks),
  pixels(canvas, blocks, cell, palette) {
    const { at, squares, kind, size, light } = blocks;
    const cornerOf = ([x, y]: Square): Point => ({
      x: (at.x + x * size) * cell.width,
      y: (at.y + (y * size) / 2) * cell.height,
    });
    if (kind === 'solid' || kind === 'rubble') {
      const sprite = blockSprite(blocks, cell, palette, canvas.theme.needsShapes);
      for (const square of squares) canvas.place(sprite, cornerOf(square), LEVELS.piece);
      if (!light) return;
      const flash = flashSprite(blocks, cell);
      for (const square of squares)
        canvas.place(flash, cornerOf(square), LEVELS.piece + 1, { isOptional: true });
      return;
    }
    const { sprite, first, margin } = groupSprite(blocks, squares, cell, palette);
    const { x, y } = cornerOf(first);
    canvas.place(sprite, { x: x - margin, y: y - margin }, GROUP_LEVELS[kind], {
      isOptional: kind === 'outline',
    });
  },
});

/** Has blocks ready before they are first drawn. Keep the same list from frame to frame. */
export const expectBlocks = retained(
  figure<readonly Omit<Blocks, 'at'>[]>({
    cells() {},
    pixels(canvas, list, cell, palette) {
      for (const blocks of list)
        canvas.expect(
          blocks.kind === 'solid' || blocks.kind === 'rubble'
            ? blockSprite(blocks, cell, palette, canvas.theme.needsShapes)
            : groupSprite(blocks, blocks.squares, cell, palette).sprite,
        );
    },
  }),
);

function putStamps(canvas: Canvas, blocks: Blocks): void {
  const { at, size, squares } = blocks;
  const stamp = stampOf(blocks, canvas.theme);
  for (const [column, row] of squares) {
    const left = at.x + column * size;
    const top = at.y + (row * size) / 2;
    for (const { x, y, glyph, ink } of stamp) canvas.put(left + x, top + y, glyph, ink);
  }
}

function putDots(canvas: Canvas, blocks: Blocks): void {
  const { at, size, squares } = blocks;
  const dots = dotsOf(blocks, canvas.theme);
  for (const [column, row] of squares) {
    const left = at.x + column * size;
    const top = 2 * at.y + row * size;
    for (const { x, y, colours } of dots)
      putDot(canvas, left + x, top + y, colours[(column + row) & 1] as Colour);
  }
}

/** Colours half of a cell, and keeps the other half. */
function putDot(canvas: Canvas, x: number, halfRow: number, colour: Colour): void {
  const y = halfRow >> 1;
  const under = canvas.at(x, y);
  if (!under) return;
  const [old, glyph] = under as [Style, string];
  const isUpper = (halfRow & 1) === 0;
  const [own, other] = isUpper ? ['▀', '▄'] : ['▄', '▀'];
  if (!canvas.theme.palette) canvas.put(x, y, glyph === other || glyph === '█' ? '█' : own, style({}));
  else
    canvas.put(x, y, own, style({ fg: colour, bg: glyph === other ? foregroundOf(old) : backgroundOf(old) }));
}
