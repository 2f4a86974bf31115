import { type Kicks, kicksFor } from '../engine/kicks.js';
import { type Point, ROTATIONS, type Rotation, SHAPES, type Shape, shapeCells } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-sets.js';
import { type Columns, countBits, fullRows, removeRows, rowsAt } from './columns.js';

export const PIECE_CELLS = 4;

/** A shape in one rotation, measured from the bottom left corner of its cells, with y up. */
export interface Form {
  readonly rotation: Rotation;
  readonly width: number;
  readonly height: number;
  /** Where that corner is in the engine's box, whose y runs down. */
  readonly left: number;
  readonly bottom: number;
  readonly cellX: readonly number[];
  readonly cellY: readonly number[];
  /** The first rotation with the same cells. */
  readonly twin: Rotation;
  readonly turns: readonly FormTurn[];
}

export interface FormTurn {
  readonly to: Rotation;
  /** How far each kick test moves the corner. */
  readonly kickX: readonly number[];
  readonly kickY: readonly number[];
}

export type Forms = Readonly<Record<Shape, readonly Form[]>>;

const formsByKicks = new Map<Kicks, Forms>();

export function formsFor(kicks: Kicks): Forms {
  const forms =
    formsByKicks.get(kicks) ??
    (Object.fromEntries(SHAPES.map((shape) => [shape, shapeForms(shape, kicks)])) as Record<Shape, Form[]>);
  formsByKicks.set(kicks, forms);
  return forms;
}

export function addForm(columns: Columns, { cellX, cellY }: Form, x: number, y: number): void {
  for (let cell = 0; cell < PIECE_CELLS; cell++) columns[x + cellX[cell]!]! |= 1 << (y + cellY[cell]!);
}

/** Adds a piece to `columns` and removes the full rows. Returns how many of those the piece completed. */
export function lockForm(columns: Columns, form: Form, x: number, y: number): number {
  addForm(columns, form, x, y);
  const full = fullRows(columns);
  if (full === 0) return 0;
  removeRows(columns, full);
  return countBits(rowsAt(full, y, form.height));
}

/** A form's cells as the engine counts them, in reading order. */
export function cellsOf({ height }: RuleSet, { cellX, cellY }: Form, x: number, y: number): Point[] {
  return cellX.map((dx, cell) => [x + dx, height - 1 - y - cellY[cell]!]);
}

function shapeForms(shape: Shape, kicks: Kicks): Form[] {
  const outlines = ROTATIONS.map((rotation) => outline(shape, rotation));
  const pictures = outlines.map(({ cellX, cellY }) => `${cellX} ${cellY}`);
  return outlines.map((from) => ({
    ...from,
    twin: pictures.indexOf(pictures[from.rotation]!) as Rotation,
    turns: outlines
      .filter((to) => to !== from)
      .map((to) => {
        const tests = kicksFor(kicks, shape, from.rotation, to.rotation);
        return {
          to: to.rotation,
          kickX: tests.map(([right]) => right + to.left - from.left),
          kickY: tests.map(([, up]) => up + from.bottom - to.bottom),
        };
      }),
  }));
}

function outline(shape: Shape, rotation: Rotation): Omit<Form, 'twin' | 'turns'> {
  const cells = shapeCells(shape, rotation);
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.max(...cells.map(([, y]) => y));
  const cellX = cells.map(([x]) => x - left);
  const cellY = cells.map(([, y]) => bottom - y);
  return {
    rotation,
    width: Math.max(...cellX) + 1,
    height: Math.max(...cellY) + 1,
    left,
    bottom,
    cellX,
    cellY,
  };
}
