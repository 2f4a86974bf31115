import { fileURLToPath } from 'node:url';
import { BIN } from '../../../support/pty.js';

const MOCK = fileURLToPath(new URL('mock-bot.cjs', import.meta.url));

export const OUR_BOT = `"${process.execPath}" "${BIN}" bot`;

export const mockBot = (words: string): string => `"${process.execPath}" "${MOCK}" ${words}`;
