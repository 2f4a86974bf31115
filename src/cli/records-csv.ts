import { unwrap } from '../engine/result.js';
import type { RuleBook } from '../engine/rule-book.js';
import { TICKS_PER_SECOND } from '../engine/rules.js';
import { printable } from '../i18n/printable.js';
import type { RecordEntry } from '../storage/record-entry.js';
import { formatCategory } from '../storage/record-entry.js';

type Cell = string | number | undefined;

/** Where a cell begins, also for a spreadsheet that splits at semicolons, and the rest would be a formula. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A header, and a row for each entry. The columns depend on `games` alone, and never on the language. */
export function formatRecordsCsv(games: readonly RuleBook[], entries: readonly RecordEntry[]): string[] {
  const figures = [...new Set(games.flatMap(figureNamesOf))];
  const columns: [name: string, cell: (entry: RecordEntry) => Cell][] = [
    ['game', ({ game }) => game],
    ['category', ({ category }) => formatCategory(category)],
    ['finishedAt', ({ finishedAt }) => finishedAt],
    ['ending', ({ ending }) => ending],
    ['ticks', ({ ticks }) => ticks],
    ['seconds', ({ ticks }) => (ticks / TICKS_PER_SECOND).toFixed(2)],
    ...figures.map((name): (typeof columns)[number] => [name, (entry) => entry.figures[name]]),
    ['assists', ({ assists }) => assists.join(' ')],
    ['daily', ({ daily }) => daily],
    ['file', ({ file }) => file],
  ];
  const rows = entries.map((entry) => columns.map(([, cell]) => cell(entry)));
  return [columns.map(([name]) => name), ...rows].map((row) => row.map(formatCell).join(','));
}

function figureNamesOf({ rules }: RuleBook): string[] {
  return Object.keys(rules.figures(rules.start(unwrap(rules.parseOptions({})), '')));
}

function formatCell(cell: Cell): string {
  const text = printable(String(cell ?? '')).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
