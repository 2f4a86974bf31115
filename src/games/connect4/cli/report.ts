import { formatTable, type ReportStyle } from '../../../cli/report-style.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { wrapText } from '../../../i18n/printable.js';
import { openColumns } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import { verdictOf } from '../engine/score.js';
import type { Explanation } from '../solver/explanation.js';
import type { Connect4Solution } from '../solver/solution.js';
import { coachingOf, sayReason } from '../text/coaching.js';
import { textOf } from '../text/index.js';
import { drawConnect4 } from './picture.js';

const PROSE_WIDTH = 78;

export function reportSolution(
  state: Connect4State,
  solution: Connect4Solution,
  style: ReportStyle,
): string[] {
  const text = textOf(style).cli.report;
  const { score, best, nodes, columns = [], ranges = [] } = solution;
  const verdict = (value: number | null, among: typeof ranges): string => {
    if (value === null) return partialVerdict(state, among, style);
    const meaning = verdictOf(state, value);
    return meaning.result === 'draw' ? text.verdicts.draw : text.verdicts[meaning.result](meaning.discs);
  };
  const summary = formatTable([
    [text.player(state.toMove), verdict(score, ranges)],
    [score === null ? text.bestSoFar : text.best, String(best)],
    [text.score, String(score ?? '?')],
    [text.nodes, formatNumber(nodes, style.language)],
  ]);
  const open = openColumns(state);
  const rows = columns.map((value, index) => [
    `${text.column} ${index + 1}`,
    String(value ?? ''),
    open.includes(index + 1) ? verdict(value, ranges.slice(index, index + 1)) : text.full,
  ]);
  return [
    ...drawConnect4(state, style),
    '',
    ...summary,
    ...(rows.length > 0 ? ['', ...formatTable(rows, [1])] : []),
  ];
}

export function reportExplanation(
  state: Connect4State,
  { reason, variation }: Explanation,
  style: ReportStyle,
): string[] {
  const text = textOf(style).cli.report;
  const why = sayReason(coachingOf(style), state, reason);
  return [...wrapText(why, PROSE_WIDTH), `${text.variation}: ${variation?.join('') ?? text.unproven}`];
}

/** What is proved of the best of some columns, short of its score. */
function partialVerdict(
  state: Connect4State,
  ranges: NonNullable<Connect4Solution['ranges']>,
  style: ReportStyle,
): string {
  const { partial, unproven } = textOf(style).cli.report;
  const open = ranges.filter((range) => range !== null);
  const lower = Math.max(...open.map((range) => range.lower));
  const upper = Math.max(...open.map((range) => range.upper));
  if (lower < 0 && upper > 0) return unproven;
  const slowest = verdictOf(state, lower >= 0 ? lower : upper);
  if (slowest.result !== 'draw') return partial[slowest.result](slowest.discs);
  return lower === 0 ? partial.noLoss : partial.noWin;
}
