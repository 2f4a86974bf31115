// The container that all of Simon Tatham's puzzles save in: lines of `KEY     :length:value`.

import { fail, ok } from '../../../engine/result.js';
import type { SixteenResult } from './problem.js';

export interface SaveRecord {
  readonly key: string;
  readonly value: string;
}

const KEY_LENGTH = 8;
const SIGNATURE: SaveRecord = { key: 'SAVEFILE', value: "Simon Tatham's Portable Puzzle Collection" };

const RECORD_START = /([^:\r\n]{8}):(\d+):/y;
const UNFINISHED_RECORD_START = /(?:[^:\r\n]{1,8}|[^:\r\n]{8}:\d*)[\r\n]*$/y;

/** The records after the signature. A fault ends them, and is the last item. */
export function* readRecords(file: string | Uint8Array): Generator<SixteenResult<SaveRecord>> {
  // One character a byte, since lengths count bytes.
  const bytes = Buffer.from(file)
    .toString('latin1')
    .replace(/^(?:\xef\xbb\xbf)?[ \t\r\n]*/, '');
  const signature = formatRecord(SIGNATURE).trimEnd();
  if (!bytes.startsWith(signature)) {
    const isCutShort = bytes !== '' && signature.startsWith(bytes.trimEnd());
    return yield fail({ code: isCutShort ? 'saveCutShort' : 'notASave' });
  }
  for (let at = skipBlanks(bytes, signature.length); at < bytes.length; ) {
    const [head, key, length] = matchAt(RECORD_START, bytes, at) ?? [];
    if (head === undefined || key === undefined) {
      if (matchAt(UNFINISHED_RECORD_START, bytes, at) && isAtLineStart(bytes, at)) {
        return yield fail({ code: 'saveCutShort' });
      }
      return yield fail({ code: 'damagedSave', line: lineAt(bytes, at) });
    }
    const end = at + head.length + Number(length);
    if (end > bytes.length) return yield fail({ code: 'saveCutShort' });
    const value = Buffer.from(bytes.slice(at + head.length, end), 'latin1').toString();
    yield ok({ key: key.trimEnd(), value });
    at = skipBlanks(bytes, end);
  }
}

export function formatRecords(records: readonly SaveRecord[]): string {
  return [SIGNATURE, ...records].map(formatRecord).join('');
}

function formatRecord({ key, value }: SaveRecord): string {
  return `${key.padEnd(KEY_LENGTH)}:${Buffer.byteLength(value)}:${value}\n`;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function skipBlanks(text: string, at: number): number {
  return at + (matchAt(/[ \t\r\n]*/y, text, at)?.[0].length ?? 0);
}

function isAtLineStart(text: string, at: number): boolean {
  return text[at - 1] === '\n' || text[at - 1] === '\r';
}

function lineAt(text: string, at: number): number {
  let line = 1;
  for (let index = 0; index < at; index++) if (text[index] === '\n') line++;
  return line;
}
