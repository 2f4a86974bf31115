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
])('%o is refused for its %s', (options, option) => {
  expect(tetrisRules.parseOptions(options).problem).toMatchObject({ code: 'notInMode', option });
});
