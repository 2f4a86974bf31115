import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dealBoard, knownSolution } from '../../../../src/games/sixteen/engine/deal.js';
import { formatId } from '../../../../src/games/sixteen/engine/description.js';
import { parseId, readId } from '../../../../src/games/sixteen/engine/id.js';
import { isSolution } from '../../../../src/games/sixteen/engine/move.js';
import { sixteenRules } from '../../../../src/games/sixteen/engine/rules.js';
import { dealAsTatham } from '../../../../src/games/sixteen/engine/tatham-deal.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { anySize, mangled } from './arbitraries.js';

const PAGE = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/sixteen.html';
const read = (text) => successOf(parseId(text));

describe('parseId', () => {
  it.each([
    ['5', { rows: 5, cols: 5 }],
    ['4X3', { rows: 3, cols: 4 }],
    [' 4 × 3 M6\r\n', { rows: 3, cols: 4, shuffle: 6 }],
    ['4x3m0', { rows: 3, cols: 4 }],
  ])('reads the size %j, columns first', (text, options) => {
    expect(read(text)).toEqual(options);
  });

  it.each([
    '3x2:6,5,4,3,2,1',
    '\ufeff3X2: 6, 5, 4, 3, 2, 1 \r\n',
    'ID: 3x2:6,5,4,3,2,1\n',
    ' ID 3x2:6,5,4,3,2,1',
    '"3x2:6,5,4,3,2,1"\r\n',
    'id: “3x2:6,5,4,3,2,1”',
    '#3x2:6,5,4,3,2,1',
    `<${PAGE}#3x2:6,5,4,3,2,1>`,
    '3x2%3A6%2C5%2C4%2C3%2C2%2C1',
    `${PAGE}#3x2:6,5,4,3,2,1`,
    ` ${PAGE.replace('https://', '')}#3x2%3a6,5,4,3,2,1\n`,
  ])('reads the tiles in %j', (text) => {
    expect(read(text)).toEqual({ rows: 2, cols: 3, tiles: [6, 5, 4, 3, 2, 1] });
  });

  it.each([
    ['3x3#"a" ', '"a" '],
    ['3x3#a%20b', 'a%20b'],
    ["'3x3#it's'", "it's"],
    ['#3x3%23a%20b', 'a b'],
    [`${PAGE}#3x3#a%20b`, 'a b'],
    [`<${PAGE}#3x3%23a>\n`, 'a'],
  ])('finds the seed of %j', (text, seed) => {
    expect(successOf(readId(text))).toMatchObject({ options: read(`3x3#${seed}`), seed });
  });

  it.each([
    [`${PAGE}#3x3%23hello!`, 'hello!'],
    ['3x3%23hello!', 'hello!'],
    [`${PAGE}#3x3%23Wait...`, 'Wait...'],
    ['3x3#a\nb', 'a\nb'],
    ['"3x3#a\tb"', 'a\tb'],
    ['3x3#a\u200bb', 'a\u200bb'],
  ])('takes the seed of %j, which stands alone, to the letter', (text, seed) => {
    expect(read(text)).toEqual(dealAsTatham({ rows: 3, cols: 3 }, seed));
  });

  it.each([`${PAGE}#3x3%23hello is hard`, `See ${PAGE}#3x3%23hello!`, '3x3#hello\u200b', '3x3#a\n4x4#b'])(
    'will not guess the seed of %j',
    (text) => {
      expect(problemOf(parseId(text)).code).toBe('ambiguousText');
    },
  );

  // The boards are what `sgt-sixteen --generate 1 ID` prints.
  it.each([
    ['3x4#a:b #c', '11,1,10,4,5,3,12,7,9,6,8,2'],
    ['3x3#año 雪', '1,7,8,3,9,2,5,4,6'],
    ['5x3#odd ', '11,14,13,7,5,15,4,8,6,3,1,12,2,10,9'],
    ['4x2#100%', '3,8,6,1,5,2,4,7'],
    ['4x5m7#short', '1,2,18,19,5,6,3,8,9,10,7,12,13,14,11,4,17,15,16,20'],
    ['2x2m9#tiny', '4,2,3,1'],
    ['3x3m5000#long', '2,6,9,8,1,3,5,7,4'],
  ])("deals Tatham's board for %s", (id, tiles) => {
    expect(read(id).tiles.join()).toBe(tiles);
    expect(read(`\ufeff${id}\r\n`).tiles.join()).toBe(tiles);
    expect(read(`${PAGE}#${encodeURIComponent(id)}`).tiles.join()).toBe(tiles);
  });

  it.each([
    ['3x3:2,1,3,4,5,6,7,8,9', 'unsolvable'],
    ['2x2:1,2,2,4', 'Tile 2 is repeated and tile 3 is missing'],
    ['2x2:1,2,4', 'needs 4 tiles but has 3: tile 3 is missing'],
    ['2x2:1,2,3,4,5', 'needs 4 tiles but has 5.'],
    ['2x2:0,1,2,3', '"0" is not a tile'],
    ['2x2:1,2,3,\x1b[2J', '"\\x1b[2J" is not a tile'],
    ['10x4#seed', 'cannot have "10" columns: use 2 to 9'],
    ['4x1', 'cannot have "1" rows'],
    ['4x4m100001#seed', 'from 1 to 100000'],
    ['', 'not a Sixteen ID'],
    ['four', '"four" is not a Sixteen ID'],
    [PAGE, '"https://www.chiark'],
    [`${PAGE}#4x4%23%ff`, 'not a Sixteen ID'],
    [`${PAGE.replace('sixteen', 'fifteen')}#2x2:1,2,3,0`, 'another puzzle, "fifteen"'],
  ])('names what is wrong with %j', (text, message) => {
    expect(explain(problemOf(parseId(text)))).toContain(message);
  });

  it('reads back the ID of any seeded board, and knows the way back from a short shuffle', () => {
    fc.assert(
      fc.property(anySize, fc.nat(9), fc.string(), ({ rows, cols }, shuffle, seed) => {
        const options = read(`${cols}x${rows}m${shuffle}#${seed}`);
        const board = dealBoard(options, '');
        expect(successOf(sixteenRules.parseOptions(options))).toEqual(options);
        expect(read(formatId({ board }))).toEqual({ rows, cols, tiles: options.tiles });
        if (shuffle > 0) expect(isSolution(board, knownSolution(options, ''))).toBe(true);
      }),
    );
  });

  it('gives valid options or a sentence for any mangled ID', () => {
    const ids = ['3x2m4:6,5,4,3,2,1', '5x5m6#a b', `${PAGE}#4x4%23abc`];
    fc.assert(
      fc.property(fc.oneof(...ids.map((id) => mangled(id, ['%', '#', ':', ',', '99', '-1']))), (text) => {
        const result = parseId(text);
        if (result.ok) successOf(sixteenRules.parseOptions(result.value));
        else
          for (const language of ['en', 'es'])
            expect(explain(result.problem, language)).toMatch(/^\P{Cc}+\.$/u);
      }),
      { numRuns: 1000 },
    );
  });
});
