import type { ReportStyle } from '../../../cli/report-style.js';
import { formatTable, withPanel } from '../../../cli/report-style.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';
import { MODES } from '../engine/modes.js';
import { ghostOf } from '../engine/motion.js';
import { type Piece, pieceCells } from '../engine/piece.js';
import { type TetrisState, tetrisRate, type Well } from '../engine/state.js';
import { HUES } from '../hues.js';
import { textOf } from '../text/index.js';

const GLYPHS = {
  unicode: { empty: ' ·', locked: '██', garbage: '▒▒', piece: '▓▓', ghost: '░░' },
  ascii: { empty: ' .', locked: '[]', garbage: 'XX', piece: '##', ghost: '::' },
};

/** The player's well with its spawn row, and the figures beside it. */
export function drawTetris(state: TetrisState, style: ReportStyle): string[] {
  const [well] = state.wells;
  const cells = paintCells(well, MODES[state.mode].ruleSet.hasGhost, style);
  const glyphs = style.unicode ? GLYPHS.unicode : GLYPHS.ascii;
  const top = well.board.length - VISIBLE_HEIGHT;
  const row = (y: number, empty: string): string =>
    Array.from({ length: BOARD_WIDTH }, (_, x) => cells[y]?.[x] ?? empty).join('');
  const frame = (text: string): string => style.paint('grey', text);
  const board = [
    ` ${row(top - 1, '  ')} `,
    ...Array.from(
      { length: VISIBLE_HEIGHT },
      (_, y) => frame('│') + row(top + y, frame(glyphs.empty)) + frame('│'),
    ),
    frame(`└${'──'.repeat(BOARD_WIDTH)}┘`),
  ];
  return withPanel(board, panelOf(state, style));
}

/** An empty cell is left undefined. */
function paintCells(
  { board, piece }: Well,
  hasGhost: boolean,
  { paint, unicode }: ReportStyle,
): (string | undefined)[][] {
  const glyphs = unicode ? GLYPHS.unicode : GLYPHS.ascii;
  const cells = board.map((line) =>
    line.map((cell) =>
      cell === '.' ? undefined : paint(HUES[cell], cell === 'G' ? glyphs.garbage : glyphs.locked),
    ),
  );
  const stamp = (stamped: Piece, glyph: string): void => {
    for (const [x, y] of pieceCells(stamped)) cells[y]?.splice(x, 1, paint(HUES[stamped.colour], glyph));
  };
  if (piece && hasGhost) stamp(ghostOf(board, piece), glyphs.ghost);
  if (piece) stamp(piece, glyphs.piece);
  return cells;
}

function panelOf(state: TetrisState, style: ReportStyle): string[] {
  const { mode, variant, round, outcome } = state;
  const [well] = state.wells;
  const { stats, category, percent } = textOf(style);
  const { language, paint } = style;
  const text = textOf(style).cli.report;
  const letters = (pieces: readonly Piece[]): string =>
    pieces.map(({ shape, colour }) => paint(HUES[colour], shape)).join(' ');
  const figures = (['score', 'lines', 'level', 'pieces', 'attack'] as const).map((figure) => [
    text[figure],
    formatNumber(well[figure], language),
  ]);
  if (round) figures.push([stats.tally, round.wins.join('-')]);
  if (well.drought)
    figures.push([stats.tetrisRate, percent(tetrisRate(well))], [stats.drought, String(well.drought.length)]);
  const queue = [
    [text.hold, well.hold ? letters([well.hold]) : '-'],
    [text.next, letters(well.previews)],
  ];
  const ending = outcome ? ['', outcome === 'won' ? text.won : text.over] : [];
  return [category({ mode, ...variant }), '', ...formatTable([...figures, [], ...queue]), ...ending];
}
