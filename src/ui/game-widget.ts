import type blessed from 'blessed';
import type { NewGame } from '../controller/current-game.js';
import { CurrentGame, lastChoices, raceAgainst } from '../controller/current-game.js';
import type { LiveController } from '../controller/live-controller.js';
import type { Played } from '../controller/race.js';
import type { ReadonlyMatch } from '../engine/match.js';
import { printable } from '../i18n/printable.js';
import type { KeyEvent, PasteEvent } from '../terminal/events.js';
import type { Subject } from './analysis/analysis-scene.js';
import type { AppContext } from './context.js';
import { confirm } from './dialogs/confirm.js';
import { share } from './dialogs/pager.js';
import type { Canvas } from './draw/canvas.js';
import type { Rect, Size } from './draw/geometry.js';
import { fits } from './draw/geometry.js';
import { Widget } from './draw/widget.js';
import { type GamePlace, paintInPlace } from './game-place.js';
import type { ArcadeGame, GameUi, LoadedGame } from './game-ui.js';
import { keysFor } from './keys/hints.js';
import type { ActionIn } from './keys/key-table.js';
import { PlayScene } from './scenes/play-scene.js';
import { ReplayScene } from './scenes/replay-scene.js';
import type { MeetingHost, Scene } from './scenes/scene.js';
import { SetupScene } from './scenes/setup-scene.js';

/** One game's blessed widget. It paints the game under way, or the set-up or replay in front of it, and takes its keys. */
export class GameWidget extends Widget implements MeetingHost {
  readonly context: AppContext;
  readonly game: ArcadeGame;
  readonly tabOf: MeetingHost['tabOf'];
  readonly #createUi: LoadedGame['createUi'];
  readonly #current: CurrentGame;
  #ui: GameUi | undefined;
  #play: PlayScene | undefined;
  /** While a friend is met in this tab, it stands in for the game under way, which waits behind it. */
  #meeting: Scene | undefined;
  #scene: Scene | undefined;
  #place: GamePlace = { window: { width: 0, height: 0 }, hasMessageRow: false, isCovered: false };

  constructor(
    parent: blessed.Widgets.Node,
    context: AppContext,
    { game, createUi }: LoadedGame,
    tabOf: MeetingHost['tabOf'],
  ) {
    super(parent, () => context.preferences.theme, 0);
    const { preferences } = context;
    this.context = context;
    this.game = game;
    this.tabOf = tabOf;
    this.#createUi = createUi;
    this.#current = new CurrentGame(game, context, {
      onCurrent: (controller) => this.#showPlay(controller),
      onShelve: () => context.say(preferences.text.app.shelved(keysFor(preferences, 'game.new')), 'accent'),
      confirmReplace: (proceed) => confirm(context, preferences.text.app.confirm.replace, proceed),
    });
  }

  /** Made when it is first wanted: only the game in front is loaded for the first frame. */
  get ui(): GameUi {
    this.#ui ??= this.#createUi(this.context);
    return this.#ui;
  }

  /** A game's saves are read only when it is first wanted. */
  get scene(): Scene {
    return this.#scene ?? this.open();
  }

  /** The commands that apply just now. */
  get commands(): ActionIn<'game'>[] {
    const { controller, commands } = this.scene;
    if (commands) return Object.keys(commands) as ActionIn<'game'>[];
    const learn = this.game.course ? (['learn'] as const) : [];
    if (this.scene instanceof SetupScene) return [...learn];
    if (controller.role !== 'play') return ['new', 'share', ...learn];
    return ['new', 'restart', ...(controller.can('end') ? (['end'] as const) : []), 'share', ...learn];
  }

  /** Those among the game's own actions, by name. */
  get ownCommands(): Record<string, () => void> {
    const { editor } = this.ui;
    const edit = editor && this.#editable && { [editor.action]: () => this.#edit() };
    return { ...edit, ...this.scene.view.commands?.() };
  }

  /** Shows `wanted`, or else the latest saved game, or else the set-up. */
  open(wanted?: NewGame): Scene {
    this.#current.open(wanted);
    return this.#scene ?? this.#showSetup();
  }

  watch(played: Played, role: 'watch' | 'review' = 'watch'): void {
    if (this.#meeting && this.context.company?.isInPlay) {
      this.context.company.refuseInPlay();
      return;
    }
    if (!this.#scene) this.#current.open();
    const replay = this.#current.replay(played.match, this.ui.hasReview ? role : 'watch');
    this.#show(
      new ReplayScene(this, replay, {
        takeOver: () => this.#afterMeeting(() => this.#current.takeOver(replay)),
        review: this.ui.hasReview && role === 'watch' ? () => this.watch(played, 'review') : undefined,
        race: this.game.hasRaces && !played.match.friend ? () => this.race(played) : undefined,
        analyse:
          this.game.analyst && (() => this.#analyse({ game: played.match, played: replay.match.log.length })),
        close: () => this.#goBack(),
      }),
    );
  }

  race(rival: Played): void {
    if (!this.#scene) this.#current.open();
    if (rival.match.friend) this.context.say(this.context.preferences.text.app.replay.friendsGame, 'warn');
    else this.#afterMeeting(() => this.#current.start(raceAgainst(rival)));
  }

  showScene(scene: Scene): void {
    if (!this.#scene) this.#current.open();
    this.#show(scene);
  }

  leave(): void {
    if (this.#meeting) this.#show(this.#meeting);
    else this.#showSetup();
  }

  showMeeting(scene: Scene | undefined): void {
    if (!this.#scene) this.#current.open();
    this.#meeting = scene;
    this.leave();
  }

  /** Asks whether to host a game with these options, or to join with the `invite`. There is one meeting at a time. */
  playFriend(options = lastChoices(this.game, this.context.store), invite?: string): void {
    const ask = (): void =>
      this.context.load(import('./friend/friend-dialog.js'), ({ openFriendDialog }) =>
        openFriendDialog(this, options, invite),
      );
    if (this.context.company) this.context.company.askToLeave(ask);
    else ask();
  }

  share(file: string | undefined): void {
    const { context, scene } = this;
    const { share: text } = context.preferences.text.app;
    const replay = file ? [{ label: text.replay, text: printable(file) }] : [];
    const seed = [{ label: text.seed, text: printable(scene.controller.match.seed) }];
    context.load(Promise.resolve(scene.share()), (items = seed) => share(context, [...items, ...replay]));
  }

  /** Returns whether the event was used. A board that does not fit the window takes no moves. */
  handle(event: KeyEvent | PasteEvent, window: Size): boolean {
    const { scene } = this;
    if ((fits(scene.needed, window) || scene.menu) && scene.handle(event)) return true;
    if (event.type === 'paste') {
      if (scene instanceof SetupScene || this.#editable) this.#edit(event.text);
      return true;
    }
    if (scene.shadows(event.name)) return true;
    if (event.phase !== 'press') return false;
    const { keymap } = this.context.preferences;
    const own = this.ownCommands[keymap.actionIn(this.game.rules.name, event.name) ?? ''];
    const action = keymap.actionIn('game', event.name);
    own?.();
    return own !== undefined || (action !== undefined && this.run(action));
  }

  run(command: ActionIn<'game'>): boolean {
    if (!this.commands.includes(command)) return false;
    const { scene } = this;
    if (scene.commands) scene.commands[command]?.run();
    else if (command === 'new') this.#afterMeeting(() => this.#showSetup());
    else if (command === 'restart') this.#current.restart();
    else if (command === 'share')
      this.share(scene === this.#play ? this.#play.controller.standing?.replayFile : undefined);
    else if (command === 'learn') this.#learn();
    else if (this.#play) this.#end(this.#play.controller);
    return true;
  }

  show(area: Rect, place: GamePlace): void {
    this.place(area);
    this.#place = place;
  }

  protected paint(canvas: Canvas): void {
    paintInPlace(canvas, this.scene, this.#place, this.context.preferences);
  }

  #show(scene: Scene): Scene {
    if (scene !== this.#scene) this.#scene?.attend(false);
    this.#scene = scene;
    return scene;
  }

  #showPlay(controller: LiveController): void {
    if (controller !== this.#play?.controller) {
      this.#play = new PlayScene(this, controller, {
        playAgain: () => this.#current.playAgain(),
        restart: () => this.#current.restart(),
        watch: (role) => this.watch({ match: controller.match, file: controller.standing?.replayFile }, role),
        race: (rival) => this.race(rival),
        openSetup: () => this.#showSetup(),
      });
    }
    this.#show(this.#play);
  }

  #showSetup(): Scene {
    return this.#show(
      new SetupScene(this, {
        start: (wanted) => this.#current.start(wanted),
        resume: (saved) => {
          // One that would not load has been set aside, and must leave the list.
          if (!this.#current.resume(saved)) this.#showSetup();
        },
        learn: (id) => this.#learn(id),
        analyse: (subject) => this.#analyse(subject),
        edit: () => this.#edit(),
        playFriend: (options) => this.playFriend(options),
        back: this.#play && (() => this.#goBack()),
      }),
    );
  }

  #learn(id?: string): void {
    const course = this.game.course?.();
    if (!course) return;
    this.context.load(Promise.all([import('./learn/course-scene.js'), course]), ([scene, loaded]) =>
      scene.openCourse(this, loaded.course, id),
    );
  }

  #analyse(subject: Subject): void {
    const analyst = this.game.analyst?.();
    if (!analyst) return;
    this.context.load(Promise.all([import('./analysis/analysis-scene.js'), analyst]), ([scene, loaded]) =>
      scene.openAnalysis(this, loaded.createAnalyst(this.context), subject),
    );
  }

  /** The game in front, if it allows help. */
  get #editable(): ReadonlyMatch | undefined {
    const { controller } = this.scene;
    return controller.role === 'play' && controller.can('undo') ? controller.match : undefined;
  }

  #edit(pasted?: string): void {
    const { editor } = this.ui;
    if (!editor) return;
    const from = { match: this.#editable, pasted };
    this.context.load(Promise.all([import('./scenes/editor-scene.js'), editor.load()]), ([scene, create]) =>
      scene.openEditor(this, create, from, (wanted) => this.#current.start(wanted)),
    );
  }

  #goBack(): void {
    if (this.#play && !this.#meeting) this.#show(this.#play);
    else this.leave();
  }

  /** For what would take the place of a meeting in this tab. */
  #afterMeeting(proceed: () => void): void {
    if (this.#meeting) this.context.company?.askToLeave(proceed);
    else proceed();
  }

  #end(controller: LiveController): void {
    const end = (): boolean => controller.run('end');
    if (controller.isLong) confirm(this.context, this.context.preferences.text.app.confirm.end, end);
    else end();
  }
}
