import { type CliReports, cliReports as en } from './en/cli-reports.js';
import { cliReports as es } from './es/cli-reports.js';
import type { Language } from './language.js';

export const CLI_REPORTS: Readonly<Record<Language, CliReports>> = { en, es };
