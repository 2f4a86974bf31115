import type { ReadonlyBoard } from '../../engine/board.js';
import { hasCell, isSameCells, type Point, SHAPES } from '../../engine/piece.js';
import { spawnPiece } from '../../engine/spawn.js';
import type { TetrisState } from '../../engine/state.js';
import { modeOf } from '../../engine/variant.js';
import { columnsOf } from '../columns.js';
import { cellsOf } from '../forms.js';
import { LandingFinder } from '../landings.js';
import { isOpener } from '../opener-book.js';
import { findPerfectClear } from '../perfect-clear/find.js';
import { choosePlacement, fallsWhileThinking, type Plan } from '../plan.js';
import { type Placement, routeTo } from '../route.js';
import type { Choice, SearchSettings } from '../search.js';
import { cellsCoveredBy, isWell, rowsFilledBy, wasMeant } from './cover.js';
import type { Turn } from './turns.js';

export type Reason = 'hole' | 'coveredWell' | 'missedTSpin' | 'missedPerfectClear';

/** Something true of a placement, and the cells that show it on the board before it. */
interface Fault {
  readonly reason: Reason;
  readonly cells: readonly Point[];
}

export interface PieceMistake extends Fault {
  readonly better: Plan;
}

/**
 * By how much, in the units of the weights, the bot's line of play must beat the best that follows the player's.
 * The bot can mend a hole that a player was seen to leave, so there its line need only not be far worse.
 */
const MARGINS = { cover: -300, spin: 150 };

/** A longer perfect clear cannot be seen on the board. */
const PERFECT_CLEAR_PIECES = 4;

/** In these, a spin or a perfect clear earns nothing that counts. */
const PLAYED_FOR_TIME: readonly string[] = ['sprint', 'dig', 'survival'];

/** What was clearly wrong with a turn, if anything. The `later` turns can only excuse it. */
export function mistakeIn(
  turn: Turn,
  later: readonly Turn[],
  isCancelled: () => boolean,
): PieceMistake | undefined {
  const { before, played, lock, after } = turn;
  const { board } = before.wells[0];
  const isInNewGarbage = played.cells.some(([, y]) => y >= board.length);
  if (isInNewGarbage || after.outcome === 'won' || lock.isPerfectClear) return undefined;
  const isBigClear = lock.lines === 4 || (lock.spin !== 'none' && lock.lines > 0);
  const wantsBonus = !isBigClear && modeOf(before).ruleSet.bonuses && !PLAYED_FOR_TIME.includes(before.mode);
  const cover = coverFault(turn, later);
  const spin = wantsBonus ? spinFault(turn) : undefined;
  const hadOtherPlan = later.some(
    ({ lock: next }, index) =>
      next.isPerfectClear || (index < SHAPES.length && next.spin === 'full' && next.lines > 1),
  );
  const clear = wantsBonus && !hadOtherPlan ? shortPerfectClear(before) : undefined;
  if (!(cover ?? spin ?? clear) || findPerfectClear({ state: after }, isCancelled)) return undefined;
  if (clear)
    return { ...(cover ?? spin ?? { reason: 'missedPerfectClear', cells: clear.cells }), better: clear };
  const fault = (cover ?? spin) as Fault;
  const isClean = (cells: readonly Point[]): boolean => cellsCoveredBy(board, cells).length === 0;
  const better = cover
    ? betterBy(MARGINS.cover, turn, isClean, isCancelled)
    : betterBy(MARGINS.spin, turn, (cells) => isSameCells(cells, fault.cells), isCancelled);
  return better && { ...fault, better };
}

/** The well's own cells are no holes: covering them has a reason of its own. */
function coverFault(turn: Turn, later: readonly Turn[]): Fault | undefined {
  const { board } = turn.before.wells[0];
  const covered = cellsCoveredBy(board, turn.played.cells);
  if (covered.length === 0 || wasMeant(covered, turn, later)) return undefined;
  if (roofsSlot(turn, covered) || buildsOpener(turn, later)) return undefined;
  const holes = covered.filter(([x]) => !isWell(board, x));
  return holes.length > 0 ? { reason: 'hole', cells: holes } : { reason: 'coveredWell', cells: covered };
}

/** Whether a T can now spin in under the new roof, and clear lines. */
function roofsSlot({ before, played }: Turn, covered: readonly Point[]): boolean {
  const board = boardWith(before, played);
  return tSpinsOn(before, board).some((slot) => slot.some((cell) => hasCell(covered, cell)));
}

/** Whether the stack takes an opener's shape within a bag, and before any line goes. */
function buildsOpener(turn: Turn, later: readonly Turn[]): boolean {
  return [turn, ...later]
    .slice(0, SHAPES.length)
    .filter(({ before }) => before.wells[0].lines === turn.before.wells[0].lines)
    .some(({ before, played }) => isOpener(boardWith(before, played)));
}

/** A T-spin of two lines or more was there to be played, and now the T or the slot has gone. */
function spinFault({ before, played, after }: Turn): Fault | undefined {
  const { board, piece, hold, previews } = before.wells[0];
  if (piece?.shape !== 'T' && (hold ?? previews[0])?.shape !== 'T') return undefined;
  const slotOn = (stack: ReadonlyBoard): Point[] | undefined =>
    tSpinsOn(before, stack).find((cells) => rowsFilledBy(stack, cells).length > 1);
  const cells = slotOn(board);
  const isGone = played.shape === 'T' || !slotOn(after.wells[0].board);
  return cells && isGone ? { reason: 'missedTSpin', cells } : undefined;
}

function shortPerfectClear(state: TetrisState): Plan | undefined {
  const isGrounded = fallsWhileThinking(modeOf(state), state.wells[0]);
  return findPerfectClear({ state, pieces: PERFECT_CLEAR_PIECES, isGrounded })?.[0];
}

/** The bot's best on the cells that it `allows`. Nothing if it would itself have played as the player did. */
function betterBy(
  margin: number,
  { before, played }: Turn,
  allows: (cells: readonly Point[]) => boolean,
  isCancelled: () => boolean,
): Plan | undefined {
  const choose = (overrides: Partial<SearchSettings>): Choice | undefined =>
    choosePlacement({ state: before, well: 0, level: 'expert', seed: '' }, isCancelled, overrides);
  const isPlayed = ({ cells }: Placement): boolean => isSameCells(cells, played.cells);
  const free = choose({});
  if (!free || isPlayed(free.placement)) return undefined;
  const best = allows(free.placement.cells) ? free : choose({ allows: ({ cells }) => allows(cells) });
  // The player did get the piece there, however fast it fell.
  const own = best && choose({ allows: isPlayed, isGrounded: false });
  if (!own || best.value - own.value < margin) return undefined;
  const moves = routeTo(before, 0, best.placement);
  return moves && { ...best.placement, moves };
}

/** The cells of each full T-spin that would clear a line, by the rules of `state`. */
function tSpinsOn(state: TetrisState, board: ReadonlyBoard): Point[][] {
  const { ruleSet } = modeOf(state);
  const slots: Point[][] = [];
  const piece = spawnPiece(ruleSet, 'T');
  new LandingFinder(ruleSet, false).find(columnsOf(board), piece, true, 0, (form, x, y, spin) => {
    if (spin === 'full') slots.push(cellsOf(ruleSet, form, x, y));
  });
  return slots.filter((cells) => rowsFilledBy(board, cells).length > 0);
}

/** With any full lines still in it, so that cells keep their places. */
function boardWith({ wells: [{ board }] }: TetrisState, { cells, shape }: Placement): ReadonlyBoard {
  return board.map((line, y) => line.map((cell, x) => (hasCell(cells, [x, y]) ? shape : cell)));
}
