import { TICKS_PER_SECOND } from '../engine/rules.js';
import type { Language } from './language.js';

// By hand, since the first use of Intl costs more than the rest of start-up's text.
const MARKS: Record<Language, { thousands: string; decimal: string }> = {
  en: { thousands: ',', decimal: '.' },
  es: { thousands: '.', decimal: ',' },
};

export function formatNumber(value: number, language: Language, decimals = 0): string {
  const { thousands, decimal } = MARKS[language];
  const [whole = '', fraction] = value.toFixed(decimals).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, thousands);
  return fraction ? `${grouped}${decimal}${fraction}` : grouped;
}

/** Playing time as a stopwatch shows it: `1:42`, `1:42.35` or `2:01:42`. */
export function formatTicks(ticks: number, decimals: 0 | 1 | 2 = 0): string {
  const pad = (value: number, digits = 2): string => String(Math.floor(value)).padStart(digits, '0');
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const clock = `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
  const fraction = ((ticks % TICKS_PER_SECOND) * 10 ** decimals) / TICKS_PER_SECOND;
  return decimals > 0 ? `${clock}.${pad(fraction, decimals)}` : clock;
}

/** The value of a measure from the standings. */
export function formatFigure(figure: string, value: number, language: Language): string {
  return figure === 'ticks' ? formatTicks(value, 2) : formatNumber(value, language);
}
