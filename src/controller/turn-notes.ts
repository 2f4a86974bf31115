import type { Match, ReadonlyMatch } from '../engine/match.js';
import { startMatch } from '../engine/match.js';
import type { Recording } from '../engine/recording.js';
import type { RuleBook } from '../engine/rule-book.js';
import { rulesFor } from '../engine/rule-book.js';
import { playTimedMoves } from '../engine/timed-moves.js';

/** The longest that a key waits for this work. */
const SLICE_MS = 1;

/**
 * Plays a recording between frames, and takes a note at the end of each turn.
 * `read` is not called before the next frame is out. A recording that does not play gives no notes.
 */
export async function takeTurnNotes<Note, Options, State, Move>(
  game: RuleBook<Options, State, Move>,
  read: () => Recording | undefined,
  noteOf: (match: ReadonlyMatch<Options, State, Move>) => Note,
): Promise<Note[]> {
  await new Promise(setImmediate);
  const recording = read();
  if (!recording) return [];
  const revision = rulesFor([game], recording.game, recording.revision);
  const started = revision.ok
    ? startMatch(revision.value.rules, recording.options, recording.seed, recording.friend)
    : revision;
  if (!started.ok) return [];
  const match = started.value as Match<Options, State, Move>;
  const notes: Note[] = [];
  let deadline = 0;
  for (const isPlayed of stepsOf(match, recording)) {
    if (!isPlayed) return [];
    if (match.turnStarts.length - 1 > notes.length) notes.push(noteOf(match));
    if (performance.now() < deadline) continue;
    await new Promise(setImmediate);
    deadline = performance.now() + SLICE_MS;
  }
  return notes;
}

/** A move or a tick at a time, since time alone can end a turn. Each step says whether the rules took it. */
function* stepsOf(match: Match, { moves, ticks }: Recording): Generator<boolean, void> {
  function* waitUntil(tick: number): Generator<boolean, void> {
    while (match.ticks < tick && !match.ending) {
      match.advance(1);
      yield true;
    }
  }
  for (const [word] of moves.matchAll(/\S+/g)) {
    if (word.startsWith('+')) yield* waitUntil(match.ticks + Number(word));
    else yield playTimedMoves(match, word).ok;
  }
  yield* waitUntil(ticks);
}
