import type { ReportStyle } from '../../../cli/report-style.js';
import { formatTable, withPanel } from '../../../cli/report-style.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { countInPlace, isSorted, sizeOf } from '../engine/board.js';
import type { SixteenState } from '../engine/rules.js';
import { textOf } from '../text/index.js';

/** A grid with its rows and columns numbered as moves name them. Tiles in place are green. */
export function drawSixteen({ board, moves }: SixteenState, style: ReportStyle): string[] {
  const { rows, cols } = sizeOf(board);
  const faint = (text: string): string => style.paint('grey', text);
  const rule = (left: string, middle: string, right: string): string =>
    faint(`  ${left}${new Array(cols).fill('────').join(middle)}${right}`);
  const tile = (number: number, row: number, col: number): string => {
    const label = ` ${String(number).padStart(2)} `;
    return number === row * cols + col + 1 ? style.paint('green', label) : label;
  };
  const lines = board.flatMap((tiles, row) => [
    row === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'),
    faint(`${row + 1} │`) + tiles.map((number, col) => tile(number, row, col) + faint('│')).join(''),
  ]);
  const heading = `   ${Array.from({ length: cols }, (_, col) => `  ${faint(String(col + 1))}  `).join('')}`;
  const text = textOf(style).cli.report;
  const figures = formatTable([
    [text.moves, formatNumber(moves, style.language)],
    [text.inPlace, `${countInPlace(board)}/${rows * cols}`],
  ]);
  return withPanel(
    [heading, ...lines, rule('└', '┴', '┘')],
    ['', ...figures, isSorted(board) ? text.solved : ''],
  );
}
