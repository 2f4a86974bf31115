import { type Result, unwrap } from '../../../engine/result.js';
import type { JobContext } from '../../../worker/job.js';
import type { Connect4Level } from '../engine/options.js';
import type { NoPuzzle } from '../engine/problem.js';
import { type Analysis, analyse } from './analysis.js';
import { quickestWin } from './best-line.js';
import { type Connect4Choice, chooseMove } from './opponent.js';
import { type Connect4Puzzle, dailyPuzzle, dealPuzzle, type PuzzleOrder } from './puzzle.js';
import { type Refutation, refute } from './refutation.js';
import { type ReviewedGame, type ReviewedMove, review } from './review.js';
import { joinTable, type SharedTable, sharedSearcher } from './searcher.js';
import type { Connect4Line } from './solution.js';
import { unfinishedPosition } from './solve.js';

interface MoveRequest extends Connect4Line {
  readonly level: Connect4Level;
  readonly seed: string;
}

/** A column tried in a position that must be won with `discsLeft` discs, this one included. */
interface PuzzleTry extends Connect4Line {
  readonly column: number;
  readonly discsLeft: number;
}

/** An early position on a large board is never solved: without a limit, such a job runs until cancelled. */
interface TimeLimit {
  readonly seconds?: number;
}

interface LongSearch extends TimeLimit {
  /** Present on the second core: the table that the first is searching with. */
  readonly table?: SharedTable;
}

interface AnalysisRequest extends Connect4Line, LongSearch {
  readonly wantsLine?: boolean;
}

/** A search that is over sooner than this is not worth another thread. */
const NODES_ALONE = 200_000;

export const jobs = {
  move({ level, seed, ...line }: MoveRequest, context: JobContext): Connect4Choice {
    return chooseMove(unwrap(unfinishedPosition(line)), { level, seed, shouldStop: stopper({}, context) });
  },

  analyse(request: AnalysisRequest, context: JobContext<Analysis>): Analysis {
    const report = (analysis: Analysis): void => context.report(analysis);
    const shouldStop = onTwoCores('analyse', request, context);
    return analyse(unwrap(unfinishedPosition(request)), shouldStop, report, request.wantsLine);
  },

  review(request: ReviewedGame & LongSearch, context: JobContext<ReviewedMove>): ReviewedMove[] {
    return review(request, onTwoCores('review', request, context), (move) => context.report(move));
  },

  dailyPuzzle({ date }: { readonly date: string }): Connect4Puzzle {
    return dailyPuzzle(date);
  },

  puzzle({ seed, ...order }: PuzzleOrder & { readonly seed: string }): Result<Connect4Puzzle, NoPuzzle> {
    return dealPuzzle(order, seed);
  },

  quickestWin({ column, ...line }: Connect4Line & { readonly column?: number }): number[] {
    return quickestWin(unwrap(unfinishedPosition(line)), column);
  },

  refute({ column, discsLeft, ...line }: PuzzleTry, context: JobContext): Refutation | null {
    return refute(unwrap(unfinishedPosition(line)), column, discsLeft, stopper({}, context));
  },
};

/**
 * A stopper that has a second core run the same job, once it turns out to be long. That thread's answers are dropped:
 * this one finds what it has proved in their table.
 */
function onTwoCores(
  job: 'analyse' | 'review',
  request: LongSearch,
  context: Pick<JobContext, 'isCancelled' | 'runBeside'>,
): () => boolean {
  const shouldStop = stopper(request, context);
  if (request.table) {
    joinTable(request.table);
    return shouldStop;
  }
  const searcher = sharedSearcher();
  let lastAlone = searcher.nodes + NODES_ALONE;
  return () => {
    if (context.runBeside && searcher.nodes > lastAlone) {
      lastAlone = Infinity;
      const { table } = searcher;
      if (table) context.runBeside(job, { ...request, table });
    }
    return shouldStop();
  };
}

function stopper({ seconds = Infinity }: TimeLimit, context: Pick<JobContext, 'isCancelled'>): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => context.isCancelled() || performance.now() > deadline;
}

export type Connect4Jobs = typeof jobs;
