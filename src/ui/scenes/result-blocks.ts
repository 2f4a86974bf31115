import { range } from '../../engine/numbers.js';
import type { Canvas } from '../draw/canvas.js';
import { inset } from '../draw/geometry.js';
import type { Tone } from '../draw/theme.js';

/** Some rows of the card. Where rows are short, the blocks least `needed` go first. */
export interface Block {
  readonly rows: number;
  readonly needed: number;
  paint(canvas: Canvas): void;
}

export const NEEDED = { air: 0, extra: 1, chart: 2, gap: 3, big: 4, figures: 5, always: 6 };

const COLUMNS = 5;
const TABLE_GAP = 2;

export const blank = (needed: number): Block => ({ rows: 1, needed, paint() {} });

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly tone: Tone;
}

export function figurePairs(figures: readonly Figure[]): Block[] {
  return figures.map(({ label, value, tone }) => ({
    rows: 1,
    needed: label ? NEEDED.figures : NEEDED.air,
    paint: (canvas) =>
      canvas.region(inset(canvas.whole, { width: 1, height: 0 })).pair(0, label, value, canvas.theme[tone]),
  }));
}

/** Each label over its value, evenly spaced: in one row if they fit, or else in rows with a blank line between. */
export function figureColumns(all: readonly Figure[], width: number): Block[] {
  const figures = all.filter(({ label }) => label);
  if (figures.length === 0) return [];
  const widest = Math.max(...figures.flatMap(({ label, value }) => [label.length, value.length]));
  const most = Math.max(1, Math.floor(width / widest));
  const columns = figures.length <= most ? figures.length : Math.min(most, COLUMNS);
  const pitch = width / columns;
  return range(0, Math.ceil(figures.length / columns) - 1).map((row) => {
    const inRow = figures.slice(row * columns, (row + 1) * columns);
    const y = row === 0 ? 0 : 1;
    return {
      rows: y + 2,
      needed: row === 0 ? NEEDED.figures : NEEDED.extra,
      paint(canvas) {
        for (const [index, { label, value, tone }] of inRow.entries()) {
          const x = Math.round((index + (columns - inRow.length) / 2) * pitch);
          const column = canvas.region({ x, y, width: Math.floor(pitch), height: 2 });
          column.centred(0, label, canvas.theme.dim);
          column.centred(1, value, canvas.theme[tone]);
        }
      },
    };
  });
}

/** The first row has the headings, and the first column the names. */
export function tableRows(table: readonly (readonly string[])[], width: number): Block[] {
  const widths = (table[0] ?? []).map((_, column) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0)),
  );
  const ends = widths.map((_, column) =>
    widths.slice(0, column + 1).reduce((sum, own) => sum + TABLE_GAP + own),
  );
  const shown = ends.filter((end) => end <= width);
  const left = (width - (shown.at(-1) ?? 0)) >> 1;
  return table.map(([name = '', ...values], y) => ({
    rows: 1,
    needed: NEEDED.figures,
    paint(canvas) {
      const { theme } = canvas;
      canvas.text(left, 0, name);
      for (const [index, end] of shown.slice(1).entries())
        canvas.textBefore(left + end, 0, values[index] ?? '', y === 0 ? theme.dim : theme.strong);
    },
  }));
}

/** As many as fit in so many rows, evenly spread and ending on the last. One alone would only repeat the total. */
export function splitRows(splits: readonly Figure[], width: number, rows: number): Block[] {
  if (splits.length < 2) return [];
  const widest = Math.max(...splits.flatMap(({ label, value }) => [label.length, value.length]));
  const columns = Math.max(1, Math.floor(width / (widest + 1)));
  const count = Math.min(splits.length, rows * columns);
  const shown = range(1, count).map(
    (place) => splits[Math.ceil((place * splits.length) / count) - 1] as Figure,
  );
  return range(0, Math.ceil(count / columns) - 1).flatMap((row) => [
    blank(NEEDED.gap),
    ...figureColumns(shown.slice(row * columns, (row + 1) * columns), width),
  ]);
}
