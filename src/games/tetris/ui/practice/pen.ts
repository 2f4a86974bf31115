import { clamp, range } from '../../../../engine/numbers.js';
import { BOARD_WIDTH, type Cell, VISIBLE_HEIGHT } from '../../engine/board.js';
import type { Point } from '../../engine/piece.js';
import { cellAt, withCells } from '../../engine/position.js';
import type { Draft } from './draft.js';

/** Paints a draft's cells, for the mouse and the keys alike. Its points count rows from the floor. */
export class Pen {
  brush: Cell = 'G';
  cursor: Point = [0, 0];
  readonly #draft: Draft;
  /** The line being drawn, which is one step to undo. `field` is as it last left it, once it has changed any cell. */
  #stroke: { readonly cell: Cell; field?: readonly string[] } | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** The cursor's neighbour, or the cursor itself at a wall. */
  beside([dx, dy]: Point): Point {
    const [x, up] = this.cursor;
    return [clamp(x + dx, 0, BOARD_WIDTH - 1), clamp(up + dy, 0, VISIBLE_HEIGHT - 1)];
  }

  moveTo(point: Point): void {
    this.cursor = point;
    this.#stroke = undefined;
  }

  /** Starts a stroke. On a cell of the brush's own colour, it is one that erases. */
  press(point: Point): void {
    this.#start(point, cellAt(this.#draft.setting.field, point) === this.brush ? '.' : this.brush);
  }

  erase(point: Point): void {
    this.#start(point, '.');
  }

  /** A quick pointer skips cells, so the whole line from the cursor is painted. */
  drag(to: Point): void {
    const [x, up] = this.cursor;
    const [dx, dy] = [to[0] - x, to[1] - up];
    const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
    const line = range(0, steps).map(
      (step): Point => [x + Math.round((dx * step) / steps), up + Math.round((dy * step) / steps)],
    );
    this.#stroke ??= { cell: this.brush };
    const stroke = this.#stroke;
    const { field } = this.#draft.setting;
    if (this.#draft.change({ field: withCells(field, line, stroke.cell) }, stroke.field === field))
      stroke.field = this.#draft.setting.field;
    this.cursor = to;
  }

  chooseBrush(brush: Cell): void {
    this.brush = brush;
    this.#stroke = undefined;
  }

  /** A line of garbage, with its hole at the cursor. */
  fillRow(): void {
    const row = range(0, BOARD_WIDTH - 1).map((x): Point => [x, this.cursor[1]]);
    const filled = withCells(this.#draft.setting.field, row, this.brush);
    this.#draft.change({ field: withCells(filled, [this.cursor], '.') });
  }

  #start(point: Point, cell: Cell): void {
    this.cursor = point;
    this.#stroke = { cell };
    this.drag(point);
  }
}
