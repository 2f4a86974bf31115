// Every row but the last, a tile at a time: the top row directly, and the others with the lift.

import { range, wrapAround } from '../../../engine/numbers.js';
import { lineLength, type Slide, shorterWay } from '../engine/move.js';
import type { HumanStage } from './step.js';
import type { Workbench } from './workbench.js';

/** The one slide that puts most finished tiles back, and the progress after it. */
interface Repair {
  readonly slide: Slide | undefined;
  readonly progress: number;
}

export function stageAt(bench: Workbench, progress: number): HumanStage {
  return progress < bench.cols ? 'top' : progress < bench.lastRowStart ? 'lift' : 'door';
}

/** Until so many tiles are home. */
export function buildRows(bench: Workbench, goal: number): void {
  resume(bench);
  for (let tile = bench.progress; tile < goal; tile = bench.progress) {
    bench.begin(stageAt(bench, tile), tile, tile);
    if (tile < bench.cols) placeInTopRow(bench, tile);
    else lift(bench, tile);
  }
}

function placeInTopRow(bench: Workbench, tile: number): void {
  const home = bench.homeOf(tile);
  // With nothing finished yet, the top row itself is free to turn.
  if (tile > 0 && bench.placeOf(tile).row === 0)
    bench.turn('pushOut', 'column', bench.placeOf(tile).col, 1, home);
  const { row, col } = bench.placeOf(tile);
  bench.turn('underHome', 'row', row, home.col - col, home);
  bench.turn('sendHome', 'column', home.col, -row, home);
}

function lift(bench: Workbench, tile: number): void {
  const home = bench.homeOf(tile);
  if (bench.placeOf(tile).row === home.row) {
    bench.turn('lowerOut', 'column', bench.placeOf(tile).col, 1, home);
    stepOut(bench, tile);
  }
  const { row, col } = bench.placeOf(tile);
  if (col === home.col) bench.turn('stepAside', 'row', row, 1, home);
  ride(bench, tile, 0);
}

/** Takes a tile off the column that has lowered it, towards its home but not under it. */
function stepOut(bench: Workbench, tile: number): void {
  const home = bench.homeOf(tile);
  const { row, col } = bench.placeOf(tile);
  const away = (way: number): number =>
    Math.abs(shorterWay(bench, 'row', home.col - col - way)) || bench.cols;
  const way = away(-1) < away(1) ? -1 : 1;
  bench.turn('stepOut', 'row', row, way, home);
  bench.turn('raiseOut', 'column', col, -1, home);
}

/** The lift itself, for a home column that is `lowered` so far already. */
function ride(bench: Workbench, tile: number, lowered: number): void {
  const home = bench.homeOf(tile);
  const { row, col } = bench.placeOf(tile);
  const under = bench.at({ row: wrapAround(home.row + lowered, bench.rows), col: home.col });
  bench.turn('lower', 'column', home.col, row - home.row - lowered, { under });
  bench.turn('board', 'row', row, home.col - col, { row, col: home.col });
  bench.turn('raise', 'column', home.col, home.row - row, home);
}

/** Ends a sequence that was left half way, or else puts back a line that has finished tiles in it. */
function resume(bench: Workbench): void {
  const { slide, progress: tile } = findRepair(bench);
  if (!slide) return;
  const stage = stageAt(bench, tile);
  if (slide.axis === 'column' && stage === 'lift') {
    const [home, place] = [bench.homeOf(tile), bench.placeOf(tile)];
    const lowered = wrapAround(-slide.offset, bench.rows);
    bench.begin(stage, tile, tile);
    if (slide.line === home.col && place.col !== home.col && place.row > home.row) {
      ride(bench, tile, lowered);
      return;
    }
    if (slide.line === place.col && lowered === 1 && place.row === home.row + 1) {
      stepOut(bench, tile);
      lift(bench, tile);
      return;
    }
  }
  bench.begin(stageAt(bench, Math.min(tile, bench.lastRowStart) - 1), undefined, tile);
  bench.turn('restore', slide.axis, slide.line, slide.offset);
}

/** Within the top row a gain of one tile is no repair: placing it is the next step anyway. */
export function findRepair(bench: Workbench): Repair {
  const { progress: now } = bench;
  let best: Repair = { slide: undefined, progress: now };
  if (now >= bench.lastRowStart) return best;
  // Only a line through the first cell that is wrong can do any good.
  const { row, col } = bench.homeOf(now);
  for (const [axis, line] of [['column', col] as const, ['row', row] as const]) {
    for (const offset of range(1, lineLength(bench, axis) - 1)) {
      const slide = { axis, line, offset };
      const progress = bench.after(slide, () => bench.progress);
      const isRepair = progress > now + 1 || (axis === 'column' && progress >= bench.cols);
      if (isRepair && progress > best.progress) best = { slide, progress };
    }
  }
  return best;
}
