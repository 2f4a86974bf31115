import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { unwrap } from '../../src/engine/result.js';
import type { BoardSize } from '../../src/games/connect4/engine/board.js';
import { type Connect4Position, positionAfter } from '../../src/games/connect4/engine/position.js';
import {
  type Book,
  type BookEntry,
  bookKey,
  orient,
  type StoredBook,
} from '../../src/games/connect4/solver/opening-book.js';
import { encodeBook } from './encode-book.js';

/** A book being made. Each entry goes to a journal as `moves,score,best`, so that a stopped run loses nothing. */
export class DraftBook implements Book {
  depth: number;
  readonly #size: BoardSize;
  readonly #journal: string;
  readonly #entries: Map<number, BookEntry>;

  constructor(size: BoardSize, journal: string, start?: StoredBook) {
    this.depth = start?.depth ?? 0;
    this.#entries = start?.entries() ?? new Map();
    this.#size = size;
    this.#journal = journal;
    if (!existsSync(journal)) return;
    const text = readFileSync(journal, 'latin1');
    const wholeLines = text.slice(0, text.lastIndexOf('\n') + 1);
    if (wholeLines !== text) truncateSync(journal, wholeLines.length);
    for (const line of wholeLines.split('\n').filter(Boolean)) {
      const [moves = '', score, best] = line.split(',');
      this.#keep(unwrap(positionAfter(size, [...moves].map(Number))), {
        score: Number(score),
        best: Number(best),
      });
    }
  }

  get count(): number {
    return this.#entries.size;
  }

  find(position: Connect4Position): BookEntry | undefined {
    const { key, isMirrored } = bookKey(position);
    const entry = this.#entries.get(key);
    return entry && orient(entry, position, isMirrored);
  }

  add(position: Connect4Position, entry: BookEntry): void {
    appendFileSync(this.#journal, `${position.moves.join('')},${entry.score},${entry.best}\n`);
    this.#keep(position, entry);
  }

  encode(): Buffer {
    return encodeBook(this.#size, this.depth, this.#entries);
  }

  #keep(position: Connect4Position, entry: BookEntry): void {
    const { key, isMirrored } = bookKey(position);
    this.#entries.set(key, orient(entry, position, isMirrored));
    this.depth = Math.max(this.depth, position.moves.length);
  }
}
