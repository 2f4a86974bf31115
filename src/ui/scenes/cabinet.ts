import type { GameName } from '../../engine/games.js';
import { type Match, startMatch } from '../../engine/match.js';
import { newSeed } from '../../engine/random.js';
import { dailyDateOf } from '../../engine/recording.js';
import { unwrap } from '../../engine/result.js';
import { printable } from '../../i18n/quote.js';
import type { SavedGame } from '../../storage/store.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { confirm } from '../dialogs/confirm.js';
import { share } from '../dialogs/share.js';
import { keysFor } from '../keys/hints.js';
import type { ActionIn } from '../keys/scopes.js';
import { noteDailyHelp } from './daily-help.js';
import type { GameScreen } from './game-screen.js';
import { KeptGame } from './kept-game.js';
import { PlayScene } from './play-scene.js';
import { ReplayScene } from './replay-scene.js';
import type { NewGame, Scene, SceneParts } from './scene.js';
import { SetupScene } from './setup-scene.js';

/** The position that `--moves` set up, if one did. Those are the moves that took no time. */
function givenPosition(match: Match): Match | undefined {
  if (!match.assists.includes('setup')) return undefined;
  const position = match.branch({ moves: match.log.filter(({ tick }) => tick === 0).length, tick: 0 });
  return position.ending ? undefined : position;
}

/** One game's place in the arcade: the game under way, and the set-up or replay that may stand in front of it. */
export class Cabinet implements SceneParts {
  readonly context: AppContext;
  readonly name: GameName;
  readonly game: GameScreen;
  #play: PlayScene | undefined;
  #front: Scene | undefined;
  #settled: Scene | undefined;
  #keepsSeed = false;

  /** Carries on with the latest saved game, unless there is a `deal` to play instead. */
  constructor(context: AppContext, name: GameName, game: GameScreen, deal?: NewGame) {
    this.context = context;
    this.name = name;
    this.game = game;
    context.store.saves.list(name).some((saved) => this.#resume(saved));
    if (!deal || this.#carryOnDaily(deal)) return;
    this.#shelve();
    this.#begin(deal);
  }

  get scene(): Scene {
    if (!this.#front && !this.#play) this.#openSetup();
    return (this.#front ?? this.#play) as Scene;
  }

  /** The commands that apply just now. */
  get commands(): ActionIn<'game'>[] {
    if (this.scene !== this.#play) return this.scene instanceof ReplayScene ? ['new', 'share'] : [];
    return this.#play.match.ending ? ['new', 'restart', 'share'] : ['new', 'restart', 'end', 'share'];
  }

  /** A board that cannot be seen takes no moves. */
  handle(event: KeyEvent | PasteEvent, canSeeBoard: boolean): boolean {
    if ((canSeeBoard || this.scene.panel) && this.scene.handle(event)) return true;
    if (event.type !== 'key' || event.phase !== 'press') return false;
    const action = this.context.preferences.keymap.actionIn('game', event.name);
    return action !== undefined && this.run(action);
  }

  run(command: ActionIn<'game'>): boolean {
    if (!this.commands.includes(command)) return false;
    const kept = this.#play?.kept;
    if (command === 'new') this.#openSetup();
    else if (command === 'share') void this.#share();
    else if (kept && command === 'restart') this.#restart(kept);
    else if (kept) this.#askIfLong('end', () => kept.match.end());
    return true;
  }

  settle(isInView: boolean): void {
    const { scene } = this;
    if (scene !== this.#settled) this.#settled?.settle(false);
    this.#settled = scene;
    scene.settle(isInView);
  }

  watch(match: Match, role: 'watch' | 'review' = 'watch'): void {
    const daily = dailyDateOf(match.seed);
    if (daily && role === 'review') noteDailyHelp(this.context.store.memory, this.name, daily, ['analysis']);
    this.#front = new ReplayScene(this, match, role, {
      takeOver: (branch) => {
        branch.markAssist('takeover');
        this.#shelve();
        this.#show(
          new KeptGame(this.context.store, branch, { startedAt: new Date().toISOString(), daily }),
          true,
        );
      },
      close: () => this.#closeFront(),
    });
  }

  #closeFront(): void {
    this.#front = undefined;
  }

  #openSetup(): void {
    this.#front = new SetupScene(this, {
      start: (deal) => {
        if (!this.#carryOnDaily(deal)) this.#replace(deal);
      },
      resume: (saved) => {
        if (!this.#resume(saved)) this.#openSetup();
      },
      back: this.#play && (() => this.#closeFront()),
    });
  }

  #resume(saved: SavedGame): boolean {
    const { store } = this.context;
    const resumed = store.saves.resume(saved);
    if (!resumed) return false;
    this.#shelve();
    this.#show(new KeptGame(store, resumed.match, resumed.occasion, resumed.slot), true);
    return true;
  }

  /** Asking for the daily game again is how a player comes back to it. Returns whether it was under way. */
  #carryOnDaily({ match, daily }: NewGame): boolean {
    if (!daily || match.log.length > 0) return false;
    if (this.#play?.daily === daily && !this.#play.match.ending) {
      this.#closeFront();
      return true;
    }
    return this.context.store.saves
      .list(this.name)
      .some((saved) => saved.recording.daily === daily && this.#resume(saved));
  }

  #begin({ match, daily, keepsSeed = false }: NewGame): void {
    const { store } = this.context;
    if (!daily) store.memory.set(this.name, 'setup', this.game.choices(match.options));
    this.#show(new KeptGame(store, match, { startedAt: new Date().toISOString(), daily }), false);
    this.#keepsSeed = keepsSeed;
  }

  #show(kept: KeptGame, isResumed: boolean): void {
    this.#front = undefined;
    this.#keepsSeed = false;
    this.#play = new PlayScene(this, kept, isResumed, {
      playAgain: () => this.#playAgain(kept),
      watch: (role) => this.watch(kept.match, role),
      openSetup: () => this.#openSetup(),
    });
  }

  /** Takes the game under way off the screen for good. It stops first, so that it is not saved again. */
  #remove(): KeptGame | undefined {
    const play = this.#play;
    this.#play = undefined;
    if (this.#settled === play) this.#settled = undefined;
    play?.view.settle(false);
    return play?.kept;
  }

  #shelve(): void {
    if (!this.#remove()?.shelve()) return;
    const { preferences } = this.context;
    this.context.say(preferences.text.app.shelved(keysFor(preferences, 'game.new')), 'accent');
  }

  /** A long game that gives way to another is ended, so that its replay and score are kept. */
  #replace(deal: NewGame): void {
    this.#askIfLong('replace', () => {
      const old = this.#remove();
      if (old?.isLong) {
        old.match.end();
        old.record();
      }
      old?.discard();
      this.#begin(deal);
    });
  }

  #askIfLong(question: 'end' | 'replace', proceed: () => void): void {
    if (this.#play?.kept.isLong)
      confirm(this.context, this.context.preferences.text.app.confirm[question], proceed);
    else proceed();
  }

  #restart({ match, occasion: { daily } }: KeptGame): void {
    const keepsSeed = this.#keepsSeed;
    const position = daily ? undefined : givenPosition(match);
    const isSameDeal = keepsSeed || position || daily || this.game.restartsSameDeal;
    const options = match.ending && !isSameDeal ? this.game.rematch(match.options) : match.options;
    const seed = isSameDeal ? match.seed : newSeed(Math.random);
    const again = position ?? unwrap(startMatch(match.rules, options, seed));
    // What a hint gave away is still known on the same deal.
    if (isSameDeal) for (const assist of match.assists) again.markAssist(assist);
    if (this.game.restartsFreely?.(match.options)) this.#remove()?.discard();
    this.#replace({ match: again, daily, keepsSeed });
  }

  #playAgain(kept: KeptGame): void {
    const { match, occasion } = kept;
    if (occasion.daily && match.ending !== 'won') this.#restart(kept);
    else
      this.#replace({
        match: unwrap(startMatch(match.rules, this.game.rematch(match.options), newSeed(Math.random))),
      });
  }

  async #share(): Promise<void> {
    const { context, scene } = this;
    const file = scene === this.#play ? this.#play.kept.replayFile : undefined;

    const replay = file ? [{ label: context.preferences.text.app.share.replay, text: printable(file) }] : [];
    const items = await scene.view.share();
    context.update(() => share(context, [...items, ...replay]));
  }
}
