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

export function rowsOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { rows }) => sum + rows, 0);
}

/** Leaves out blocks, none more needed than `most`, until the rest fit. Of those equally needed, the last goes first. */
export function fitted(blocks: readonly Block[], height: number, most = NEEDED.figures): Block[] {
  const droppable = blocks
    .filter(({ needed }) => needed <= most)
    .reverse()
    .sort((a, b) => a.needed - b.needed);
  const dropped = new Set<Block>();
  let spare = height - rowsOf(blocks);
  for (const block of droppable) {
    if (spare >= 0) break;
    dropped.add(block);
    spare += block.rows;
  }
  // A tall block may leave room for some that went before it.
  let tooTall: Block | undefined;
  for (const block of [...dropped].reverse()) {
    if (block.needed === NEEDED.air || block.needed === tooTall?.needed) continue;
    if (block.rows > spare) tooTall = block;
    else {
      dropped.delete(block);
      spare -= block.rows;
    }
  }
  return blocks.filter((block) => !dropped.has(block));
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly tone: Tone;
}

/** One with no label is a heading, which stays or goes with the figure under it. */
export function figurePairs(figures: readonly Figure[]): Block[] {
  return figures.flatMap(({ label, value, tone }, index): Block[] => {
    if (!label) return [];
    const above = figures[index - 1];
    const heading = above?.label === '' ? above.value : undefined;
    const rows = heading ? 2 : 1;
    const paint = (canvas: Canvas): void => {
      const inside = canvas.region(inset(canvas.whole, { width: 1, height: 0 }));
      if (heading) inside.textBefore(inside.width, 0, heading, canvas.theme.dim);
      inside.pair(rows - 1, label, value, canvas.theme[tone]);
    };
    return [{ rows, needed: NEEDED.figures, paint }];
  });
}

/**
 * Each label over its value, evenly spaced: in one row if they fit, or else in rows with a blank line between.
 * The first rows are full, since the last may have to go, unless they are to be `even`.
 */
export function figureColumns(all: readonly Figure[], width: number, even = false): Block[] {
  const figures = all.filter(({ label }) => label);
  if (figures.length === 0) return [];
  const widest = Math.max(...figures.flatMap(({ label, value }) => [label.length, value.length]));
  const most = Math.max(1, Math.floor(width / widest));
  const full = figures.length <= most ? figures.length : Math.min(most, COLUMNS);
  const rows = Math.ceil(figures.length / full);
  const columns = even ? Math.ceil(figures.length / rows) : full;
  const pitch = width / columns;
  return range(0, rows - 1).map((row) => {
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
