import { MAX_HOURS, MAX_TICKS } from './limits.js';
import type { Match, ReadonlyMatch } from './match.js';
import type { Problem, RefusedMove, SharedProblem } from './result.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './rules.js';
import type { TimedMove } from './timeline.js';

const WAIT = /^\+\d+$/;

/** Writes moves as words, with `+N` wherever N ticks pass: `+40 left +7 cw drop`. */
export function formatTimedMoves(
  rules: Rules,
  moves: readonly TimedMove<unknown>[],
  fromTick: number,
): string {
  const words: string[] = [];
  let clock = fromTick;
  for (const { tick, move } of moves) {
    if (tick > clock) words.push(`+${tick - clock}`);
    words.push(rules.formatMove(move));
    clock = tick;
  }
  return words.join(' ');
}

/** Plays what `formatTimedMoves` wrote. */
export function playTimedMoves<Fault extends Problem>(
  match: Match<unknown, unknown, unknown, Fault>,
  text: string,
): Result<undefined, SharedProblem | RefusedMove<Fault | SharedProblem>> {
  const parsedMoves = new Map<string, Result<unknown, Fault>>();
  let number = match.log.length;
  for (const [word] of text.matchAll(/\S+/g)) {
    if (WAIT.test(word)) {
      const ticks = Number(word);
      if (match.ticks + ticks > MAX_TICKS) return fail({ code: 'recordingTooLong', hours: MAX_HOURS });
      match.advance(ticks);
      continue;
    }
    number++;
    const parsed = parsedMoves.get(word) ?? match.rules.parseMove(word);
    parsedMoves.set(word, parsed);
    const played = parsed.ok ? match.play(acrossSeats(match, parsed.value)) : parsed;
    if (!played.ok) return fail({ code: 'refusedMove', number, text: word, cause: played.problem });
  }
  return ok(undefined);
}

interface WrittenLog {
  readonly text: string;
  readonly count: number;
  readonly last: TimedMove<unknown> | undefined;
}

const writtenLogs = new WeakMap<ReadonlyMatch, WrittenLog>();

/** A match's whole log. A long game is saved every second, so only its new moves are written afresh. */
export function formatLog(match: ReadonlyMatch): string {
  const { log } = match;
  const known = writtenLogs.get(match);
  const head = known && log[known.count - 1] === known.last ? known : { text: '', count: 0, last: undefined };
  const fresh = log.slice(head.count).map(({ tick, move }) => ({ tick, move: acrossSeats(match, move) }));
  const tail = formatTimedMoves(match.rules, fresh, head.last?.tick ?? 0);
  const text = head.text && tail ? `${head.text} ${tail}` : head.text || tail;
  writtenLogs.set(match, { text, count: log.length, last: log.at(-1) });
  return text;
}

/** A log is written from the host's seat, so that two friends keep the same one. */
function acrossSeats({ rules, friend }: ReadonlyMatch, move: unknown): unknown {
  return friend?.seat === 'guest' && rules.mirrorMove ? rules.mirrorMove(move) : move;
}
