import { describe, expect, it } from 'vitest';
import { below, createRandom, draw, newSeed, seedRandom, shuffled } from '../../src/engine/random.js';

// Recordings and daily games hold only a seed. If a value here changes, every one of them plays differently.
describe('the numbers of a seed never change', () => {
  it.each([
    ['', [0.12419912415393752, 0.0873553818882834]],
    ['a', [0.8904219888519866, 0.4802661681502943]],
    ['daily-2027-01-31', [0.8326482275544271, 0.04085104581122079]],
    ['ñ🎲', [0.5690311721717843, 0.3761416790438866]],
  ])('%j', (seed, numbers) => {
    const random = createRandom(seed);
    expect([random(), random()]).toEqual(numbers);
  });

  it('nor does a shuffle', () => {
    expect(shuffled(createRandom('a'), [...'IJLOSTZ']).join('')).toBe('ZLISJOT');
  });
});

it('draws the same numbers from a state at rest, and leaves that state alone', () => {
  const random = createRandom('a');
  const state = Object.freeze(seedRandom('a'));
  const [first, next] = draw(state, (inner) => inner());
  expect([first, draw(next, (inner) => inner())[0]]).toEqual([random(), random()]);
  expect(draw(state, (inner) => inner())[0]).toBe(first);
});

it('spreads the first draws of near seeds evenly', () => {
  const counts = new Array(7).fill(0);
  for (let seed = 0; seed < 1400; seed++) counts[below(createRandom(String(seed)), 7)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // Chance exceeds this once in a thousand, with six degrees of freedom.
  expect(chiSquared).toBeLessThan(22.46);
});

it('makes seeds that can be read out without look-alikes', () => {
  const random = createRandom('seeds');
  const seeds = Array.from({ length: 200 }, () => newSeed(random));
  expect(seeds.filter((seed) => !/^[^ilo01\W]{8}$/.test(seed))).toEqual([]);
  expect(new Set(seeds).size).toBe(200);
});
