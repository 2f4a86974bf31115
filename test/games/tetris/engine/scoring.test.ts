import { describe, expect, test } from 'vitest';
import { GUIDELINE } from '../../../../src/games/tetris/engine/rule-sets.js';
import { awardFor } from '../../../../src/games/tetris/engine/scoring.js';
import { I_DOWN_THE_RIGHT, openRight, play, stackOf, start, T_SLOT, wellAfter, withPlayer } from './games.js';

const NO_STREAKS = { combo: -1, backToBack: -1 };
const award = (lines, spin, streaks = {}, level = 1, isPerfectClear = false) =>
  awardFor(GUIDELINE, { lines, spin, isPerfectClear }, { ...NO_STREAKS, ...streaks }, level);

describe('the score table', () => {
  test.each([
    [0, 'none', undefined, 0, 0],
    [1, 'none', 'single', 100, 0],
    [2, 'none', 'double', 300, 1],
    [3, 'none', 'triple', 500, 2],
    [4, 'none', 'tetris', 800, 4],
    [0, 'mini', 'miniTSpin', 100, 0],
    [1, 'mini', 'miniTSpinSingle', 200, 0],
    [2, 'mini', 'miniTSpinDouble', 400, 1],
    [0, 'full', 'tSpin', 400, 0],
    [1, 'full', 'tSpinSingle', 800, 2],
    [2, 'full', 'tSpinDouble', 1200, 4],
    [3, 'full', 'tSpinTriple', 1600, 6],
  ])('%i lines with spin %s', (lines, spin, kind, points, attack) => {
    expect(award(lines, spin, {}, 3)).toMatchObject({ kind, points: points * 3, attack });
  });

  test.each([
    [1, 900, 10],
    [2, 1500, 11],
    [3, 2300, 12],
    [4, 2800, 14],
  ])('a perfect clear of %i lines', (lines, points, attack) => {
    expect(award(lines, 'none', {}, 1, true)).toMatchObject({ points, attack });
  });

  test('back-to-back multiplies the clear, and not the combo or the perfect clear', () => {
    expect(award(4, 'none', { backToBack: 0, combo: 1 }, 2, true)).toMatchObject({
      points: (1200 + 100 + 2000) * 2,
      attack: 4 + 1 + 1 + 10,
    });
  });

  test.each([
    [0, 'none', 0, false],
    [0, 'full', 0, false],
    [1, 'mini', 1, true],
    [2, 'full', 1, true],
    [4, 'none', 1, true],
    [1, 'none', -1, false],
    [3, 'none', -1, false],
  ])(
    'after a Tetris, %i lines with spin %s leave back-to-back at %i',
    (lines, spin, backToBack, isBackToBack) => {
      expect(award(lines, spin, { backToBack: 0 })).toMatchObject({ backToBack, isBackToBack });
    },
  );

  test('a combo adds attack by its count', () => {
    const attacks = Array.from({ length: 14 }, (_, count) => award(1, 'none', { combo: count - 1 }).attack);
    expect(attacks.join(' ')).toBe('0 0 1 1 2 2 3 3 4 4 4 5 5 5');
  });
});

describe('scoring in play', () => {
  test('soft drop earns 1 a row and hard drop 2, at any level, and gravity nothing', () => {
    const options = { queue: 'T', level: 5 };
    expect(
      ['down down', 'floor', 'drop', 'down drop', '+100'].map((moves) => wellAfter(options, moves).score),
    ).toEqual([2, 19, 38, 37, 0]);
  });

  test('two Tetrises in a row are back-to-back and a combo', () => {
    const well = wellAfter({ queue: 'II', field: openRight(9) }, I_DOWN_THE_RIGHT.repeat(2));
    expect(well).toMatchObject({
      lines: 8,
      attack: 9,
      score: 34 + 800 + 34 + 1200 + 50,
      clears: { tetris: 2 },
    });
    expect(well.lastLock).toMatchObject({ rows: [36, 37, 38, 39], isBackToBack: true, combo: 1 });
  });

  test('a piece between them ends the combo, but not back-to-back', () => {
    const well = wellAfter(
      { queue: 'IOI', field: openRight(8) },
      `${I_DOWN_THE_RIGHT} drop ${I_DOWN_THE_RIGHT}`,
    );
    expect(well.lastLock).toMatchObject({ isBackToBack: true, combo: 0, points: 1200 });
  });

  test('a clear is scored at the level before it', () => {
    const state = withPlayer(start({ queue: 'I', field: openRight(5) }), { lines: 9 });
    expect(play(state, I_DOWN_THE_RIGHT).wells[0]).toMatchObject({ level: 2, lastLock: { points: 800 } });
  });

  test.each([
    ['cw floor cw drop', T_SLOT, 'tSpinDouble'],
    ['cw floor cw +30', T_SLOT, 'tSpinDouble'],
    ['cw floor drop', T_SLOT, 'single'],
    ['wall-left floor cw drop', ['.GGGGGGGGG'], 'miniTSpinSingle'],
    [
      'floor wall-left cw drop',
      ['GG........', 'G.........', 'G.GGGGGGGG', 'G..GGGGGGG', 'G.GGGGGGGG'],
      'tSpinTriple',
    ],
    ['cw wall-left drop', ['.GGGGGGGGG'], 'single'],
  ])('a T played %s makes %j a %s', (moves, field, kind) => {
    expect(wellAfter({ queue: 'T', field }, moves).lastLock.kind).toBe(kind);
  });

  test('a perfect clear is counted beside its clear', () => {
    const well = wellAfter({ queue: 'I', field: ['GGG....GGG'] }, 'drop');
    expect(well).toMatchObject({ attack: 10, score: 938, clears: { single: 1, perfectClear: 1 } });
  });

  test('lines that were full from the start go with the first piece, and earn nothing', () => {
    const well = wellAfter({ queue: 'I', field: [...openRight(5), 'GGGGGGGGGG'] }, I_DOWN_THE_RIGHT);
    expect(well).toMatchObject({ lines: 4, attack: 4 });
    expect(stackOf(well)).toEqual(openRight(1));
  });
});
