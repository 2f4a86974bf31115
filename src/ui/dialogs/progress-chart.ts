import { clamp } from '../../engine/numbers.js';
import type { Measure } from '../../engine/rule-book.js';
import type { Language } from '../../i18n/language.js';
import { formatFigure } from '../../i18n/numbers.js';
import { type Line, line } from '../controls/rows.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const CHART_ROWS = 3;
const AXIS_WIDTH = 11;

/** A bar for each of the latest results, between the lowest and the highest of them. The best stands out. */
export function progressChart(
  results: readonly number[],
  measure: Measure,
  width: number,
  language: Language,
): Line[] {
  const room = Math.max(1, width - AXIS_WIDTH);
  const values = results.slice(-room);
  const pitch = clamp(Math.floor(room / values.length), 1, 3);
  const low = Math.min(...values);
  const high = Math.max(...values);
  const best = values.indexOf(measure.best === 'highest' ? high : low);
  const eighthsOf = (value: number): number =>
    2 + Math.round(((value - low) / (high - low || 1)) * (8 * CHART_ROWS - 2));
  return Array.from({ length: CHART_ROWS }, (_, row) =>
    line((canvas) => {
      const { theme } = canvas;
      const label = [high, undefined, low][row];
      if (label !== undefined)
        canvas.textBefore(AXIS_WIDTH - 2, 0, formatFigure(measure.figure, label, language), theme.dim);
      canvas.put(AXIS_WIDTH - 1, 0, '│', theme.faint);
      for (const [index, value] of values.entries()) {
        const glyph = EIGHTHS.charAt(clamp(eighthsOf(value) - 8 * (CHART_ROWS - 1 - row), 0, 8));
        canvas.text(
          AXIS_WIDTH + index * pitch,
          0,
          glyph.repeat(Math.max(1, pitch - 1)),
          index === best ? theme.warn : theme.accent,
        );
      }
    }),
  );
}
