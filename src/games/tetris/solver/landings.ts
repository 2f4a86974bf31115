import { BOARD_WIDTH } from '../engine/board.js';
import { FULL_SPIN_KICK, type Spin } from '../engine/motion.js';
import { type Piece, ROTATIONS } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-sets.js';
import {
  COLUMN_ROWS,
  type Columns,
  hasBit,
  heightOf,
  rowsUnder,
  tallestOf,
  withoutLowest,
} from './columns.js';
import { type Form, type Forms, type FormTurn, formsFor, PIECE_CELLS } from './forms.js';

/** Hears of one place where a piece can lock: `x` and `y` are the bottom left corner of its cells. */
type LandingListener = (form: Form, x: number, y: number, spin: Spin) => void;

/** A lane is one rotation at one x. Its number holds a bit for each height, so all heights are searched at once. */
const LANES = ROTATIONS.length * BOARD_WIDTH;

/** The queue is a ring. Its size is a power of two, so that this mask wraps it, and holds every lane. */
const QUEUE_MASK = 63;

/** With this many empty rows under it, a piece can take any rotation and pass over the whole stack. */
const ROOM_TO_TURN = 4;

/** Finds every place where a piece can lock, tucks and spins included, by flooding the lanes. */
export class LandingFinder {
  readonly #ruleSet: RuleSet;
  readonly #forms: Forms;
  readonly #isGrounded: boolean;
  /** The heights at which the piece overlaps nothing. */
  readonly #fits = new Int32Array(LANES);
  readonly #reached = new Int32Array(LANES);
  /** Reached, but not yet moved on from. */
  readonly #fresh = new Int32Array(LANES);
  /** Reached by a turn, and by the kick that makes any spin a full one. */
  readonly #turnedInto = new Int32Array(LANES);
  readonly #lastKickedInto = new Int32Array(LANES);
  /** A queue of the lanes that have fresh bits, each there once at most. */
  readonly #waiting = new Int32Array(QUEUE_MASK + 1);
  #queued = 0;

  /** With `isGrounded`, the piece falls all the way after every move, as it does in heavy gravity. */
  constructor(ruleSet: RuleSet, isGrounded: boolean) {
    this.#ruleSet = ruleSet;
    this.#forms = formsFor(ruleSet.kicks);
    this.#isGrounded = isGrounded;
  }

  /**
   * A piece that `isNew` has yet to make the drop that follows its spawn.
   * `buried` rows lie under the columns, which brings the piece that much closer to them.
   */
  find(columns: Columns, piece: Piece, isNew: boolean, buried: number, listener: LandingListener): void {
    const forms = this.#forms[piece.shape];
    const { left, bottom } = forms[piece.rotation]!;
    const y = this.#ruleSet.height - 1 - piece.y - bottom - buried;
    if (y < 0) return;
    for (const form of forms) this.#measure(columns, form);
    this.#queued = 0;
    const canSpin = piece.shape === 'T' && this.#ruleSet.hasSpins;
    if (this.#isGrounded || y < tallestOf(columns) + ROOM_TO_TURN) {
      this.#startAt(laneOf(piece.rotation, piece.x + left), y, isNew);
    } else {
      this.#startAboveStack(canSpin);
    }
    for (let done = 0; done < this.#queued; done++) this.#spread(forms, this.#waiting[done & QUEUE_MASK]!);
    // Last rotation first, since a form hands its landings to an earlier twin.
    for (let rotation = forms.length - 1; rotation >= 0; rotation--) {
      this.#report(columns, forms[rotation]!, canSpin, listener);
    }
  }

  /** Works out where a form fits, and empties its lanes. */
  #measure(columns: Columns, { rotation, width, height, cellX, cellY }: Form): void {
    const ceiling = Math.min(this.#ruleSet.height, COLUMN_ROWS);
    const underCeiling = rowsUnder(ceiling - height + 1);
    for (let x = 0; x < BOARD_WIDTH; x++) {
      const lane = laneOf(rotation, x);
      let fits = 0;
      if (x + width <= BOARD_WIDTH) {
        fits = underCeiling;
        // Each cell rules out the heights that would put it on a filled cell of its column.
        for (let cell = 0; cell < PIECE_CELLS; cell++) fits &= ~(columns[x + cellX[cell]!]! >>> cellY[cell]!);
      }
      this.#fits[lane] = fits;
      this.#reached[lane] = 0;
      this.#turnedInto[lane] = 0;
      this.#lastKickedInto[lane] = 0;
    }
  }

  #startAt(lane: number, y: number, isNew: boolean): void {
    const fits = this.#fits[lane]!;
    const start = (1 << y) & fits;
    const dropped = (start >>> (isNew ? this.#ruleSet.spawn.drop : 0)) & fits;
    this.#reach(lane, dropped || start);
  }

  /** Well above the stack every lane is open, so each is reached from the top down to its first obstacle. */
  #startAboveStack(canSpin: boolean): void {
    let sheltered = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const fits = this.#fits[lane]!;
      const blocked = ~fits & rowsUnder(heightOf(fits));
      const underObstacle = fits & rowsUnder(heightOf(blocked));
      this.#reached[lane] = fits ^ underObstacle;
      sheltered |= underObstacle;
    }
    // With nowhere to tuck into and no spin to find, a flood would add nothing.
    if (sheltered === 0 && !canSpin) return;
    for (let lane = 0; lane < LANES; lane++) this.#enqueue(lane, this.#reached[lane]!);
  }

  /** Brings the piece into a lane at those of `heights` where it fits, and lets it fall from there. */
  #reach(lane: number, heights: number): void {
    const fits = this.#fits[lane]!;
    const arrived = heights & fits & ~this.#reached[lane]!;
    if (arrived === 0) return;
    const passed = fallThrough(arrived, fits);
    const stops = this.#isGrounded ? restingOf(passed, fits) : passed;
    const gained = stops & ~this.#reached[lane]!;
    this.#reached[lane]! |= gained;
    this.#enqueue(lane, gained);
  }

  #enqueue(lane: number, heights: number): void {
    const isWaiting = this.#fresh[lane] !== 0;
    if (heights !== 0 && !isWaiting) this.#waiting[this.#queued++ & QUEUE_MASK] = lane;
    this.#fresh[lane]! |= heights;
  }

  /** Tries both shifts and every turn from a lane's fresh heights. */
  #spread(forms: readonly Form[], lane: number): void {
    const heights = this.#fresh[lane]!;
    this.#fresh[lane] = 0;
    const rotation = (lane / BOARD_WIDTH) | 0;
    const x = lane % BOARD_WIDTH;
    if (x > 0) this.#reach(lane - 1, heights);
    if (x < BOARD_WIDTH - 1) this.#reach(lane + 1, heights);
    for (const turn of forms[rotation]!.turns) this.#turn(turn, x, heights);
  }

  /** Each height takes the first kick test that fits, and tries no later one. */
  #turn({ to, kickX, kickY }: FormTurn, x: number, heights: number): void {
    let unturned = heights;
    for (let test = 0; unturned !== 0 && test < kickX.length; test++) {
      const toX = x + kickX[test]!;
      if (toX < 0 || toX >= BOARD_WIDTH) continue;
      const toLane = laneOf(to, toX);
      const arrived = lift(unturned, kickY[test]!) & this.#fits[toLane]!;
      unturned &= ~lift(arrived, -kickY[test]!);
      this.#turnedInto[toLane]! |= arrived;
      if (test + 1 === FULL_SPIN_KICK) this.#lastKickedInto[toLane]! |= arrived;
      this.#reach(toLane, arrived);
    }
  }

  #report(columns: Columns, form: Form, canSpin: boolean, listener: LandingListener): void {
    for (let x = 0; x + form.width <= BOARD_WIDTH; x++) {
      const lane = laneOf(form.rotation, x);
      if (form.twin !== form.rotation) {
        // The twin covers the same cells, and is reported later.
        this.#reached[laneOf(form.twin, x)]! |= this.#reached[lane]!;
        continue;
      }
      let resting = restingOf(this.#reached[lane]!, this.#fits[lane]!);
      while (resting !== 0) {
        const y = heightOf(resting) - 1;
        resting ^= 1 << y;
        listener(form, x, y, canSpin ? this.#spinAt(columns, form, x, y) : 'none');
      }
    }
  }

  /** The engine's `spinOf`, on columns: a turn into a box with three corners filled, full if both in front are. */
  #spinAt(columns: Columns, { rotation, left, bottom }: Form, x: number, y: number): Spin {
    const lane = laneOf(rotation, x);
    if (!hasBit(this.#turnedInto[lane]!, y)) return 'none';
    const open = openCorners(columns, x - left, y + bottom);
    const hasSeveralOpen = withoutLowest(open) !== 0;
    if (hasSeveralOpen) return 'none';
    const isFrontOpen = hasBit(open, rotation) || hasBit(open, (rotation + 1) % ROTATIONS.length);
    return !isFrontOpen || hasBit(this.#lastKickedInto[lane]!, y) ? 'full' : 'mini';
  }
}

/** A stack taller than this in the middle can block the next piece. */
export function spawnHeightOf({ height, spawn }: RuleSet): number {
  return height - spawn.y - 2;
}

function laneOf(rotation: number, x: number): number {
  return rotation * BOARD_WIDTH + x;
}

/** Those of `heights` where the piece does not fit one row lower. */
function restingOf(heights: number, fits: number): number {
  return heights & ~(fits << 1);
}

/**
 * A bit for each empty corner of a T's box, clockwise from the top left,
 * so that the two in front of the T are bit `rotation` and the next.
 */
function openCorners(columns: Columns, left: number, top: number): number {
  const right = left + 2;
  const bottom = top - 2;
  return (
    openBit(columns, left, top) |
    (openBit(columns, right, top) << 1) |
    (openBit(columns, right, bottom) << 2) |
    (openBit(columns, left, bottom) << 3)
  );
}

/** 1 for an empty cell, and 0 for a filled one, a wall or the floor. */
function openBit(columns: Columns, x: number, y: number): number {
  return x < 0 || x >= BOARD_WIDTH || y < 0 ? 0 : ~(columns[x]! >>> y) & 1;
}

function lift(heights: number, rows: number): number {
  return rows >= 0 ? heights << rows : heights >>> -rows;
}

/** Every height passed in falling from `heights`, by doubling the distance at each step (a Kogge-Stone fill). */
function fallThrough(heights: number, fits: number): number {
  let passed = heights;
  // The heights that start a clear stretch of `distance` rows.
  let clear = fits;
  for (let distance = 1; distance < 32; distance *= 2) {
    passed |= clear & (passed >>> distance);
    clear &= clear >>> distance;
  }
  return passed;
}
