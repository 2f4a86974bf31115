import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { explainStorage } from '../../src/storage/wording.js';

const path = '/a\x1b[2Jb';
const setting = { code: 'badSetting', path, line: 3, key: 'das', value: '\x07' };

test.each([
  [{ code: 'cannotRead', path, errno: 'ENOENT' }, 'no such file', 'no existe'],
  [{ code: 'cannotWrite', path, errno: 'EIO' }, 'error EIO', 'error EIO'],
  [{ code: 'fileTooLarge', path, megabytes: 32 }, 'limit of 32 MB', 'límite de 32 MB'],
  [{ code: 'badRecording', path, cause: { code: 'notARecording' } }, 'cut short', 'incompleto'],
  [{ code: 'notSaving', path, errno: 'ENOSPC' }, 'disk is full', 'disco está lleno'],
  [{ code: 'setAside', path }, 'set aside', 'apartó'],
  [{ code: 'damagedFile', path }, 'skipped', 'omitió'],
  [{ code: 'newerFile', path }, 'newer', 'más reciente'],
  [{ code: 'settingsSyntax', path, line: 3 }, 'line 3', 'línea 3'],
  [{ code: 'unknownSetting', path, line: 3, key: '\x07', suggestion: 'das' }, 'try "das"', 'prueba "das"'],
  [{ ...setting, allowed: { kind: 'range', min: 0, max: 5 } }, 'from 0 to 5', 'de 0 a 5'],
  [{ ...setting, allowed: { kind: 'choice', choices: ['a', 'b', 'c'] } }, 'use a, b or c', 'usa a, b o c'],
  [{ ...setting, allowed: { kind: 'switch' } }, 'true or false', 'true o false'],
  [{ ...setting, allowed: { kind: 'keyList' } }, 'a list', 'una lista'],
])('problem %# is told in both languages, as plain text, with the path last', (problem, english, spanish) => {
  for (const [language, words] of Object.entries({ en: english, es: spanish })) {
    const message = explainStorage(problem, { language, games: GAMES });
    expect(message).toContain(words);
    expect(message).toMatch(/^\P{Cc}+: \/a\\x1b\[2Jb$/u);
  }
});
