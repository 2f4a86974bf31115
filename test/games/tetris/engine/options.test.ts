import { expect, test } from 'vitest';
import { startMatch } from '../../../../src/engine/match.js';
import { playMoves } from '../../../../src/engine/notation.js';
import { toRecording } from '../../../../src/engine/recording.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { tetrisStandings } from '../../../../src/games/tetris/rule-book.js';
import { successOf } from '../../../support/results.js';
import { wellAfter } from './games.js';

const parsed = (options) => successOf(tetrisRules.parseOptions(options));

test.each([
  [{}, 'left drop', 1],
  [{ mode: 'zen', finesse: 'strict', gravity: 'on' }, 'drop', 1],
  [{}, 'repeat-left', 2],
  [{ finesse: 'fair' }, '', 2],
  [{ hold: 'T' }, '', 2],
  [{}, 'push', 2],
  [{ mode: 'nes' }, '', 2],
  [{ mode: 'survival' }, '', 2],
  [{ goal: 20 }, '', 2],
  [{ goal: 150 }, '', 1],
  [{ pace: 1 }, '', 2],
  [{ mode: 'zen', gravity: 'off' }, '', 2],
])('%o played "%s" is recorded as revision %i', (options, moves, revision) => {
  const match = successOf(startMatch(tetrisRules, options, 'seed'));
  successOf(playMoves(match, moves));
  expect(toRecording(match).revision).toBe(revision);
});

test('fair finesse keeps a game in its category', () => {
  expect(tetrisStandings.category(parsed({ mode: 'sprint', finesse: 'fair' }))).toEqual({ mode: 'sprint' });
});

test('without gravity a piece neither falls nor locks until it is dropped', () => {
  const options = { mode: 'zen', level: 20, gravity: 'off' };
  expect(wellAfter(options, '+600').piece).toEqual(wellAfter(options, '').piece);
  expect(wellAfter(options, 'floor +600').pieces).toBe(0);
  expect(wellAfter(options, 'floor +600 drop').pieces).toBe(1);
});

test('a game can start with a piece in hold, and is then set up', () => {
  const well = wellAfter({ queue: 'OI', hold: 't' }, 'hold');
  expect([well.piece, well.hold, well.previews[0]].map(({ shape }) => shape)).toEqual(['T', 'O', 'I']);
  expect(tetrisStandings.isSetUp(parsed({ hold: 'T' }))).toBe(true);
});

test.each([
  [{ mode: 'sprint', gravity: 'off' }, 'gravity'],
  [{ mode: 'classic', hold: 'T' }, 'hold'],
  [{ mode: 'zen', goal: 10 }, 'goal'],
  [{ mode: 'survival', garbage: 'instant' }, 'garbage'],
  [{ mode: 'sprint', rounds: 1 }, 'rounds'],
  [{ mode: 'nes', pace: 2 }, 'pace'],
])('%o is refused for its %s', (options, option) => {
  expect(tetrisRules.parseOptions(options).problem).toMatchObject({ code: 'notInMode', option });
});

test.each([
  [{ mode: 'marathon' }, { goal: 150 }],
  [{ mode: 'sprint' }, { goal: ' 40' }],
  [{ mode: 'ultra' }, { goal: 120 }],
  [{ mode: 'dig' }, { goal: 18 }],
  [{ mode: 'versus' }, { garbage: 'Instant', rounds: 1, pace: '0,90' }],
  [{ opponent: 'expert' }, { pace: 2.5 }],
])('%o is the same game with %o', (options, defaults) => {
  expect(parsed({ ...options, ...defaults })).toEqual(parsed(options));
});

test.each([
  { mode: 'sprint', goal: 1000 },
  { mode: 'versus', opponent: 'easy', garbage: 'delayed', rounds: 3, pace: 0.3 },
  { mode: 'survival' },
  { mode: 'nes', level: 0 },
])('%o is a category of its own', (category) => {
  expect(tetrisStandings.category(parsed(category))).toEqual(category);
});

test.each([
  ...[0, 1001, 1.5, 'many'].map((value) => ['goal', value]),
  ...[0.29, 5.1, '', '1e0', '0x2', Number.NaN].map((value) => ['pace', value]),
  ['rounds', 0],
  ['garbage', 'soon'],
])('%s cannot be %s', (option, value) => {
  expect(tetrisRules.parseOptions({ [option]: value }).problem).toMatchObject({
    option,
    value: String(value),
  });
});

test.each(['human', 'friend'])('a %s has the other well from revision 2, and no pace', (opponent) => {
  expect(parsed({ opponent })).toEqual({ mode: 'versus', level: 1, opponent });
  expect(tetrisRules.lowestRevision(parsed({ opponent }), [])).toBe(2);
  expect(tetrisRules.parseOptions({ opponent, pace: 1 }).problem.code).toBe('paceNeedsBot');
});

test('an unknown opponent is offered a human, but not a friend', () => {
  const { choices } = tetrisRules.parseOptions({ opponent: 'me' }).problem;
  expect(choices).toContain('human');
  expect(choices).not.toContain('friend');
});
