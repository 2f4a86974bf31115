import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { builtFile } from '../../../worker/built-file.js';
import type { Board, BoardSize } from '../engine/board.js';

export interface BookEntry {
  readonly score: number;
  readonly best: number;
}

export interface Book {
  /** No position in it has more discs. */
  readonly depth: number;
  find(position: Board): BookEntry | undefined;
}

export interface StoredBook extends Book {
  /** By `bookKey`, each turned to face the way its key does. */
  entries(): Map<number, BookEntry>;
}

// The format is described in docs/solvers/connect4.md.
export const BOOK_MAGIC = 'C4BK';
export const BOOK_VERSION = 1;
export const BOOK_HEADER = { version: 4, cols: 5, rows: 6, depth: 7, count: 8, length: 12 };
export const VARINT_BASE = 128;

const BOOK_SIZES: readonly BoardSize[] = [
  { cols: 6, rows: 6 },
  { cols: 7, rows: 6 },
];

const loaded = new Map<BoardSize, Book>();

export function bookFileName({ cols, rows }: BoardSize): string {
  return `connect4-${cols}x${rows}.book`;
}

/** The book that comes with the program for a board, if there is one. */
export function openingBook({ cols, rows }: BoardSize): Book | undefined {
  const size = BOOK_SIZES.find((known) => known.cols === cols && known.rows === rows);
  if (!size) return undefined;
  if (!loaded.has(size)) loaded.set(size, decodeBook(readFileSync(builtFile(bookFileName(size)))));
  return loaded.get(size);
}

/** One number for a board and its mirror image. Exact on boards of up to 53 bits, one more a column than it has rows. */
export function bookKey(board: Board): { key: number; isMirrored: boolean } {
  const base = 2 ** (board.rows + 1);
  const digits = board.stacks.map((stack) => stack.reduce<number>((bits, disc) => 2 * bits + disc - 1, 1));
  const append = (key: number, digit: number): number => key * base + digit;
  const plain = digits.reduce(append);
  const mirrored = digits.reduceRight(append);
  return { key: Math.min(plain, mirrored), isMirrored: mirrored < plain };
}

/** Turns an entry between the board as it stands and the board that its key describes. */
export function orient(entry: BookEntry, { cols }: BoardSize, isMirrored: boolean): BookEntry {
  return isMirrored ? { score: entry.score, best: cols + 1 - entry.best } : entry;
}

export function decodeBook(file: Buffer): StoredBook {
  if (
    file.toString('latin1', 0, BOOK_MAGIC.length) !== BOOK_MAGIC ||
    file[BOOK_HEADER.version] !== BOOK_VERSION
  ) {
    throw new Error(`Not a Connect Four book of version ${BOOK_VERSION}`);
  }
  const count = file.readUInt32LE(BOOK_HEADER.count);
  const body = brotliDecompressSync(file.subarray(BOOK_HEADER.length));
  const keys = readKeys(body.subarray(2 * count), count);
  const entryAt = (index: number): BookEntry => ({
    score: body.readInt8(index),
    best: body.readUInt8(count + index),
  });
  return {
    depth: file.readUInt8(BOOK_HEADER.depth),
    find(position) {
      const { key, isMirrored } = bookKey(position);
      const index = firstAtLeast(keys, key);
      return keys[index] === key ? orient(entryAt(index), position, isMirrored) : undefined;
    },
    entries: () => new Map(Array.from(keys, (key, index) => [key, entryAt(index)])),
  };
}

/** Each key is stored as its distance from the one before, in base 128, with the top bit meaning "more". */
function readKeys(bytes: Uint8Array, count: number): Float64Array {
  const keys = new Float64Array(count);
  let index = 0;
  let key = 0;
  let scale = 1;
  for (let offset = 0; offset < bytes.length; offset++) {
    const byte = bytes[offset] as number;
    key += (byte % VARINT_BASE) * scale;
    scale *= VARINT_BASE;
    if (byte < VARINT_BASE) {
      keys[index++] = key;
      scale = 1;
    }
  }
  return keys;
}

function firstAtLeast(sorted: Float64Array, wanted: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
