// What the two sides may say to each other, and how much of it. docs/friends.md has the tables.

import * as v from 'valibot';
import { fail, ok, type Result } from '../engine/result.js';
import type { LinkProblem } from './link.js';

const LINK_VERSION = 1;

export const MAX_LINE_KILOBYTES = 64;

export interface Limits {
  readonly pingMs: number;
  /** A connection that brings nothing for this long is dead. */
  readonly silenceMs: number;
  /** From connecting to being let in. */
  readonly greetingMs: number;
  readonly redialMs: number;
  /** How long a broken link has to mend. */
  readonly mendMs: number;
  /** How long a goodbye has to get through. */
  readonly goodbyeMs: number;
  /** Connections that a host holds besides its guest's. */
  readonly strangers: number;
  readonly linesPerSecond: number;
  readonly bytesPerSecond: number;
  /** What may wait for the other side to confirm it, and so what may arrive at once after a cut. */
  readonly backlogLines: number;
  readonly backlogBytes: number;
}

export const LIMITS: Limits = {
  pingMs: 1000,
  silenceMs: 4000,
  greetingMs: 8000,
  redialMs: 250,
  mendMs: 60_000,
  goodbyeMs: 2000,
  strangers: 64,
  linesPerSecond: 200,
  bytesPerSecond: 64 * 1024,
  backlogLines: 4000,
  backlogBytes: 1024 * 1024,
};

export interface LinkOptions<Message> {
  /** A message that fails it ends the link. */
  readonly schema: v.GenericSchema<unknown, Message>;
  readonly limits?: Partial<Limits>;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Every version's first line must match this, so that any two can tell which is the older. */
const Greeting = v.object({ link: Count });

/** `has` counts the messages that a side has received. `dial` counts tries, so that a late one is known. */
export const Hello = v.object({ token: v.pipe(v.string(), v.uuid()), dial: Count, has: Count });
export type Hello = v.InferOutput<typeof Hello>;

export const Welcome = v.union([v.object({ has: Count }), v.object({ taken: v.literal(true) })]);
export type Welcome = v.InferOutput<typeof Welcome>;

/** Any line after the first. Messages carry no number: each side counts them. */
export const Frame = v.union([
  v.strictTuple([v.unknown()]),
  v.object({ ping: Count, has: Count }),
  v.object({ pong: Count }),
  v.object({ bye: v.nullable(v.pipe(v.string(), v.regex(/^[a-zA-Z]{1,40}$/))) }),
]);
export type Frame = v.InferOutput<typeof Frame>;

export function frameLine(frame: Frame): string {
  return `${JSON.stringify(frame)}\n`;
}

export function greetingLine(greeting?: Hello | Welcome): string {
  return `${JSON.stringify({ link: LINK_VERSION, ...greeting })}\n`;
}

export function readGreeting<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: unknown,
): Result<Value, LinkProblem> {
  if (!v.is(Greeting, json)) return fail({ code: 'garbledMessage' });
  if (json.link !== LINK_VERSION) {
    return fail({ code: 'otherVersion', older: json.link > LINK_VERSION ? 'mine' : 'theirs' });
  }
  const greeting = v.safeParse(schema, json);
  return greeting.success ? ok(greeting.output) : fail({ code: 'garbledMessage' });
}
