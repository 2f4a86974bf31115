import type { Language, Translated } from './language.js';
import { formatNumber, formatTicks } from './numbers.js';

interface AverageText {
  heading(figure: string): string;
  readonly columns: string;
  name(size: number): string;
}

export const AVERAGE_TEXT: Translated<AverageText> = {
  en: {
    heading: (figure) => `Averages: ${figure.toLowerCase()}`,
    columns: 'current (best)',
    name: (size) => `Average of ${size}`,
  },
  es: {
    heading: (figure) => `Medias: ${figure.toLowerCase()}`,
    columns: 'actual (mejor)',
    name: (size) => `Media de ${size}`,
  },
};

/** The current average, and the best in brackets: `0:12.35 (0:11.20)`. Speed-solvers say DNF in every language. */
export function formatAverage(
  { figure, current, best }: { figure: string; current: number | null; best: number | null },
  language: Language,
): string {
  const format = (value: number | null): string => {
    if (value === null) return 'DNF';
    return figure === 'ticks' ? formatTicks(value, 2) : formatNumber(value, language, 2);
  };
  return `${format(current)} (${format(best)})`;
}
