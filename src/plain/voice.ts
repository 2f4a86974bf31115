import type { Language } from '../i18n/language.js';
import { toAscii } from '../i18n/printable.js';

/** Gathers lines as things happen, and prints them whenever there is a wait. */
export class Voice {
  readonly #language: Language;
  readonly #print: (lines: readonly string[]) => Promise<void>;
  readonly #unspoken: string[] = [];

  constructor(language: Language, print: (lines: readonly string[]) => Promise<void>) {
    this.#language = language;
    this.#print = print;
  }

  say(...lines: readonly string[]): void {
    this.#unspoken.push(...lines);
  }

  /** For what a run of moves would say over and over. */
  sayOnce(line: string): void {
    if (this.#unspoken.at(-1) !== line) this.say(line);
  }

  /** Rejects once nobody is reading. */
  async flush(): Promise<void> {
    const lines = this.#unspoken.splice(0);
    if (lines.length > 0) await this.#print(this.#language === 'en' ? lines.map(toAscii) : lines);
  }
}
