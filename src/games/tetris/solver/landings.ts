import { BOARD_WIDTH } from '../engine/board.js';
import { FULL_SPIN_KICK, type Spin } from '../engine/motion.js';
import type { Piece } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-sets.js';
import { COLUMN_ROWS, type Columns, heightOf, tallestOf } from './columns.js';
import { type Form, type Forms, formsFor } from './forms.js';

/** Hears of one place where a piece can lock: `x` and `y` are the bottom left corner of its cells. */
type LandingListener = (form: Form, x: number, y: number, spin: Spin) => void;

/** A lane is one rotation at one x. Its number holds a bit for each height, so all heights are searched at once. */
const LANES = 4 * BOARD_WIDTH;

/** With this many empty rows under it, a piece can take any rotation and pass over the whole stack. */
const ROOM_TO_TURN = 4;

/** Finds every place where a piece can lock, tucks and spins included, by flooding the lanes. */
export class LandingFinder {
  readonly #ruleSet: RuleSet;
  readonly #forms: Forms;
  readonly #isGrounded: boolean;
  readonly #fits = new Int32Array(LANES);
  readonly #reached = new Int32Array(LANES);
  /** Reached, but not yet moved on from. */
  readonly #fresh = new Int32Array(LANES);
  readonly #turnedInto = new Int32Array(LANES);
  readonly #lastKickedInto = new Int32Array(LANES);
  /** A queue of the lanes that have fresh bits, each there once at most. */
  readonly #waiting = new Int32Array(64);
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
      const lane = piece.rotation * BOARD_WIDTH + piece.x + left;
      const start = (1 << y) & this.#fits[lane]!;
      const dropped = (start >>> (isNew ? this.#ruleSet.spawn.drop : 0)) & this.#fits[lane]!;
      this.#reach(lane, dropped || start);
    } else if (this.#dropEverywhere() || canSpin) {
      for (let lane = 0; lane < LANES; lane++) this.#enqueue(lane, this.#reached[lane]!);
    }
    for (let done = 0; done < this.#queued; done++) this.#spread(forms, this.#waiting[done & 63]!);
    for (let rotation = 3; rotation >= 0; rotation--)
      this.#report(columns, forms[rotation]!, canSpin, listener);
  }

  #measure(columns: Columns, { rotation, width, height, cellX, cellY }: Form): void {
    const underCeiling = (1 << (Math.min(this.#ruleSet.height, COLUMN_ROWS) - height + 1)) - 1;
    for (let x = 0; x < BOARD_WIDTH; x++) {
      const lane = rotation * BOARD_WIDTH + x;
      let fits = 0;
      if (x + width <= BOARD_WIDTH) {
        fits = underCeiling;
        for (let cell = 0; cell < 4; cell++) fits &= ~(columns[x + cellX[cell]!]! >>> cellY[cell]!);
      }
      this.#fits[lane] = fits;
      this.#reached[lane] = 0;
      this.#turnedInto[lane] = 0;
      this.#lastKickedInto[lane] = 0;
    }
  }

  /** Well above the stack every lane is open. Returns whether that leaves any room unreached. */
  #dropEverywhere(): boolean {
    let unreached = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const fits = this.#fits[lane]!;
      const blocked = ~fits & ((1 << heightOf(fits)) - 1);
      this.#reached[lane] = fits & (-1 << heightOf(blocked));
      unreached |= fits ^ this.#reached[lane]!;
    }
    return unreached !== 0;
  }

  #reach(lane: number, heights: number): void {
    const fits = this.#fits[lane]!;
    const arrived = heights & fits & ~this.#reached[lane]!;
    if (arrived === 0) return;
    const passed = fallThrough(arrived, fits);
    const gained = (this.#isGrounded ? passed & ~(fits << 1) : passed) & ~this.#reached[lane]!;
    this.#reached[lane]! |= gained;
    this.#enqueue(lane, gained);
  }

  #enqueue(lane: number, heights: number): void {
    if (heights !== 0 && this.#fresh[lane] === 0) this.#waiting[this.#queued++ & 63] = lane;
    this.#fresh[lane]! |= heights;
  }

  #spread(forms: readonly Form[], lane: number): void {
    const heights = this.#fresh[lane]!;
    this.#fresh[lane] = 0;
    const x = lane % BOARD_WIDTH;
    if (x > 0) this.#reach(lane - 1, heights);
    if (x < BOARD_WIDTH - 1) this.#reach(lane + 1, heights);
    for (const { to, kickX, kickY } of forms[(lane / BOARD_WIDTH) | 0]!.turns) {
      // Each height takes the first kick test that fits, and tries no later one.
      let unturned = heights;
      for (let test = 0; unturned !== 0 && test < kickX.length; test++) {
        const toX = x + kickX[test]!;
        if (toX < 0 || toX >= BOARD_WIDTH) continue;
        const toLane = to * BOARD_WIDTH + toX;
        const arrived = lift(unturned, kickY[test]!) & this.#fits[toLane]!;
        unturned &= ~lift(arrived, -kickY[test]!);
        this.#turnedInto[toLane]! |= arrived;
        if (test + 1 === FULL_SPIN_KICK) this.#lastKickedInto[toLane]! |= arrived;
        this.#reach(toLane, arrived);
      }
    }
  }

  #report(columns: Columns, form: Form, canSpin: boolean, listener: LandingListener): void {
    for (let x = 0; x + form.width <= BOARD_WIDTH; x++) {
      const lane = form.rotation * BOARD_WIDTH + x;
      if (form.twin !== form.rotation) {
        // The twin covers the same cells, and is reported later.
        this.#reached[form.twin * BOARD_WIDTH + x]! |= this.#reached[lane]!;
        continue;
      }
      for (let resting = this.#reached[lane]! & ~(this.#fits[lane]! << 1); resting !== 0; ) {
        const y = heightOf(resting) - 1;
        resting ^= 1 << y;
        listener(form, x, y, canSpin ? this.#spinAt(columns, form, x, y) : 'none');
      }
    }
  }

  #spinAt(columns: Columns, { rotation, left, bottom }: Form, x: number, y: number): Spin {
    const lane = rotation * BOARD_WIDTH + x;
    if (((this.#turnedInto[lane]! >>> y) & 1) === 0) return 'none';
    const boxLeft = x - left;
    const boxTop = y + bottom;
    // Clockwise from the top left, so that the two in front of the T are bits `rotation` and the next.
    const corners =
      filled(columns, boxLeft, boxTop) |
      (filled(columns, boxLeft + 2, boxTop) << 1) |
      (filled(columns, boxLeft + 2, boxTop - 2) << 2) |
      (filled(columns, boxLeft, boxTop - 2) << 3);
    const open = corners ^ 0b1111;
    if ((open & (open - 1)) !== 0) return 'none';
    const isFrontFilled = (open & ((1 << rotation) | (1 << ((rotation + 1) % 4)))) === 0;
    return isFrontFilled || (this.#lastKickedInto[lane]! >>> y) & 1 ? 'full' : 'mini';
  }
}

/** 1 for a filled cell, a wall or the floor. */
function filled(columns: Columns, x: number, y: number): number {
  return x < 0 || x >= BOARD_WIDTH || y < 0 ? 1 : (columns[x]! >>> y) & 1;
}

function lift(heights: number, rows: number): number {
  return rows >= 0 ? heights << rows : heights >>> -rows;
}

/** Every height passed in falling from `heights`, by doubling the distance at each step (a Kogge-Stone fill). */
function fallThrough(heights: number, fits: number): number {
  let passed = heights;
  let clear = fits;
  for (let distance = 1; distance < 32; distance *= 2) {
    passed |= clear & (passed >>> distance);
    clear &= clear >>> distance;
  }
  return passed;
}
