import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { reverseMoves, type SixteenMove } from '../engine/move.js';
import { simplifyMoves } from '../solver/plan.js';
import { buildWithBelt } from './belt.js';
import { doorState, finishLastRow } from './door.js';
import { buildRows, findRepair, stageAt } from './lift.js';
import { type Method, movesOf, type Stage, type Step } from './step.js';
import { Workbench } from './workbench.js';

const PLACING_STAGES: readonly Stage[] = ['top', 'lift'];

/** Further back than this, a slip is no longer one that the player remembers. */
const MAX_TAKEN_BACK = 8;

/** What a board alone does not tell. */
export interface Past {
  /** A learner lifts the guest home like any tile, and starts the door with it. Otherwise the door brings it home. */
  readonly isBeforeDoor?: boolean;
  /** The moves that led to it. The last few are taken back if they broke finished work. */
  readonly played?: readonly SixteenMove[];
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

/** The plan as a practised player has it: a step whose end the next undoes becomes part of that one. */
export function solveByMethod(board: ReadonlyBoard, method: Method): WrittenStep[] {
  const written: WrittenStep[] = [];
  for (const step of planByMethod(board, method)) {
    let moves = movesOf([step]);
    // A step that brings a tile home is kept whole, so that the tile is there when it ends.
    for (let last = written.at(-1); last && !PLACING_STAGES.includes(last.stage); last = written.at(-1)) {
      const joined = simplifyMoves(sizeOf(board), [...last.moves, ...moves]);
      if (joined.length === last.moves.length + moves.length) break;
      moves = joined;
      written.pop();
    }
    if (moves.length > 0) written.push({ stage: step.stage, tile: step.tile, moves });
  }
  return written;
}

/** The door moves the guest, so it does not count. */
function workDone(bench: Workbench): number {
  return Math.min(findRepair(bench).progress, bench.lastRowStart - 1);
}

function takeBack(bench: Workbench, board: ReadonlyBoard, { played = [], isBeforeDoor }: Past): void {
  const recent = simplifyMoves(sizeOf(board), played.slice(-2 * MAX_TAKEN_BACK)).slice(-MAX_TAKEN_BACK);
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
