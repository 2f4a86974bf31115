import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as course from '../../src/course.js';
import * as library from '../../src/index.js';
import { courseCalls, libraryCalls } from './calls.js';
import { JUNK, placesIn, putAt, stoppingHangs } from './junk.js';

const CALLS = [...libraryCalls(library), ...courseCalls(course)];

function namesOneOf(error, names) {
  const isNamed = names.includes(/^\w+(?=[.( ])/.exec(error.message)?.[0]);
  const isOurs = / (must|debe ser|are not valid:|cannot be recorded:) /.test(error.message);
  return (error instanceof TypeError || error instanceof RangeError) && isNamed && isOurs;
}

/** Throws unless the recording reads back as the same game. */
function checkRecording(recording, match) {
  const parsed = library.parseRecording(library.formatRecording(recording));
  const restored = parsed.ok ? library.restoreMatch(parsed.value) : parsed;
  if (!restored.ok) throw new Error(library.explain(restored.problem));
  if (match) expect([restored.value.state, restored.value.ticks]).toEqual([match.state, match.ticks]);
}

function checkAnswer(label, answer) {
  for (const result of [answer, answer?.returned]) {
    if (result?.ok === false) for (const language of ['en', 'es']) library.explain(result.problem, language);
  }
  if (label === 'toRecording') checkRecording(answer);
  for (const match of [answer, answer?.value, answer?.match, answer?.returned]) {
    if (!(match instanceof library.Match)) continue;
    if (match.rules.parseOptions(match.options).ok) checkRecording(library.toRecording(match), match);
    else expect(() => library.toRecording(match)).toThrow(/^match\.options cannot be recorded/);
  }
}

/** What is wrong with a call's answer to some junk, each at its path. */
function faultsOf([label, makeArguments, call], placed) {
  const args = makeArguments();
  for (const [path, makeJunk] of placed) putAt(args, path, makeJunk());
  const fault = (error) => [
    `${placed.map(([path, makeJunk]) => `${path.join('.')} = ${inspect(makeJunk())}`)}: ${error}`,
  ];
  const names = placed.map(([[name]]) => name);
  let answer;
  try {
    answer = call(...Object.values(args));
  } catch (error) {
    return namesOneOf(error, names) ? [] : fault(error);
  }
  try {
    checkAnswer(label, answer);
    return [];
  } catch (error) {
    return fault(error);
  }
}

test('the table has every export, method and member', () => {
  const isCall = ([, { value }]) => typeof value === 'function';
  const callsOf = (holder, prefix = '') =>
    Object.entries(Object.getOwnPropertyDescriptors(holder))
      .filter(isCall)
      .map(([name]) => prefix + name);
  const all = [
    ...callsOf({ ...library, ...course }),
    ...callsOf(library.Match.prototype, 'Match.'),
    ...callsOf(Object.getPrototypeOf(library.Match.prototype), 'Match.'),
    ...Object.entries(library).flatMap(([name, value]) =>
      value.parseOptions ? callsOf(value, `${name}.`) : [],
    ),
  ];
  expect(new Set([...CALLS.map(([label]) => label), 'Match.constructor'])).toEqual(new Set(all));
});

describe.each(CALLS.map((entry) => [entry[0], entry]))('%s', (_, entry) => {
  const places = placesIn(entry[1]());

  test('answers or names the argument, for junk in each place', () => {
    expect(faultsOf(entry, [])).toEqual([]);
    const faults = stoppingHangs(() =>
      places.flatMap((path) => JUNK.flatMap((junk) => faultsOf(entry, [[path, junk]]))),
    );
    expect(faults.slice(0, 8)).toEqual([]);
  });

  test('does so for any values in several places', () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
    const junk = fc.oneof(
      fc.constantFrom(...JUNK),
      anything.map((value) => () => structuredClone(value)),
    );
    const placed = fc.array(fc.tuple(fc.constantFrom(...places), junk), { minLength: 1, maxLength: 3 });
    const property = fc.property(placed, (all) => {
      expect(faultsOf(entry, all)).toEqual([]);
    });
    stoppingHangs(() => fc.assert(property, { numRuns: 40 }));
  });
});
