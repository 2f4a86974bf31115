import { splitMoves } from '../engine/notation.js';
import { CLI_MESSAGES } from '../i18n/messages.js';
import { explain } from '../i18n/problems.js';
import { suggest } from '../i18n/spelling.js';
import type { SpokenGame, Table, TableServices } from './table.js';
import { COMMAND_WORDS, PLAIN_TEXT, type PlainCommand, refusalLine } from './text.js';

/** A line that was over the limit has no text. */
type Lines = AsyncIterable<{ readonly number: number; readonly text?: string }>;

/** What dictation, or copying from the help, leaves round a command. */
const PUNCTUATION = /^["'“«¡]+|["'”».!:]{1,3}$/g;

/** Line mode: reads moves and commands, and answers each line before it reads the next. */
export class Conversation {
  readonly #games: readonly SpokenGame[];
  readonly #services: TableServices;
  readonly #text: (typeof PLAIN_TEXT)['en'];
  #table: Table;
  #hasQuit = false;

  constructor(games: readonly SpokenGame[], table: Table, services: TableServices) {
    this.#games = games;
    this.#services = services;
    this.#text = PLAIN_TEXT[services.language];
    this.#table = table;
  }

  /** Until `quit`, or the end of the lines. However it ends, the game is kept. */
  async run(lines: Lines): Promise<void> {
    const { voice, isTyped } = this.#services;
    try {
      await this.#table.open();
      voice.say(this.#table.spoken.notation, this.#text.offerHelp);
      await this.#answer('');
      for await (const { number, text } of lines) {
        if (text === undefined) this.#refuseLongLine(number);
        // Enter alone is how a listener asks where things stand.
        if (isTyped && text?.trim() === '') await this.#table.tellStatus(true);
        await this.#answer(text ?? '');
        if (this.#hasQuit) break;
      }
    } finally {
      await this.#table.close();
    }
    await voice.flush();
  }

  async #answer(line: string): Promise<void> {
    const words = splitMoves({}, line);
    for (const word of words) {
      const name = word.normalize('NFKC').toLowerCase().replace(PUNCTUATION, '');
      const command = COMMAND_WORDS.get(name);
      const other = this.#games.find(({ game }) => game.rules.name === name);
      if (command) await this.#obey(command);
      else if (other) this.#table = await this.#table.switchTo(other);
      else if (!(await this.#play(word, words))) break;
      if (this.#hasQuit) break;
    }
    await this.#table.tellStatus();
    await this.#services.voice.flush();
  }

  async #obey(command: PlainCommand): Promise<void> {
    const table = this.#table;
    if (command === 'help') this.#services.voice.say(...table.help, table.spoken.notation);
    else if (command === 'quit') this.#hasQuit = true;
    else await table.obey(command);
  }

  /** The moves after a refused one were meant for another position, so `rest` is dropped. Returns whether all were played. */
  async #play(word: string, rest: Iterator<string>): Promise<boolean> {
    const { voice, language } = this.#services;
    const { rules } = this.#table.spoken.game;
    const moves = splitMoves(rules, word);
    for (const move of moves) {
      const played = await this.#table.play(move);
      if (played.ok) continue;
      const isMove = rules.parseMove(move).ok;
      const guess = isMove ? undefined : suggest(word, Object.values(this.#text.commands));
      voice.say(refusalLine(isMove ? move : word, explain(played.problem, this.#services), language));
      if (guess) voice.say(this.#text.meant(guess));
      if ((isMove && !moves.next().done) || !rest.next().done) voice.say(this.#text.restSkipped);
      return false;
    }
    return true;
  }

  #refuseLongLine(number: number): void {
    const { line, lineTooLong } = CLI_MESSAGES[this.#services.language];
    this.#services.voice.say(`${line(number)}: ${lineTooLong}`);
  }
}
