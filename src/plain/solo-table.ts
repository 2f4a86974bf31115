import { CurrentGame, lastChoices, type NewGame } from '../controller/current-game.js';
import type { Change } from '../controller/game-controller.js';
import type { LiveController } from '../controller/live-controller.js';
import type { PlayableGame } from '../controller/playable-game.js';
import { ticksIn } from '../controller/tick-timer.js';
import { startMatch } from '../engine/match.js';
import { newSeed } from '../engine/random.js';
import { ok, type Result, unwrap } from '../engine/result.js';
import { namesOfGames } from '../engine/rule-book.js';
import { explain } from '../i18n/problems.js';
import { SolverQuery } from '../worker/query.js';
import type { Ask } from './narrator.js';
import { type SpokenGame, type Table, type TableCommand, type TableServices, titleOf } from './table.js';
import { PLAIN_TEXT } from './text.js';
import type { Voice } from './voice.js';

/** Games on this machine alone: by oneself, against the computer, or between two people at one keyboard. */
export class SoloTable implements Table {
  readonly spoken: SpokenGame;
  readonly #wanted: NewGame | undefined;
  readonly #services: TableServices;
  readonly #voice: Voice;
  readonly #text: (typeof PLAIN_TEXT)['en'];
  readonly #current: CurrentGame;
  #controller!: LiveController;
  #wake: (() => void) | undefined;
  #clockedAt = performance.now();
  /** The state that the player last heard the status of. */
  #told: unknown;

  constructor(spoken: SpokenGame, services: TableServices, wanted?: NewGame) {
    this.spoken = spoken;
    this.#wanted = wanted;
    this.#services = services;
    this.#voice = services.voice;
    this.#text = PLAIN_TEXT[services.language];
    const unhurried: PlayableGame = {
      ...spoken.game,
      waitsForPlayer: () => true,
      ...(spoken.narrator.alwaysAllowsHelp && { allowsHelp: () => true }),
    };
    this.#current = new CurrentGame(unhurried, services, {
      onCurrent: (controller) => {
        this.#controller = controller;
      },
      onShelve: () => {},
      confirmReplace: (proceed) => {
        proceed();
        this.#voice.say(this.#text.ended);
      },
    });
  }

  get help(): readonly string[] {
    return this.#text.help(namesOfGames(this.#services.games));
  }

  async open(): Promise<void> {
    const wanted = this.#wanted;
    const { store, isTyped } = this.#services;
    const { name } = this.spoken.game.rules;
    store.memory.setLastGame(name);
    if (isTyped && wanted) this.#current.open(wanted);
    else if (!isTyped || !this.#resume()) this.#current.startAfresh(wanted ?? this.#deal());
    await this.#begin();
  }

  async obey(command: TableCommand): Promise<void> {
    if (command === 'board') this.#tellBoard();
    else if (command === 'hint') await this.#hint();
    else if (command === 'resign') this.#voice.say(this.#text.noResigning);
    else if (command === 'new') {
      this.#current.playAgain();
      await this.#begin();
    } else await this.#travel(command);
  }

  async switchTo(other: SpokenGame): Promise<Table> {
    if (other === this.spoken) {
      this.#tellBoard();
      return this;
    }
    this.close();
    const table = new SoloTable(other, this.#services);
    await table.open();
    this.#voice.say(other.notation);
    return table;
  }

  close(): void {
    const isKept = this.#controller.shelve() && this.#services.store.saves.countUnsaved() === 0;
    if (isKept) this.#voice.say(this.#text.saved);
  }

  async play(written: string): Promise<Result<unknown>> {
    const { rules, state } = this.#controller.match;
    const move = rules.parseMove(written);
    if (!move.ok) return move;
    this.#takePart();
    const played = this.#controller.submit(move.value);
    if (!played.ok) return played;
    if (played.value === state) this.#voice.sayOnce(this.#text.blocked(written));
    await this.#awaitTurn();
    return ok(undefined);
  }

  async tellStatus(again = false): Promise<void> {
    const { match } = this.#controller;
    const told = again ? undefined : this.#told;
    if (match.state === told) return;
    this.#told = match.state;
    this.#voice.say(...(await this.spoken.narrator.status(match, told)));
    if (match.ending) this.#voice.say(this.#text.offerAnother);
  }

  async #travel(way: 'undo' | 'redo'): Promise<void> {
    if (!this.#controller.can(way)) return this.#refuseHelp();
    this.#takePart();
    if (!this.#controller.run(way)) this.#voice.say(this.#text.nothingTo[way]);
    await this.#awaitTurn();
  }

  async #hint(): Promise<void> {
    const { match } = this.#controller;
    if (match.ending) return this.#voice.say(explain({ code: 'gameOver' }, this.#services));
    if (!this.#controller.can('hint')) return this.#refuseHelp();
    await this.#voice.flush();
    const hint = await this.spoken.narrator.hint?.(match, this.#ask);
    if (hint) {
      this.#takePart();
      this.#controller.takeHelp('hint');
    }
    this.#voice.say(hint ?? this.#text.noHint);
  }

  #tellBoard(): void {
    this.#voice.relate(this.spoken.narrator.board(this.#controller.match));
    this.#told = undefined;
  }

  readonly #ask: Ask = (job, input) =>
    new Promise((resolve) => {
      const query = new SolverQuery<Record<string, (input: unknown) => never>>(
        this.#services.solver,
        this.spoken.game.rules.name,
      );
      query.ask(job, job, input, { onAnswer: resolve, onGiveUp: () => resolve(undefined) });
    });

  #resume(): boolean {
    return this.#services.store.saves
      .list(this.spoken.game.rules.name)
      .some((saved) => this.#isPlayable(saved.recording.options) && this.#current.resume(saved));
  }

  #deal(): NewGame {
    const { game } = this.spoken;
    const last = this.#services.isTyped ? lastChoices(game, this.#services.store) : {};
    return {
      match: unwrap(startMatch(game.rules, this.#isPlayable(last) ? last : {}, newSeed(Math.random))),
    };
  }

  #isPlayable(options: unknown): boolean {
    const parsed = this.spoken.game.rules.parseOptions(options);
    return parsed.ok && this.spoken.narrator.refusal?.(parsed.value) === undefined;
  }

  async #begin(): Promise<void> {
    const controller = this.#controller;
    const { match, isResumed, daily } = controller;
    const name = titleOf(this.spoken, match, this.#services.language);
    this.#voice.say(isResumed ? this.#text.resumed(name) : this.#text.begun(name));
    if (daily) this.#voice.say(this.#text.daily(daily));
    // A save from the arcade that is only listened to stays ranked.
    if (!isResumed && !match.ending) controller.mark('plain');
    this.#tellBoard();
    controller.onChange((change) => this.#hear(change));
    controller.attend(true);
    await this.#awaitTurn();
  }

  #hear(change: Change): void {
    const { kind, played, takenBack } = change;
    const write = (moves: readonly unknown[]): string =>
      moves.map((move) => this.#controller.match.rules.formatMove(move)).join(' ');
    if (kind === 'move') this.#voice.say(...this.spoken.narrator.move(change, write(played)));
    if (kind === 'undo') this.#voice.say(this.#text.undo(write(takenBack.toReversed())));
    if (kind === 'redo') this.#voice.say(this.#text.redo(write(played)));
    this.#wake?.();
  }

  /** Whoever fills the other seat, its move comes as a change. */
  async #awaitTurn(): Promise<void> {
    while (!this.#controller.match.ending && !this.#controller.can('move')) {
      const changed = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      await this.#voice.flush();
      await changed;
    }
    const { match } = this.#controller;
    while (!match.ending && this.spoken.narrator.needsTick?.(match.state)) this.#controller.tick(1);
    // At once, since the rest of the line may start another game.
    if (match.ending) await this.tellStatus();
  }

  /** Marks the game as one of line mode, and counts the time spent on a game of turns. A real-time game gets none. */
  #takePart(): void {
    const controller = this.#controller;
    if (controller.match.ending) return;
    controller.mark('plain');
    if (controller.match.rules.tick) return;
    const now = performance.now();
    // At least one, since moves that took no time pass for those of `--moves`.
    controller.tick(Math.max(1, ticksIn(now - this.#clockedAt)));
    controller.notePresence();
    this.#clockedAt = now;
  }

  #refuseHelp(): void {
    this.#voice.say(this.spoken.game.text[this.#services.language].helpRefused ?? this.#text.noHelp);
  }
}
