import { CLI_REPORTS } from '../i18n/cli-reports.js';
import type { CliReports } from '../i18n/en/cli-reports.js';
import type { Language } from '../i18n/language.js';
import { printable } from '../i18n/quote.js';
import { basicPalette, type Hue, PALETTES } from '../ui/draw/palettes.js';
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

export function reportStyleOf({
  host,
  language,
  theme,
  capabilities: { colours, unicode },
}: CliContext): ReportStyle {
  const plain: ReportStyle = { language, text: CLI_REPORTS[language], unicode, paint: (_, text) => text };
  if (!host.stdout.isTTY || colours === 0 || theme === 'monochrome') return plain;
  const code = (hue: Hue): string =>
    colours < 256 ? `3${basicPalette(8, theme === 'light').hues[hue]}` : `38;5;${PALETTES[theme].hues[hue]}`;
  return { ...plain, paint: (hue, text) => `\x1b[${code(hue)}m${text}\x1b[39m` };
}

export function seedLines(seed: string | undefined, { text }: ReportStyle): string[] {
  return seed === undefined ? [] : [`${text.seed}: ${printable(seed)}`];
}
