import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { reverseMoves, type SixteenMove } from '../engine/move.js';
import { simplifyMoves } from '../solver/plan.js';
import { buildWithBelt } from './belt.js';
import { doorState, finishLastRow } from './door.js';
import { buildRows, findRepair, stageAt } from './lift.js';
import { type Method, movesOf, type Step } from './step.js';
import { Workbench } from './workbench.js';

/** What a board alone does not tell. */
export interface Past {
  /** A learner lifts the guest home like any tile, and starts the door with it. Otherwise the door brings it home. */
  readonly isBeforeDoor?: boolean;
  /** The last few moves, oldest first. Those that broke finished work are taken back. */
  readonly recent?: readonly SixteenMove[];
}

/** The steps that sort a solvable board, from wherever it has got to. None for a sorted one. */
export function planByMethod(board: ReadonlyBoard, method: Method = 'human', past: Past = {}): Step[] {
  const bench = new Workbench(board);
  if (method === 'human') takeBack(bench, board, past);
  const isAtDoor = !past.isBeforeDoor && doorState(bench) !== undefined;
  if (!isAtDoor && method === 'belt') buildWithBelt(bench);
  else if (!isAtDoor) buildRows(bench, bench.lastRowStart - (past.isBeforeDoor ? 0 : 1));
  finishLastRow(bench, isAtDoor);
  return bench.steps;
}

/** A step as it is printed. */
export interface WrittenStep extends Pick<Step, 'stage' | 'tile'> {
  readonly moves: readonly SixteenMove[];
}

/** The plan as a practised player has it: where one step ends with what the next undoes, both leave that out. */
export function solveByMethod(board: ReadonlyBoard, method: Method): WrittenStep[] {
  const steps = planByMethod(board, method);
  let moves: SixteenMove[] = [];
  let owners: Step[] = [];
  for (const step of steps) {
    const before = moves;
    moves = simplifyMoves(sizeOf(board), [...before, ...movesOf([step])]);
    const changed = moves.findIndex(
      ({ direction, line }, index) => direction !== before[index]?.direction || line !== before[index].line,
    );
    owners = moves.map((_, index) => (changed < 0 || index < changed ? (owners[index] as Step) : step));
  }
  return [...new Set(owners)].map((step) => ({
    stage: step.stage,
    tile: step.tile,
    moves: moves.filter((_, index) => owners[index] === step),
  }));
}

/** The door moves the guest, so it does not count. */
function workDone(bench: Workbench): number {
  return Math.min(findRepair(bench).progress, bench.lastRowStart - 1);
}

function takeBack(bench: Workbench, board: ReadonlyBoard, { recent = [], isBeforeDoor }: Past): void {
  const wayBack = reverseMoves(recent);
  const earlier = new Workbench(board);
  const done = [workDone(earlier)];
  for (const move of wayBack) {
    earlier.play(move);
    done.push(workDone(earlier));
  }
  const most = Math.max(...done);
  const count = done.indexOf(most);
  // A tile or so is as soon placed again.
  if (2 * (most - workDone(bench)) <= count) return;
  const wasAtDoor = most === bench.lastRowStart - 1 && !isBeforeDoor;
  bench.begin(wasAtDoor ? 'door' : stageAt(bench, most), undefined, most);
  for (const move of wayBack.slice(0, count)) {
    const { axis, line, offset } = bench.fromReal(move);
    bench.turn('takeBack', axis, line, offset);
  }
}
