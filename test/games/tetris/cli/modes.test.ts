import { encoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { cli as tetris } from '../../../../src/games/tetris/cli/commands.js';
import { cli, json, refusal } from '../../../cli/harness.js';

test.each([
  [{ mode: 'Versus' }, 'delayed'],
  [{ rounds: '2' }, 'delayed'],
  [{ opponent: 'easy', garbage: 'instant' }, 'instant'],
  [{ mode: 'sprint' }, undefined],
])('live play with %o has %s garbage', (flags, garbage) => {
  expect(tetris.liveFlags(flags).garbage).toBe(garbage);
});

test.each([
  ['--goal 1001', /--goal cannot be "1001".*1 to 1000/],
  ['--mode zen --goal 5', /--goal cannot be "5" in zen/],
  ['--pace 9', /--pace cannot be "9".*0.3 to 5/],
  ['--opponent human --pace 2', /--pace cannot be "2" against a person/],
  ['--mode dig --rounds 2', /--rounds cannot be "2" in dig/],
  ['--gravity off', /--gravity cannot be "off" in marathon/],
  ['--hold Q', /--hold cannot be "Q"/],
  ['--garbage late', /--garbage cannot be "late"/],
  ['--daily --goal 20', /--goal cannot be "20" with --daily/],
])('show refuses %s', async (flags, sentence) => {
  expect(await refusal(`show tetris ${flags}`)).toMatch(sentence);
});

test.each([
  [[], { hold: null, piece: 'S' }],
  [['--hold', 'S'], { hold: 'S', piece: 'T' }],
])('a quiz with the flags %j starts with %o', async (flags, start) => {
  const fumen = encoder.encode([{ comment: '#Q=[S](T)LO' }]);
  expect(await json(['show', 'tetris', '--fumen', fumen, ...flags])).toMatchObject(start);
});

test('the daily takes its own goal', async () => {
  expect(await json('show tetris --daily --goal 40')).toMatchObject({ mode: 'sprint' });
});

test('show plays what solve answers in nes', async () => {
  const game = ['tetris', '--mode', 'nes', '--level', '18', '--seed', 's'];
  const { moves, lines } = await json(['solve', ...game, '--pieces', '20']);
  expect(await json(['show', ...game, '--moves', moves.join(' ')])).toMatchObject({
    pieces: 20,
    lines,
    level: 18,
  });
});

test('show gives both wells of two people, and names the winner', async () => {
  const show = ['show', 'tetris', '--opponent', 'human', '--seed', 's', '--moves'];
  expect(await json([...show, 'drop bot:drop bot:drop'])).toMatchObject({ pieces: 1, other: { pieces: 2 } });
  const { stdout } = await cli([...show, 'drop '.repeat(20)]);
  expect(stdout).toMatch(/Player 1.*Player 2.*Player 2 wins/s);
});
