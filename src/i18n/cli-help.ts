import { type CliHelp, cliHelp as en } from './en/cli-help.js';
import { cliHelp as es } from './es/cli-help.js';
import type { Language } from './language.js';

export const CLI_HELP: Readonly<Record<Language, CliHelp>> = { en, es };
