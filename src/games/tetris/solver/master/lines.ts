import { VISIBLE_HEIGHT } from '../../engine/board.js';
import type { Shape } from '../../engine/piece.js';
import { Beam, type Ranked } from '../beam.js';
import type { Step, StepFinder } from './steps.js';
import type { DuelWeights } from './weights.js';

/** What one pass over the tree goes by. */
export interface Pass {
  readonly finder: StepFinder;
  readonly weights: DuelWeights;
  /** How many lines of play it keeps at each depth. */
  readonly width: number;
  /** The pieces that come after the first step. */
  readonly queue: readonly Shape[];
  /** Those that may come after them. */
  readonly unseen: readonly Shape[];
  readonly rivalHeight: number;
  isCancelled(): boolean;
}

/** A way down the tree. Its worth is summed on each pass, so that a step holds nothing that depends on the root. */
interface Line extends Ranked {
  readonly first: Step;
  readonly last: Step;
  /** What its steps count for in a longer line. */
  readonly earned: number;
}

/** This share of the lines is followed past the previews, where each costs several times as much. */
const FORESEEN_SHARE = 1 / 4;

/** A rival in trouble soon digs out, so each placement of delay leaves this much of the reason to hurry. */
const HURRY_LEFT = 0.7;

const THOUSAND = 1000;

/**
 * A beam search that grows the tree only where it has not been before.
 * Gives the first steps of the lines that last to the end, best first. Once cancelled, it goes no deeper.
 */
export function rankSteps(firsts: readonly Step[], pass: Pass): Step[] {
  const { queue, width } = pass;
  const widthAt = (depth: number): number =>
    depth < queue.length ? width : Math.ceil(width * FORESEEN_SHARE);
  const start = new LineBeam(pass, 0, widthAt(0));
  start.offer(undefined, firsts);
  let lines = start.entries;
  for (const [index, shape] of queue.entries()) {
    const deeper = new LineBeam(pass, index + 1, widthAt(index + 1));
    for (const line of lines) {
      if (pass.isCancelled()) return firstsOf(lines);
      line.last.next ??= pass.finder.follow(line.last, shape);
      deeper.offer(line, line.last.next);
    }
    if (deeper.entries.length === 0) return firstsOf(lines);
    lines = deeper.entries;
  }
  return firstsOf(foreseen(lines, pass));
}

/** The lines in a new order, each judged by what the next piece may bring. */
function foreseen(lines: readonly Line[], pass: Pass): readonly Line[] {
  const share = shareAt(pass.queue.length + 1, pass.weights);
  const judged: Line[] = [];
  for (const line of lines) {
    if (pass.isCancelled()) return lines;
    line.last.outlook ??= pass.finder.foresee(line.last, pass.unseen);
    judged.push({ ...line, value: line.earned + share * line.last.outlook });
  }
  return judged.sort((a, b) => b.value - a.value);
}

function firstsOf(lines: readonly Line[]): Step[] {
  return [...new Set(lines.map(({ first }) => first))];
}

/** How much a step counts at a depth. It multiplies, since a power may round differently from machine to machine. */
function shareAt(depth: number, { discount }: DuelWeights): number {
  return decayed(1, 1 - discount / THOUSAND, depth);
}

function decayed(value: number, factor: number, times: number): number {
  return times === 0 ? value : decayed(value * factor, factor, times - 1);
}

/** The best lines of one depth. */
class LineBeam extends Beam<Line> {
  readonly #share: number;
  readonly #onTheWay: number;
  /** What a line of attack is worth at this depth, beyond what its step gained by it. */
  readonly #hurry: number;

  constructor({ weights, rivalHeight }: Pass, depth: number, width: number) {
    super(width);
    this.#share = shareAt(depth, weights);
    this.#onTheWay = weights.onTheWay / THOUSAND;
    this.#hurry = decayed(weights.finish * Math.max(0, rivalHeight - VISIBLE_HEIGHT / 2), HURRY_LEFT, depth);
  }

  /** Tries `line` with each of the steps that can follow it. */
  offer(line: Line | undefined, steps: readonly Step[]): void {
    for (const step of steps) {
      const gained = (line?.earned ?? 0) + this.#share * step.gain + this.#hurry * step.sent;
      const promise = this.#share * (step.value - step.gain);
      if (gained + promise <= this.floor) continue;
      this.add({
        value: gained + promise,
        key: step.key,
        first: line?.first ?? step,
        last: step,
        earned: gained + this.#onTheWay * promise,
      });
    }
  }
}
