import { type Piece, SHAPES, type Shape } from '../../engine/piece.js';
import { pendingLines, type TetrisState, type Well } from '../../engine/state.js';
import { modeOf } from '../../engine/variant.js';
import { columnsOf, tallestOf } from '../columns.js';
import { dropTick } from '../pilot.js';
import { fallsWhileThinking, type Plan, type PlanRequest, planPlacement, rewardsAttack } from '../plan.js';
import { routeTo } from '../route.js';
import { MasterTree, type Situation } from './tree.js';
import { DUELLING, type DuelWeights } from './weights.js';

/** As `planPlacement`, for every level. It serves one well at a time best, since it remembers the master's last plan. */
export type PiecePlanner = (
  request: PlanRequest,
  isCancelled?: () => boolean,
  overrides?: { readonly isGrounded?: boolean },
) => Plan | undefined;

/** The lines of play that the master follows at each depth. This is its whole budget, so answers repeat. */
const MASTER_WIDTH = 256;

/** Time for its plan to be made and to reach the screen, on a slow machine. */
const THINKING_TICKS = 16;

/** The tree, once it has played the last plan. */
interface Kept {
  readonly tree: MasterTree;
  readonly isGrounded: boolean;
  /** The count of pieces placed that it expects, and of pieces in hand that it knows. */
  readonly pieces: number;
  readonly known: number;
}

/** `width` and `weights` are the master's. */
export function createPlanner(width: number = MASTER_WIDTH, weights: DuelWeights = DUELLING): PiecePlanner {
  let kept: Kept | undefined;
  return (request, isCancelled = () => false, overrides = {}) => {
    const { state, well: index, level } = request;
    const mode = modeOf(state);
    if (level !== 'master' || !rewardsAttack(mode)) return planPlacement(request, isCancelled, overrides);
    const well = state.wells[index];
    if (!well?.piece || state.outcome) return undefined;
    const { isGrounded = fallsWhileThinking(mode, well, THINKING_TICKS) } = overrides;
    const situation = situationOf(state, well, well.piece);
    const goesOn = kept?.pieces === well.pieces && kept.isGrounded === isGrounded;
    const garbageLimit = mode.garbageLimits?.lines ?? Infinity;
    const tree =
      (kept && goesOn ? caughtUp(kept, situation) : undefined) ??
      new MasterTree(situation, { ruleSet: mode.ruleSet, weights, isGrounded, garbageLimit });
    kept = undefined;

    tree.think(width, { rivalHeight: loadOf(state.wells[1 - index]), isCancelled });
    for (const placement of tree.suggest()) {
      const moves = routeTo(state, index, placement);
      if (!moves) continue;
      tree.play(placement);
      const known = situation.queue.length + Number(well.hold !== undefined) - 1;
      if (!isCancelled()) kept = { tree, isGrounded, pieces: well.pieces + 1, known };
      return { ...placement, moves };
    }
    return undefined;
  };
}

/** The kept tree with the pieces that have come into view, unless something else has changed too. */
function caughtUp({ tree, known }: Kept, situation: Situation): MasterTree | undefined {
  const { hold, queue } = situation;
  for (const shape of queue.slice(hold ? known - 1 : known)) tree.addPiece(shape);
  return tree.isAt(situation) ? tree : undefined;
}

function situationOf(state: TetrisState, well: Well, piece: Piece): Situation {
  const { board, hold, previews, combo, backToBack, isHoldUsed, pending, readyAt = [] } = well;
  const queue = [piece, ...previews].map(({ shape }) => shape);
  const locksAt = dropTick(state, well, 'master');
  const waiting = readyAt.filter((tick) => tick > locksAt).length;
  return {
    board,
    hold: hold?.shape,
    queue,
    bag: bagAfter(isHoldUsed ? queue.slice(1) : queue, well.dealer.letters.length),
    combo,
    backToBack,
    pending: pendingLines(well),
    delayed: pending.slice(pending.length - waiting).reduce((sum, lines) => sum + lines, 0),
    piece,
    isHoldUsed,
  };
}

/** What a player who counts knows of the bag: it has `left` pieces, and none of those that it has just dealt. */
function bagAfter(dealt: readonly Shape[], left: number): Shape[] | undefined {
  if (left === 0) return [];
  const gone = dealt.slice(left - SHAPES.length);
  const bag = SHAPES.filter((shape) => !gone.includes(shape));
  return bag.length === left ? bag : undefined;
}

/** The height of a well's stack, with the garbage on its way. */
function loadOf(well: Well | undefined): number {
  return well ? tallestOf(columnsOf(well.board)) + pendingLines(well) : 0;
}
