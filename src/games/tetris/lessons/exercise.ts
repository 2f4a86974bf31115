import type { Exercise, Lesson, Listener, Remark, Round, Turn, Verdict } from '../../../controller/lesson.js';
import { unwrap } from '../../../engine/result.js';
import type { Translated } from '../../../i18n/language.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import type { Point, Shape } from '../engine/piece.js';
import type { Position } from '../engine/position.js';
import { tetrisRules } from '../engine/rules.js';
import type { Lock, TetrisState, Well } from '../engine/state.js';
import type { KeyNames } from '../text/coaching.js';

export interface Target {
  readonly shape: Shape;
  readonly cells: readonly Point[];
}

/** What a lesson points to, on the board as it stands. */
export interface Marks {
  readonly targets?: readonly Target[];
  /** Cells to look at. */
  readonly dots?: readonly Point[];
  /** Where a piece that was taken back had been put. */
  readonly wrong?: readonly Point[];
  /** Empty cells that are to blame. */
  readonly holes?: readonly Point[];
}

export type TetrisRemark = Remark<Marks>;
export type TetrisTurn = Turn<TetrisState, TetrisMove>;

/** None of these needs the solver's thread. */
export interface TetrisExercise extends Exercise<TetrisState, TetrisMove, Marks> {
  readonly hasHold: boolean;
  /** Whether the keys that go to a wall are part of what it teaches. */
  readonly usesWallKeys?: boolean;
  help(state: TetrisState, turn: number): readonly TetrisRemark[];
  judge(turn: TetrisTurn): Verdict<TetrisMove, Marks>;
}

export type DealtLesson<Dealt extends TetrisExercise = TetrisExercise> = Lesson<Dealt> & {
  deal(round: Round<Dealt>): Dealt;
};

/** A piece that has locked. */
export interface Step {
  readonly before: Well;
  readonly after: Well;
  readonly lock: Lock;
  readonly shape: Shape;
}

/** Nothing falls or locks by itself, so there is all the time to read. */
export function startOf(position: Partial<Position>): { options: TetrisOptions; state: TetrisState } {
  const options = unwrap(
    tetrisRules.parseOptions({ mode: 'zen', gravity: 'off', finesse: 'fair', ...position }),
  );
  return { options, state: tetrisRules.start(options, '') };
}

export function stepOf(turn: TetrisTurn): Step {
  const [[before], [after]] = [turn.before.wells, turn.after.wells];
  const hasHeld = turn.moves.some(({ action }) => action === 'hold');
  const piece = hasHeld ? (before.hold ?? before.previews[0]) : before.piece;
  return { before, after, lock: after.lastLock as Lock, shape: piece?.shape as Shape };
}

/** Makes remarks out of a table of text. */
export function speakerOf<Text>(
  table: Translated<Text>,
): (words: (text: Text, keys: KeyNames) => string, marks?: Marks) => TetrisRemark {
  return (words, marks) => ({
    say: (listener) => words(table[listener.language], keyNamesOf(listener)),
    marks,
  });
}

/** One remark after another, with the marks of both. */
export function joined(first: TetrisRemark, second: TetrisRemark): TetrisRemark {
  return {
    say: (listener) => `${first.say(listener)} ${second.say(listener)}`,
    marks: { ...first.marks, ...second.marks },
  };
}

export function withMarks(remark: TetrisRemark, marks: Marks | undefined): TetrisRemark {
  return { ...remark, marks: { ...marks, ...remark.marks } };
}

export function keyNamesOf({ keys }: Listener): KeyNames {
  return {
    left: keys('tetris.left'),
    right: keys('tetris.right'),
    cw: keys('tetris.turnRight'),
    ccw: keys('tetris.turnLeft'),
    half: keys('tetris.turnHalf'),
    soft: keys('tetris.softDrop'),
    drop: keys('tetris.hardDrop'),
    hold: keys('tetris.hold'),
    undo: keys('game.undo'),
  };
}
