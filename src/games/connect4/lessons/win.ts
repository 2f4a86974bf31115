// Exercises that are played to a win against the best defence. The solver judges each disc.

import type { Turn } from '../../../controller/lesson.js';
import type { SolverClient } from '../../../worker/client.js';
import type { BoardSize } from '../engine/board.js';
import { type Reason, type ReasonCode, reasonFor } from '../engine/reasons.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import type { Connect4Jobs } from '../solver/jobs.js';
import type { Refutation } from '../solver/refutation.js';
import type { Connect4Line } from '../solver/solution.js';
import { linesOf } from '../text/coaching.js';
import {
  type Connect4Exercise,
  type Connect4Verdict,
  helpTowards,
  lastMistake,
  markingOf,
  optionsOf,
  punish,
  reasonRemark,
  type Setting,
} from './exercise.js';
import { plainRemark, remark, type Say } from './words.js';

/** A longer refutation is more than the eye follows, so only its first disc is played. */
const LONGEST_SHOWN = 11;

/** The reasons that can be seen on the board. */
const PLAIN_REASONS: readonly ReasonCode[] = ['win', 'block', 'fork', 'force', 'stopsFork', 'threat'];

/** Says what is wrong with a disc by a lesson's own idea, if that can. */
export type Critic = (before: Connect4State, column: number) => Say | undefined;

/** To be won with no more discs than the solution takes. */
export function winInTime(setting: Setting): Connect4Exercise {
  const discs = setting.solution.length;
  return playToWin(setting, discs, (state, turn) =>
    turn === 0
      ? plainRemark(setting.task, markingOf(setting, state))
      : remark(({ discsLeft }) => discsLeft(discs - turn)),
  );
}

/** To be won however long it takes. */
export function winInTheEnd(setting: Setting, critic: Critic): Connect4Exercise {
  const { cols, rows, task, marking } = setting;
  return playToWin(
    setting,
    cols * rows,
    (state, turn) => {
      const lines = turn === 0 && marking === 'lines' ? markingOf(setting, state) : undefined;
      return plainRemark(task, { ...lines, showsThreats: marking !== 'none' });
    },
    critic,
  );
}

export function playToWin(
  position: BoardSize & { readonly opening: string; readonly solution: string },
  discs: number,
  task: Connect4Exercise['task'],
  critic?: Critic,
): Connect4Exercise {
  return {
    options: optionsOf(position),
    solution: position.solution,
    task,
    async help(state, _turn, solver) {
      const [column = 0] = await quickestWin(solver, state);
      return helpTowards(state, winningReason(state, column));
    },
    judge(turn, solver) {
      const { before, after, moves, index } = turn;
      if (!after.winner) return judgeBySolver(turn, discs - index, solver, critic);
      return { kind: 'passed', remark: reasonRemark(before, reasonFor(before, moves[0] as number)) };
    },
  };
}

export function quickestWin(
  solver: SolverClient,
  { cols, rows, moves }: Connect4Line,
  column?: number,
): Promise<number[]> {
  return solver.answer<Connect4Jobs['quickestWin']>('connect4', 'quickestWin', { cols, rows, moves, column });
}

async function judgeBySolver(
  { before, after, moves: [column = 0] }: Turn<Connect4State, Connect4Move>,
  discsLeft: number,
  solver: SolverClient,
  critic: Critic | undefined,
): Promise<Connect4Verdict> {
  const { cols, rows, moves } = before;
  const attempt = { cols, rows, moves, column, discsLeft };
  const refutation = await solver.answer<Connect4Jobs['refute']>('connect4', 'refute', attempt);
  if (refutation) {
    const mistake = lastMistake(after);
    return mistake ? punish(mistake) : refuted(column, discsLeft, refutation, critic?.(before, column));
  }
  const line = await quickestWin(solver, before, column);
  const { say } = reasonRemark(before, winningReason(before, column));
  return { kind: 'fine', remark: { say }, replies: line.slice(1, 2) };
}

function refuted(
  column: number,
  discsLeft: number,
  { finding, reply, line }: Refutation,
  slip: Say | undefined,
): Connect4Verdict {
  const result = finding.result ?? 'win';
  const say: Say = (words, coaching) => {
    const outcome = coaching.ofColumn(column, words.instead[result](discsLeft));
    if (slip) return `${outcome} ${slip(words, coaching)}`;
    if (!reply) return outcome;
    const { code, cell, threats } = reply;
    const why = PLAIN_REASONS.includes(code)
      ? words.which(coaching.reasons[code](linesOf(threats), false))
      : '.';
    return `${outcome} ${words.reply(cell[0])}${why}`;
  };
  const isPlayedOut = result !== 'win' && line.length <= LONGEST_SHOWN;
  return {
    kind: 'lost',
    remark: remark(say, isPlayedOut ? undefined : { threats: reply?.threats }),
    replies: isPlayedOut ? line : line.slice(0, 1),
  };
}

function winningReason(state: Connect4State, column: number): Reason {
  const won = { result: 'win', discs: null, score: null } as const;
  const findings = state.stacks.map((_, index) => (index + 1 === column ? won : null));
  return reasonFor(state, column, findings);
}
