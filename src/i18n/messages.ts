import * as enCli from './en/cli.js';
import type { Messages } from './en/screen.js';
import { screen as en } from './en/screen.js';
import * as esCli from './es/cli.js';
import { screen as es } from './es/screen.js';
import type { NamedGame } from './game-text.js';
import { type Language, type Translated, withSpanish } from './language.js';

export const MESSAGES: Translated<Messages> = withSpanish(en, () => es);
export const CLI_MESSAGES: Translated<enCli.CliMessages> = withSpanish(enCli.cli, () => esCli.cli);
export const CLI_HELP: Translated<enCli.CliHelp> = /* @__PURE__ */ withSpanish(
  enCli.cliHelp,
  () => esCli.cliHelp,
);
export const CLI_REPORTS: Translated<enCli.CliReports> = /* @__PURE__ */ withSpanish(
  enCli.cliReports,
  () => esCli.cliReports,
);

/** The name of a measure from a game's standings. */
export function nameOfFigure(game: NamedGame, figure: string, language: Language): string {
  return figure === 'ticks' ? MESSAGES[language].names.time : (game.text[language].figures[figure] ?? figure);
}
