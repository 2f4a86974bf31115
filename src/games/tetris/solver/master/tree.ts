import type { ReadonlyBoard } from '../../engine/board.js';
import { isSameCells, type Piece, SHAPES, type Shape } from '../../engine/piece.js';
import { GUIDELINE } from '../../engine/rule-sets.js';
import type { Streaks } from '../../engine/scoring.js';
import { spawnPiece } from '../../engine/spawn.js';
import { Beam } from '../beam.js';
import { columnsOf } from '../columns.js';
import { cellsOf, formsFor } from '../forms.js';
import { shortestClear } from '../perfect-clear/find.js';
import type { Placement } from '../route.js';
import { rankSteps } from './lines.js';
import { type Position, positionAfter, type Step, StepFinder, type StepSettings } from './steps.js';
import { DUELLING } from './weights.js';

/** All that the master is told. The streaks are counted as in a well, from -1 for none. */
export interface Situation extends Streaks {
  readonly board: ReadonlyBoard;
  readonly hold: Shape | undefined;
  /** The piece in play, and then the previews. */
  readonly queue: readonly Shape[];
  /** The shapes that the bag has left after the queue, in any order. Without it, any shape may come at any time. */
  readonly bag?: readonly Shape[] | undefined;
  /** Lines of garbage on their way in, and how many of those are too new to come in on this lock. */
  readonly pending?: number;
  readonly delayed?: number;
  /** Where the piece in play is, if it has moved since it appeared. */
  readonly piece?: Piece | undefined;
  readonly isHoldUsed?: boolean;
}

export interface Thought {
  /** How high the rival's stack is, with the garbage on its way there. */
  readonly rivalHeight?: number;
  isCancelled?(): boolean;
}

const USUAL_SETTINGS: StepSettings = {
  ruleSet: GUIDELINE,
  weights: DUELLING,
  isGrounded: false,
  garbageLimit: Infinity,
};

/** The most pieces that it plans for, however long the queue is: as many as five previews and hold can give. */
const MAX_PIECES = 7;

/** More than the places where two pieces can lock. */
const ALL_STEPS = 512;

/**
 * The master's search, which keeps what it has worked out from one piece to the next.
 * The same calls give the same answers. When garbage comes, start a new one.
 */
export class MasterTree {
  readonly #settings: StepSettings;
  readonly #finder: StepFinder;
  #position: Position;
  /** The held piece, if there is one, and then the queue. Either of the first two can be played. */
  readonly #hand: Shape[];
  #isHoldEmpty: boolean;
  #bag: readonly Shape[] | undefined;
  /** What the first piece has done already. Those after it are met as they appear. */
  #underWay: Pick<Situation, 'piece' | 'isHoldUsed'>;
  /** The steps from here that have been found. */
  #steps: readonly Step[] = [];
  /** The best of them, as of the last thought. */
  #ranked: readonly Step[] = [];
  #perfectClear: Placement | undefined;
  #width = 0;

  constructor(situation: Situation, settings: Partial<StepSettings> = {}) {
    const { hold, piece, isHoldUsed } = situation;
    this.#settings = { ...USUAL_SETTINGS, ...settings };
    this.#finder = new StepFinder(this.#settings);
    this.#position = positionOf(situation);
    this.#hand = handOf(situation);
    this.#isHoldEmpty = !hold;
    this.#bag = situation.bag && refilled(situation.bag);
    this.#underWay = { piece, isHoldUsed };
  }

  /** Follows `count` more lines of play at each depth than it has since the last placement or new piece. */
  think(count: number, { rivalHeight = 0, isCancelled = () => false }: Thought = {}): void {
    if (this.#width === 0) this.#openRoot(isCancelled);
    this.#width += count;
    const beyond = this.#hand[MAX_PIECES];
    this.#ranked = rankSteps(this.#steps, {
      finder: this.#finder,
      weights: this.#settings.weights,
      width: this.#width,
      queue: this.#hand.slice(2, MAX_PIECES),
      unseen: beyond ? [beyond] : (this.#bag ?? SHAPES),
      rivalHeight,
      isCancelled,
    });
  }

  /** Every placement that can be played, best first. There is none if there is no piece, or no room for it. */
  suggest(): Placement[] {
    if (this.#width === 0) this.think(1);
    const placements = [...new Set([...this.#ranked, ...this.#steps])].map(
      ({ shape, form, x, y, spin }): Placement => ({
        shape,
        cells: cellsOf(this.#settings.ruleSet, form, x, y),
        spin,
        holds: shape !== this.#inPlay,
      }),
    );
    const clear = this.#perfectClear;
    const isClear = ({ cells }: Placement): number => Number(isSameCells(cells, clear?.cells ?? []));
    return clear ? placements.sort((a, b) => isClear(b) - isClear(a)) : placements;
  }

  /** Goes on from any placement, suggested or not. False, with nothing changed, if it is not of a piece in hand. */
  play({ shape, cells, spin }: Omit<Placement, 'holds'>): boolean {
    const { ruleSet } = this.#settings;
    const x = Math.min(...cells.map(([column]) => column));
    const y = ruleSet.height - 1 - Math.max(...cells.map(([, row]) => row));
    const form = formsFor(ruleSet.kicks)[shape].find((form) =>
      isSameCells(cellsOf(ruleSet, form, x, y), cells),
    );
    const isInPlay = shape === this.#inPlay;
    if (!form || !this.#inPlay || !(isInPlay || shape === this.#spare)) return false;
    const spare = isInPlay ? this.#spare : this.#inPlay;
    const step = this.#finder.judge(this.#position, shape, spare, form, x, y, spin, -Infinity) as Step;
    this.#position = positionAfter(step);
    this.#steps = this.#steps.find((known) => isSameStep(known, step))?.next ?? [];
    this.#hand.splice(0, 2, ...(spare ? [spare] : []));
    this.#isHoldEmpty &&= isInPlay;
    this.#underWay = {};
    this.#width = 0;
    return true;
  }

  /** Adds a piece to the end of the queue. */
  addPiece(shape: Shape): void {
    this.#hand.push(shape);
    this.#bag &&= refilled(this.#bag.filter((left) => left !== shape));
    this.#width = 0;
  }

  /** Whether it has come to `situation`, so that there is no need for a new tree. */
  isAt(situation: Situation): boolean {
    const expected = [this.#position, this.#hand, this.#isHoldEmpty, this.#bag];
    const bag = situation.bag && refilled(situation.bag);
    const found = [positionOf(situation), handOf(situation), !situation.hold, bag];
    return !situation.isHoldUsed && JSON.stringify(expected) === JSON.stringify(found);
  }

  get #inPlay(): Shape | undefined {
    return this.#hand[this.#isHoldEmpty ? 0 : 1];
  }

  /** The piece that hold would bring in. */
  get #spare(): Shape | undefined {
    return this.#hand[this.#isHoldEmpty ? 1 : 0];
  }

  /** Finds every first step, since the tree kept only the best, and looks for a perfect clear. */
  #openRoot(isCancelled: () => boolean): void {
    const { ruleSet, isGrounded } = this.#settings;
    const [inPlay, spare, from] = [this.#inPlay, this.#spare, this.#position];
    this.#perfectClear = undefined;
    if (!inPlay) return;
    const { piece = spawnPiece(ruleSet, inPlay), isHoldUsed = false } = this.#underWay;
    const swapped = spare && spawnPiece(ruleSet, spare);
    const all = new Beam<Step>(ALL_STEPS);
    this.#finder.offer(all, from, piece, !this.#underWay.piece, spare);
    if (swapped && !isHoldUsed && spare !== inPlay) this.#finder.offer(all, from, swapped, true, inPlay);
    const kept = this.#steps;
    this.#steps = all.entries.map((step) => kept.find((known) => isSameStep(known, step)) ?? step);

    if (from.pending + from.buried > 0) return;
    const queue = this.#hand.slice(2, MAX_PIECES).map((shape) => spawnPiece(ruleSet, shape));
    const hand = { piece, spare: swapped, isHoldUsed, queue };
    const limit = Math.min(this.#hand.length, MAX_PIECES);
    this.#perfectClear = shortestClear(ruleSet, from.columns, hand, limit, { isGrounded, isCancelled })?.[0];
  }
}

function positionOf({ board, combo, backToBack, pending = 0, delayed = 0 }: Situation): Position {
  return { columns: columnsOf(board), combo, backToBack, pending, buried: 0, delayed };
}

function handOf({ hold, queue }: Situation): Shape[] {
  return hold ? [hold, ...queue] : [...queue];
}

/** In one order, whatever order it was given in. An empty bag is followed by a full one. */
function refilled(bag: readonly Shape[]): readonly Shape[] {
  return bag.length > 0 ? SHAPES.filter((shape) => bag.includes(shape)) : SHAPES;
}

function isSameStep(a: Step, b: Step): boolean {
  return a.form === b.form && a.x === b.x && a.y === b.y && a.spin === b.spin && a.spare === b.spare;
}
