import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a number from 0 up to but not including 1, as `Math.random` does. */
export type Random = () => number;

/** A generator at rest, as plain data that a game's state can hold. */
export type RandomState = readonly number[];

// No look-alikes such as l and 1.
const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 8;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export function seedRandom(seed: string): RandomState {
  const words = [0, 1, 2, 3].map((lane) => hashText(`${lane}:${seed}`));
  const generator = xoroshiro128plusFromState(words);
  // Without a jump, near seeds give patterned first draws.
  generator.jump();
  return generator.getState();
}

/** Runs `use` with the generator in `state`, and returns its value with the generator's next state. */
export function draw<Value>(state: RandomState, use: (random: Random) => Value): [Value, RandomState] {
  const generator = xoroshiro128plusFromState(state);
  const value = use(() => uniformFloat64(generator));
  return [value, generator.getState()];
}

/** A generator that gives the same numbers for the same seed, on every machine. */
export function createRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(seedRandom(seed));
  return () => uniformFloat64(generator);
}

/** A whole number from 0 up to but not including `limit`. */
export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)] as Item;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(random, left.length), 1));
}

/** FNV-1a, with a last mix so that the final character reaches every bit. */
function hashText(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/** A fresh seed, short enough to read out to a friend. */
export function newSeed(random: Random): string {
  return Array.from({ length: SEED_LENGTH }, () =>
    SEED_LETTERS.charAt(below(random, SEED_LETTERS.length)),
  ).join('');
}
