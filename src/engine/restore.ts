import { MAX_HOURS, MAX_TICKS } from './limits.js';
import type { Match } from './match.js';
import { isAgainstFriend, isAgainstOutsider, startMatch } from './match.js';
import type { Recording } from './recording.js';
import type { Problem, RefusedMove, Result, SharedProblem } from './result.js';
import { fail, ok } from './result.js';
import type { RuleBook } from './rule-book.js';
import { rulesFor } from './rule-book.js';
import { playTimedMoves } from './timed-moves.js';
import type { Moment } from './timeline.js';

type AnyMatch<Fault extends Problem> = Match<unknown, unknown, unknown, Fault>;

/** Plays a recording through the rules that it was made with, and refuses it if they give another result than it claims. */
export function restoreMatch<Fault extends Problem>(
  recording: Recording,
  games: readonly RuleBook<unknown, unknown, unknown, Fault>[],
): Result<AnyMatch<Fault>, Fault | SharedProblem | RefusedMove<Fault | SharedProblem>> {
  const revision = rulesFor(games, recording.game, recording.revision);
  if (!revision.ok) return revision;
  if (recording.ticks > MAX_TICKS) return fail({ code: 'recordingTooLong', hours: MAX_HOURS });
  const { options, seed, result } = recording;
  const friend = isAgainstFriend(options) ? recording.friend : undefined;
  const started = startMatch(revision.value.rules, options, seed, friend);
  if (!started.ok) return started;
  const played = playTimedMoves(started.value, recording.moves);
  if (!played.ok) return played;
  const restored = restoreRedo(waitUntil(started.value, recording.ticks), recording);
  if (!restored.ok) return restored;
  const match = restored.value;
  for (const assist of recording.assists) match.markAssist(assist);
  if (result?.ending === 'ended') match.end();
  else if (result?.resigned && friend) match.end(result.ending);
  else if (result?.resigned && isAgainstOutsider(options)) match.end('won');
  const problem = findFalseClaim(recording, match);
  return problem ? fail(problem) : ok(match);
}

function waitUntil<Fault extends Problem>(match: AnyMatch<Fault>, tick: number): AnyMatch<Fault> {
  if (tick > match.ticks) match.advance(tick - match.ticks);
  return match;
}

/** Playing the undone moves and taking them back again checks them too. */
function restoreRedo<Fault extends Problem>(
  match: AnyMatch<Fault>,
  { redo, ticks }: Recording,
): Result<AnyMatch<Fault>, SharedProblem> {
  if (redo.trim() === '') return ok(match);
  const { turnStarts } = match;
  const ahead = match.rules.tick ? match.branch(turnStarts.at(-1) as Moment) : match;
  const turns = turnStarts.length;
  const isValid = playTimedMoves(ahead, redo).ok && ahead.undo(ahead.turnStarts.length - turns);
  return isValid ? ok(waitUntil(ahead, ticks)) : fail({ code: 'damagedRecording', field: 'redo' });
}

function findFalseClaim({ ticks, result }: Recording, match: Match): SharedProblem | undefined {
  const figures = Object.entries(match.rules.figures(match.state));
  const claims: [string, unknown, unknown][] = [
    ['ending', result?.ending ?? 'unfinished', match.ending ?? 'unfinished'],
    ['ticks', ticks, match.ticks],
    // A later version may count more figures, so one that is absent is no false claim.
    ...figures.map(([name, value]): [string, number, number] => [
      name,
      result?.figures[name] ?? value,
      value,
    ]),
  ];
  const [field, claimed, actual] = claims.find(([, claim, truth]) => claim !== truth) ?? [];
  return field ? { code: 'wrongResult', field, claimed: String(claimed), actual: String(actual) } : undefined;
}
