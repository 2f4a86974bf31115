// Exercises of one disc, which the board alone can judge.

import { range } from '../../../engine/numbers.js';
import { DIRECTIONS, discAt, openColumns, otherPlayer } from '../engine/board.js';
import { reasonFor } from '../engine/reasons.js';
import { type Connect4State, connect4Rules } from '../engine/rules.js';
import { landing, threatsOf } from '../engine/threats.js';
import { discsInLines } from '../ui/marks.js';
import {
  type Connect4Exercise,
  helpTowards,
  lastMistake,
  markingOf,
  optionsOf,
  punish,
  reasonRemark,
  type Setting,
} from './exercise.js';
import { plainRemark, remark } from './words.js';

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
