import { brotliCompressSync } from 'node:zlib';
import type { BoardSize } from '../../src/games/connect4/engine/board.js';
import {
  BOOK_HEADER,
  BOOK_MAGIC,
  BOOK_VERSION,
  type BookEntry,
  VARINT_BASE,
} from '../../src/games/connect4/solver/opening-book.js';

/** `entries` are by `bookKey`, each turned to face the way its key does. */
export function encodeBook(size: BoardSize, depth: number, entries: ReadonlyMap<number, BookEntry>): Buffer {
  const header = Buffer.alloc(BOOK_HEADER.length);
  header.write(BOOK_MAGIC, 'latin1');
  header.writeUInt8(BOOK_VERSION, BOOK_HEADER.version);
  header.writeUInt8(size.cols, BOOK_HEADER.cols);
  header.writeUInt8(size.rows, BOOK_HEADER.rows);
  header.writeUInt8(depth, BOOK_HEADER.depth);
  header.writeUInt32LE(entries.size, BOOK_HEADER.count);
  const sorted = [...entries].sort(([a], [b]) => a - b);
  const body = Buffer.concat([
    Buffer.from(sorted.map(([, { score }]) => score)),
    Buffer.from(sorted.map(([, { best }]) => best)),
    Buffer.from(sorted.flatMap(([key], index) => varint(key - (sorted[index - 1]?.[0] ?? 0)))),
  ]);
  return Buffer.concat([header, brotliCompressSync(body)]);
}

function varint(value: number): number[] {
  if (value < VARINT_BASE) return [value];
  return [VARINT_BASE + (value % VARINT_BASE), ...varint(Math.floor(value / VARINT_BASE))];
}
