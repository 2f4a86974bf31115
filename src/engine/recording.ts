import * as v from 'valibot';
import { parseJson } from './json.js';
import { MAX_LINE_BYTES } from './limits.js';
import type { ReadonlyMatch } from './match.js';
import { ASSISTS, type Assist, ENDINGS, type Ending, type Friend, isHelp, LINK_SEATS } from './match.js';
import type { SharedProblem } from './result.js';
import { fail, ok, type Result } from './result.js';
import type { Figures } from './rules.js';
import { formatLog, formatTimedMoves } from './timed-moves.js';

const FORMAT = 'pygames-tui recording';
const VERSION = 3;
const MAX_ID_LENGTH = 100;

/** In UTF-16 units, of which one cell can take many. */
export const MAX_NAME_LENGTH = 200;

/** What the calendar knows about a game, and its match does not. */
export interface Occasion {
  /** The same in every save and replay of one game, and in no other's. */
  readonly id?: string;
  /** An ISO 8601 time. */
  readonly startedAt?: string;
  /** The UTC date of a daily game, as `2026-01-31`. */
  readonly daily?: string;
}

/** A whole game as JSON: the autosave, the replay and the record. */
export interface Recording extends Occasion {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  readonly revision: number;
  readonly options: unknown;
  readonly seed: string;
  readonly friend?: Friend;
  /** In the save of a game against a friend: the process that plays it, without which it cannot go on. */
  readonly pid?: number;
  readonly assists: readonly Assist[];
  readonly ticks: number;
  /** Null while the game is under way. */
  readonly result: { readonly ending: Ending; readonly figures: Figures; readonly resigned?: true } | null;
  readonly moves: string;
  /** Moves that were taken back, from the start of the present turn. */
  readonly redo: string;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ordinal = v.pipe(count, v.minValue(1));

const DATE = v.pipe(v.string(), v.isoDate());

const HEADER = v.object({ format: v.literal(FORMAT) });

const RECORDING = v.object({
  format: v.literal(FORMAT),
  version: ordinal,
  game: v.string(),
  revision: ordinal,
  options: v.unknown(),
  seed: v.pipe(v.string(), v.maxLength(MAX_LINE_BYTES)),
  // A program may keep an `id` of its own in a recording.
  id: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(MAX_ID_LENGTH))), undefined),
  startedAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  daily: v.optional(DATE),
  // A program may keep these two names for data of its own, too.
  friend: v.fallback(
    v.optional(
      v.object({ seat: v.picklist(LINK_SEATS), name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)) }),
    ),
    undefined,
  ),
  pid: v.fallback(v.optional(ordinal), undefined),
  assists: v.array(v.picklist(ASSISTS)),
  ticks: count,
  result: v.nullable(
    v.object({
      ending: v.picklist(ENDINGS),
      figures: v.record(v.string(), v.number()),
      resigned: v.optional(v.literal(true)),
    }),
  ),
  moves: v.string(),
  redo: v.optional(v.string(), ''),
});

/** The seed of the daily games of a UTC date. */
export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** The date of the daily game that a seed deals, if it deals one. */
export function dailyDateOf(seed: string): string | undefined {
  const date = seed.slice(-'2026-01-31'.length);
  return v.is(DATE, date) && seed === dailySeed(date) ? date : undefined;
}

/** An `id` is optional in format 1, and a program that does not know it drops it from a save. */
export function isSameGame(a: Occasion, b: Occasion): boolean {
  return a.id && b.id ? a.id === b.id : a.startedAt === b.startedAt;
}

/** The lowest version of a format that has these. Version 1 has help only, and 3 adds `plain`. */
export function versionFor(assists: readonly Assist[]): number {
  if (assists.includes('plain')) return 3;
  return assists.every(isHelp) ? 1 : 2;
}

export function toRecording(match: ReadonlyMatch, { id, startedAt, daily }: Occasion = {}): Recording {
  const { rules, ending, friend } = match;
  return {
    format: FORMAT,
    version: versionFor(match.assists),
    game: rules.name,
    revision: revisionOf(match),
    options: match.options,
    seed: match.seed,
    ...(id && { id }),
    ...(startedAt && { startedAt }),
    ...(daily && { daily }),
    ...(friend && { friend }),
    assists: match.assists,
    ticks: match.ticks,
    result: ending
      ? { ending, figures: rules.figures(match.state), ...(match.isResigned && { resigned: true }) }
      : null,
    moves: formatLog(match),
    redo: formatRedo(match),
  };
}

/** As low as can be, so that a program with older rules opens all that it is able to. */
function revisionOf({ rules, options, log, undone }: ReadonlyMatch): number {
  if (!rules.lowestRevision) return rules.revision;
  const moves = [...log, ...undone.flatMap((turn) => turn.moves)].map(({ move }) => move);
  return rules.lowestRevision(options, moves);
}

function formatRedo(match: ReadonlyMatch): string {
  const last = match.undone[0];
  if (!last || match.ending === 'ended') return '';
  const moves = match.undone.toReversed().flatMap((turn) => turn.moves);
  if (!match.rules.tick) return moves.map(({ move }) => match.rules.formatMove(move)).join(' ');
  // Time alone can end a turn, so the wait after the last move belongs to it.
  const start = match.turnStarts.at(-1)?.tick ?? 0;
  const wait = last.endTick - (moves.at(-1)?.tick ?? start);
  return `${formatTimedMoves(match.rules, moves, start)} +${wait}`.trim();
}

export function formatRecording(recording: Recording): string {
  return `${JSON.stringify(recording, null, 1)}\n`;
}

/** Checks a recording's form. `restoreMatch` checks its moves and result. */
export function parseRecording(text: string): Result<Recording, SharedProblem> {
  const json = parseJson(text.trim());
  if (!v.is(HEADER, json)) return fail({ code: 'notARecording' });
  const { version } = json as { version?: unknown };
  if (typeof version === 'number' && version > VERSION) {
    return fail({ code: 'newerRecording', part: 'format', found: version, known: VERSION });
  }
  const parsed = v.safeParse(RECORDING, json, { abortEarly: true });
  if (!parsed.success) return fail({ code: 'damagedRecording', field: v.getDotPath(parsed.issues[0]) ?? '' });
  const { daily, seed, result } = parsed.output;
  // A finished daily counts towards a streak.
  const isFalseDaily = result !== null && daily !== undefined && seed !== dailySeed(daily);
  return isFalseDaily ? fail({ code: 'damagedRecording', field: 'daily' }) : ok(parsed.output);
}
