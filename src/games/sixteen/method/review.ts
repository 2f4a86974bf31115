// A played game beside the method. A move is a mistake only if the method has another, and it is seen to cost.

import { areHome, copyBoard, isSorted, type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { applyMove, inverseOf, rotationsIn, type SixteenMove } from '../engine/move.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import { simplifyMoves } from '../solver/plan.js';
import { carriedOff, isScattered, MOST_MOVES_AWAY } from './finished-work.js';
import { planByMethod } from './plan.js';
import { type Split, splitsOf, stageStarts } from './stages.js';
import type { Advice } from './tutor.js';
import { Workbench } from './workbench.js';

export type Fault =
  | { readonly reason: 'brokeWork'; readonly tile: number; readonly finished: readonly number[] }
  | { readonly reason: 'undone' | 'undidGoodMove' }
  | { readonly reason: 'longStage'; readonly split: Split };

export type Slip = Fault & {
  /** How many moves came before it. */
  readonly index: number;
  readonly played: SixteenMove;
  readonly better: SixteenMove;
};

/** A plan that was made after `from` moves, and how many of its own the player went on to make. */
interface Route {
  readonly from: number;
  readonly way: readonly Advice[];
  readonly followed: number;
}

const UNDONE: Fault = { reason: 'undone' };
const UNDID_GOOD_MOVE: Fault = { reason: 'undidGoodMove' };

/** Each costs a plan, and nobody reads more. */
export const MOST_SLIPS = 200;

/** A single tile is as often home by luck. */
const LEAST_WORK = 2;

/** A long stage takes twice the method's moves, and at least so many more. */
const LEAST_EXCESS = 10;

export class Review {
  readonly moves: readonly SixteenMove[];
  readonly splits: readonly Split[];
  /** In the order played. */
  readonly slips: Slip[] = [];
  readonly #routes: Route[] = [];
  readonly #doorFrom: number;
  readonly #isSolved: boolean;

  constructor({ rules, options, seed, log, ticks, state }: ReadonlySixteenMatch) {
    const deal = rules.start(options, seed).board;
    this.moves = rotationsIn(log);
    this.splits = splitsOf(deal, log, ticks);
    this.#doorFrom = stageStarts(deal, this.moves).door ?? Number.POSITIVE_INFINITY;
    this.#isSolved = isSorted(state.board);
    this.wayFrom(0, deal);
    this.#findSlips(deal);
  }

  /** What the method does from the board that stood after so many moves. Like the tutor, it keeps to a plan. */
  wayFrom(index: number, board: ReadonlyBoard): readonly Advice[] {
    const kept = this.#routes.find(({ from, followed }) => from <= index && index <= from + followed);
    if (kept) return kept.way.slice(index - kept.from);
    const past = { isBeforeDoor: index < this.#doorFrom, played: this.moves.slice(0, index) };
    const steps = planByMethod(board, 'human', past);
    const way = steps.flatMap((step) => step.cues.map((cue) => ({ step, cue })));
    const followed = way.findIndex(({ cue }, at) => !isSame(board, cue.move, this.moves[index + at]));
    if (way.length > 0)
      this.#routes.push({ from: index, way, followed: followed < 0 ? way.length - 1 : followed });
    return way;
  }

  #findSlips(deal: ReadonlyBoard): void {
    const board = copyBoard(deal);
    const bench = new Workbench(deal);
    let finished: readonly number[] = [];
    let longStage: Split | undefined;
    let undoing: 'ofSlip' | 'ofGoodMove' | undefined;
    for (const [index, move] of this.moves.entries()) {
      if (this.slips.length === MOST_SLIPS) return;
      const begun = this.splits.find(({ from }) => from === index);
      if (begun) longStage = isLong(begun) ? begun : undefined;
      if (areHome(board, finished)) finished = bench.finished;
      const broken = this.#breakAt(index, board, finished);
      // Of two moves that cancel, the first is at fault unless it was the method's.
      const isUndone: boolean = !undoing && cancel(board, move, this.moves[index + 1]);
      const fault = broken ?? (isUndone ? UNDONE : undoing === 'ofGoodMove' ? UNDID_GOOD_MOVE : undefined);
      const isNoted: boolean = fault !== undefined && this.#note(index, board, fault);
      undoing = isUndone ? (isNoted ? 'ofSlip' : 'ofGoodMove') : undefined;
      if (!isNoted && longStage && this.#note(index, board, { reason: 'longStage', split: longStage }))
        longStage = undefined;
      if (broken) finished = [];
      applyMove(board, move);
      bench.play(move);
    }
  }

  #breakAt(index: number, board: ReadonlyBoard, finished: readonly number[]): Fault | undefined {
    const ahead = this.moves.slice(index, index + 1 + MOST_MOVES_AWAY);
    const tile = carriedOff(board, ahead[0] as SixteenMove, finished);
    if (tile === undefined || finished.length < LEAST_WORK || isScattered(board, finished)) return undefined;
    const later = copyBoard(board);
    const staysScattered = ahead.every((move) => applyMove(later, move) && isScattered(later, finished));
    return staysScattered ? { reason: 'brokeWork', tile, finished } : undefined;
  }

  /** Returns whether the fault stands. */
  #note(index: number, board: ReadonlyBoard, fault: Fault): boolean {
    const played = this.moves[index] as SixteenMove;
    const method = this.wayFrom(index, board);
    const better = method[0]?.cue.move;
    if (!better || isSame(board, better, played)) return false;
    // Whoever is home sooner than the method has a way of their own.
    const isOwnWay = this.#isSolved && this.moves.length - index <= method.length;
    if (isOwnWay && (fault.reason === 'brokeWork' || fault.reason === 'longStage')) return false;
    this.slips.push({ ...fault, index, played, better });
    return true;
  }
}

function isLong({ moves, methodMoves }: Split): boolean {
  return moves >= Math.max(2 * methodMoves, methodMoves + LEAST_EXCESS);
}

function cancel(board: ReadonlyBoard, first: SixteenMove, second: SixteenMove | undefined): boolean {
  return second !== undefined && simplifyMoves(sizeOf(board), [first, second]).length === 0;
}

/** On a line of two, both ways are the same. */
function isSame(board: ReadonlyBoard, first: SixteenMove, second: SixteenMove | undefined): boolean {
  return cancel(board, inverseOf(first), second);
}
