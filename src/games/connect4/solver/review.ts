import { unwrap } from '../../../engine/result.js';
import type { BoardSize } from '../engine/board.js';
import { positionAfter } from '../engine/position.js';
import { type Analysis, analysisOf, columnTasks, proofForColumns } from './analysis.js';
import type { Proof } from './proof.js';
import { runInRounds, type Task, whenChanged } from './rounds.js';

/** One move of a game, with the analysis of the position that it was played in. */
export interface ReviewedMove extends Analysis {
  /** How many discs were on the board before it: its index in the game's `moves`. */
  readonly index: number;
  readonly played: number;
  /** What the move gave up, or null while that is not proved. */
  readonly threwAway: 'win' | 'draw' | 'nothing' | null;
}

export interface ReviewedGame extends BoardSize {
  readonly moves: readonly number[];
  /** The index of the first move to review, for leaving out an opening. */
  readonly from?: number;
  /** Stops once each move is judged, without scoring every column. */
  readonly isBrief?: boolean;
}

/** Judges every move, last first, and calls `report` for a move whenever more is known about it. */
export function review(
  game: ReviewedGame,
  shouldStop: () => boolean,
  report: (move: ReviewedMove) => void = () => {},
): ReviewedMove[] {
  const { moves, from = 0 } = game;
  const steps = moves.slice(from).map((played, offset) => {
    const position = unwrap(positionAfter(game, moves.slice(0, from + offset)));
    return {
      played,
      proof: proofForColumns(position),
      publish: whenChanged(report),
    };
  });
  // Late positions are quick, and what they leave in the table speeds up the earlier ones.
  const lastFirst = steps.toReversed();
  const publishers = new Map<Task, () => void>();
  for (const tasksOf of game.isBrief ? [judgingTasks] : [judgingTasks, columnTasks]) {
    for (const { proof, played, publish } of lastFirst) {
      for (const task of tasksOf(proof, played)) publishers.set(task, () => publish(reviewOf(proof, played)));
    }
  }
  runInRounds([...publishers.keys()], shouldStop, (task) => publishers.get(task)?.());
  return steps.map(({ proof, played }) => reviewOf(proof, played));
}

/** Proves no more than it takes to say whether the move was a mistake. */
function judgingTasks(proof: Proof, played: number): Task[] {
  return [
    () => {
      proof.proveSign([played]);
      proof.proveSign();
    },
  ];
}

function reviewOf(proof: Proof, played: number): ReviewedMove {
  return {
    ...analysisOf(proof),
    index: proof.position.moves.length,
    played,
    threwAway: lossOf(proof, played),
  };
}

function lossOf(proof: Proof, played: number): ReviewedMove['threwAway'] {
  const possible = proof.sign();
  if (possible === null) return null;
  const { lower, upper } = proof.bounds([played]);
  if (Math.sign(lower) === possible) return 'nothing';
  if (Math.sign(upper) === possible) return null;
  return possible > 0 ? 'win' : 'draw';
}
