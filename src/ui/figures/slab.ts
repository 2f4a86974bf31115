import { range } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import { figure } from '../draw/canvas.js';
import { along } from '../draw/colour.js';
import type { Point } from '../draw/geometry.js';
import type { Theme } from '../draw/theme.js';
import { memo, perTheme } from '../draw/theme.js';
import type { Block } from './block-fit.js';
import { CLEAR, fitBlocks, paintBlocks } from './block-fit.js';
import type { DiscLook } from './disc.js';
import {
  colourOfDisc,
  colourOfInk,
  discShape,
  glyphOfDisc,
  hasGlyphMark,
  outlineOf,
  putMark,
} from './disc.js';
import { inkOn } from './labels.js';
import type { Place, Slab, SlabPlan } from './slab-plan.js';
import {
  centreOf,
  colourOfGhost,
  colourOfHole,
  endsInHalfRow,
  insideOf,
  isAt,
  pillArea,
  radiusOf,
  slabColours,
  toArrow,
} from './slab-plan.js';
import { placeSlab } from './slab-sprites.js';

const [HOLE_INK, ARROW_INK] = [1, 2];

/** What shows through one hole, or with no `ground` a disc in the open. */
interface Opening {
  readonly radius: number;
  readonly centre: Point;
  readonly ground: number;
  readonly hasArrow: boolean;
  /** Each with how many rows it is below the middle. */
  readonly discs: readonly (DiscLook & { readonly drop: number })[];
}

/** An upright board with round holes. Discs fall behind its face, and show only through them. */
export const drawSlab = figure<Slab>({
  cells(canvas, slab) {
    const { plan, discs, pill } = slab;
    paintBody(canvas, plan);
    if (pill) canvas.erase(pillArea(plan, pill.column), colourOfDisc(canvas.theme, pill.side));
    for (const column of range(1, plan.cols)) {
      const inColumn = { ...slab, discs: insideOf(slab).filter((disc) => disc.column === column) };
      for (const row of range(1, plan.rows)) paintHole(canvas, inColumn, { column, row });
    }
    const above = canvas.region({ ...canvas.whole, height: plan.mouth });
    const radius = radiusIn(canvas.theme, plan);
    for (const disc of discs.filter(({ row }) => row > plan.rows)) {
      const { x, y } = centreOf(plan, disc);
      const look = { side: disc.side, drop: 0 };
      paintOpening(above, {
        radius,
        centre: { x, y: stepped(y) },
        ground: CLEAR,
        hasArrow: false,
        discs: [look],
      });
    }
  },
  pixels: placeSlab,
});

/** A moving disc is fitted anew at each quarter of a row. */
const stepped = (rows: number): number => Math.round(4 * rows) / 4;

/** Half blocks need a wider gap, or discs would join, unless the holes' edges fall on theirs. */
function radiusIn({ hasShades }: Theme, plan: SlabPlan): number {
  return hasShades || plan.face.x % 1 > 0
    ? radiusOf(plan)
    : Math.min(radiusOf(plan), Math.max(1.5, plan.down - 0.7));
}

function paintBody(canvas: Canvas, plan: SlabPlan): void {
  const { theme } = canvas;
  const { body, face, down } = plan;
  const [right, bottom] = [body.x + body.width - 1, body.y + body.height - 1];
  if (!theme.palette) {
    for (const x of [body.x, right]) canvas.fill({ ...face, x, width: 1 }, '│', theme.faint);
    if (bottom >= face.y + face.height)
      canvas.text(body.x, bottom, `╰${'─'.repeat(body.width - 2)}╯`, theme.faint);
    return;
  }
  const colours = slabColours(theme.palette);
  for (let y = body.y; y <= bottom; y++) {
    const colour = along(colours, theme.hasBlends ? (y - body.y) / (body.height - 1) : 0);
    if (y === bottom && endsInHalfRow(plan)) {
      canvas.fill({ ...body, y, height: 1 }, '▀', theme.style({ fg: colour }));
      return;
    }
    const cut = theme.hasShades && down > 3 && (y < face.y || y >= face.y + face.height) ? 1 : 0;
    canvas.erase({ x: body.x + cut, y, width: body.width - 2 * cut, height: 1 }, colour);
    for (const x of cut ? [body.x, right] : []) {
      if (y === body.y) canvas.put(x, y, '▆', theme.style({ fg: colour }));
      else canvas.put(x, y, '▂', theme.style({ fg: canvas.backgroundAt(x, y), bg: colour }));
    }
  }
}

function paintHole(canvas: Canvas, { plan, discs, target, ghost }: Slab, place: Place): void {
  const { theme } = canvas;
  const radius = radiusIn(theme, plan);
  const centre = centreOf(plan, place);
  const seen = discs
    .map((disc) => ({ side: disc.side, mark: disc.mark, drop: stepped(centreOf(plan, disc).y - centre.y) }))
    .filter(({ drop }) => Math.abs(drop) < radius);
  const isLit = isAt(place, target);
  const faint = !isLit && isAt(place, ghost) ? ghost : undefined;
  const isLettered = hasGlyphMark(theme, radius, centre);
  const bg = faint && theme.hasShades ? colourOfGhost(theme, faint.side) : colourOfHole(theme, isLit);
  const ground = theme.palette ? HOLE_INK : CLEAR;
  paintOpening(canvas, { radius, centre, ground, hasArrow: isLit && !isLettered, discs: seen }, bg);

  const middle = { x: Math.floor(centre.x), y: Math.floor(centre.y) };
  const marked = seen.find(({ mark, drop }) => mark && drop === 0);
  if (marked && isLettered) putMark(canvas, marked, middle, radius);
  else if (isLit && isLettered) {
    canvas.put(middle.x, middle.y, '▼', theme.style({ fg: inkOn(theme, theme.colourOf('accent'), bg), bg }));
  } else if (faint && (!theme.hasShades || (isLettered && centre.y % 1 > 0))) {
    const fg = colourOfDisc(theme, faint.side);
    canvas.put(middle.x, middle.y, glyphOfDisc(theme, faint.side), theme.style({ fg, bg }));
  } else if (!theme.palette && seen.length === 0) canvas.put(middle.x, middle.y, '·', theme.faint);
}

const fitted = perTheme(() => memo<Block[]>());

function paintOpening(canvas: Canvas, opening: Opening, groundColour: Rgb = 0): void {
  const { theme } = canvas;
  const { radius, centre, ground, hasArrow, discs } = opening;
  const origin = { x: Math.floor(centre.x), y: Math.floor(centre.y) };
  const within = { x: centre.x - origin.x, y: centre.y - origin.y };
  const looks = discs.map(({ side, mark, drop }) => `${side} ${mark} ${drop}`);
  const blocks = fitted(theme)(`${radius} ${within.x} ${within.y} ${ground} ${hasArrow} ${looks}`, () =>
    fitOpening(theme, { ...opening, centre: within }),
  );
  paintBlocks(canvas, blocks, origin, (ink): Rgb => {
    if (ink === ARROW_INK) return theme.colourOf('accent');
    return ink === HOLE_INK ? groundColour : colourOfInk(theme, ink);
  });
}

function fitOpening(theme: Theme, { radius, centre, ground, hasArrow, discs }: Opening): Block[] {
  const showsMark = !hasGlyphMark(theme, radius, centre);
  const shapes = discs.map((disc) => ({ drop: disc.drop, inkAt: discShape(theme, disc, radius, showsMark) }));
  const toEdge = outlineOf(theme, radius);
  const shape = (column: number, row: number): number => {
    // A row is as tall as two columns are wide.
    const [x, y] = [column - centre.x, 2 * (row - centre.y)];
    if (ground !== CLEAR && toEdge(x, y) > radius) return CLEAR;
    for (const { drop, inkAt } of shapes) {
      const ink = inkAt(x, y - 2 * drop);
      if (ink !== undefined) return ink;
    }
    return hasArrow && toArrow(x / radius, y / radius) < 0.08 ? ARROW_INK : ground;
  };
  const [x, y] = [Math.floor(centre.x - radius), Math.floor(centre.y - radius / 2)];
  const [right, bottom] = [Math.ceil(centre.x + radius), Math.ceil(centre.y + radius / 2)];
  return fitBlocks(shape, { x, y, width: right - x, height: bottom - y }, theme.hasShades);
}
