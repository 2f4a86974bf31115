import { clamp } from '../../engine/numbers.js';
import type { ShownRow } from './row-painter.js';
import { type Control, GAP, type Row } from './rows.js';

const FEWEST_ITEMS = 3;

/** What stands on one row of the screen, from the left. */
type Cells = readonly ShownRow[];

export function isHalf(row: Row | ShownRow): boolean {
  return row.kind === 'button' && row.isHalf === true;
}

/** The half buttons go down one column and then down the other, in the order that the keys reach them. */
function pairsOf(rows: readonly Row[]): Control[][] {
  const halves = rows.filter(isHalf) as Control[];
  const count = Math.ceil(halves.length / 2);
  return halves.slice(0, count).map((_, row) => halves.filter((_, index) => index % count === row));
}

export function besideOf(rows: readonly Row[], row: Control | undefined): Control | undefined {
  return pairsOf(rows)
    .find((pair) => pair.includes(row as Control))
    ?.find((other) => other !== row);
}

/** With `isRoomy`, a list has a blank row between its values. */
export function spread(rows: readonly Row[], isRoomy: boolean): Cells[] {
  const pairs = pairsOf(rows);
  return rows.flatMap((row): Cells[] => {
    if (row.kind !== 'list')
      return isHalf(row) ? (pairs.filter(([left]) => left === row) as Cells[]) : [[row]];
    return row.items.flatMap((_, index): Cells[] => [
      ...(isRoomy && index > 0 ? [[GAP]] : []),
      [{ kind: 'item', list: row, index }],
    ]);
  });
}

/** Gives up blank rows, from the top, and then a list's values furthest from its own, where that saves scrolling. */
export function squeeze(rows: Cells[], height: number): Cells[] {
  let excess = rows.length - height;
  const squeezed = rows.filter(([row]) => row !== GAP || excess-- <= 0);
  if (squeezed.length <= height) return squeezed;
  const item = rows.flat().find((row) => row.kind === 'item');
  const count = item?.list.items.length ?? 0;
  const kept = count - (squeezed.length - height);
  if (!item || kept < FEWEST_ITEMS) return rows;
  const first = clamp(item.list.index - (kept >> 1), 0, count - kept);
  const last = first + kept - 1;
  return squeezed.flatMap((cells): Cells[] => {
    const [row] = cells;
    if (row?.kind !== 'item' || row.list !== item.list) return [cells];
    if (row.index === first && first > 0) return [[{ ...row, more: '▲' }]];
    if (row.index === last && last < count - 1) return [[{ ...row, more: '▼' }]];
    return row.index < first || row.index > last ? [] : [cells];
  });
}
