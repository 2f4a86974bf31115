import { below, type Random } from '../../../engine/random.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import type { Spin } from '../engine/motion.js';
import type { Piece, Shape } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-sets.js';
import { type Award, awardFor, type Streaks } from '../engine/scoring.js';
import { spawnPiece } from '../engine/spawn.js';
import { pendingLines, type Well } from '../engine/state.js';
import { Beam, type Ranked } from './beam.js';
import { type Columns, columnsOf, copyColumns, createColumns, keyOf, middleHeightOf } from './columns.js';
import { clearValue, NO_COMBO, spareValue, stackValue, TOP_OUT } from './evaluation.js';
import { cellsOf, type Form, lockForm } from './forms.js';
import { LandingFinder, spawnHeightOf } from './landings.js';
import type { BotLevel } from './levels.js';
import type { Placement } from './route.js';
import type { Weights } from './weights.js';

export interface SearchSettings extends Pick<BotLevel, 'depth' | 'width' | 'usesHold' | 'error'> {
  readonly weights: Weights;
  /** Whether to count on each piece lying on the stack before it can be moved. */
  readonly isGrounded: boolean;
  /** Draws the errors of judgement. */
  readonly random: Random;
  /** Limits the placements of the piece in play. */
  allows?(placement: Placement): boolean;
}

/** A placement, and what the best line of play that begins with it is worth. */
export interface Choice {
  readonly placement: Placement;
  readonly value: number;
}

/** The well after some placements. */
interface Position extends Ranked, Streaks {
  readonly columns: Columns;
  /** The piece that hold offers in place of the next one. */
  readonly spare: Shape | undefined;
  readonly pending: number;
  /** Garbage that has come in. Its holes cannot be known, so it counts as a higher floor. */
  readonly buried: number;
  /** What the placements so far have earned. `value` adds what the position promises. */
  readonly earned: number;
  /** The placement that this line of play began with. The start has none. */
  readonly first: Placement | undefined;
}

/** A beam search over the piece in play, hold and the previews: all that a player sees. */
export class PlacementSearch {
  readonly #ruleSet: RuleSet;
  readonly #settings: SearchSettings;
  readonly #finder: LandingFinder;
  /** The stack that is being judged. It is copied only if it gets into the beam. */
  readonly #columns = createColumns();
  readonly #spawnHeight: number;
  #beam: Beam<Position>;

  constructor(ruleSet: RuleSet, settings: SearchSettings) {
    this.#ruleSet = ruleSet;
    this.#settings = settings;
    this.#finder = new LandingFinder(ruleSet, settings.isGrounded);
    this.#spawnHeight = spawnHeightOf(ruleSet);
    this.#beam = new Beam(settings.width);
  }

  /** Nothing if the well has no piece. Once cancelled, it answers with the best so far. */
  best(well: Well, isCancelled: () => boolean): Choice | undefined {
    if (!well.piece) return undefined;
    const { depth, usesHold } = this.#settings;
    const queue = [...well.previews];
    // With nothing held, hold offers the next piece, so that one is the spare.
    const spare = usesHold && this.#ruleSet.hasHold ? (well.hold ?? queue.shift())?.shape : undefined;
    const { combo, backToBack } = well;
    const start: Position = {
      value: 0,
      key: 0,
      combo,
      backToBack,
      columns: columnsOf(well.board),
      spare,
      pending: pendingLines(well),
      buried: 0,
      earned: 0,
      first: undefined,
    };
    let positions = this.#deepen([start], well.piece, !well.isHoldUsed);
    for (const piece of queue.slice(0, depth - 1)) {
      if (isCancelled()) break;
      const deeper = this.#deepen(positions, piece, true);
      if (deeper.length === 0) break;
      positions = deeper;
    }
    const [best] = positions;
    return best?.first && { placement: best.first, value: best.value };
  }

  #deepen(positions: readonly Position[], piece: Piece, canHold: boolean): Position[] {
    this.#beam = new Beam(this.#settings.width);
    for (const position of positions) {
      const { spare } = position;
      this.#tryPiece(position, piece, spare, false);
      if (canHold && spare && spare !== piece.shape) {
        this.#tryPiece(position, spawnPiece(this.#ruleSet, spare), piece.shape, true);
      }
    }
    return this.#beam.entries;
  }

  #tryPiece(from: Position, piece: Piece, spare: Shape | undefined, holds: boolean): void {
    const isNew = holds || from.first !== undefined;
    this.#finder.find(from.columns, piece, isNew, from.buried, (form, x, y, spin) => {
      const first = from.first ?? {
        shape: piece.shape,
        cells: cellsOf(this.#ruleSet, form, x, y),
        spin,
        holds,
      };
      if (!from.first && this.#settings.allows?.(first) === false) return;
      this.#tryLanding(from, piece.shape, spare, form, x, y, spin, first);
    });
  }

  /** Offers the beam the position after one landing. It runs so often that it takes no object of arguments. */
  #tryLanding(
    from: Position,
    shape: Shape,
    spare: Shape | undefined,
    form: Form,
    x: number,
    y: number,
    spin: Spin,
    first: Placement,
  ): void {
    const { weights } = this.#settings;
    const columns = this.#columns;
    copyColumns(from.columns, columns);
    const lines = lockForm(columns, form, x, y);
    const award = lines > 0 ? this.#awardFor(from, lines, spin) : undefined;
    const backToBack = award ? award.backToBack : from.backToBack;
    // A clear holds back the garbage on its way and cancels some. Without one, it all comes in.
    const pending = award ? Math.max(0, from.pending - award.attack) : 0;
    const buried = award ? from.buried : from.buried + from.pending;

    let earned = from.earned + this.#landingValue(from, y);
    if (shape === 'T' && (spin === 'none' || !award)) earned += weights.wastedT;
    if (award) earned += clearValue(award, weights);
    if (middleHeightOf(columns) + buried > this.#spawnHeight) earned += TOP_OUT;

    const { floor } = this.#beam;
    let value = earned + spareValue(spare, weights) + (backToBack >= 0 ? weights.backToBackReady : 0);
    value += stackValue(columns, buried + pending, weights, floor - value);
    if (value <= floor) return;
    this.#beam.add({
      value,
      key: keyOf(columns, spare),
      combo: award ? award.combo : NO_COMBO,
      backToBack,
      columns: columns.slice(),
      spare,
      pending,
      buried,
      earned,
      first,
    });
  }

  #awardFor(from: Position, lines: number, spin: Spin): Award {
    const isPerfectClear = from.buried === 0 && this.#columns.every((column) => column === 0);
    return awardFor(this.#ruleSet, { lines, spin, isPerfectClear }, from, 1);
  }

  /** What locking at a height is worth, with the level's error of judgement if this is the piece in play. */
  #landingValue(from: Position, y: number): number {
    const { weights, error, random } = this.#settings;
    const height = y + from.buried;
    let value = height * weights.landingHeight;
    if (height >= VISIBLE_HEIGHT) value += TOP_OUT;
    if (error > 0 && !from.first) value += below(random, error);
    return value;
  }
}
