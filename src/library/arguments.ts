// The engine trusts its callers, so a program's arguments are checked here, on their way in.
// The checks are loose on purpose: whatever the engine can make sense of goes through.

import { inspect } from 'node:util';
import type { Random } from '../engine/random.js';
import type { SharedProblem } from '../engine/result.js';
import { printable, shorten } from '../i18n/printable.js';

/** No list that a call takes is this long, and walking one of billions would look like a hang. */
export const MAX_LIST_LENGTH = 1_000_000;

/** As deep as a row of a recording's options. */
const DEEPEST_FIELD = 3;

const MAX_SHOWN_LENGTH = 60;
const BRIEFLY = { depth: 0, maxArrayLength: 5, maxStringLength: MAX_SHOWN_LENGTH, breakLength: Infinity };

export type Fields = Readonly<Record<string, unknown>>;

/** Any value, short and safe to print. */
export function shown(value: unknown): string {
  return shorten(printable(inspect(value, BRIEFLY)), MAX_SHOWN_LENGTH);
}

export function wrongType(name: string, wanted: string, value: unknown, options?: ErrorOptions): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${shown(value)}.`, options);
}

export function outOfRange(name: string, wanted: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${wanted}, not ${shown(value)}.`);
}

/** For a call that answers with a `Result`. */
export function refusal(name: string, value: unknown): Extract<SharedProblem, { code: 'badOption' }> {
  return { code: 'badOption', option: name, value: typeof value === 'string' ? value : shown(value) };
}

/**
 * Runs a call in which only `value` is left unchecked, so that a failure can only be its fault.
 * Unlike a look at every cell of a board, this costs a good call nothing.
 */
export function blaming<Value>(name: string, wanted: string, value: unknown, call: () => Value): Value {
  try {
    return call();
  } catch (cause) {
    throw wrongType(name, wanted, value, { cause });
  }
}

/** As `blaming`, for a board. A call that looks at only a few cells may ask less of it than `isGrid`. */
export function usingBoard<Value>(
  board: unknown,
  wanted: string,
  call: () => Value,
  isBoard: (value: unknown) => boolean = isGrid,
): Value {
  if (!isBoard(board)) throw wrongType('board', wanted, board);
  return blaming('board', wanted, board, call);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && value.length <= MAX_LIST_LENGTH;
}

/** A row may be anything that is indexed, such as a string or a typed array. */
export function isGrid(value: unknown): value is readonly ArrayLike<unknown>[] {
  if (!isList(value)) return false;
  for (const row of value) {
    if (!(typeof row === 'string' || isObject(row)) || !isWhole(row.length, 0, MAX_LIST_LENGTH)) return false;
  }
  return true;
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** The first field that is, or holds, a list too long to walk. */
export function overlongField(value: unknown, depth: number = DEEPEST_FIELD): string | undefined {
  if (!isObject(value) || depth === 0) return undefined;
  return Object.keys(value).find((name) => isOverlong(value[name]) || overlongField(value[name], depth - 1));
}

function isOverlong(value: unknown): boolean {
  return Array.isArray(value) && !isList(value);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value === 'string' || value instanceof String) return String(value);
  throw wrongType(name, 'a string', value);
}

/** What JavaScript makes of the value where it wants text. */
export function asText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : convert(name, 'a string', value, String);
}

/** What JavaScript makes of the value where it wants a number, which may be NaN. */
export function asNumber(name: string, value: unknown): number {
  return typeof value === 'number' ? value : convert(name, 'a number', value, Number);
}

function convert<Value>(name: string, wanted: string, value: unknown, to: (value: unknown) => Value): Value {
  if (isOverlong(value)) throw wrongType(name, wanted, value);
  return blaming(name, wanted, value, () => to(value));
}

export function checkOptionsObject(name: string, value: unknown): void {
  if (value === null) throw wrongType(name, 'an object', value);
}

/** A callback that may be left out, as `wanted && callback` leaves it out too. */
export function optionalCallback<Callback>(name: string, value: Callback): Callback | undefined {
  if (value && typeof value !== 'function') throw wrongType(name, 'a function', value);
  return value || undefined;
}

export function checkedRandom(random: unknown): Random {
  if (typeof random !== 'function') throw wrongType('random', 'a function such as Math.random', random);
  return () => {
    const drawn = asNumber('random()', random());
    if (drawn >= 0 && drawn < 1) return drawn;
    throw outOfRange('random()', 'from 0 up to but not including 1', drawn);
  };
}
