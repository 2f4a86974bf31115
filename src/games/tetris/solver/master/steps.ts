import { VISIBLE_HEIGHT } from '../../engine/board.js';
import type { Spin } from '../../engine/motion.js';
import type { Piece, Shape } from '../../engine/piece.js';
import type { RuleSet } from '../../engine/rule-sets.js';
import { type Award, awardFor, type Streaks } from '../../engine/scoring.js';
import { spawnPiece } from '../../engine/spawn.js';
import { Beam, type Ranked } from '../beam.js';
import { type Columns, copyColumns, createColumns, keyOf, middleHeightOf } from '../columns.js';
import { clearValue, NO_COMBO, spareValue, stackValue, TOP_OUT } from '../evaluation.js';
import { type Form, lockForm } from '../forms.js';
import { LandingFinder, spawnHeightOf } from '../landings.js';
import type { DuelWeights } from './weights.js';

export interface StepSettings {
  readonly ruleSet: RuleSet;
  readonly weights: DuelWeights;
  /** Whether to count on each piece lying on the stack before it can be moved. */
  readonly isGrounded: boolean;
  /** The most lines of garbage that come in on one lock. */
  readonly garbageLimit: number;
}

interface Standing extends Streaks {
  /** Lines of garbage on their way in. */
  readonly pending: number;
  /** Garbage that has come in. Its holes cannot be known, so it counts as a higher floor. */
  readonly buried: number;
}

export interface Position extends Standing {
  readonly columns: Columns;
  /** Those of the pending lines that are too new to come in on the next lock. */
  readonly delayed: number;
}

/** A node of the tree: one placement, and where it leads. Its `value` is its `gain` and what its stack promises. */
export interface Step extends Ranked, Standing {
  /** The stack that it is played on. Most steps are never followed, so they have none of their own. */
  readonly before: Columns;
  readonly shape: Shape;
  readonly form: Form;
  readonly x: number;
  readonly y: number;
  readonly spin: Spin;
  /** The other piece that could have been played, and still can be. */
  readonly spare: Shape | undefined;
  readonly gain: number;
  /** The lines that reach the rival. */
  readonly sent: number;
  /** The best steps after it, once they have been looked for. */
  next: readonly Step[] | undefined;
  /** Past the previews: the mean value of the best step after it, once that has been worked out. */
  outlook: number | undefined;
}

/** Of the fifty or so steps from a position, the tree keeps this many. */
const BRANCHES = 10;

/** One attack can top out a stack that is higher than this in the middle. */
const SHELTERED_HEIGHT = 8;

export function positionAfter(step: Step): Position {
  const { combo, backToBack, pending, buried } = step;
  const columns = step.before.slice();
  lockForm(columns, step.form, step.x, step.y);
  return { columns, combo, backToBack, pending, buried, delayed: 0 };
}

/** Finds the steps from a position, and judges them. */
export class StepFinder {
  readonly #settings: StepSettings;
  readonly #landings: LandingFinder;
  readonly #spawnHeight: number;
  /** The stack that is being judged. */
  readonly #columns = createColumns();

  constructor(settings: StepSettings) {
    this.#settings = settings;
    this.#landings = new LandingFinder(settings.ruleSet, settings.isGrounded);
    this.#spawnHeight = spawnHeightOf(settings.ruleSet);
  }

  /** Offers `best` each landing of a piece. One that `isNew` has only just appeared. */
  offer(best: Beam<Step>, from: Position, piece: Piece, isNew: boolean, spare: Shape | undefined): void {
    this.#landings.find(from.columns, piece, isNew, from.buried, (form, x, y, spin) => {
      const step = this.judge(from, piece.shape, spare, form, x, y, spin, best.floor);
      if (step) best.add(step);
    });
  }

  /** The best steps after `step`, with `shape` or with the spare. */
  follow(step: Step, shape: Shape): Step[] {
    const from = positionAfter(step);
    const best = new Beam<Step>(BRANCHES);
    this.#offerNew(best, from, shape, step.spare);
    if (step.spare && step.spare !== shape) this.#offerNew(best, from, step.spare, shape);
    return best.entries;
  }

  /** The mean value of the best step after `step`, when any of `shapes` is as likely to come next. */
  foresee(step: Step, shapes: readonly Shape[]): number {
    const from = positionAfter(step);
    const bestWith = (shape: Shape | undefined, spare: Shape | undefined): number => {
      const best = new Beam<Step>(1);
      if (shape) this.#offerNew(best, from, shape, spare);
      return best.entries[0]?.value ?? TOP_OUT;
    };
    // The spare lands in the same places whichever piece it is swapped for.
    const withSpare = bestWith(step.spare, undefined);
    let sum = 0;
    for (const shape of shapes) {
      const swapped = withSpare + spareValue(shape, this.#settings.weights);
      sum += shape === step.spare ? swapped : Math.max(swapped, bestWith(shape, step.spare));
    }
    return sum / shapes.length;
  }

  /** The step for one landing, if it is worth more than `floor`. It runs so often that it takes no object of arguments. */
  judge(
    from: Position,
    shape: Shape,
    spare: Shape | undefined,
    form: Form,
    x: number,
    y: number,
    spin: Spin,
    floor: number,
  ): Step | undefined {
    const { weights, garbageLimit } = this.#settings;
    const columns = this.#columns;
    copyColumns(from.columns, columns);
    const lines = lockForm(columns, form, x, y);
    const award = lines > 0 ? this.#awardFor(from, lines, spin) : undefined;
    const combo = award ? award.combo : NO_COMBO;
    const backToBack = award ? award.backToBack : from.backToBack;
    // A clear holds back the garbage on its way and cancels some. Without one, what is ready comes in.
    const cancelled = award ? Math.min(from.pending, award.attack) : 0;
    const entering = award ? 0 : Math.min(from.pending - from.delayed, garbageLimit);
    const pending = from.pending - cancelled - entering;
    const buried = from.buried + entering;

    let gain = this.#heightValue(y + from.buried, buried, pending);
    if (award) gain += this.#clearValue(from, award, cancelled);
    if (entering > 0) gain += weights.garbageIn;
    if (shape === 'T' && (spin === 'none' || !award)) gain += weights.wastedT;

    let value = gain + spareValue(spare, weights) + (combo + 1) * weights.comboReady;
    if (backToBack >= 0) value += weights.backToBackReady;
    value += stackValue(columns, buried + pending, weights, floor - value);
    if (value <= floor) return undefined;
    return {
      value,
      key: keyOf(columns, spare),
      combo,
      backToBack,
      pending,
      buried,
      before: from.columns,
      shape,
      form,
      x,
      y,
      spin,
      spare,
      gain,
      sent: award ? award.attack - cancelled : 0,
      next: undefined,
      outlook: undefined,
    };
  }

  #offerNew(best: Beam<Step>, from: Position, shape: Shape, spare: Shape | undefined): void {
    this.offer(best, from, spawnPiece(this.#settings.ruleSet, shape), true, spare);
  }

  #awardFor(from: Position, lines: number, spin: Spin): Award {
    const isPerfectClear = from.buried === 0 && this.#columns.every((column) => column === 0);
    return awardFor(this.#settings.ruleSet, { lines, spin, isPerfectClear }, from, 1);
  }

  #clearValue(from: Position, award: Award, cancelled: number): number {
    const { weights } = this.#settings;
    let value = clearValue(award, weights) + cancelled * weights.cancelledLine;
    if (award.attack > cancelled) value += weights.attackSent;
    if (award.spin === 'mini') value += weights.miniSpin;
    if (from.backToBack >= 0 && award.backToBack < 0) value += weights.backToBackLost;
    return value;
  }

  /** What it costs to lock a piece at `landing`, and to leave the stack as high as it then is. */
  #heightValue(landing: number, buried: number, pending: number): number {
    const { weights } = this.#settings;
    const middle = middleHeightOf(this.#columns) + buried;
    if (landing >= VISIBLE_HEIGHT || middle > this.#spawnHeight) return TOP_OUT;
    const exposed = Math.max(0, middle + pending - SHELTERED_HEIGHT);
    return landing * weights.landingHeight + exposed * exposed * weights.exposure;
  }
}
