import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DraftBook } from '../../../../scripts/connect4/draft-book.js';
import { createRandom, pick } from '../../../../src/engine/random.js';
import { openColumns, winningColumns } from '../../../../src/games/connect4/engine/board.js';
import { dropDisc } from '../../../../src/games/connect4/engine/position.js';
import {
  bookFileName,
  bookKey,
  decodeBook,
  openingBook,
} from '../../../../src/games/connect4/solver/opening-book.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { builtFile } from '../../../../src/worker/built-file.js';
import { successOf } from '../../../support/results.js';
import { positionOf } from './reference.js';

const BOOKS = [
  { cols: 6, rows: 6, ownLinesTo: 9 },
  { cols: 7, rows: 6, ownLinesTo: 13 },
];

describe.each(BOOKS)('the $cols x $rows book', (size) => {
  const book = openingBook(size);
  const after = (position, column) => successOf(dropDisc(position, column));

  /** Plays the book against random replies, from alternate seats, and gives the last position that it must hold. */
  function lineEnds(count) {
    const random = createRandom('lines');
    return Array.from({ length: count }, (_, game) => {
      const reply = (position) => after(position, pick(random, openColumns(position)));
      const empty = positionOf('', size.cols);
      let position = game % 2 === 0 ? empty : reply(empty);
      while (position.moves.length + 2 <= size.ownLinesTo) {
        const next = reply(after(position, book.find(position).best));
        if (winningColumns(next, next.toMove).length > 0) break;
        position = next;
      }
      return position;
    });
  }

  test('has a move for both seats, whatever the opponent plays', () => {
    expect(lineEnds(500).filter((position) => !book.find(position))).toEqual([]);
  });

  test('has every position to 6 discs, each scoring as the best of its moves does', () => {
    let positions = [positionOf('', size.cols)];
    for (let discs = 0; discs < 6; discs++) {
      const next = new Map();
      for (const position of positions) {
        const children = openColumns(position).map((column) => after(position, column));
        // A position with a win in one has no entry.
        const held = children.filter((child) => winningColumns(child, child.toMove).length === 0);
        const { score, best } = book.find(position);
        const scores = held.map((child) => 0 - book.find(child).score);
        if (held.length > 0)
          expect([Math.max(...scores), 0 - book.find(after(position, best)).score]).toEqual([score, score]);
        for (const child of held) next.set(bookKey(child).key, child);
      }
      positions = [...next.values()];
    }
    expect(positions.length).toBeGreaterThan(3000);
  });

  test('agrees with a fresh search, in score and in best column', () => {
    const search = (position) => successOf(solveConnect4(position, { book: false })).score;
    // Earlier positions take seconds each.
    const deepest = lineEnds(150).filter(({ moves }) => moves.length >= size.ownLinesTo - 1);
    expect(deepest.length).toBeGreaterThan(10);
    for (const position of deepest.slice(0, 10)) {
      const { score, best } = book.find(position);
      expect([search(position), 0 - search(after(position, best))], position.moves.join('')).toEqual([
        score,
        score,
      ]);
    }
  });
});

test.each([
  [6, -1, [-2, -2, -1, -1, -2, -2]],
  [7, 1, [-2, -1, 0, 1, 0, -1, -2]],
])('the empty board of %i columns needs no search', (cols, score, columns) => {
  expect(successOf(solveConnect4(positionOf('', cols), { all: true }))).toMatchObject({
    score,
    columns,
    nodes: 1,
  });
});

test('the books take under 1 MB together', () => {
  const [small, large] = BOOKS.map((size) => statSync(builtFile(bookFileName(size))).size);
  expect(small + large).toBeLessThan(1_000_000);
});

test('a draft resumes from a journal that was cut short, and its book finds mirror images', () => {
  const folder = mkdtempSync(join(tmpdir(), 'book-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const journal = join(folder, 'journal.csv');
  writeFileSync(journal, '12,-3,2\n765,1');
  const draft = new DraftBook({ cols: 7, rows: 6 }, journal);
  draft.add(positionOf('7'), { score: 2, best: 6 });
  expect(readFileSync(journal, 'utf8')).toBe('12,-3,2\n7,2,6\n');

  const book = decodeBook(draft.encode());
  expect(['12', '76', '1', '21', '765'].map((moves) => book.find(positionOf(moves)))).toEqual([
    { score: -3, best: 2 },
    { score: -3, best: 6 },
    { score: 2, best: 2 },
    undefined,
    undefined,
  ]);
  expect(() => decodeBook(Buffer.from('C4BK\x02'))).toThrow('version 1');
});

test('a draft carries on from a finished book, and keeps all that it holds', () => {
  const folder = mkdtempSync(join(tmpdir(), 'book-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const size = { cols: 7, rows: 6 };
  const first = new DraftBook(size, join(folder, 'first.csv'));
  first.add(positionOf('765'), { score: 1, best: 6 });
  const second = new DraftBook(size, join(folder, 'second.csv'), decodeBook(first.encode()));
  second.add(positionOf('4'), { score: -1, best: 4 });

  const book = decodeBook(second.encode());
  expect(book.depth).toBe(3);
  expect(['765', '123', '4'].map((moves) => book.find(positionOf(moves)))).toEqual([
    { score: 1, best: 6 },
    { score: 1, best: 2 },
    { score: -1, best: 4 },
  ]);
});
