import { type CliMessages, cli as en } from './en/cli.js';
import { cli as es } from './es/cli.js';
import type { Language } from './language.js';

export const CLI_MESSAGES: Readonly<Record<Language, CliMessages>> = { en, es };
