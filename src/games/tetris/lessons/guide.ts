import type { Listener } from '../../../controller/lesson.js';
import { unwrap } from '../../../engine/result.js';
import type { TetrisMove } from '../engine/move.js';
import { isSameCells, type Rotation, type Shape } from '../engine/piece.js';
import { WEIGHTLESS } from '../engine/rule-sets.js';
import { tetrisRules } from '../engine/rules.js';
import { spawnPiece } from '../engine/spawn.js';
import type { TetrisState, Well } from '../engine/state.js';
import type { Columns } from '../solver/columns.js';
import { cellsOf } from '../solver/forms.js';
import { LandingFinder } from '../solver/landings.js';
import { type Placement, type RouteStep, routeTo } from '../solver/route.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { keyNamesOf, type Marks, speakerOf, type TetrisRemark } from './exercise.js';

/** The next placement of a way to pass. There is none once the exercise is passed, or cannot be. */
export type Plan = (well: Well) => Placement | undefined;

export interface Landing extends Placement {
  readonly rotation: Rotation;
}

/** Each is taught only where those before it will not do. */
const STEP_SETS: readonly (readonly RouteStep[])[] = [
  ['cw', 'ccw', 'left', 'right'],
  ['cw', 'ccw', 'left', 'right', 'floor'],
  ['cw', 'ccw', 'left', 'right', 'floor', 'down'],
  ['cw', 'ccw', '180', 'left', 'right', 'floor', 'down'],
];

const finder = new LandingFinder(WEIGHTLESS, false);
const coach = speakerOf(COACHING_TEXT);

/** Everywhere that a new piece can lock, each with the best spin that it can have there. */
export function landingsOf(columns: Columns, shape: Shape): Landing[] {
  const landings: Landing[] = [];
  finder.find(columns, spawnPiece(WEIGHTLESS, shape), true, 0, (form, x, y, spin) => {
    landings.push({
      shape,
      spin,
      rotation: form.rotation,
      cells: cellsOf(WEIGHTLESS, form, x, y),
      holds: false,
    });
  });
  return landings;
}

/** Leads a learner along a plan, from wherever they have got to. */
export class Guide {
  readonly #plan: Plan;
  /** Every frame asks again. */
  readonly #known = new Map<string, Placement | undefined>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  next({ wells: [well] }: TetrisState): Placement | undefined {
    const key = [
      well.pieces,
      well.piece?.shape,
      well.hold?.shape,
      well.isHoldUsed,
      well.backToBack,
      well.board,
    ].join();
    if (!this.#known.has(key)) this.#known.set(key, this.#plan(well));
    return this.#known.get(key);
  }

  /** The moves of the whole plan, and where they end. */
  follow(start: TetrisState): { moves: string; end: TetrisState } {
    const words: string[] = [];
    let state = start;
    for (let moves = this.#route(state); moves; moves = this.#route(state)) {
      for (const move of moves) state = unwrap(tetrisRules.play(state, move));
      words.push(...moves.map(tetrisRules.formatMove));
    }
    return { moves: words.join(' '), end: state };
  }

  /** The remark, and under it the key to press next. */
  cued(remark: TetrisRemark): TetrisRemark {
    return { ...remark, cue: (state: TetrisState, listener) => this.#cue(state, listener) };
  }

  /** Where to look, the idea, and the move. */
  help(state: TetrisState, idea: TetrisRemark, marks?: Marks): TetrisRemark[] {
    const next = this.next(state);
    if (!next) return [];
    const { shape, cells, holds } = next;
    const floor = Math.max(...cells.map(([, y]) => y));
    const dots = cells.filter(([, y]) => y === floor);
    const others = marks?.targets?.filter((target) => !isSameCells(target.cells, cells)) ?? [];
    return [
      coach(({ help }) => help.look(shape), { ...marks, dots }),
      { ...idea, marks: marks ?? { dots } },
      this.cued(coach(({ help }) => help.move(shape, holds), { targets: [...others, next] })),
    ];
  }

  #route(state: TetrisState): TetrisMove[] | undefined {
    const next = this.next(state);
    if (!next) return undefined;
    for (const steps of STEP_SETS) {
      const moves = routeTo(state, 0, next, steps);
      if (moves) return moves;
    }
    return undefined;
  }

  #cue(state: TetrisState, listener: Listener): string {
    const { cues } = COACHING_TEXT[listener.language];
    const keys = keyNamesOf(listener);
    const actions = this.#route(state)?.map(({ action }) => action);
    if (!actions) return cues.stuck(keys);
    const times = actions.findIndex((action) => action !== actions[0]);
    return cues[actions[0] as keyof typeof cues](keys, times);
  }
}
