import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lift } from '../../../src/engine/paste/lift.js';
import { POSITION_PATTERN } from '../../../src/games/connect4/cli/position-pattern.js';
import { ID_PATTERN } from '../../../src/games/sixteen/engine/id-pattern.js';
import { FUMEN_PATTERN } from '../../../src/games/tetris/engine/fumen-pattern.js';
import { LINK_WRAPPINGS, WRAPPINGS } from '../../support/wrappings.js';

const FUMEN = 'v115@9gE8DeG8CeH8BeG8CeA8JeAgH';
const SIXTEEN = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/sixteen.html#';

describe.each([
  [FUMEN, FUMEN_PATTERN, `https://fumen.zui.jp/?${FUMEN}`],
  ['3x3#hello', ID_PATTERN, `${SIXTEEN}3x3%23hello`],
  ['2x2:1,4,3,2', ID_PATTERN, `${SIXTEEN}2x2:1,4,3,2`],
  ['226744515337', POSITION_PATTERN, 'https://connect4.gamesolver.org/?pos=226744515337'],
])('%s', (thing, pattern, link) => {
  const expectLifted = (text) => {
    const lifted = lift(text, pattern);
    expect([lifted?.text, lifted?.doubt]).toEqual([thing, undefined]);
  };

  test.each(Object.keys(WRAPPINGS))('comes out of %s', (name) => expectLifted(WRAPPINGS[name](thing)));

  test.each(Object.keys(LINK_WRAPPINGS))('comes out of its link: %s', (name) =>
    expectLifted(LINK_WRAPPINGS[name](link)),
  );

  test('is itself, or is doubted, in any sentence', () => {
    const word = fc.constantFrom(
      ...'try this the what do you ¿qué tal? Ana: (ok) 10:30 🙂 - 4x4 *so* good.'.split(' '),
    );
    const words = fc.array(word, { maxLength: 5 }).map((all) => all.join(' '));
    const stop = fc.constantFrom('', '.', ',', '!', '?', '…', ').', '🙂');
    fc.assert(
      fc.property(words, fc.constantFrom(thing, link), stop, words, (before, it, mark, after) => {
        const { text, doubt } = lift(`so ${before} ${it}${mark} ${after}`, pattern);
        if (!doubt) expect(text).toBe(thing);
      }),
      { numRuns: 500 },
    );
  });

  test('names what it took whenever junk raises a doubt', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.constantFrom(thing, link, thing.slice(0, -2), ...'%#:,"*([<|\\&\t\n 4'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        const lifted = lift(pieces.join(''), pattern);
        if (lifted?.doubt) expect(lifted.doubt.taken).toBe(lifted.text);
      }),
      { numRuns: 500 },
    );
  });

  // Time that grew with the square of the length would never end here.
  test.each([' ', '4', '4 ', '(', 'a', 'a/', '%41', '\n', '.', `${thing} `])(
    'is found beside a megabyte of %j',
    (filler) => {
      const padding = filler.repeat(2 ** 19 / filler.length);
      expect(lift(`"${thing}" ${padding} ${padding}`, pattern).text).toBe(thing);
      expect(() => lift(`${padding}${thing}${padding}`, pattern)).not.toThrow();
    },
  );
});
