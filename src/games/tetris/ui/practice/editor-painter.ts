import { clamp } from '../../../../engine/numbers.js';
import { shorten } from '../../../../i18n/printable.js';
import { type Canvas, figure } from '../../../../ui/draw/canvas.js';
import { readable } from '../../../../ui/draw/colour.js';
import type { Point as Place } from '../../../../ui/draw/geometry.js';
import { type Blocks, drawBlocks } from '../../../../ui/figures/block.js';
import { drawPanel, drawSelection } from '../../../../ui/figures/grounds.js';
import type { Preferences } from '../../../../ui/preferences.js';
import { BOARD_WIDTH, type Cell, VISIBLE_HEIGHT } from '../../engine/board.js';
import { type Point, SHAPES, type Shape } from '../../engine/piece.js';
import { cellAt, type Position } from '../../engine/position.js';
import { GUIDELINE } from '../../engine/rule-sets.js';
import { spawnPiece } from '../../engine/spawn.js';
import type { Well } from '../../engine/state.js';
import { HUES } from '../../hues.js';
import { EDITOR_TEXT } from '../../text/editor.js';
import { textOf } from '../../text/index.js';
import { PRACTICE_TEXT } from '../../text/practice.js';
import { headroomOf, layOut, type WellArea } from '../layout.js';
import { paintPieceBox } from '../piece-box.js';
import type { WellEffects } from '../well-effects.js';
import { paintWell } from '../well-painter.js';

/** In the order of their digits, from 1. */
export const BRUSHES: readonly Cell[] = [...SHAPES, 'G', '.'];

export const PANEL_WIDTH = 32;
const BRUSHES_A_ROW = 3;
const QUEUE_SLOTS = 5;
/** What the title, the brushes and the margins take where a blank row follows each line. */
const ROOMY_EXTRA_ROWS = 11;

/** A line of the panel. `keys` is empty if the player has put its key to another use. */
export interface Tool {
  readonly label: string;
  readonly keys: string;
  use(): void;
}

/** One frame's worth of the practice board. Its points count rows from the floor. */
export interface EditorPicture {
  readonly preferences: Preferences;
  readonly position: Position;
  /** The position as a game would start from it. */
  readonly well: Well;
  readonly effects: WellEffects;
  readonly cursor: Point;
  readonly brush: Cell;
  readonly tools: readonly Tool[];
  readonly mouse: Record<'press' | 'drag' | 'erase', (point: Point) => void>;
  chooseBrush(brush: Cell): void;
  editPieces(): void;
}

/** The tools stand to the left of the board, and the two keep to the middle together. */
export function paintEditor(canvas: Canvas, picture: EditorPicture): void {
  const { height, theme } = canvas;
  const { size } = layOut({ width: canvas.width - PANEL_WIDTH, height }, 1, theme).wells[0];
  const width = Math.min(canvas.width - PANEL_WIDTH, 2 * (BOARD_WIDTH + 2) * size + 10);
  const left = (canvas.width - PANEL_WIDTH - width) >> 1;
  const board = canvas.region({ x: left + PANEL_WIDTH, y: 0, width, height });
  const layout = layOut(board, 1, theme);
  const [area] = layout.wells;
  paintField(board.region(area), area, picture);
  const { hold, next } = textOf(picture.preferences);
  const { position } = picture;
  const { boxWidth } = layout;
  const paintBox = (x: number, y: number, title: string, shapes: (string | undefined)[]): number => {
    const column = board.region({ x, y, width: boxWidth, height });
    const slots = shapes.map((shape) => (shape ? spawnPiece(GUIDELINE, shape as Shape) : undefined));
    const rows = paintPieceBox(column, { title, slots, size: area.size, slotMinos: 2 });
    column.onMouse({ ...column.whole, height: rows }, { press: picture.editPieces });
    return y + rows;
  };
  if (layout.left) paintBox(layout.left.width - boxWidth, layout.left.y, hold, [position.hold]);
  if (layout.right) {
    const { x, y } = layout.right;
    const shapes = Array.from({ length: QUEUE_SLOTS }, (_, slot) => position.queue[slot]);
    const rest = board.region({ x, y: paintBox(x, y, next, shapes), width: boxWidth, height: 1 });
    rest.text(1, 0, shorten(position.queue.slice(QUEUE_SLOTS), boxWidth - 2), theme.dim);
  }
  const top = Math.max(0, area.y + headroomOf(area.size) - 1);
  paintPanel(
    canvas.region({ x: left, y: top, width: PANEL_WIDTH - 1, height: area.y + area.height - top }),
    picture,
  );
}

function paintField(canvas: Canvas, { size }: WellArea, picture: EditorPicture): void {
  const { well, position, effects, cursor, mouse } = picture;
  paintWell(canvas, {
    well: { ...well, piece: undefined, topOut: undefined },
    size,
    effects,
    isHidden: false,
    hasGhost: false,
    hint: undefined,
    pulseTicks: undefined,
  });
  const at = { x: 1 + cursor[0] * size, y: headroomOf(size) + ((VISIBLE_HEIGHT - 1 - cursor[1]) * size) / 2 };
  drawCursor(canvas, { at, size, over: cellAt(position.field, cursor) });
  const pointOf = ({ x, y }: Place): Point => [
    clamp(Math.floor(x / size), 0, BOARD_WIDTH - 1),
    clamp(VISIBLE_HEIGHT - 1 - Math.floor((2 * y + 1) / size), 0, VISIBLE_HEIGHT - 1),
  ];
  canvas.onMouse(
    { x: 1, y: headroomOf(size), width: BOARD_WIDTH * size, height: (VISIBLE_HEIGHT * size) / 2 },
    {
      press: (place) => mouse.press(pointOf(place)),
      drag: (place) => mouse.drag(pointOf(place)),
      pressRight: (place) => mouse.erase(pointOf(place)),
    },
  );
}

type Cursor = Pick<Blocks, 'at' | 'size'> & { readonly over: Cell };

function drawOutline(canvas: Canvas, { at, size }: Cursor): void {
  drawBlocks(canvas, { at, size, squares: [[0, 0]], kind: 'outline', hue: 'grey' });
}

const drawCursor = figure<Cursor>({
  pixels: drawOutline,
  cells(canvas, cursor) {
    const { at, size, over } = cursor;
    const { theme } = canvas;
    if (over === '.' || size % 2 === 1) return drawOutline(canvas, cursor);
    // An outline of whole cells would hide what has just been painted.
    const bg = theme.colourOf(HUES[over]);
    const style = theme.style({
      fg: readable(theme.colourOf('text'), bg),
      bg,
      bold: true,
    });
    for (let row = 0; row < size / 2; row++)
      canvas.text(at.x, at.y + row, `<${' '.repeat(size - 2)}>`, style);
  },
});

function paintPanel(canvas: Canvas, picture: EditorPicture): void {
  const { theme, width, height } = canvas;
  const { preferences, tools } = picture;
  drawPanel(canvas, { area: canvas.whole });
  const isRoomy = height >= 2 * tools.length + ROOMY_EXTRA_ROWS;
  const [top, pitch] = isRoomy ? [1, 2] : [0, 1];
  const inside = canvas.region({ x: 0, y: top, width, height: height - top - 1 });
  inside.text(1, 0, PRACTICE_TEXT[preferences.language].label, theme.accent);
  let y = paintBrushes(inside, 2, pitch, picture) + 1;
  for (const { label, keys, use } of tools) {
    inside.text(1, y, shorten(label, inside.width - keys.length - 3));
    inside.textBefore(inside.width - 1, y, keys, theme.accent);
    inside.onMouse({ x: 0, y, width: inside.width, height: 1 }, { press: use });
    y += pitch;
  }
  const note = inside.region({ x: 1, y: inside.height - 2, width: inside.width - 2, height: 2 });
  if (preferences.settings.mouse && y <= inside.height - 2)
    note.paragraph(0, EDITOR_TEXT[preferences.language].mouse, theme.dim);
}

/** Returns the row after them. */
function paintBrushes(canvas: Canvas, top: number, pitch: number, picture: EditorPicture): number {
  const { theme } = canvas;
  const width = Math.floor(canvas.width / BRUSHES_A_ROW);
  for (const [index, brush] of BRUSHES.entries()) {
    const y = top + pitch * Math.floor(index / BRUSHES_A_ROW);
    const swatch = canvas.region({ x: width * (index % BRUSHES_A_ROW), y, width, height: 1 });
    const name = brush === '.' ? EDITOR_TEXT[picture.preferences.language].eraser : brush;
    const isChosen = brush === picture.brush;
    const selected = isChosen
      ? drawSelection(swatch, { ...swatch.whole, width: name.length + 4 })
      : undefined;
    swatch.text(0, 0, `${isChosen ? '►' : ' '}${index + 1}`, selected ?? theme.accent);
    swatch.text(3, 0, name, selected);
    swatch.onMouse(swatch.whole, { press: () => picture.chooseBrush(brush) });
    if (brush === '.') continue;
    const kind = brush === 'G' ? 'rubble' : 'solid';
    drawBlocks(swatch, { at: { x: 6, y: 0 }, squares: [[0, 0]], size: 2, kind, hue: HUES[brush] });
  }
  return top + (pitch * BRUSHES.length) / BRUSHES_A_ROW;
}
