import { formatFigure } from '../../i18n/numbers.js';
import { shorten } from '../../i18n/printable.js';
import type { CategorySummary } from '../../storage/summary.js';
import type { Line } from '../controls/rows.js';
import { tall } from '../controls/rows.js';
import { drawBigText, measureBigText, scaleToFit, withoutThousands } from '../figures/big-text.js';
import { drawChart } from '../figures/graphs.js';
import type { Preferences } from '../preferences.js';

const BIG_ROWS = 3;
const AXIS_WIDTH = 11;
/** Older results are left out, so that each has a cell or more. */
const LATEST = 40;

/** A category's headline best as big letters show it, if there is one and they can. */
export function bigBestOf(
  { bests, measures: [measure] }: CategorySummary,
  { language, theme }: Preferences,
  width: number,
): string | undefined {
  const best = bests.find((candidate) => candidate.measure === measure);
  if (!best) return undefined;
  const text = withoutThousands(formatFigure(best.measure.figure, best.value, language));
  return scaleToFit(text, { width: width >> 1, height: BIG_ROWS }, 1, theme) > 0 ? text : undefined;
}

/** A category's headline best in big letters, beside a curve of its latest results. */
export function progressRows(
  { bests, measures: [measure], progress }: CategorySummary,
  words: { best: string; progress: string; big: string | undefined },
  { language }: Preferences,
): Line[] {
  const best = bests.find((candidate) => candidate.measure === measure);
  if (!measure || !best) return [];
  const format = (value: number): string => formatFigure(measure.figure, value, language);
  const values = progress.slice(-LATEST);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return tall(BIG_ROWS + 1, (canvas) => {
    const { theme, width } = canvas;
    const text = words.big;
    if (text) {
      canvas.text(0, 0, words.best, theme.dim);
      drawBigText(canvas, { text, at: { x: 0, y: 1 }, scale: 1, colour: theme.colourOf('warn') });
    }
    if (values.length < 2) return;
    const left = (text ? Math.max(words.best.length, measureBigText(text, 1).width) : 0) + AXIS_WIDTH + 1;
    canvas.text(left, 0, shorten(words.progress, width - left), theme.dim);
    canvas.textBefore(left - 1, 1, format(high), theme.dim);
    canvas.textBefore(left - 1, BIG_ROWS, format(low), theme.dim);
    const area = { x: left, y: 1, width: width - left, height: BIG_ROWS };
    drawChart(canvas, { area, values: values.map((value) => (value - low) / (high - low || 1)) });
  });
}
