import type { Verdict } from '../../../controller/lesson.js';
import type { TetrisMove } from '../engine/move.js';
import { isSameCells, type Shape } from '../engine/piece.js';
import type { TetrisState, Well } from '../engine/state.js';
import { columnsOf } from '../solver/columns.js';
import type { Placement } from '../solver/route.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { OPENER_TEXT } from '../text/openers.js';
import type { Part } from './blueprint.js';
import type { Builder, Built, Opening } from './builder.js';
import {
  type Marks,
  type Step,
  speakerOf,
  startOf,
  stepOf,
  type Target,
  type TetrisExercise,
  type TetrisRemark,
  type TetrisTurn,
  withMarks,
} from './exercise.js';
import type { Script } from './goal-exercise.js';
import { Guide } from './guide.js';
import { spinMiss } from './spin-miss.js';

/** How much of the target is shown: each piece with the keys for it, only its whole shape, or nothing. */
export const FADES = ['outlined', 'dotted', 'bare'] as const;

export type Fade = (typeof FADES)[number];

const coach = speakerOf(COACHING_TEXT);
const say = speakerOf(OPENER_TEXT);

/** One deal of a blueprint. Any part is right that still lets the rest be built. */
export class BuildExercise implements TetrisExercise {
  readonly hasHold = true;
  readonly options: TetrisExercise['options'];
  readonly #start: TetrisState;
  readonly #builder: Builder;
  readonly #queue: string;
  readonly #script: Script;
  readonly #fade: Fade;
  readonly guide = new Guide((well) => this.#plan(well));
  /** A board does not show which parts made it, so each that has been come to is remembered. */
  readonly #built = new Map<string, Built>();

  constructor(builder: Builder, queue: string, script: Script, fade: Fade) {
    const { options, state } = startOf({ field: builder.blueprint.field, queue });
    this.options = options;
    this.#start = state;
    this.#builder = builder;
    this.#queue = queue;
    this.#script = script;
    this.#fade = fade;
  }

  get solution(): string {
    return this.guide.follow(this.#start).moves;
  }

  task({ wells: [well] }: TetrisState): TetrisRemark {
    const targets = this.#targets(well);
    if (this.#fade === 'outlined') return this.guide.cued(withMarks(this.#script.task, { targets }));
    const dots = this.#fade === 'dotted' ? targets.flatMap(({ cells }) => cells) : [];
    return withMarks(this.#script.task, { dots });
  }

  help(state: TetrisState): TetrisRemark[] {
    const marks = { targets: this.#targets(state.wells[0]) };
    const [, ...later] = this.guide.help(state, this.#script.idea, marks);
    return [say((text) => text.wholeShape, marks), ...later];
  }

  interrupt({ after }: TetrisTurn): TetrisRemark | undefined {
    const { isHoldUsed, piece } = after.wells[0];
    if (!isHoldUsed || !piece || this.guide.next(after)) return undefined;
    return coach(({ misses }) => misses.badHold(piece.shape));
  }

  judge(turn: TetrisTurn): Verdict<TetrisMove, Marks> {
    const step = stepOf(turn);
    const { before, after, lock } = step;
    const built = this.#builtOn(before);
    const isHere = ({ cells }: Target): boolean => isSameCells(cells, lock.cells);
    const opening = this.#builder.openings(built).find(({ placement }) => isHere(placement));
    const isSpun = opening?.placement.spin === 'none' || opening?.placement.spin === lock.spin;
    if (opening && isSpun) {
      this.#remember(opening.next);
      if (this.#builder.missing(opening.next).length === 0)
        return { kind: 'passed', remark: this.#script.praise };
      const { kind } = lock;
      const cheer = kind && opening.part.payOff ? say((text) => text.goOn(kind)) : undefined;
      if (this.#plan(after)) return { kind: 'fine', remark: cheer };
    }
    const scaffold = this.#builder.scaffold(built);
    const part = this.#builder
      .missing(built)
      .find(({ shape, sites }) => isHere({ shape, cells: scaffold.cellsOf(sites) }));
    const marks = { targets: this.#targets(before), wrong: part ? [] : lock.cells };
    return { kind: 'wrong', remark: withMarks(this.#reason(turn, step, part), marks) };
  }

  /** `part` is the one that the piece was put on, if any. */
  #reason(turn: TetrisTurn, step: Step, part: Part | undefined): TetrisRemark {
    const { shape, before, lock } = step;
    const next = this.guide.next(turn.before) as Placement;
    if (part?.payOff && lock.lines < part.payOff.lines) return say((text) => text.tooSoon);
    if (part && (!part.payOff || lock.spin === part.payOff.spin))
      return say((text) => text.blocksRest(shape, next.shape));
    const own = this.#choice(before, shape, true);
    if (own?.part.payOff) return spinMiss(step, turn.moves, own.part.payOff.lines);
    if (own && !next.holds) {
      const others = this.#targets(before).filter((target) => target.shape !== shape);
      return say((text) => text.elsewhere(shape), { targets: [...others, own.placement] });
    }
    return say((text, keys) => text.notYet(shape, next.shape, next.holds ? keys.hold : undefined));
  }

  /** A way without tucks is the one worth learning. */
  #plan(well: Well): Placement | undefined {
    return this.#wayOn(well, false) ?? this.#wayOn(well, true);
  }

  #wayOn(well: Well, mayTuck: boolean): Placement | undefined {
    const { piece, hold, previews, isHoldUsed } = well;
    if (!piece) return undefined;
    const own = this.#choice(well, piece.shape, mayTuck)?.placement;
    const other = (hold ?? previews[0])?.shape;
    const held = isHoldUsed || !other ? undefined : this.#choice(well, other, mayTuck)?.placement;
    // What is outlined comes before a later stage, and a T-spin is saved for last.
    const delay = ({ cells, spin }: Placement): number =>
      this.#targets(well).some((target) => isSameCells(target.cells, cells)) ? Number(spin !== 'none') : 2;
    return held && (!own || delay(held) < delay(own)) ? { ...held, holds: true } : own;
  }

  /** The first place for one of the two pieces at hand that lets the rest be built. */
  #choice(well: Well, shape: Shape, mayTuck: boolean): Opening | undefined {
    const { piece, hold, pieces } = well;
    const spare =
      shape === piece?.shape ? (hold?.shape ?? this.#queue.charAt(pieces + 1)) : (piece?.shape as Shape);
    const choice = this.#builder
      .openings(this.#builtOn(well))
      .find(
        ({ part, next, isTuck }) =>
          part.shape === shape &&
          (mayTuck || !isTuck) &&
          this.#builder.canFinish(next, spare, this.#queue.slice(pieces + 2), mayTuck),
      );
    if (choice) this.#remember(choice.next);
    return choice;
  }

  /** What is missing of the first unfinished stage. */
  #targets(well: Well): Target[] {
    const built = this.#builtOn(well);
    const missing = this.#builder.missing(built);
    const scaffold = this.#builder.scaffold(built);
    return missing
      .filter(({ stage }) => stage === missing[0]?.stage)
      .map(({ shape, sites }) => ({ shape, cells: scaffold.cellsOf(sites) }));
  }

  #remember(built: Built): void {
    const pieces = this.#builder.blueprint.parts.length - this.#builder.missing(built).length;
    this.#built.set(`${pieces} ${this.#builder.scaffold(built).columns}`, built);
  }

  #builtOn({ pieces, board }: Well): Built {
    return this.#built.get(`${pieces} ${columnsOf(board)}`) ?? 0n;
  }
}
