// Exercises of one disc, which the board alone can judge.

import type { Exercise, Remark, Verdict } from '../../../controller/lesson.js';
import { range } from '../../../engine/numbers.js';
import type { Translated } from '../../../i18n/language.js';
import { type BoardSize, DIRECTIONS, discAt, openColumns, otherPlayer } from '../engine/board.js';
import { type Mistake, mistakeAt, type Turn, turnsOf } from '../engine/mistakes.js';
import type { Connect4Options } from '../engine/options.js';
import { type Reason, reasonFor } from '../engine/reasons.js';
import { type Connect4Move, type Connect4State, connect4Rules } from '../engine/rules.js';
import { landing, threatsOf } from '../engine/threats.js';
import { sayMistake, sayReason } from '../text/coaching.js';
import { discsInLines, type Guide } from '../ui/marks.js';
import { type LessonWords, plainRemark, remark } from './words.js';

export type Connect4Exercise = Exercise<Connect4State, Connect4Move, Guide>;
export type Connect4Verdict = Verdict<Connect4Move, Guide>;

/** One round of a lesson. */
export interface Setting extends BoardSize {
  readonly opening: string;
  readonly solution: string;
  readonly task: Translated<string>;
  /** How much the board gives away: the lines that matter, only their discs, or nothing. */
  readonly marking: 'lines' | 'discs' | 'none';
}

/** A lesson as it is written down. */
export interface Plan {
  readonly id: string;
  readonly title: Translated<string>;
  readonly about: Translated<string>;
  readonly size?: BoardSize;
  readonly rounds: readonly Pick<Setting, 'opening' | 'solution' | 'task'>[];
  exercise(setting: Setting): Connect4Exercise;
}

export function optionsOf({ cols, rows, opening }: BoardSize & { opening: string }): Connect4Options {
  return { cols, rows, opening, opponent: 'perfect', first: 'you' };
}

/** What the board shows to be wrong with the last disc. */
export function lastMistake(state: Connect4State): Mistake | undefined {
  return mistakeAt(turnsOf(state).at(-1) as Turn);
}

/** Points to the lines of the solution's first move. */
export function markingOf({ marking, solution }: Setting, state: Connect4State): Guide | undefined {
  const { threats } = reasonFor(state, Number(solution[0]));
  return { lines: { threats }, discs: { starred: discsInLines(state, threats) }, none: undefined }[marking];
}

export function reasonRemark(state: Connect4State, reason: Reason, marks?: Guide): Remark<Guide> {
  return remark((_, coaching) => sayReason(coaching, state, reason), { threats: reason.threats, ...marks });
}

/** Where to look, the idea and the move, for a move with this reason. */
export function helpTowards(state: Connect4State, reason: Reason): Remark<Guide>[] {
  const { code, cell, threats } = reason;
  const starred = discsInLines(state, threats);
  const plan = code === 'keepsWin' && cell[0] === state.lastDisc?.[0] ? 'follow' : 'quiet';
  const where = starred.length > 0 ? { starred } : { showsThreats: true };
  return [
    remark(({ look }) => (starred.length > 0 ? look.discs : look.threats), where),
    remark(({ idea }) => idea[code as keyof LessonWords['idea']] ?? idea[plan], where),
    reasonRemark(state, reason, { advised: cell[0] }),
  ];
}

/** A mistake, with the discs that punish it. */
export function punish(mistake: Mistake): Connect4Verdict {
  const { code, threats, reply } = mistake;
  if (reply === undefined)
    return { kind: 'wrong', remark: remark((_, coaching) => sayMistake(coaching, mistake), { threats }) };
  // After a fork, one win is blocked and the other is taken.
  const ending = code === 'allowedFork' ? threats.slice(0, 2).map(({ cell }) => cell[0]) : [];
  return {
    kind: 'lost',
    remark: remark((_, coaching) => sayMistake(coaching, mistake), { threats }),
    replies: [reply, ...ending],
  };
}

/** Any disc passes that takes a win if there is one, and otherwise allows neither four nor a fork. */
export function soundDisc(setting: Setting): Connect4Exercise {
  const { solution, task } = setting;
  return {
    options: optionsOf(setting),
    solution,
    task: (state) => plainRemark(task, markingOf(setting, state)),
    help: (state) => helpTowards(state, reasonFor(state, Number(solution))),
    judge({ before, after, moves: [column = 0] }) {
      const mistake = lastMistake(after);
      if (mistake) return punish(mistake);
      return { kind: 'passed', remark: reasonRemark(before, reasonFor(before, column)) };
    },
  };
}

/** Any disc passes that does not land under a cell that wins for the other side. */
export function safeDisc(setting: Setting): Connect4Exercise {
  const { solution, task, marking } = setting;
  const sound = soundDisc(setting);
  const start = connect4Rules.start(optionsOf(setting), '');
  const threats = threatsOf(start, otherPlayer(start.toMove));
  const starred = discsInLines(start, threats);
  const advised = Number(solution);
  return {
    ...sound,
    task: () => plainRemark(task, { lines: { threats }, discs: { starred }, none: undefined }[marking]),
    help: () => [
      remark(({ look }) => look.above, { starred }),
      remark(({ idea }) => idea.safe, { showsThreats: true }),
      remark(({ safe }) => safe(advised), { showsThreats: true, advised }),
    ],
    judge({ after, moves: [column = 0] }) {
      const mistake = lastMistake(after);
      if (mistake) return punish(mistake);
      return { kind: 'passed', remark: remark(({ safe }) => safe(column), { threats }) };
    },
  };
}

/** Any disc passes that lies on as many of your possible lines as a disc can. */
export function centralDisc(setting: Setting): Connect4Exercise {
  const { solution, task, marking } = setting;
  const start = connect4Rules.start(optionsOf(setting), '');
  const linesAt = (column: number): number => linesThrough(start, column);
  const most = Math.max(...openColumns(start).map(linesAt));
  const holes = openColumns(start).map((column) => ({
    cell: landing(start, column),
    sides: ['you' as const],
    labels: [` ${linesAt(column)} `, String(linesAt(column))],
  }));
  const advised = Number(solution);
  return {
    options: optionsOf(setting),
    solution,
    task: () => plainRemark(task, marking === 'lines' ? { holes } : undefined),
    help: () => [
      remark(({ look }) => look.middle),
      remark(({ idea }) => idea.lines, { holes }),
      remark(({ lines }) => lines(advised, most), { holes, advised }),
    ],
    judge({ moves: [column = 0] }) {
      const count = linesAt(column);
      if (count === most) return { kind: 'passed', remark: remark(({ lines }) => lines(column, count)) };
      return {
        kind: 'wrong',
        remark: remark(({ lines, moreLines }) => `${lines(column, count)} ${moreLines(most)}`, { holes }),
      };
    },
  };
}

/** How many lines of four pass through a column's next cell, and hold no disc of the other side. */
function linesThrough(state: Connect4State, column: number): number {
  const [x, y] = landing(state, column);
  const isUsable = (across: number, up: number): boolean =>
    across >= 1 &&
    across <= state.cols &&
    up >= 1 &&
    up <= state.rows &&
    discAt(state, across, up) !== otherPlayer(state.toMove);
  return DIRECTIONS.flatMap(([right, up]) =>
    range(-3, 0).filter((first) =>
      range(first, first + 3).every((step) => isUsable(x + step * right, y + step * up)),
    ),
  ).length;
}
