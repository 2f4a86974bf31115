import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { createBlankBoard } from '../../../../src/games/tetris/engine/board.js';
import { formatFumen, parseFumen } from '../../../../src/games/tetris/engine/fumen.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { start } from './games.js';

const FUMEN = encoder.encode([
  { field: Field.create('LLS_______XXXXXX____'), comment: 'A comment that is long enough to wrap' },
  { operation: { type: 'I', rotation: 'spawn', x: 7, y: 5 }, flags: { lock: false } },
  { operation: { type: 'I', rotation: 'spawn', x: 7, y: 0 } },
  { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
]);

test.each([
  FUMEN,
  `\ufeff ${FUMEN}\r\n`,
  FUMEN.replace(/.{20}/g, '$&\r\n  '),
  FUMEN.replaceAll('?', ''),
  FUMEN.replace('v115', 'm115'),
  FUMEN.replace('v115', 'D115'),
  `https://fumen.zui.jp/?${FUMEN}`,
  `https://harddrop.com/fumen/?${FUMEN}#english.js`,
  `https://knewjade.github.io/fumen-for-mobile/#?d=${encodeURIComponent(FUMEN)}&lng=en`,
  `https://example.com/?lang=en&to=${encodeURIComponent(encodeURIComponent(FUMEN))}`,
  `<https://fumen.zui.jp/?${FUMEN}>`,
  `"${FUMEN}"`,
])('reads %j', (text) => {
  expect(successOf(parseFumen(text))).toEqual({ field: ['LLS.......', 'GGGGGG....'], queue: 'IO' });
});

test('a later page has its own field, and the pieces from there on', () => {
  expect(successOf(parseFumen(FUMEN, ' 4'))).toEqual({ field: ['LLS.......'], queue: 'O' });
});

test.each([
  [{ comment: '#Q=[O](T)IJL' }, 'OTIJL'],
  [{ comment: '#Q=[](t) sz; then a note' }, 'TSZ'],
  [{ comment: '#Q=[O](T)IJL', operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } }, 'OTIJL'],
  [{ comment: '#Q=[](T)IJL', operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 } }, 'ITJL'],
  [{ comment: 'Not a quiz: [O](T)IJL' }, ''],
])('the page %j gives the queue %j', (page, queue) => {
  expect(successOf(parseFumen(encoder.encode([page]))).queue).toBe(queue);
});

const QUIZ = 'v115@vhFSSYfAFLDmClcJSAVDEHBEooRBMoAVBvfjxCTuaP?CJN2BAznBGjBUrBdsB3hB';
const FIVE_PAGES = 'v115@vhERQJUGJKJJvMJTNJ';

test.each([
  [`${FIVE_PAGES}#2:5`, undefined, 'ZLSO'],
  [`${FIVE_PAGES}#2:3`, undefined, 'ZL'],
  [`${FIVE_PAGES}#:2`, undefined, 'IZ'],
  [`${FIVE_PAGES}#4:`, undefined, 'SO'],
  [`${FIVE_PAGES}#4`, undefined, 'SO'],
  [`${FIVE_PAGES}#4:9`, undefined, 'SO'],
  [`${FIVE_PAGES}%232%3A3`, undefined, 'ZL'],
  [`33.33 % [1680/5040]: http://fumen.zui.jp/?${FIVE_PAGES}#1:4`, 3, 'LS'],
  ['v115@vhARQn', undefined, 'I'],
  [QUIZ, 6, 'SIOJIST'],
  [QUIZ, 1, 'LOJZTSIOJIST'],
  [`${QUIZ}#2:3`, undefined, 'OJZTSIOJIST'],
])('%s on page %s deals %s', (text, page, queue) => {
  expect(successOf(parseFumen(text, page)).queue).toBe(queue);
});

test('a range starts on the field of its first page', () => {
  expect(parseFumen(`${FIVE_PAGES}#2:5`)).toEqual(parseFumen(FIVE_PAGES, 2));
});

test('a piece left in play comes after those that were locked', () => {
  const falling = (y) => ({ operation: { type: 'T', rotation: 'spawn', x: 4, y }, flags: { lock: false } });
  const fumen = encoder.encode([
    { operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } },
    falling(9),
    falling(3),
  ]);
  expect(successOf(parseFumen(fumen)).queue).toBe('OT');
});

test('reads a fumen of 115,000 characters', () => {
  const pages = Array.from({ length: 23 }, (_, page) => ({ comment: `${page}`.padEnd(4000, 'x') }));
  const fumen = encoder.encode([...pages, { operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } }]);
  expect(fumen.length).toBeGreaterThan(115_000);
  expect(successOf(parseFumen(fumen)).queue).toBe('O');
});

test('reads the older version', () => {
  expect(successOf(parseFumen('v110@7eAA4G'))).toEqual({ field: [], queue: '' });
});

test('writes the empty fumen', () => {
  expect(formatFumen(createBlankBoard())).toBe('v115@vhAAgH');
});

test.each([
  ['', 1, /is not a fumen/],
  ['https://tinyurl.com/abc', 1, /is not a fumen/],
  ['v105@7eAA4G', 1, /v115@ or v110@/],
  ['v115@', 1, /damaged or cut short/],
  [FUMEN.slice(0, -1), 1, /damaged or cut short/],
  [FUMEN.slice(0, -3), 1, /damaged or cut short/],
  ['v115@vh!AgH', 1, /damaged or cut short/],
  ['v115@AAuhAgH', 1, /damaged or cut short/],
  [`v115@${'A'.repeat(1e6)}`, 1, /1000000 characters, over the limit/],
  [`${FIVE_PAGES}#6:7`, undefined, /"#6:7" names no pages.*1 to 5/],
  [`${FIVE_PAGES}#3:2`, undefined, /"#3:2" names no pages/],
  [`${FIVE_PAGES}#2:5`, 1, /"1" with the fumen's range "#2:5"/],
  [`${FIVE_PAGES} v115@vhARQn`, 1, /could mean "v115@vhERQJUGJKJJvMJTNJ" or "v115@vhARQn"/],
  [FUMEN, 5, /"5".*pages 1 to 4/],
  [FUMEN, 0, /"0".*pages 1 to 4/],
  ['v115@vhAAgH', 'two', /"two".*only page 1/],
])('bad input %# is refused', (text, page, message) => {
  expect(explain(problemOf(parseFumen(text, page)))).toMatch(message);
});

test('any field comes back as it was written', () => {
  const row = fc.stringMatching(/^[.GIJLOSTZ]{9}T$/);
  fc.assert(
    fc.property(fc.array(row, { maxLength: 23, size: 'max' }), (field) => {
      expect(successOf(parseFumen(formatFumen(start({ field }).wells[0].board))).field).toEqual(field);
    }),
    { numRuns: 30 },
  );
});

test('a mangled fumen gives a problem or a position that can be played', () => {
  fc.assert(
    fc.property(
      fc.nat(FUMEN.length),
      fc.stringMatching(/^[A-Za-z0-9+/]{0,4}$/),
      fc.integer({ min: 1, max: 4 }),
      (at, junk, page) => {
        const read = parseFumen(FUMEN.slice(0, at) + junk + FUMEN.slice(at + junk.length), page);
        if (read.ok) expect(start(read.value).wells[0].board).toHaveLength(40);
        else expect(explain(read.problem)).toMatch(/fumen/);
      },
    ),
    { numRuns: 300 },
  );
});
