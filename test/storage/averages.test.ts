import { expect, it } from 'vitest';
import { range } from '../../src/engine/numbers.js';
import { below, createRandom } from '../../src/engine/random.js';
import { attemptOf, RollingAverages } from '../../src/storage/averages.js';

function rolled(attempts) {
  const rolling = new RollingAverages();
  for (const attempt of attempts) rolling.add(attempt);
  return rolling;
}

it.each([
  [[10, 20, 30, 40], undefined],
  [[10, 20, 30, 70, 900], { current: 40, best: 40 }],
  [[10, 20, 30, 70, null], { current: 40, best: 40 }],
  [[10, 20, 30, 70, null, null], { current: null, best: 40 }],
  [[null, null, 1, 2, 3], { current: null, best: null }],
])('averages %j', (attempts, expected) => {
  expect(rolled(attempts).list('ticks')[0]).toEqual(expected && { figure: 'ticks', of: 5, ...expected });
});

it('agrees with sorting each window, also when it is stored after every attempt', () => {
  const random = createRandom('averages');
  const attempts = range(1, 260).map(() => (below(random, 25) === 0 ? null : below(random, 40)));
  const expected = Object.entries({ 5: 1, 12: 1, 50: 3, 100: 5 }).map(([size, dropped]) => {
    const means = range(Number(size), attempts.length).map((end) => {
      const window = attempts.slice(end - size, end).map((attempt) => attempt ?? 1e9);
      const kept = window.sort((a, b) => a - b).slice(dropped, -dropped);
      return kept.reduce((sum, value) => sum + value) / kept.length;
    });
    const shown = (mean) => (mean > 1e3 ? null : mean);
    return {
      figure: 'moves',
      of: Number(size),
      current: shown(means.at(-1)),
      best: shown(Math.min(...means)),
    };
  });
  let stored = rolled([]);
  for (const attempt of attempts) {
    stored.add(attempt);
    stored = new RollingAverages(JSON.parse(JSON.stringify(stored.kept)));
  }
  expect([rolled(attempts).list('moves'), stored.list('moves')]).toEqual([expected, expected]);
});

it.each([
  ['won', [], 600],
  ['ended', [], null],
  ['lost', [], null],
  ['won', ['hint'], null],
  ['won', ['hint', 'repeat'], undefined],
  ['ended', ['setup'], undefined],
])('counts a game that was %s with %j as %s', (ending, assists, attempt) => {
  expect(attemptOf({ ending, assists, ticks: 600 }, { figure: 'ticks' })).toBe(attempt);
});
