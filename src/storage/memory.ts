import * as v from 'valibot';
import type { Disk } from './disk.js';
import { JsonFile } from './json-file.js';

const STATE = v.looseObject({
  lastGame: v.optional(v.string()),
  games: v.optional(v.record(v.string(), v.record(v.string(), v.unknown()))),
});

type State = v.InferOutput<typeof STATE>;

/** Small things that the arcade remembers between runs. A value comes from a file: check it before use. */
export class Memory {
  readonly #file: JsonFile<State>;
  #cached: State | undefined;

  constructor(disk: Disk, path: string) {
    this.#file = new JsonFile(disk, path, STATE);
  }

  lastGame(): string | undefined {
    return this.#state.lastGame;
  }

  setLastGame(game: string): void {
    if (game !== this.lastGame()) this.#change((state) => ({ ...state, lastGame: game }));
  }

  get(game: string, key: string): unknown {
    const values = this.#state.games?.[game] ?? {};
    return Object.hasOwn(values, key) ? values[key] : undefined;
  }

  set(game: string, key: string, value: unknown): void {
    this.#change((state) => ({
      ...state,
      games: { ...state.games, [game]: { ...state.games?.[game], [key]: value } },
    }));
  }

  get #state(): State {
    this.#cached ??= this.#file.read() ?? {};
    return this.#cached;
  }

  #change(change: (state: State) => State): void {
    this.#cached = change(this.#state);
    this.#file.update((onDisk) => change(onDisk ?? this.#state));
  }
}
