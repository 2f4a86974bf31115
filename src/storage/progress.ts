import * as v from 'valibot';
import type { Disk } from './disk.js';
import { JsonFile } from './json-file.js';

const PROGRESS = v.looseObject({ passed: v.optional(v.record(v.string(), v.array(v.string())), {}) });

type Content = v.InferOutput<typeof PROGRESS>;

/** The lessons that have been passed. A pass is written at once, and added to what another copy has written. */
export class Progress {
  readonly #file: JsonFile<Content>;
  #cached: Content | undefined;

  constructor(disk: Disk, path: string) {
    this.#file = new JsonFile(disk, path, PROGRESS);
  }

  isPassed(game: string, lesson: string): boolean {
    return this.#content.passed[game]?.includes(lesson) ?? false;
  }

  pass(game: string, lesson: string): void {
    if (this.isPassed(game, lesson)) return;
    const add = (content: Content): Content => ({
      ...content,
      passed: { ...content.passed, [game]: [...new Set([...(content.passed[game] ?? []), lesson])] },
    });
    this.#cached = add(this.#content);
    this.#file.update((onDisk) => add(onDisk ?? this.#content));
  }

  get #content(): Content {
    this.#cached ??= this.#file.read() ?? { passed: {} };
    return this.#cached;
  }
}
