import { lockPiece } from '../engine/lock.js';
import type { Mode } from '../engine/modes.js';
import { FULL_SPIN_KICK } from '../engine/motion.js';
import { type Piece, type Point, shapeCells } from '../engine/piece.js';
import type { Position } from '../engine/position.js';
import type { Lock, TetrisState, Well } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { act } from '../engine/well.js';
import { columnsOf } from '../solver/columns.js';
import { cellsCoveredBy } from '../solver/review/cover.js';
import { COACHING_TEXT } from '../text/coaching.js';
import {
  type Marks,
  speakerOf,
  startOf,
  stepOf,
  type TetrisExercise,
  type TetrisRemark,
  withMarks,
} from './exercise.js';
import type { Goal } from './goals.js';
import { Guide, type Landing, landingsOf } from './guide.js';

/** A goal, and the few pieces to meet it with. */
export interface Puzzle extends Position {
  readonly goal: Goal;
  readonly pieces: number;
  readonly hasHold: boolean;
}

/** `guided` names each key as well as showing the outline. */
export type Marking = 'guided' | 'outlined' | 'bare';

export interface Script {
  readonly task: TetrisRemark;
  readonly idea: TetrisRemark;
  readonly praise: TetrisRemark;
}

const KICKS = { none: 0, mini: 1, full: FULL_SPIN_KICK };

const coach = speakerOf(COACHING_TEXT);

/** A placement is right if the goal can still be met after it, which a search of every way on decides. */
export function goalExercise(
  puzzle: Puzzle,
  script: Script,
  marking: Marking,
): TetrisExercise & { readonly guide: Guide } {
  const { goal, pieces, hasHold, ...position } = puzzle;
  const { options, state: start } = startOf(position);
  const guide = new Guide((well) => (isDone(puzzle, well) ? undefined : wayOn(modeOf(start), puzzle, well)));
  const marksAt = (state: TetrisState): Marks | undefined => {
    const next = marking === 'bare' ? undefined : guide.next(state);
    return next && { targets: [next] };
  };
  return {
    options,
    hasHold,
    guide,
    get solution() {
      return guide.follow(start).moves;
    },
    task(state) {
      const task = withMarks(script.task, marksAt(state));
      return marking === 'guided' ? guide.cued(task) : task;
    },
    help: (state) => guide.help(state, script.idea, marksAt(state)),
    interrupt({ before, after }) {
      const { isHoldUsed, piece } = after.wells[0];
      if (!isHoldUsed || (hasHold && guide.next(after))) return undefined;
      return coach(
        ({ misses }) => (hasHold && piece ? misses.badHold(piece.shape) : misses.noHold),
        marksAt(before),
      );
    },
    judge(turn) {
      const step = stepOf(turn);
      const left = pieces - step.after.pieces;
      const fault = goal.fault?.(step, left);
      if (!fault && isDone(puzzle, step.after)) return { kind: 'passed', remark: script.praise };
      if (!fault && guide.next(turn.after)) return { kind: 'fine' };
      const marks = { ...marksAt(turn.before), wrong: step.lock.cells };
      return { kind: 'wrong', remark: withMarks(fault ?? goal.miss(step, left, turn.moves), marks) };
    },
  };
}

function isDone({ goal, pieces }: Puzzle, well: Well): boolean {
  return well.pieces > 0 && goal.isMet(well, pieces - well.pieces);
}

function wayOn(mode: Mode, puzzle: Puzzle, well: Well): Landing | undefined {
  const left = puzzle.pieces - well.pieces - 1;
  if (left < 0) return undefined;
  const canHold = puzzle.hasHold && !well.isHoldUsed;
  for (const before of canHold ? [well, act(mode, well, 'hold', 0)] : [well]) {
    const found = tidiestFirst(before).find((landing) => {
      const after = landed(mode, before, landing);
      const step = { before, after, lock: after.lastLock as Lock, shape: landing.shape };
      return !puzzle.goal.fault?.(step, left) && (isDone(puzzle, after) || wayOn(mode, puzzle, after));
    });
    if (found) return { ...found, holds: before !== well };
  }
  return undefined;
}

/** So that the way that is shown is one worth copying: no holes, and low. */
function tidiestFirst({ board, piece }: Well): Landing[] {
  if (!piece) return [];
  const untidiness = ({ cells }: Landing): number =>
    board.length * cellsCoveredBy(board, cells).length - cells.reduce((sum, [, y]) => sum + y, 0);
  return landingsOf(columnsOf(board), piece.shape)
    .map((landing) => ({ landing, rank: untidiness(landing) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ landing }) => landing);
}

function landed(mode: Mode, well: Well, { shape, rotation, cells, spin }: Landing): Well {
  const [[x, y], [dx, dy]] = [cells[0] as Point, shapeCells(shape, rotation)[0] as Point];
  const piece: Piece = { shape, colour: shape, rotation, x: x - dx, y: y - dy };
  return lockPiece(mode, { ...well, control: { ...well.control, kick: KICKS[spin] } }, piece, 0);
}
