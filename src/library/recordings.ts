import { MAX_LINE_BYTES } from '../engine/limits.js';
import type { Recording } from '../engine/recording.js';
import * as engine from '../engine/recording.js';
import * as restore from '../engine/restore.js';
import { fail, ok } from '../engine/result.js';
import { RULE_BOOKS } from '../games/rules.js';
import {
  asText,
  blaming,
  checkOptionsObject,
  checkString,
  isObject,
  outOfRange,
  overlongField,
  wrongType,
} from './arguments.js';
import { gameOf } from './checked-rules.js';
import { explain, type Result } from './contract.js';
import { checkMatch, checkMembers, type Match, publishMatch } from './match.js';

/** What the calendar knows about a game, and its match does not. */
export interface Occasion extends Pick<engine.Occasion, 'startedAt' | 'daily'> {}

const A_RECORDING = 'a recording, as toRecording and parseRecording give';

/** The match as data for a file. It throws a `RangeError` rather than make one that could not be read back. */
export function toRecording(match: Match, occasion: Occasion = {}): Recording {
  checkMatch('match', match);
  checkOptionsObject('occasion', occasion);
  checkRecordable(match);
  // A program's own object may have an `id`, which is not the game's.
  const { startedAt, daily } = occasion;
  const recording = {
    ...engine.toRecording(match, { startedAt, daily }),
    seed: asText('match.seed', match.seed),
  };
  if (recording.seed.length > MAX_LINE_BYTES) {
    throw outOfRange('match.seed', `at most ${MAX_LINE_BYTES} characters long`, match.seed);
  }
  // The file's own reader is the judge. The rest is left out, since it may be long or a program's own.
  const isRead = (fields: Occasion): boolean => {
    const bare = { ...recording, options: null, moves: '', redo: '', startedAt: undefined, daily: undefined };
    return !overlongField(fields) && (readBack({ ...bare, ...fields }).ok || !readBack(bare).ok);
  };
  if (daily && !isRead({ daily })) {
    throw outOfRange('occasion.daily', "the date in the match's seed, as in daily-2026-01-31", daily);
  }
  if (!startedAt || isRead({ startedAt })) return recording;
  const time = isoTime(startedAt);
  if (time && isRead({ startedAt: time })) return { ...recording, startedAt: time };
  throw outOfRange('occasion.startedAt', 'a time such as 2026-01-31T12:00:00Z', startedAt);
}

export function formatRecording(recording: Recording): string {
  if (!isObject(recording) || overlongField(recording)) throw wrongType('recording', A_RECORDING, recording);
  return blaming('recording', A_RECORDING, recording, () => engine.formatRecording(recording));
}

/** Checks a recording's form. `restoreMatch` checks its moves and result. */
export function parseRecording(text: string): Result<Recording> {
  return engine.parseRecording(checkString('text', text));
}

/** Plays a recording through its rules, and refuses it if they give another result than it claims. */
export function restoreMatch(recording: Recording): Result<Match> {
  if (!isObject(recording)) return fail({ code: 'notARecording' });
  const field = typeof recording.game === 'string' ? overlongField(recording) : 'game';
  if (field) return fail({ code: 'damagedRecording', field });
  const whole = {
    ...recording,
    revision: recording.revision ?? 1,
    seed: asText('recording.seed', recording.seed),
  };
  const restored = attempt(whole);
  if (restored?.ok && Number.isInteger(restored.value.ticks)) return restored;
  // An object that a program made has not had its form checked, and that may be the real cause.
  const form = readBack({ ...whole, options: null });
  if (!form.ok) return form;
  return restored?.ok === false ? restored : fail({ code: 'notARecording' });
}

function attempt(recording: Recording): Result<Match> | undefined {
  try {
    // The list does not say which problems its games raise, and `Problem` names them all.
    const restored = restore.restoreMatch(recording, RULE_BOOKS) as Result<Match>;
    return restored.ok ? ok(publishMatch(restored.value)) : restored;
  } catch {
    return undefined;
  }
}

function checkRecordable({ rules, options, log, undone, ending }: Match): void {
  if (log.length + undone.length > 0) checkMembers('match.rules', rules, ['formatMove']);
  if (ending) checkMembers('match.rules', rules, ['figures']);
  const parsed = gameOf(rules) && rules.parseOptions(options);
  if (parsed?.ok === false) {
    throw new RangeError(`match.options cannot be recorded: ${explain(parsed.problem)}`);
  }
}

function readBack(recording: Recording): Result<Recording> {
  try {
    return engine.parseRecording(engine.formatRecording(recording));
  } catch {
    return fail({ code: 'notARecording' });
  }
}

/** Of `Date.now()`, or of a date with less than a whole time. */
function isoTime(given: unknown): string | undefined {
  const isTime = typeof given === 'number' || (typeof given === 'string' && /^\d{4}-\d\d-\d\d/.test(given));
  return isTime ? (new Date(given).toJSON() ?? undefined) : undefined;
}
