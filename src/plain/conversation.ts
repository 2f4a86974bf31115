import type { NewGame } from '../controller/current-game.js';
import { splitMoves } from '../engine/notation.js';
import { namesOfGames } from '../engine/rule-book.js';
import { CLI_MESSAGES } from '../i18n/messages.js';
import { explain } from '../i18n/problems.js';
import { suggest } from '../i18n/spelling.js';
import { type SpokenGame, Table, type TableServices } from './table.js';
import { COMMAND_WORDS, PLAIN_TEXT, type PlainCommand } from './text.js';

/** A line that was over the limit has no text. */
type Lines = AsyncIterable<{ readonly number: number; readonly text?: string }>;

/** Line mode: reads moves and commands, and answers each line before it reads the next. */
export class Conversation {
  readonly #games: readonly SpokenGame[];
  readonly #services: TableServices;
  readonly #text: (typeof PLAIN_TEXT)['en'];
  #table: Table;
  #hasQuit = false;

  constructor(games: readonly SpokenGame[], first: SpokenGame, services: TableServices) {
    this.#games = games;
    this.#services = services;
    this.#text = PLAIN_TEXT[services.language];
    this.#table = new Table(first, services);
  }

  /** Until `quit`, or the end of the lines. However it ends, the game is put among the saves. */
  async run(lines: Lines, wanted?: NewGame): Promise<void> {
    const { voice } = this.#services;
    try {
      await this.#table.open(wanted);
      voice.say(this.#table.spoken.notation, this.#text.offerHelp);
      await this.#answer('');
      for await (const { number, text } of lines) {
        if (text === undefined) this.#refuseLongLine(number);
        await this.#answer(text ?? '');
        if (this.#hasQuit) break;
      }
    } finally {
      this.#shelve();
    }
    await voice.flush();
  }

  async #answer(line: string): Promise<void> {
    const words = splitMoves({}, line);
    for (const word of words) {
      const name = word.normalize('NFKC').toLowerCase();
      const command = COMMAND_WORDS.get(name);
      const other = this.#games.find(({ game }) => game.rules.name === name);
      if (command) await this.#obey(command);
      else if (other) await this.#switchTo(other);
      else if (!(await this.#play(word, words))) break;
      if (this.#hasQuit) break;
    }
    await this.#table.tellStatus();
    await this.#services.voice.flush();
  }

  async #obey(command: PlainCommand): Promise<void> {
    const table = this.#table;
    const { voice, games } = this.#services;
    if (command === 'board') await table.tellBoard();
    else if (command === 'hint') await table.hint();
    else if (command === 'new') await table.playAgain();
    else if (command === 'help') voice.say(...this.#text.help(namesOfGames(games)), table.spoken.notation);
    else if (command === 'quit') this.#hasQuit = true;
    else await table.travel(command);
  }

  /** The moves after a refused one were meant for another position, so `rest` is dropped. Returns whether all were played. */
  async #play(word: string, rest: Iterator<string>): Promise<boolean> {
    const { voice } = this.#services;
    const { rules } = this.#table.spoken.game;
    const moves = splitMoves(rules, word);
    for (const move of moves) {
      const played = await this.#table.play(move);
      if (played.ok) continue;
      const isMove = rules.parseMove(move).ok;
      const guess = isMove ? undefined : suggest(word, Object.values(this.#text.commands));
      voice.say(this.#text.refused(isMove ? move : word, explain(played.problem, this.#services)));
      if (guess) voice.say(this.#text.meant(guess));
      if ((isMove && !moves.next().done) || !rest.next().done) voice.say(this.#text.restSkipped);
      return false;
    }
    return true;
  }

  async #switchTo(spoken: SpokenGame): Promise<void> {
    if (spoken === this.#table.spoken) return this.#table.tellBoard();
    this.#shelve();
    this.#table = new Table(spoken, this.#services);
    await this.#table.open();
    this.#services.voice.say(spoken.notation);
  }

  #refuseLongLine(number: number): void {
    const { line, lineTooLong } = CLI_MESSAGES[this.#services.language];
    this.#services.voice.say(`${line(number)}: ${lineTooLong}`);
  }

  #shelve(): void {
    const { store, voice } = this.#services;
    if (this.#table.shelve() && store.saves.countUnsaved() === 0) voice.say(this.#text.saved);
  }
}
