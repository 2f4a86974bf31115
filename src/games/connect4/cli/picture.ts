import { type ReportStyle, withPanel } from '../../../cli/report-style.js';
import { discAt, type Player } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import { textOf } from '../text/index.js';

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

function disc(player: Player, { paint, unicode }: ReportStyle): string {
  const glyphs = DISCS[player];
  return paint(glyphs.hue, unicode ? glyphs.unicode : glyphs.ascii);
}

function statusOf({ status, toMove, winner }: Connect4State, style: ReportStyle): string {
  const text = textOf(style).cli.report;
  if (winner) return text.won(winner);
  return status === 'draw' || status === 'missed' ? text[status] : text.toMove(toMove);
}
