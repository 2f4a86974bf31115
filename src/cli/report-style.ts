import type { CliReports } from '../i18n/en/cli.js';
import type { Language } from '../i18n/language.js';
import { CLI_REPORTS } from '../i18n/messages.js';
import { printable } from '../i18n/printable.js';
import { nearestColour } from '../terminal/colours.js';
import { inColour } from '../terminal/pen.js';
import type { Hue } from '../ui/draw/palettes.js';
import { paletteFor } from '../ui/draw/palettes.js';
import type { CliContext } from './context.js';

export type { Hue };

/** How results are drawn and worded for a person. */
export interface ReportStyle {
  readonly language: Language;
  readonly text: CliReports;
  readonly unicode: boolean;
  /** Gives the text back as it is where there is no colour. */
  paint(hue: Hue, text: string): string;
}

export function colourlessStyle(language: Language, unicode: boolean): ReportStyle {
  return { language, text: CLI_REPORTS[language], unicode, paint: (_, text) => text };
}

export function reportStyleOf({
  host,
  language,
  theme,
  capabilities: { colours, unicode },
}: CliContext): ReportStyle {
  const plain = colourlessStyle(language, unicode);
  const depth = colours < 256 ? 8 : 256;
  const palette = paletteFor(theme, { colours: colours && depth, unicode });
  if (!host.stdout.isTTY || !palette) return plain;
  return { ...plain, paint: (hue, text) => inColour(nearestColour(palette.hues[hue], depth), text) };
}

export function seedLines(seed: string | undefined, { text }: ReportStyle): string[] {
  return seed === undefined ? [] : [`${text.seed}: ${printable(seed)}`];
}

const GAP = '  ';

/** Lines up cells in columns. The columns listed in `rightAligned` hold figures. */
export function formatTable(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((widest, cells) => Math.max(widest, cells[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const pad = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((cells) => cells.map(pad).join(GAP).trimEnd());
}

/** Sets a panel to the right of a board, from its second line. The board's lines must be equally wide. */
export function withPanel(board: readonly string[], panel: readonly string[]): string[] {
  return board.map((line, index) => `${line}${GAP}${GAP}${panel[index - 1] ?? ''}`.trimEnd());
}
