import { GAMES, type GameName, isGameName } from './games.js';
import { MAX_HOURS, MAX_TICKS } from './limits.js';
import { type Match, startMatch } from './match.js';
import type { Problem } from './problem.js';
import type { Recording } from './recording.js';
import { fail, ok, type Result } from './result.js';
import { playTimedMoves } from './timed-moves.js';
import type { Moment } from './timeline.js';

/** Plays a recording through its rules, and refuses it if they give another result than it claims. */
export function restoreMatch(recording: Recording): Result<Match> {
  const started = startRecorded(recording);
  if (!started.ok) return started;
  const played = playTimedMoves(started.value, recording.moves);
  if (!played.ok) return played;
  const restored = restoreRedo(waitUntil(started.value, recording.ticks), recording);
  if (!restored.ok) return restored;
  const match = restored.value;
  for (const assist of recording.assists) match.markAssist(assist);
  if (recording.result?.ending === 'ended') match.end();
  const problem = findFalseClaim(recording, match);
  return problem ? fail(problem) : ok(match);
}

/** The game that a recording is of, if this version has the rules that it was played by. */
export function recordedGame({ game, revision }: Recording): Result<GameName> {
  if (!isGameName(game)) return fail({ code: 'unknownGame', value: game });
  const known = GAMES[game].rules.revision;
  return revision > known
    ? fail({ code: 'newerRecording', part: 'rules', found: revision, known })
    : ok(game);
}

function startRecorded(recording: Recording): Result<Match> {
  const game = recordedGame(recording);
  if (!game.ok) return game;
  if (recording.ticks > MAX_TICKS) return fail({ code: 'recordingTooLong', hours: MAX_HOURS });
  return startMatch(GAMES[game.value].rules, recording.options, recording.seed);
}

function waitUntil(match: Match, tick: number): Match {
  if (tick > match.ticks) match.advance(tick - match.ticks);
  return match;
}

/** Playing the undone moves and taking them back again checks them too. */
function restoreRedo(match: Match, { redo, ticks }: Recording): Result<Match> {
  if (redo.trim() === '') return ok(match);
  const { turnStarts } = match;
  const ahead = match.rules.tick ? match.branch(turnStarts.at(-1) as Moment) : match;
  const turns = turnStarts.length;
  const isValid = playTimedMoves(ahead, redo).ok && ahead.undo(ahead.turnStarts.length - turns);
  return isValid ? ok(waitUntil(ahead, ticks)) : fail({ code: 'damagedRecording', field: 'redo' });
}

function findFalseClaim({ ticks, result }: Recording, match: Match): Problem | undefined {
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
