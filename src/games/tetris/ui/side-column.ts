import { shorten, wrapText } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { mix, readable } from '../../../ui/draw/colour.js';
import { drawBigText, measureBigText, scaleToFit } from '../../../ui/figures/big-text.js';
import type { Status } from '../../../ui/message-line.js';
import type { Callout } from './callouts.js';
import type { SplitLine } from './gaps.js';
import type { Stat } from './stats.js';

/** Between the parts of a callout that share a row. */
const SPACING = 2;

interface BigStatLook {
  readonly scale: number;
  readonly tone: 'accent' | 'dim';
  /** Blank rows to leave under it. */
  readonly spacing: number;
}

/** A name over its value in big digits, against the right side. Returns the next free row. */
export function paintBigStat(
  canvas: Canvas,
  y: number,
  stat: Stat,
  { scale, tone, spacing }: BigStatLook,
): number {
  const { theme, width } = canvas;
  // Big digits are easier to read without marks between the thousands.
  const text = stat.value.replace(/[, ]|\/.*/g, '');
  const { height } = measureBigText('', scale);
  const fitting = scaleToFit(text, { width, height }, scale, theme);
  canvas.textBefore(
    width,
    y,
    stat.label.toUpperCase(),
    theme.style({ fg: theme.palette?.dim, bold: theme.hasShades }),
  );
  if (fitting === 0) canvas.textBefore(width, y + 1, stat.value, theme.strong);
  else
    drawBigText(canvas, {
      text,
      at: { x: width, y: y + 1 },
      align: 'right',
      isLowered: spacing > 0 && fitting === 1,
      scale: fitting,
      colour: theme.colourOf(tone),
    });
  return y + 1 + height + spacing;
}

/** Each name with its value beside it, or under it if there is no room. Returns the row after them. */
export function paintStats(canvas: Canvas, top: number, stats: readonly Stat[]): number {
  const { theme, width } = canvas;
  let y = top;
  for (const { label, value, tone = 'strong' } of stats) {
    if (label.length + value.length < width) canvas.pair(y++, label, value, theme[tone]);
    else {
      canvas.text(0, y++, label, theme.dim);
      canvas.textBefore(width, y++, shorten(value, width), theme[tone]);
    }
  }
  return y;
}

export interface SplitList {
  readonly title: string;
  readonly lines: readonly SplitLine[];
}

/** The latest that fit. Where a row has no room for both, the gap stands in place of the figure. */
export function paintSplits(canvas: Canvas, { title, lines }: SplitList): void {
  const { theme, height } = canvas;
  const shown = lines.slice(Math.max(0, lines.length - height + 1));
  const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(({ length }) => length));
  const countWidth = widest(shown.map((line) => String(line.lines)));
  const [valueWidth, gapWidth] = [
    widest(shown.map(({ value }) => value)),
    widest(shown.map(({ gap = '' }) => gap)),
  ];
  const valueEnd = countWidth + SPACING + valueWidth;
  const hasBoth = valueEnd + SPACING + gapWidth <= canvas.width;
  const end = hasBoth ? valueEnd + SPACING + gapWidth : countWidth + SPACING + Math.max(valueWidth, gapWidth);
  if (shown.length === 0 || (!hasBoth && end > canvas.width)) return;
  canvas.text(0, 0, title, theme.dim);
  for (const [index, { lines: count, value, gap, tone }] of shown.entries()) {
    canvas.textBefore(countWidth, index + 1, String(count), theme.dim);
    if (hasBoth || !gap) canvas.textBefore(hasBoth ? valueEnd : end, index + 1, value, theme.strong);
    if (gap) canvas.textBefore(end, index + 1, gap, theme[tone]);
  }
}

export interface CalloutLook {
  /** The largest that its big word may be. 0 for none. */
  readonly scale: number;
  /** Columns on the right that only a big word may use, and only if it must. */
  readonly overhang: number;
  readonly isFlashing: boolean;
  readonly canFade: boolean;
}

/** With its smallest big word, and its lines packed. */
export function leastRowsOf({ shout, lines }: Callout, { width, theme }: Canvas): number {
  return (shout && theme.unicode ? measureBigText('', 1).height : 0) + rowsOf(lines, width, true).length;
}

/** From the top of the canvas, against its right side. */
export function paintCallout(canvas: Canvas, callout: Callout, look: CalloutLook): void {
  const { theme, height } = canvas;
  const width = canvas.width - look.overhang;
  const packed = rowsOf(callout.lines, width, true);
  const top = paintShout(canvas.region({ ...canvas.whole, height: height - packed.length }), callout, look);
  const apart = rowsOf(callout.lines, width, false);
  for (const [index, row] of (top + apart.length <= height ? apart : packed)
    .slice(0, height - top)
    .entries()) {
    let x = width - widthOf(row);
    for (const { text, tone } of row) x = canvas.text(x, top + index, text, theme[tone]) + SPACING;
  }
}

/** Returns the first row that is free. */
function paintShout(canvas: Canvas, { shout, faded }: Callout, look: CalloutLook): number {
  const { theme, width } = canvas;
  const text = shout?.words.find((words) => scaleToFit(words, canvas, look.scale, theme) > 0);
  if (!shout || text === undefined) return 0;
  const scale = scaleToFit(text, canvas, look.scale, theme);
  const ground = theme.hasShades ? theme.palette?.backdrop[1] : undefined;
  // Cyan that is dark enough for a light ground is drab.
  const own = theme.colourOf(shout.colour === 'cyan' && theme.palette?.isLight ? 'accent' : shout.colour);
  const colour = ground === undefined ? own : readable(own, ground);
  const x = Math.max(width - look.overhang, measureBigText(text, scale).width);
  const word = { text, at: { x, y: 0 }, align: 'right', scale, isOptional: true } as const;
  if (faded > 0 && look.canFade && ground !== undefined && theme.hasBlends)
    drawBigText(canvas, { ...word, colour: mix(colour, ground, faded), isFlat: true });
  else drawBigText(canvas, { ...word, colour });
  if (look.isFlashing) drawBigText(canvas.above(), { ...word, colour: theme.colourOf('text'), isFlat: true });
  return Math.min(measureBigText(text, scale).height + scale - 1, canvas.height);
}

function widthOf(row: readonly Status[]): number {
  return row.reduce((sum, { text }) => sum + text.length + SPACING, -SPACING);
}

function rowsOf(lines: readonly Status[], width: number, mayShare: boolean): Status[][] {
  const rows: Status[][] = [];
  for (const part of lines.flatMap(({ text, tone }) =>
    wrapText(text, width).map((words) => ({ text: words, tone })),
  )) {
    const last = rows.at(-1);
    if (mayShare && last && widthOf([...last, part]) <= width) last.push(part);
    else rows.push([part]);
  }
  return rows;
}
