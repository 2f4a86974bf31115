// What the solver answers on the command line. Playing and showing do not load it.

import type { Answer, CliSolver, Mistake } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { type Checked, refuse } from '../../../cli/refusal.js';
import { ok } from '../../../engine/result.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { explain } from '../../../i18n/problems.js';
import type { BoardSize } from '../engine/board.js';
import { mistakeAt, turnsOf } from '../engine/mistakes.js';
import { openingColumns } from '../engine/options.js';
import { type Connect4Position, isFinished } from '../engine/position.js';
import type { Connect4State } from '../engine/rules.js';
import { type Explanation, explainBest } from '../solver/explanation.js';
import { review } from '../solver/review.js';
import { sharedSearcher } from '../solver/searcher.js';
import type { Connect4Solution, Connect4SolveSettings } from '../solver/solution.js';
import { solvePosition, unfinished } from '../solver/solve.js';
import { coachingOf } from '../text/coaching.js';
import { type Connect4Text, TEXT } from '../text/index.js';
import type { PlayedMatch } from './deal.js';
import { readLine, readPlainLine, sizeOf } from './position.js';
import { reportExplanation, reportSolution } from './report.js';

/** An early position on a large board is never solved. A limit in nodes gives the same answer on every machine. */
const REVIEW_NODES = 25_000_000;

export function listMistakes(end: Connect4State, context: CliContext): Mistake[] {
  const { cols, rows, moves, options } = end;
  const searcher = sharedSearcher();
  const lastNode = searcher.nodes + REVIEW_NODES;
  // Only a puzzle asks how soon a column wins.
  const game = { cols, rows, moves, from: openingColumns(options).length, isBrief: !options.winIn };
  const judged = review(game, () => searcher.nodes > lastNode);
  const unjudged = judged.filter(({ threwAway }) => threwAway === null).length;
  if (unjudged > 0) context.output.warn(coachingOf(context).unjudged(unjudged));
  return turnsOf(end).flatMap((turn, index) => {
    const mistake = mistakeAt(turn, judged[index]);
    return mistake
      ? [{ turn: turn.number, played: turn.played, better: mistake.better, reason: mistake.code }]
      : [];
  });
}

export function openSolver(context: CliContext): Checked<CliSolver<PlayedMatch>> {
  const { flags, language, output } = context;
  const text = TEXT[language].cli;
  const seconds = readSeconds(flags.seconds, text);
  if (!seconds.ok) return seconds;
  const hasBook = flags['no-book'] === undefined;
  const settings: Connect4SolveSettings = {
    all: flags.all !== undefined,
    book: hasBook,
    seconds: seconds.value,
    onProgress: ({ nodes }) => output.showProgress(() => text.nodesSearched(formatNumber(nodes, language))),
  };
  let size: BoardSize | undefined;
  return ok({
    replacedByLines: ['puzzle'],
    readLine,
    answerPlainLine(line) {
      size ??= sizeOf(flags);
      const position = flags.explain === undefined ? readPlainLine(line, size) : undefined;
      if (!position || isFinished(position)) return undefined;
      return figuresOf(position, solvePosition(position, settings).solution);
    },
    async solve({ state }) {
      const position = unfinished(state);
      if (!position.ok) return refuse(explain(position.problem, context));
      const solved = solvePosition(position.value, settings);
      const answer = answerOf(state, solved.solution);
      return ok(
        flags.explain === undefined ? answer : withExplanation(answer, state, explainBest(solved, hasBook)),
      );
    },
  });
}

function readSeconds(typed: string | undefined, text: Connect4Text['cli']): Checked<number | undefined> {
  if (typed === undefined) return ok(undefined);
  // A decimal comma is taken too, unless three digits follow: `1,000` could be either.
  const seconds = Number(typed.trim().replace(/,(?!\d{3}$)/, '.'));
  return Number.isFinite(seconds) && seconds > 0 ? ok(seconds) : refuse(text.notSeconds(typed));
}

function answerOf(state: Connect4State, solution: Connect4Solution): Answer {
  return { ...figuresOf(state, solution), report: (style) => reportSolution(state, solution, style) };
}

function figuresOf(state: Connect4Position, solution: Connect4Solution): Omit<Answer, 'report'> {
  const { score, best, nodes, exact, columns } = solution;
  const moves = state.moves.join('');
  const isFull = (index: number): boolean => state.stacks[index]?.length === state.rows;
  const scores = columns?.map((each, index) => each ?? (isFull(index) ? 'x' : '?')) ?? [];
  return {
    fields: { cols: state.cols, rows: state.rows, moves, score, best, nodes, exact, columns },
    line: [moves, score ?? '?', ...scores].join(' '),
  };
}

function withExplanation(
  { fields, line, report }: Answer,
  state: Connect4State,
  explanation: Explanation,
): Answer {
  const reason = explanation.reason.code;
  const variation = explanation.variation?.join('') ?? null;
  return {
    fields: { ...fields, exact: fields.exact && explanation.exact, reason, variation },
    line: `${line} ${reason} ${variation ?? '?'}`,
    report: (style) => [...report(style), '', ...reportExplanation(state, explanation, style)],
  };
}
