import * as v from 'valibot';
import type { SharedProblem } from './result.js';
import { fail, ok, type Result } from './result.js';

/** One option: how to check it, and what to say when the check fails. */
interface Option<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  refuse(option: string, value: string): SharedProblem;
}

type OptionValues<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Option<infer Value> ? Value : never;
};

/** Takes digits too, since flags and text fields give text. */
export function wholeNumber(min: number, max: number): Option<number> {
  const typed = v.pipe(v.string(), v.trim(), v.regex(/^\+?\d+$/), v.transform(Number));
  return {
    schema: v.pipe(v.union([v.number(), typed]), v.integer(), v.minValue(min), v.maxValue(max)),
    refuse: (option, value) => ({ code: 'notInRange', option, value, min, max }),
  };
}

/** Takes any letter case. The choices are in lower case. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]): Option<Choice> {
  return {
    schema: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(choices)),
    refuse: (option, value) => ({ code: 'notAChoice', option, value, choices }),
  };
}

/** As `oneOf`, and also `friend`, which is not offered since only a link makes such a game. Nor is `unlisted`. */
export function opponentAmong<const Choice extends string>(
  choices: readonly Choice[],
  unlisted: readonly Choice[] = [],
): Option<Choice | 'friend'> {
  return { ...oneOf([...choices, ...unlisted, 'friend']), refuse: oneOf(choices).refuse };
}

/** For an option that only programs write, so a bad value needs no advice. */
export function shaped<Value>(schema: v.GenericSchema<unknown, Value>): Option<Value> {
  return { schema, refuse: (option, value) => ({ code: 'badOption', option, value }) };
}

export function withDefault<Value>(option: Option<Value>, fallback: NoInfer<Value>): Option<Value> {
  return { ...option, schema: v.optional(option.schema, fallback) as v.GenericSchema<unknown, Value> };
}

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, schema: v.optional(option.schema) };
}

/** Checks `input` against a table of options. An option that ends up undefined is left out. */
export function checkOptions<Table extends Record<string, Option<unknown>>>(
  table: Table,
  input: unknown = {},
): Result<OptionValues<Table>, SharedProblem> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return fail({ code: 'badOption', option: 'options', value: asText(input) });
  }
  const given = new Map(Object.entries(input));
  for (const [name, value] of given) {
    if (value !== undefined && !Object.hasOwn(table, name))
      return fail({ code: 'unknownOption', option: name });
  }
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(table)) {
    const parsed = v.safeParse(option.schema, given.get(name), { abortEarly: true });
    if (!parsed.success) return fail(option.refuse(name, asText(given.get(name))));
    if (parsed.output !== undefined) values[name] = parsed.output;
  }
  return ok(values as OptionValues<Table>);
}

/** Never looks inside a container, which a file could nest without end. */
function asText(value: unknown): string {
  if (Array.isArray(value)) return '[...]';
  return typeof value === 'object' && value !== null ? '{...}' : String(value);
}
