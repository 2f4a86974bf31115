import { unwrap } from '../../../../engine/result.js';
import { BOARD_WIDTH, isLineBlank } from '../../engine/board.js';
import type { TetrisMove } from '../../engine/move.js';
import type { RuleSet } from '../../engine/rule-sets.js';
import { tetrisRules } from '../../engine/rules.js';
import { deal } from '../../engine/spawn.js';
import type { TetrisState, Well } from '../../engine/state.js';
import { modeOf } from '../../engine/variant.js';
import { type Columns, columnsOf, countBits, countCells, fullRows, withoutLowest } from '../columns.js';
import { PIECE_CELLS } from '../forms.js';
import type { Plan } from '../plan.js';
import { type Placement, routeTo } from '../route.js';
import { MAX_LINES } from './gaps.js';
import { type Hand, PerfectClearSearch, type SearchLimits } from './search.js';

export interface PerfectClearRequest {
  readonly state: TetrisState;
  /** The most pieces to place, looking past the previews if that takes more. Without it, those in view. */
  readonly pieces?: number | undefined;
  /** Whether to count on each piece lying on the stack before it can be moved. */
  readonly isGrounded?: boolean;
}

/** As many as fill four empty lines. */
const MAX_PIECES = (MAX_LINES * BOARD_WIDTH) / PIECE_CELLS;

/** A plan for each piece of the shortest perfect clear of at most four lines in the player's well, if there is one. */
export function findPerfectClear(
  { state, pieces, isGrounded = false }: PerfectClearRequest,
  isCancelled: () => boolean = () => false,
): Plan[] | undefined {
  const { ruleSet } = modeOf(state);
  const [well] = state.wells;
  const hand = handOf(ruleSet, well, Math.min(pieces ?? 0, MAX_PIECES));
  if (!hand || state.outcome) return undefined;
  const limit = pieces ?? 1 + Number(hand.spare !== undefined) + hand.queue.length;
  const placements = shortestClear(ruleSet, columnsOf(well.board), hand, limit, { isGrounded, isCancelled });
  return placements && plansFor(state, placements);
}

/** The placements of the shortest perfect clear that takes at most `limit` pieces. It knows nothing of garbage. */
export function shortestClear(
  ruleSet: RuleSet,
  columns: Columns,
  hand: Hand,
  limit: number,
  limits: SearchLimits,
): Placement[] | undefined {
  const filled = countCells(columns);
  for (const rows of rowsToClear(columns)) {
    const count = (countBits(rows) * BOARD_WIDTH - filled) / PIECE_CELLS;
    if (!Number.isInteger(count) || count === 0 || count > limit) continue;
    const search = new PerfectClearSearch(ruleSet, hand, count, limits);
    const placements = search.find(columns, rows);
    if (placements) return placements;
  }
  return undefined;
}

/**
 * Each set of rows that a perfect clear could take, as bits, smallest first. It has every row in use, and perhaps
 * blank ones beside those or on the floor. So a blank row under a floating stack may be filled or left.
 */
function rowsToClear(columns: Columns): number[] {
  const linesOf = (rows: number): number => countBits(rows & ~fullRows(columns));
  const sets = new Set([columns.reduce((rows, column) => rows | column)]);
  for (const rows of sets) {
    if (linesOf(rows) >= MAX_LINES) continue;
    for (let more = ((rows << 1) | (rows >>> 1) | 1) & ~rows; more !== 0; more = withoutLowest(more)) {
      sets.add(rows | (more & -more));
    }
  }
  return [...sets].filter((rows) => linesOf(rows) <= MAX_LINES);
}

/** The pieces in view, and as many more from the deal as placing `pieces` could call on. */
function handOf(ruleSet: RuleSet, well: Well, pieces: number): Hand | undefined {
  const { piece, hold, isHoldUsed } = well;
  const queue = [...well.previews];
  let { dealer } = well;
  while (queue.length < pieces) {
    const dealt = deal(ruleSet, dealer, queue.at(-1));
    queue.push(dealt.piece);
    dealer = dealt.dealer;
  }
  const spare = ruleSet.hasHold ? (hold ?? queue.shift()) : undefined;
  return piece && { piece, spare, isHoldUsed, queue };
}

/** Plays the placements out. Nothing if garbage comes in, or the game ends, before the board is empty. */
function plansFor(start: TetrisState, placements: readonly Placement[]): Plan[] | undefined {
  const plans: Plan[] = [];
  let state = start;
  for (const found of placements) {
    const placement = { ...found, holds: found.holds || found.shape !== state.wells[0].piece?.shape };
    const moves = routeTo(state, 0, placement);
    if (!moves) return undefined;
    plans.push({ ...placement, moves });
    state = afterMoves(state, moves);
  }
  return state.wells[0].board.every(isLineBlank) ? plans : undefined;
}

function afterMoves(state: TetrisState, moves: readonly TetrisMove[]): TetrisState {
  return moves.reduce((now, move) => unwrap(tetrisRules.play(now, move)), state);
}
