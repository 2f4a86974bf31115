// The belt: each row but for its last tile, fed by the last column, and then that column, fed by the last row.

import { range, wrapAround } from '../../../engine/numbers.js';
import type { Place } from '../engine/board.js';
import { type Axis, lineLength } from '../engine/move.js';
import type { Workbench } from './workbench.js';

/** A line that is being built, with the tiles that go on it in order. */
interface Belt {
  readonly axis: Axis;
  readonly line: number;
  readonly tiles: readonly number[];
}

export function buildWithBelt(bench: Workbench): void {
  const { rows, cols } = bench;
  const ofRows = range(0, rows - 2).map(
    (line): Belt => ({ axis: 'row', line, tiles: range(line * cols, (line + 1) * cols - 2) }),
  );
  const lastTiles = range(1, rows - 1).map((row) => row * cols - 1);
  const finished: number[] = [];
  for (const belt of [...ofRows, { axis: 'column', line: cols - 1, tiles: lastTiles } as const]) {
    build(bench, belt, finished);
    finished.push(...belt.tiles);
  }
}

function build(bench: Workbench, { axis, line, tiles }: Belt, finished: readonly number[]): void {
  const feeder = axis === 'row' ? 'column' : 'row';
  const stage = axis === 'row' ? 'belt' : 'column';
  const length = lineLength(bench, axis);
  const end = length - 1;
  const crossing: Place = axis === 'row' ? { row: line, col: end } : { row: end, col: line };
  const along = (tile: number): number => bench.placeOf(tile)[axis === 'row' ? 'col' : 'row'];
  const across = (tile: number): number => bench.placeOf(tile)[axis === 'row' ? 'row' : 'col'];
  const first = tiles[0] as number;
  const isLoaded = (tile: number, index: number): boolean =>
    across(tile) === line && along(tile) === wrapAround(along(first) + index, length);
  const countLoaded = (): number => {
    const count = tiles.findIndex((tile, index) => !isLoaded(tile, index));
    return count < 0 ? tiles.length : count;
  };
  /** Leaves the last tile that is loaded just short of the feeder. */
  const pull = (): void => {
    const last = tiles[countLoaded() - 1];
    if (last !== undefined) bench.turn('pull', axis, line, end - 1 - along(last));
  };
  for (let count = countLoaded(); count < tiles.length; count = countLoaded()) {
    const tile = tiles[count] as number;
    bench.begin(stage, tile, [...finished, ...tiles.slice(0, count)]);
    if (across(tile) === line) {
      bench.turn('unload', axis, line, end - along(tile), crossing);
      bench.turn('unload', feeder, end, 1);
    }
    pull();
    bench.turn('fetch', axis, across(tile), end - along(tile), crossing);
    bench.turn('level', feeder, end, line - across(tile), crossing);
    pull();
  }
  bench.begin(stage, undefined, [...finished, ...tiles]);
  pull();
}
