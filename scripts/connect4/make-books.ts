// npm run build && npx tsx scripts/connect4/make-books.ts [--journals FOLDER] [--afresh] [6x6] [7x6]
// Deepens the opening books. Stop it at any time: the next run carries on from the books and the journals.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { unwrap } from '../../src/engine/result.js';
import { type BoardSize, openColumns, winningColumns } from '../../src/games/connect4/engine/board.js';
import { type Connect4Position, dropDisc, emptyPosition } from '../../src/games/connect4/engine/position.js';
import {
  type BookEntry,
  bookFileName,
  bookKey,
  decodeBook,
} from '../../src/games/connect4/solver/opening-book.js';
import { Proof } from '../../src/games/connect4/solver/proof.js';
import { Searcher } from '../../src/games/connect4/solver/searcher.js';
import { DraftBook } from './draft-book.js';

interface Plan extends BoardSize {
  /** Every position with up to this many discs. */
  readonly everyPositionTo: number;
  /** Every position with up to this many discs in which the perfect level can find itself to move. */
  readonly ownLinesTo: number;
}

const PLANS: Record<string, Plan> = {
  '6x6': { cols: 6, rows: 6, everyPositionTo: 6, ownLinesTo: 9 },
  '7x6': { cols: 7, rows: 6, everyPositionTo: 6, ownLinesTo: 13 },
};

/** 128 MB. Neighbouring positions share most of their proofs. */
const BUCKET_BITS = 23;
/** The book is written after this many new positions, so that part of a long run can be used. */
const SAVE_EVERY = 100;

function makeBook(plan: Plan, draft: DraftBook, searcher: Searcher, save: () => void): void {
  function solve(position: Connect4Position): BookEntry {
    const known = draft.find(position);
    if (known) return known;
    const proof = new Proof(position, searcher, draft);
    proof.proveScore();
    const entry = { score: proof.bounds().lower, best: proof.best };
    draft.add(position, entry);
    if (draft.count % SAVE_EVERY === 0) save();
    return entry;
  }

  // Children come first, so that their parent needs no search.
  const addEveryPosition = onceEach(plan.everyPositionTo, (position) => {
    for (const child of children(position)) addEveryPosition(child);
    solve(position);
  });
  const addOwnLines = onceEach(plan.ownLinesTo, (position) => {
    for (const reply of children(unwrap(dropDisc(position, solve(position).best)))) addOwnLines(reply);
  });

  const empty = emptyPosition(plan);
  addEveryPosition(empty);
  for (const start of [empty, ...children(empty)]) addOwnLines(start);
  save();
}

/** Skips a position met before, one that is too deep, and one that has a win in one and so needs no book. */
function onceEach(depth: number, visit: (position: Connect4Position) => void): typeof visit {
  const seen = new Set<number>();
  return (position) => {
    if (position.moves.length > depth) return;
    const { key } = bookKey(position);
    if (seen.has(key) || winningColumns(position, position.toMove).length > 0) return;
    seen.add(key);
    visit(position);
  };
}

function children(position: Connect4Position): Connect4Position[] {
  return openColumns(position).map((column) => unwrap(dropDisc(position, column)));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    journals: { type: 'string', default: join(tmpdir(), 'pygames-tui-books') },
    afresh: { type: 'boolean' },
  },
});
mkdirSync(values.journals, { recursive: true });
const searcher = new Searcher(BUCKET_BITS);
for (const name of positionals.length > 0 ? positionals : Object.keys(PLANS)) {
  const plan = PLANS[name];
  if (!plan) throw new Error(`No book "${name}": choose from ${Object.keys(PLANS).join(', ')}.`);
  const journal = join(values.journals, `${name}.csv`);
  console.log(`${name}: each position solved adds a line to ${journal}`);
  const file = new URL(`../../src/games/connect4/solver/${bookFileName(plan)}`, import.meta.url);
  const draft = new DraftBook(plan, journal, values.afresh ? undefined : decodeBook(readFileSync(file)));
  makeBook(plan, draft, searcher, () => {
    const bytes = draft.encode();
    writeFileSync(file, bytes);
    console.log(`${name}: ${draft.count} positions, ${bytes.length} bytes, ${searcher.nodes} nodes so far`);
  });
}
