import { statSync } from 'node:fs';
import type { ReadonlyMatch } from '../engine/match.js';
import { Playback } from '../engine/playback.js';
import type { Occasion } from '../engine/recording.js';
import type { RuleBook } from '../engine/rule-book.js';
import { digestOf } from '../storage/history.js';
import { attempt } from '../storage/problem.js';
import { loadRecordingFile } from '../storage/recording-file.js';
import type { Store } from '../storage/store.js';
import type { RaceInView } from './game-controller.js';
import { givenMoves } from './try-marks.js';

/** A played game, and its file if it has one. */
export interface Played {
  readonly match: ReadonlyMatch;
  readonly file?: string | undefined;
}

/** Keeps a rival in step with a live match, through pauses and undo. */
export class Race<Options = unknown, State = unknown, Move = unknown>
  implements RaceInView<Options, State, Move>
{
  readonly rival: Played;
  readonly #own: ReadonlyMatch;
  readonly #playback: Playback;
  #tick = Number.POSITIVE_INFINITY;

  constructor(rival: Played, own: ReadonlyMatch) {
    this.rival = rival;
    this.#own = own;
    this.#playback = new Playback(rival.match);
  }

  get whole(): ReadonlyMatch<Options, State, Move> {
    return this.rival.match as ReadonlyMatch<Options, State, Move>;
  }

  get state(): State {
    const { ticks } = this.#own;
    const playback = this.#playback;
    if (ticks !== this.#tick) {
      // A move made on the stroke of go must not show during the count.
      const moment =
        ticks === 0 ? { moves: givenMoves(this.whole).length, tick: 0 } : playback.momentOfTick(ticks);
      if (ticks < this.#tick) playback.seek(moment);
      else playback.playUntil(moment);
      this.#tick = ticks;
    }
    return playback.match.state as State;
  }

  get isRivalDone(): boolean {
    return this.#own.ticks >= this.whole.ticks;
  }
}

/** It goes in the history and not the recording, which may be sent to somebody else. */
export function noteRival({ history }: Store, { id }: Occasion, { file }: Played): void {
  if (id && file) history.add(subjectOf(id), { rival: file });
}

/** The rival of a saved race, if its file still holds a game on this deal. */
export function rivalOfSave(
  { history }: Store,
  game: RuleBook,
  match: ReadonlyMatch,
  { id }: Occasion,
): Played | undefined {
  const file = id && match.assists.includes('repeat') && history.read(subjectOf(id)).at(-1)?.rival;
  // The rival may have come down a pipe, which would now wait for ever.
  if (!file || !attempt(() => statSync(file).isFile())) return undefined;
  const loaded = loadRecordingFile(file, [game]);
  return loaded.ok && loaded.value.match.seed === match.seed
    ? { match: loaded.value.match, file }
    : undefined;
}

function subjectOf(id: string): string {
  return digestOf(['race', id]);
}
