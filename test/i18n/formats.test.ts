import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { languageOfLocale } from '../../src/i18n/language.js';
import { formatNumber, formatTicks } from '../../src/i18n/numbers.js';
import { printable, quote, toAscii } from '../../src/i18n/printable.js';

it.each([
  [{ LANG: 'es_MX.UTF-8' }, 'es'],
  [{ LANG: 'ES' }, 'es'],
  [{ LANG: 'est_EE' }, 'en'],
  [{ LANG: 'fr_FR.UTF-8' }, 'en'],
  [{ LC_ALL: 'C', LANG: 'es_ES' }, 'en'],
  [{ LC_ALL: '', LC_MESSAGES: 'es_AR', LANG: 'en_GB' }, 'es'],
])('takes the locale %j for %s', (env, language) => {
  expect(languageOfLocale(env)).toBe(language);
});

it.each([
  [999, 0, '999', '999'],
  [1234567, 0, '1,234,567', '1 234 567'],
  [999.96, 1, '1,000.0', '1 000.0'],
  [0.5, 2, '0.50', '0.50'],
])('writes %d with %i decimals as %s and %s', (value, decimals, ...written) => {
  expect(['en', 'es'].map((language) => formatNumber(value, language, decimals))).toEqual(written);
});

it.each([
  [0, 0, '0:00'],
  [3599, 2, '0:59.98'],
  [3599, 1, '0:59.9'],
  [3603, 2, '1:00.05'],
  [216_000, 0, '1:00:00'],
  [438_141, 2, '2:01:42.35'],
])('writes %i ticks with %i decimals as %s', (ticks, decimals, written) => {
  expect(formatTicks(ticks, decimals)).toBe(written);
});

describe('text in ASCII', () => {
  it('loses its accents and symbols', () => {
    expect(toAscii('Español 6×6\u00a0← 日')).toBe('Espanol 6x6 < ?');
  });

  it('keeps apart the signs that stand on one board, and has confetti', () => {
    expect(toAscii('★○◆▲ ▘▗')).toBe("*o@^ '.");
  });

  it('has one ASCII character for each, so that columns stay lined up', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(toAscii(text)).toMatch(/^\p{ASCII}*$/u);
        expect(toAscii(text)).toHaveLength([...text].length);
      }),
    );
  });
});

describe("a player's text", () => {
  it('has what a terminal would obey spelled out, and keeps the rest', () => {
    expect(printable('ñ🎲\x1b[2J\n\x9b\u202e')).toBe('ñ🎲\\x1b[2J\\x0a\\x9b\\u202e');
  });

  it('is shortened in a message, without half a character', () => {
    expect(quote('a'.repeat(41))).toBe(`"${'a'.repeat(40)}..."`);
    expect(quote(`${'a'.repeat(39)}🎲🎲`).isWellFormed()).toBe(true);
  });
});
