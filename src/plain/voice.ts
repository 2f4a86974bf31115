import type { Language } from '../i18n/language.js';
import { toAscii } from '../i18n/printable.js';

/** Gathers lines as things happen, and prints them whenever there is a wait. */
export class Voice {
  readonly #language: Language;
  readonly #print: (lines: readonly string[]) => Promise<void>;
  readonly #unspoken: (string | Promise<string[]>)[] = [];
  #printed = Promise.resolve();

  constructor(language: Language, print: (lines: readonly string[]) => Promise<void>) {
    this.#language = language;
    this.#print = print;
  }

  say(...lines: readonly string[]): void {
    this.#unspoken.push(...lines);
  }

  /** Lines that are not ready yet keep their place among the others. */
  relate(lines: string[] | Promise<string[]>): void {
    this.#unspoken.push(Promise.resolve(lines));
  }

  /** For what a run of moves would say over and over. */
  sayOnce(line: string): void {
    if (this.#unspoken.at(-1) !== line) this.say(line);
  }

  /** Rejects, then and ever after, once nobody is reading. */
  flush(): Promise<void> {
    const parts = this.#unspoken.splice(0);
    if (parts.length === 0) return this.#printed;
    this.#printed = this.#printed.then(async () => {
      const lines = (await Promise.all(parts)).flat();
      if (lines.length > 0) await this.#print(this.#language === 'en' ? lines.map(toAscii) : lines);
    });
    return this.#printed;
  }
}
