import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsName, friendInCells, friendLabel } from '../../src/i18n/names.js';

test.each([
  ['  Ana \t María\n', 'Ana María'],
  ['Jose\u0301', 'José'],
  ['李雷', '李雷'],
  ['👍🏽 ❤️', '👍 ❤'],
  ['\x1b[2JBo', '\\x1b[2JBo'],
  ['a\u202eb', 'a\\u202eb'],
  ['x'.repeat(20), 'x'.repeat(20)],
  ['x'.repeat(21), `${'x'.repeat(19)}…`],
  ['雷'.repeat(11), `${'雷'.repeat(9)}…`],
  ['🎲'.repeat(11), `${'🎲'.repeat(9)}…`],
])('%j is shown as %j', (name, label) => {
  expect(friendLabel(name, 'en')).toBe(label);
});

test.each([undefined, '', '  ', '\u0301'])('%j is no name', (name) => {
  expect([friendLabel(name, 'en'), friendLabel(name, 'es')]).toEqual(['Friend', 'Amigo']);
});

test.each([
  ['e\u0301'.repeat(20), true],
  [` ${'雷'.repeat(10)} `, true],
  [`${'雷'.repeat(10)}x`, false],
  ['x'.repeat(21), false],
  [`x${'\u0301'.repeat(200)}`, false],
])('whether %j fits is %s', (name, fits) => {
  expect(fitsName(name)).toBe(fits);
});

test('any name takes from 1 to 20 cells, and holds no control', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (name) => {
      expect(friendInCells(name, 'en')).toMatch(/^.{1,20}$/);
      expect(friendLabel(name, 'en')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    }),
    { seed: 1 },
  );
});
