import { TICKS_PER_SECOND } from '../engine/rules.js';
import type { Language } from './language.js';

// By hand, since the first use of Intl is slow. Spanish is read with either decimal mark, and a point agrees with the clock.
const THOUSANDS: Record<Language, string> = { en: ',', es: ' ' };

export function formatNumber(value: number, language: Language, decimals = 0): string {
  const digits = value.toFixed(decimals);
  return Math.abs(value) < 999
    ? digits
    : digits.replace(/\B(?=(\d{3})+(\.|$))(?<!\.\d*)/g, THOUSANDS[language]);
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

/** An ISO 8601 time on the player's own clock: `2026-01-31 18:30`. */
export function formatLocalTime(isoTime: string): string {
  const time = new Date(isoTime);
  if (Number.isNaN(time.getTime())) return '';
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}

/** `1 line`, `2 lines` */
export function countOf(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}
