import type { ReadonlyBoard } from '../engine/board.js';
import type { Kicks } from '../engine/kicks.js';
import { FULL_SPIN_KICK, ghostOf, type Spin, slid, spinOf, TURNS, turned } from '../engine/motion.js';
import type { TetrisAction, TetrisMove } from '../engine/move.js';
import { type Piece, type Point, ROTATIONS, type Shape, shapeCells } from '../engine/piece.js';
import { isBetweenRounds } from '../engine/rounds.js';
import { ticksPerRow } from '../engine/rule-sets.js';
import type { TetrisState, WellIndex } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { act } from '../engine/well.js';

/** Where a piece is to lock. */
export interface Placement {
  readonly shape: Shape;
  /** On the well's board, in reading order. */
  readonly cells: readonly Point[];
  readonly spin: Spin;
  /** Whether the piece is the one that hold brings in. */
  readonly holds: boolean;
}

/** A position that the piece can get to, and the way there. */
interface Waypoint {
  readonly piece: Piece;
  readonly kick: number;
  readonly actions: readonly TetrisAction[];
}

/** In order of preference, so that a route turns and shifts before it descends. */
const STEPS = ['cw', 'ccw', '180', 'left', 'right', 'floor', 'down'] as const;

const SLIDES = {
  down: { dx: 0, dy: 1, limit: 1 },
  floor: { dx: 0, dy: 1, limit: Infinity },
  left: { dx: -1, dy: 0, limit: 1 },
  right: { dx: 1, dy: 0, limit: 1 },
  'wall-left': { dx: -1, dy: 0, limit: Infinity },
  'wall-right': { dx: 1, dy: 0, limit: Infinity },
};

export type RouteStep = keyof typeof SLIDES | keyof typeof TURNS;

/** At this gravity a piece falls between one key and the next. */
const HEAVY_TICKS_PER_ROW = 2;

/** More than the values that a piece's x can take, counting those that put its box past a wall. */
const X_VALUES = 16;

/** How a T arrived matters as well as where: by a shift, by a turn, or by the kick that makes a spin full. */
const ARRIVAL = { shift: 0, turn: 1, fullSpinKick: 2 };
const ARRIVALS = Object.keys(ARRIVAL).length;

/**
 * The fewest moves that lock the well's piece at `placement` from where it is now, ending in `drop`.
 * Nothing if it can no longer get there. In heavy gravity it prefers a route along the top of the stack.
 */
export function routeTo(
  state: TetrisState,
  index: WellIndex,
  placement: Placement,
  steps: readonly RouteStep[] = STEPS,
): TetrisMove[] | undefined {
  const mode = modeOf(state);
  const before = state.wells[index];
  if (!before || state.outcome || isBetweenRounds(state)) return undefined;
  const well = placement.holds ? act(mode, before, 'hold', state.ticks) : before;
  const { board, piece, control } = well;
  const { kicks } = mode.ruleSet;
  const first: Waypoint | undefined = piece && {
    piece,
    kick: control.kick,
    actions: well === before ? [] : ['hold'],
  };
  if (first?.piece.shape !== placement.shape) return undefined;
  const isHeavy = ticksPerRow(mode.ruleSet, well.level) <= HEAVY_TICKS_PER_ROW;
  const grounded = isHeavy ? search(board, kicks, first, placement, steps, true) : undefined;
  const actions = grounded ?? search(board, kicks, first, placement, steps, false);
  return actions?.map((action) => ({ well: index, action }));
}

/** Breadth first. With `isGrounded`, the piece goes to the floor before every other step. */
function search(
  board: ReadonlyBoard,
  kicks: Kicks,
  first: Waypoint,
  placement: Placement,
  steps: readonly RouteStep[],
  isGrounded: boolean,
): TetrisAction[] | undefined {
  const queue = [first];
  const seen = new Set([keyOf(first.piece, first.kick)]);
  for (const from of queue) {
    const ghost = ghostOf(board, from.piece);
    const isResting = ghost === from.piece;
    if (isAt(board, ghost, isResting ? from.kick : 0, placement)) return [...from.actions, 'drop'];
    for (const step of isGrounded && !isResting ? (['floor'] as const) : steps) {
      const to = stepped(board, kicks, from.piece, step);
      if (!to || to.piece === from.piece || seen.has(keyOf(to.piece, to.kick))) continue;
      seen.add(keyOf(to.piece, to.kick));
      queue.push({ piece: to.piece, kick: to.kick, actions: [...from.actions, step] });
    }
  }
  return undefined;
}

function stepped(
  board: ReadonlyBoard,
  kicks: Kicks,
  piece: Piece,
  step: RouteStep,
): Omit<Waypoint, 'actions'> | undefined {
  if (step === 'cw' || step === 'ccw' || step === '180') return turned(board, piece, TURNS[step], kicks);
  const { dx, dy, limit } = SLIDES[step];
  return { piece: slid(board, piece, dx, dy, limit), kick: 0 };
}

function keyOf({ shape, x, y, rotation }: Piece, kick: number): number {
  const place = (y * X_VALUES + x) * ROTATIONS.length + rotation;
  return place * ARRIVALS + arrivalOf(shape, kick);
}

function arrivalOf(shape: Shape, kick: number): number {
  if (shape !== 'T' || kick === 0) return ARRIVAL.shift;
  return kick === FULL_SPIN_KICK ? ARRIVAL.fullSpinKick : ARRIVAL.turn;
}

function isAt(board: ReadonlyBoard, piece: Piece, kick: number, { cells, spin }: Placement): boolean {
  const isInPlace = shapeCells(piece.shape, piece.rotation).every(
    (cell, index) => piece.x + cell[0] === cells[index]?.[0] && piece.y + cell[1] === cells[index]?.[1],
  );
  return isInPlace && (spin === 'none' || spinOf(board, piece, kick) === spin);
}
