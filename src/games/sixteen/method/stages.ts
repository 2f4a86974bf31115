// A solve, stage by stage.

import type { TimedMove } from '../../../engine/timeline.js';
import { copyBoard, isSorted, type ReadonlyBoard } from '../engine/board.js';
import { applyMove, isRotation, rotationsIn, type SixteenMove } from '../engine/move.js';
import { doorState, isAtParity } from './door.js';
import { planByMethod } from './plan.js';
import { HUMAN_STAGES, type HumanStage, movesOf } from './step.js';
import { Workbench } from './workbench.js';

export interface Split {
  readonly stage: HumanStage;
  /** How many moves had been played when it began. */
  readonly from: number;
  readonly moves: number;
  readonly ticks: number;
  /** What the method takes for this stage, from the board that the player began it with. */
  readonly methodMoves: number;
}

/** A lift moves the door twice. */
const DOOR_MOVES_OF_A_LIFT = 2;

/** How many moves had been played when each stage was first reached. */
export function stageStarts(
  deal: ReadonlyBoard,
  moves: readonly SixteenMove[],
): Partial<Record<HumanStage, number>> {
  const bench = new Workbench(deal);
  const starts: Partial<Record<HumanStage, number>> = { top: 0 };
  /** Since only the guest was missing. Some lift it home, and some go straight on to the door. */
  let nearly: { from: number; doorMoves: number } | undefined;
  for (let played = 0; played <= moves.length && starts.parity === undefined; played++) {
    const move = moves[played - 1];
    if (move) bench.play(move);
    if (move && nearly && bench.fromReal(move).axis === 'column') nearly.doorMoves++;
    if (bench.progress >= bench.cols && bench.rows > 2) starts.lift ??= played;
    if (doorState(bench) === 'shut') nearly ??= { from: played, doorMoves: 0 };
    if (nearly && nearly.doorMoves > DOOR_MOVES_OF_A_LIFT) starts.door ??= nearly.from;
    if (bench.progress >= bench.lastRowStart) starts.door ??= played;
    if (starts.door !== undefined && isAtParity(bench)) starts.parity = played;
  }
  return starts;
}

/** The stages that a game spent moves on. Their moves and ticks add up to the game's. */
export function splitsOf(
  deal: ReadonlyBoard,
  log: readonly TimedMove<SixteenMove>[],
  ticks: number,
): Split[] {
  const timed = log.filter(({ move }) => isRotation(move));
  const moves = rotationsIn(timed);
  const starts = stageStarts(deal, moves);
  const spans = HUMAN_STAGES.flatMap((stage, index) => {
    const from = starts[stage];
    const to = Math.min(
      moves.length,
      ...HUMAN_STAGES.slice(index + 1).flatMap((later) => starts[later] ?? []),
    );
    return from !== undefined && from < to ? [{ stage, from, to }] : [];
  });
  const tickAt = (played: number): number =>
    played === moves.length ? ticks : (timed[played - 1]?.tick ?? 0);
  const board = copyBoard(deal);
  return spans.map(({ stage, from, to }) => {
    const steps = planByMethod(board, 'human', { isBeforeDoor: stage === 'top' || stage === 'lift' });
    for (const move of moves.slice(from, to)) applyMove(board, move);
    // Whoever got round parity in another way did its work at the door.
    const takesInParity = stage === 'door' && isSorted(board);
    const own = steps.filter((step) => step.stage === stage || (takesInParity && step.stage === 'parity'));
    return {
      stage,
      from,
      moves: to - from,
      ticks: tickAt(to) - tickAt(from),
      methodMoves: movesOf(own).length,
    };
  });
}
