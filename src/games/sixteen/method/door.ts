// The last row. The last column goes down and up in turn, and each time swaps the corner with the tile in the hand.

import { range, wrapAround } from '../../../engine/numbers.js';
import type { Place, ReadonlyBoard } from '../engine/board.js';
import type { Phase } from './step.js';
import { Workbench } from './workbench.js';

/** All that matters at the door. The last row's tiles count from 0, so the guest is -1. */
interface Ring {
  readonly row: readonly number[];
  readonly held: number;
  readonly isOpen: boolean;
}

/** The door as a learner is shown it, by the tiles' numbers. */
export interface Door {
  readonly isOpen: boolean;
  readonly hand: Place;
  readonly held: number;
  /** For each cell of the last row, the tile that belongs there, counted round from the row's lowest. */
  readonly places: readonly number[];
}

const GUEST = -1;

/** For a board that is not transposed. Undefined unless it stands at the door. */
export function doorOf(board: ReadonlyBoard): Door | undefined {
  const bench = new Workbench(board);
  if (!doorState(bench)) return undefined;
  const { row, held, isOpen } = ringOf(bench);
  const first = bench.lastRowStart + 1;
  const places = row.map((_, col) => first + wrapAround(col - originOf(row), row.length));
  return { isOpen, hand: handOf(bench), held: first + held, places };
}

/** Undefined unless every tile before the guest is in place, or would be with the door shut. */
export function doorState(bench: Workbench): 'shut' | 'open' | undefined {
  const isReady = (): boolean => bench.progress >= bench.lastRowStart - 1;
  if (isReady()) return 'shut';
  return bench.after({ axis: 'column', line: bench.cols - 1, offset: -1 }, isReady) ? 'open' : undefined;
}

/** Whether only parity is left: the row is in order, but the door is open. */
export function isAtParity(bench: Workbench): boolean {
  const ring = doorState(bench) === 'open' ? ringOf(bench) : undefined;
  return ring !== undefined && nextSwap(ring) === undefined;
}

/** `mayBeMidway` is for a board that the player has brought to the door, perhaps to the middle of parity. */
export function finishLastRow(bench: Workbench, mayBeMidway: boolean): void {
  // With two rows the door is never open, so there is no parity.
  const rest = mayBeMidway && bench.rows > 2 ? restOfParity(ringOf(bench)) : undefined;
  if (rest) mendParity(bench, rest);
  for (let col = nextSwap(ringOf(bench)); col !== undefined; col = nextSwap(ringOf(bench))) swap(bench, col);
  if (ringOf(bench).isOpen) mendParity(bench, ['parityStart', ...rounds(bench.cols)]);
  const first = bench.lastRowStart;
  bench.hand = undefined;
  bench.begin(bench.steps.at(-1)?.stage === 'parity' ? 'parity' : 'door', first, first);
  bench.turn('turnHome', 'row', bench.rows - 1, -bench.placeOf(first).col, bench.homeOf(first));
}

function handOf(bench: Workbench): Place {
  return { row: doorState(bench) === 'open' ? 0 : bench.rows - 2, col: bench.cols - 1 };
}

function ringOf(bench: Workbench): Ring {
  const tileAt = (place: Place): number => bench.at(place) - bench.lastRowStart;
  return {
    row: range(0, bench.cols - 1).map((col) => tileAt({ row: bench.rows - 1, col })),
    held: tileAt(handOf(bench)),
    isOpen: doorState(bench) === 'open',
  };
}

/** The column where the row begins, going by its lowest tile. */
function originOf(row: readonly number[]): number {
  const lowest = Math.min(...row.filter((tile) => tile !== GUEST));
  return row.indexOf(lowest) - lowest;
}

/** The column to bring to the corner. Undefined once the row is in order, counted round from its lowest tile. */
function nextSwap({ row, held }: Ring): number | undefined {
  const placeOf = (tile: number): number => wrapAround(originOf(row) + tile, row.length);
  if (held !== GUEST) return placeOf(held);
  const toCorner = (col: number): number => Math.min(row.length - 1 - col, col + 1);
  const misplaced = row.flatMap((tile, col) => (placeOf(tile) === col ? [] : [col]));
  return misplaced.sort((a, b) => toCorner(a) - toCorner(b))[0];
}

function swap(bench: Workbench, col: number): void {
  const corner = { row: bench.rows - 1, col: bench.cols - 1 };
  const under = bench.at({ ...corner, col });
  const isPicking = ringOf(bench).held === GUEST;
  bench.hand = handOf(bench);
  bench.begin('door', isPicking ? under : bench.at(bench.hand), bench.lastRowStart - 1);
  if (isPicking) bench.turn('misplacedToCorner', 'row', corner.row, corner.col - col, corner);
  else bench.turn('placeToCorner', 'row', corner.row, corner.col - col, { under });
  moveDoor(bench, isPicking ? 'pickUp' : 'putDown', isPicking ? undefined : corner);
}

function moveDoor(bench: Workbench, phase: Phase, slot?: Place): void {
  bench.turn(phase, 'column', bench.cols - 1, doorState(bench) === 'open' ? -1 : 1, slot);
  bench.hand = handOf(bench);
}

function rounds(count: number): Phase[] {
  return range(1, count).flatMap((): Phase[] => ['parityTurn', 'parityDoor']);
}

function mendParity(bench: Workbench, phases: readonly Phase[]): void {
  bench.hand = handOf(bench);
  bench.begin('parity', undefined, bench.lastRowStart - 1);
  for (const phase of phases) {
    if (phase === 'parityTurn') bench.turn(phase, 'row', bench.rows - 1, -1);
    else moveDoor(bench, phase);
  }
}

/** The end of the parity sequence that sorts this ring, if one does. Plain swaps might lead back to its start. */
function restOfParity(ring: Ring): Phase[] | undefined {
  if (ring.row.length % 2 === 1 || ring.held === GUEST || !leadsToParity(ring)) return undefined;
  const all = rounds(ring.row.length);
  return range(1, all.length)
    .map((length) => all.slice(-length))
    .find((phases) => {
      const end = phases.reduce(afterPhase, ring);
      return !end.isOpen && nextSwap(end) === undefined;
    });
}

function leadsToParity(ring: Ring): boolean {
  const { row, held, isOpen } = ring;
  const col = nextSwap(ring);
  if (col === undefined) return isOpen;
  return leadsToParity({ row: row.with(col, held), held: row[col] as number, isOpen: !isOpen });
}

function afterPhase({ row, held, isOpen }: Ring, phase: Phase): Ring {
  return phase === 'parityTurn'
    ? { row: [...row.slice(1), ...row.slice(0, 1)], held, isOpen }
    : { row: [...row.slice(0, -1), held], held: row.at(-1) as number, isOpen: !isOpen };
}
