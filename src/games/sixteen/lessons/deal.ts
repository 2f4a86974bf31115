// The part of a solve that a round is about, and a board that stands at its start.

import { range } from '../../../engine/numbers.js';
import { areHome, createBoard, isSorted, type ReadonlyBoard } from '../engine/board.js';
import { dealBoard } from '../engine/deal.js';
import { boardAfter, type SixteenMove } from '../engine/move.js';
import { doorOf } from '../method/door.js';
import { planByMethod } from '../method/plan.js';
import { type Method, movesOf, type Step } from '../method/step.js';

/** Whether the board is as far on as a round asks. `tile` is the one that the round began with. */
export type Goal = (board: ReadonlyBoard, tile: number) => boolean;

export const GOALS = {
  tile: (board, tile) => areHome(board, range(1, tile)),
  row: (board, tile) => areHome(board, range(1, Math.ceil(tile / board.length) * board.length)),
  allButLastRow: (board) => areHome(board, range(1, board.length * (board.length - 1))),
  firstBelt: (board) => areHome(board, range(1, board.length - 1)),
  held: (board, tile) => doorOf(board)?.held === tile,
  placed: (board, tile) => board.at(-1)?.[doorOf(board)?.places.indexOf(tile) ?? -1] === tile,
  sorted: isSorted,
} satisfies Record<string, Goal>;

/** Every board here is square. */
export interface Part {
  readonly side: number;
  readonly method?: Method;
  /** A move that mixes a sorted board, or a test for the step to start at, given the steps from there on. */
  readonly start: SixteenMove | ((step: Step, rest: readonly Step[], index: number) => boolean);
  readonly goal: Goal;
}

export interface Position {
  readonly deal: ReadonlyBoard;
  /** The method's moves from the deal to the board. The tutor tells the stage by them. */
  readonly given: readonly SixteenMove[];
  readonly board: ReadonlyBoard;
}

export function dealPart({ side, method, start }: Part, seed: string): Position {
  if (typeof start !== 'function') {
    const board = boardAfter(createBoard(side, side), [start]);
    return { deal: board, given: [], board };
  }
  for (let attempt = 0; ; attempt++) {
    const deal = dealBoard({ rows: side, cols: side }, `${attempt}:${seed}`);
    const steps = planByMethod(deal, method, { isBeforeDoor: true });
    const first = steps.findIndex((step, index) => start(step, steps.slice(index), index));
    if (first < 0) continue;
    const given = movesOf(steps.slice(0, first));
    return { deal, given, board: boardAfter(deal, given) };
  }
}
