import type { ReportStyle } from '../../../cli/report-style.js';
import { formatTable, withPanel } from '../../../cli/report-style.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';
import { MODES } from '../engine/modes.js';
import { ghostOf } from '../engine/motion.js';
import { isBot } from '../engine/options.js';
import { type Piece, pieceCells } from '../engine/piece.js';
import type { TetrisMatch } from '../engine/rules.js';
import { type TetrisState, tetrisRate, type Well } from '../engine/state.js';
import { HUES } from '../hues.js';
import { textOf } from '../text/index.js';
import { SEATS_TEXT, seatNames, winnerOf } from '../text/seats.js';

const GLYPHS = {
  unicode: { empty: ' ·', locked: '██', garbage: '▒▒', piece: '▓▓', ghost: '░░' },
  ascii: { empty: ' .', locked: '[]', garbage: 'XX', piece: '##', ghost: '::' },
};

/** The player's well, or between two people both. */
export function drawTetris({ state, options }: TetrisMatch, style: ReportStyle): string[] {
  const { mode, variant, outcome } = state;
  const { category, cli, headlines } = textOf(style);
  if (options.opponent === undefined || isBot(options.opponent)) {
    const ending = outcome ? ['', outcome === 'won' ? cli.report.won : cli.report.over] : [];
    const panel = [category({ mode, ...variant }), '', ...figuresOf(state, 0, style), ...ending];
    return withPanel(drawWell(state, state.wells[0], style), panel);
  }
  const names = seatNames(style.language, options);
  const wells = state.wells.flatMap((well, index) =>
    withPanel(drawWell(state, well, style), [names[index] ?? '', '', ...figuresOf(state, index, style)]),
  );
  if (!outcome) return wells;
  return [
    ...wells,
    outcome === 'draw' ? headlines.draw : SEATS_TEXT[style.language].wins(names[winnerOf(outcome)]),
  ];
}

/** With its spawn row. */
function drawWell(state: TetrisState, well: Well, style: ReportStyle): string[] {
  const cells = paintCells(well, MODES[state.mode].ruleSet.hasGhost, style);
  const glyphs = style.unicode ? GLYPHS.unicode : GLYPHS.ascii;
  const top = well.board.length - VISIBLE_HEIGHT;
  const row = (y: number, empty: string): string =>
    Array.from({ length: BOARD_WIDTH }, (_, x) => cells[y]?.[x] ?? empty).join('');
  const frame = (text: string): string => style.paint('grey', text);
  return [
    ` ${row(top - 1, '  ')} `,
    ...Array.from(
      { length: VISIBLE_HEIGHT },
      (_, y) => frame('│') + row(top + y, frame(glyphs.empty)) + frame('│'),
    ),
    frame(`└${'──'.repeat(BOARD_WIDTH)}┘`),
  ];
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

function figuresOf({ wells, round }: TetrisState, index: number, style: ReportStyle): string[] {
  const well = wells[index] as Well;
  const { stats, percent } = textOf(style);
  const { language, paint } = style;
  const text = textOf(style).cli.report;
  const letters = (pieces: readonly Piece[]): string =>
    pieces.map(({ shape, colour }) => paint(HUES[colour], shape)).join(' ');
  const figures = (['score', 'lines', 'level', 'pieces', 'attack'] as const).map((figure) => [
    text[figure],
    formatNumber(well[figure], language),
  ]);
  if (round) figures.push([stats.tally, (index === 0 ? round.wins : round.wins.toReversed()).join('-')]);
  if (well.drought)
    figures.push([stats.tetrisRate, percent(tetrisRate(well))], [stats.drought, String(well.drought.length)]);
  const queue = [
    [text.hold, well.hold ? letters([well.hold]) : '-'],
    [text.next, letters(well.previews)],
  ];
  return formatTable([...figures, [], ...queue]);
}
