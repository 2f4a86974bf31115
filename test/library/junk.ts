import { runInThisContext } from 'node:vm';

const cyclic = () => {
  const value = { code: 'refusedMove', number: 1, text: '' };
  return Object.assign(value, { cause: value });
};

/** Each is made afresh, since a call may change it. */
export const JUNK = [
  ...[undefined, null, true, false, 0, -1, 1.5, 42, 1e9, -1e9, 2 ** 53, NaN, Infinity, -Infinity, 5n]
    .concat(['', '0', '3', '4455', 'L1', 'left', 'Hard', 'es-MX', 'constructor', '__proto__', '\x1b[2J'])
    .concat([Symbol('junk'), () => 0.5, () => NaN, () => 1, () => Symbol('junk')])
    .map((value) => () => value),
  () => ({}),
  () => [],
  () => [[]],
  () => [null],
  () => [1, 2],
  () => ['ab', 'cd'],
  () => new Array(3),
  () => new Array(2 ** 32 - 1),
  () => ({ length: 1e9 }),
  () => Object.freeze([Object.freeze([2, 1]), Object.freeze([3, 4])]),
  () => Object.create(null),
  () => new Date(0),
  () => new Date(NaN),
  () => new Map([[1, 2]]),
  () => new Uint8Array(4),
  () => Promise.resolve(),
  () => ({ ok: true, value: 1 }),
  cyclic,
];

/** The path to each argument and to what it holds. A list's first item stands for all, with a grid's last row. */
export function placesIn(value, path = []) {
  const isPlain = value?.constructor === Object && !('parseOptions' in value);
  if (!isPlain && !Array.isArray(value)) return [];
  const keys = Object.keys(value);
  const chosen = isPlain
    ? keys
    : keys.filter((key) => key === '0' || (key === keys.at(-1) && Array.isArray(value[key])));
  return chosen.flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

/** Does nothing where earlier junk has taken the place away. */
export function putAt(root, path, junk) {
  const holder = path.slice(0, -1).reduce((value, key) => value?.[key], root);
  if (typeof holder === 'object' && holder !== null) Reflect.set(holder, path.at(-1), junk);
}

/** A test's own time limit cannot stop a loop that never yields. This one can. */
export function stoppingHangs(work, timeout = 100_000) {
  globalThis.workThatMayHang = work;
  return runInThisContext('workThatMayHang()', { timeout });
}
