import type { Match } from '../engine/match.js';
import { parseRecording, type Recording } from '../engine/recording.js';
import { restoreMatch } from '../engine/restore.js';
import { fail, ok, type Result } from '../engine/result.js';
import type { RuleBook } from '../engine/rule-book.js';
import type { StorageProblem } from './problem.js';
import { readTextFile } from './read-text.js';

export interface LoadedRecording {
  readonly match: Match;
  readonly recording: Recording;
}

/** Reads a recording and checks it in full, by playing it through the rules. */
export function loadRecordingFile(
  path: string,
  games: readonly RuleBook[],
): Result<LoadedRecording, StorageProblem> {
  const recording = readRecordingFile(path);
  return recording.ok ? playRecording(recording.value, path, games) : recording;
}

/** Checks the form only, which is quick. */
export function readRecordingFile(path: string): Result<Recording, StorageProblem> {
  const text = readTextFile(path);
  if (!text.ok) return text;
  const recording = parseRecording(text.value);
  return recording.ok ? recording : fail({ code: 'badRecording', path, cause: recording.problem });
}

export function playRecording(
  recording: Recording,
  path: string,
  games: readonly RuleBook[],
): Result<LoadedRecording, StorageProblem> {
  const match = restoreMatch(recording, games);
  return match.ok
    ? ok({ match: match.value, recording })
    : fail({ code: 'badRecording', path, cause: match.problem });
}
