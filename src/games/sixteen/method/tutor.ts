import { copyBoard, type Place, type ReadonlyBoard } from '../engine/board.js';
import { applyMove, type SixteenMove } from '../engine/move.js';
import { planByMethod } from './plan.js';
import { stageStarts } from './stages.js';
import type { Cue, Method, Step } from './step.js';

/** The next move, in its step. */
export interface Advice {
  readonly step: Step;
  readonly cue: Cue;
}

/** What is pointed out on a board. */
export interface Marks {
  /** They turn grey. */
  readonly finished: readonly number[];
  readonly tile?: number | undefined;
  readonly slot?: Place | undefined;
  readonly hand?: Place | undefined;
  readonly move?: SixteenMove | undefined;
}

export function marksOf({ step: { finished, tile }, cue: { slot, hand, move } }: Advice): Marks {
  return { finished, tile, slot, hand, move };
}

/** Follows one game. It keeps to its plan for as long as the board is on it, undo included, and else plans anew. */
export class Tutor {
  readonly #deal: ReadonlyBoard;
  readonly #method: Method;
  #route: (Advice & { readonly board: string })[] = [];
  #at = 0;

  constructor(deal: ReadonlyBoard, method: Method = 'human') {
    this.#deal = deal;
    this.#method = method;
  }

  /** `played` led from the deal to `board`. Undefined once it is sorted. */
  advise(board: ReadonlyBoard, played: readonly SixteenMove[]): Advice | undefined {
    const key = String(board);
    // A plan may pass a board twice, so the nearest place on it counts.
    const near = [this.#at, this.#at + 1, this.#at - 1].find((at) => this.#route[at]?.board === key);
    if (near === undefined) this.#plan(board, played);
    this.#at = near ?? 0;
    return this.#route[this.#at];
  }

  #plan(board: ReadonlyBoard, played: readonly SixteenMove[]): void {
    const steps = planByMethod(board, this.#method, {
      isBeforeDoor: this.#method === 'human' && stageStarts(this.#deal, played).door === undefined,
      played,
    });
    const ahead = copyBoard(board);
    this.#route = steps.flatMap((step) =>
      step.cues.map((cue) => {
        const stop = { step, cue, board: String(ahead) };
        applyMove(ahead, cue.move);
        return stop;
      }),
    );
  }
}
