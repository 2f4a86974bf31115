import type { ReportStyle } from '../../../cli/report-style.js';
import { formatTable, withPanel } from '../../../cli/report-style.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { wrapText } from '../../../i18n/printable.js';
import { discAt, openColumns, type Player } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import { verdictOf } from '../engine/score.js';
import type { Explanation } from '../solver/explanation.js';
import type { Connect4Solution } from '../solver/solve.js';
import { coachingOf, sayReason } from '../text/coaching.js';
import { textOf } from '../text/index.js';

const PROSE_WIDTH = 78;

const DISCS = {
  1: { hue: 'red', unicode: '●', ascii: 'X' },
  2: { hue: 'yellow', unicode: '○', ascii: 'O' },
} as const;

/** The discs of a winning line are in brackets. */
export function drawConnect4(state: Connect4State, style: ReportStyle): string[] {
  const { cols, rows, line } = state;
  const frame = (text: string): string => style.paint('blue', text);
  const columns = Array.from({ length: cols }, (_, index) => index + 1);
  const cell = (column: number, row: number): string => {
    const player = discAt(state, column, row);
    if (!player) return style.paint('grey', ' · ');
    const wins = line.some((won) => won[0] === column && won[1] === row);
    return wins ? `[${disc(player, style)}]` : ` ${disc(player, style)} `;
  };
  const rowOfCells = (row: number): string => columns.map((column) => cell(column, row)).join('');
  const board = [
    ` ${columns.map((column) => ` ${column} `).join('')} `,
    ...Array.from({ length: rows }, (_, fromTop) => frame('│') + rowOfCells(rows - fromTop) + frame('│')),
    frame(`└${'───'.repeat(cols)}┘`),
  ];
  const text = textOf(style).cli.report;
  const players = ([1, 2] as const).map((player) => `${disc(player, style)} ${text.player(player)}`);
  const puzzle = state.options.winIn ? [text.puzzle(state.options.winIn)] : [];
  return withPanel(board, [...players, '', statusOf(state, style), ...puzzle]);
}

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

function disc(player: Player, { paint, unicode }: ReportStyle): string {
  const glyphs = DISCS[player];
  return paint(glyphs.hue, unicode ? glyphs.unicode : glyphs.ascii);
}

function statusOf({ status, toMove, winner }: Connect4State, style: ReportStyle): string {
  const text = textOf(style).cli.report;
  if (winner) return text.won(winner);
  return status === 'draw' || status === 'missed' ? text[status] : text.toMove(toMove);
}
