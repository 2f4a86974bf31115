import type { Change } from '../../../controller/game-controller.js';
import { ticksIn } from '../../../controller/tick-timer.js';
import { below, createRandom } from '../../../engine/random.js';
import type { Animation, Animator } from '../../../ui/animator.js';
import { easeOut } from '../../../ui/animator.js';
import type { ReadonlyBoard } from '../engine/board.js';
import { BOARD_WIDTH } from '../engine/board.js';
import type { Piece } from '../engine/piece.js';
import type { Lock, Well } from '../engine/state.js';
import { pendingLines } from '../engine/state.js';

const MILLISECONDS = {
  trail: 150,
  flash: 120,
  sweep: 170,
  sparks: 450,
  shout: 60,
  score: 250,
  garbage: 100,
  levelUp: 600,
  topOut: 500,
} as const;

export type EffectName = keyof typeof MILLISECONDS;

/** In minos, and minos for each lifetime. */
export interface Spark {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly up: number;
  /** Its share of the effect's time. */
  readonly span: number;
}

/** The last lock, with what the rules no longer hold of it. */
export interface Landing {
  readonly lock: Lock;
  /** Where the piece was just before. */
  readonly from: Piece;
  /** The board with the piece in it, and its full rows not yet gone. */
  readonly board: ReadonlyBoard;
  /** Rows of garbage that came in after it. */
  readonly raised: number;
  readonly sparks: readonly Spark[];
}

/** What the eye is still following in one well. It is only ever paint: the rules have moved on. */
export class WellEffects {
  readonly #animator: Animator;
  readonly #running = new Map<EffectName, Animation>();
  #landing: Landing | undefined;
  /** The points that the score is still counting up through. */
  #points = 0;

  constructor(animator: Animator) {
    this.#animator = animator;
  }

  get landing(): Landing | undefined {
    return this.#landing;
  }

  /** From 0 to 1, while it is under way. */
  progressOf(name: EffectName): number | undefined {
    const animation = this.#running.get(name);
    return animation && !animation.isOver && animation.age >= 0 ? animation.progress : undefined;
  }

  scoreOf({ score }: Well): number {
    return score - Math.round(this.#points * (1 - easeOut(this.progressOf('score') ?? 1)));
  }

  /** A player who acts must see the stack as it really is. */
  dropOldRows(): void {
    this.#running.get('sweep')?.finish();
  }

  notice(before: Well, after: Well, cause: Change['kind']): void {
    if (before === after) return;
    if (cause !== 'move' && cause !== 'tick') {
      for (const animation of this.#running.values()) animation.finish();
      return;
    }
    const { lastLock: lock } = after;
    if (cause === 'move' && before.piece !== after.piece) this.dropOldRows();
    if (after.level > before.level) this.#start('levelUp');
    if (after.topOut && !before.topOut) this.#start('topOut');
    if (!lock || lock === before.lastLock) return;
    for (const name of ['trail', 'flash', 'sweep', 'sparks', 'garbage'] as const)
      this.#running.get(name)?.finish();
    // A fast replay can lock several pieces in one change, and then the board before the last is not known.
    if (before.piece && after.pieces === before.pieces + 1)
      this.#land(before, after, before.piece, lock, cause);
  }

  #land(before: Well, after: Well, from: Piece, lock: Lock, cause: 'move' | 'tick'): void {
    const board = before.board.map((row, y) =>
      lock.cells.reduce((filled, cell) => (cell[1] === y ? filled.with(cell[0], from.colour) : filled), row),
    );
    const refilled = after.garbage.shown + after.garbage.dug - before.garbage.shown - before.garbage.dug;
    const raised = refilled + (lock.lines === 0 ? pendingLines(before) - pendingLines(after) : 0);
    this.#landing = { lock, from, board, raised: Math.max(0, raised), sparks: sparksOf(lock) };
    if (cause === 'move') this.#start('trail');
    if (raised > 0) this.#start('garbage', lock.lines > 0 ? -ticksIn(MILLISECONDS.sweep) : 0);
    if (lock.lines === 0) this.#start('flash');
    else for (const name of ['sweep', 'sparks'] as const) this.#start(name);
    if (!lock.kind) return;
    this.#points = lock.points;
    this.#start('score');
    this.#start('shout');
  }

  #start(name: EffectName, age = 0): void {
    this.#running.get(name)?.finish();
    this.#running.set(name, this.#animator.start(ticksIn(MILLISECONDS[name]), age));
  }
}

/** Five to eight a line, the same each time that a game is watched. A perfect clear throws them up the empty well. */
function sparksOf({ rows, tick, isPerfectClear }: Lock): Spark[] {
  if (rows.length === 0) return [];
  const random = createRandom(`sparks ${tick}`);
  return rows.flatMap((row) =>
    Array.from({ length: (isPerfectClear ? 3 : 1) * (5 + below(random, 4)) }, () => {
      const side = 2 * random() - 1;
      return {
        x: BOARD_WIDTH / 2 + 2.5 * side,
        y: row + random(),
        across: 2.4 * side,
        up: (isPerfectClear ? 40 : 24) * random() ** 2,
        span: 0.6 + 0.4 * random(),
      };
    }),
  );
}
