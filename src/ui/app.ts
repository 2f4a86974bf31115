import type { Clock } from '../controller/tick-timer.js';
import { TICK_MS, TickTimer } from '../controller/tick-timer.js';
import type { StorageProblem } from '../storage/problem.js';
import { explainStorage } from '../storage/wording.js';
import type { InputEvent, KeyEvent } from '../terminal/events.js';
import type { Terminal, TerminalListener } from '../terminal/terminal.js';
import type { BarActions } from './bars.js';
import type { Sight } from './company.js';
import { type AppContext, KeysDown } from './context.js';
import type { Dialog } from './dialogs/dialog.js';
import { DialogStack } from './dialogs/dialog.js';
import { showNotices } from './dialogs/pager.js';
import { fits } from './draw/geometry.js';
import type { Tone } from './draw/theme.js';
import type { GameWidget } from './game-widget.js';
import { InputQueue } from './input-queue.js';
import { InputRouter } from './input-router.js';
import type { KeyRouter } from './key-router.js';
import type { Status } from './message-line.js';
import { MessageLine } from './message-line.js';
import { firstGame, type Opening, type Services } from './opening.js';
import type { Preferences } from './preferences.js';
import type { Scene } from './scenes/scene.js';
import { ScreenManager } from './screen-manager.js';

/** The event loop. It catches up on the clock, passes each event on, and paints once for each batch. */
export class App implements TerminalListener {
  readonly preferences: Preferences;
  readonly #clock: Clock;
  readonly #terminal: Terminal;
  readonly #timer: TickTimer;
  readonly #context: AppContext;
  readonly #screen: ScreenManager;
  readonly #inputRouter: InputRouter;
  readonly #createRouter: () => KeyRouter;
  readonly #dialogs = new DialogStack();
  readonly #input = new InputQueue();
  readonly #messageLine = new MessageLine();
  readonly #bars: BarActions = {
    switchTo: (tab) => this.#router.switchTo(tab),
    press: (name) => this.#inputRouter.press(name),
  };
  readonly #untold: StorageProblem[] = [];
  #madeRouter: KeyRouter | undefined;
  #isHandlingInput = false;
  #isSuspended = false;
  /** As of the last event. Time passes only for a game that can be seen. */
  #isInView = false;
  /** How the company looked in the last frame. */
  #paintedLook: string | undefined;

  constructor(services: Services, opening: Opening) {
    const { preferences, store, clock } = services;
    this.preferences = preferences;
    this.#clock = clock;
    this.#timer = new TickTimer(clock, () => this.#wake());
    store.onNotice((problem) => this.#tell(problem));
    const terminal = services.openTerminal(this);
    this.#terminal = terminal;
    this.#context = this.#createContext(services, terminal);
    this.#screen = new ScreenManager(terminal, this.#context, services.games);
    this.#createRouter = () =>
      services.createRouter(this.#context, this.#screen, this.#dialogs, () => this.#quit());
    this.#inputRouter = new InputRouter({
      clock,
      screen: this.#screen,
      dialogs: this.#dialogs,
      messageLine: this.#messageLine,
      routeKey: (event) => this.#router.route(event),
      render: () => this.#render(),
    });

    const { start, watch, file, role, visit } = opening;
    const first = this.#screen.widgetOf(firstGame(opening, store)) ?? this.#screen.front;
    this.#screen.bringToFront(first);
    if (watch) first.watch({ match: watch, file }, role);
    else if (visit) visit(first);
    else first.open(start);
    this.#update(() => showNotices(this.#context, this.#untold.splice(0), preferences.keymap.mistakes));
    // A write, which the first frame need not wait for.
    store.memory.setLastGame(first.game.rules.name);
  }

  /** The name of the game in front. */
  get current(): string {
    return this.#screen.front.game.rules.name;
  }

  get scene(): Scene {
    return this.#screen.front.scene;
  }

  get dialog(): Dialog | undefined {
    return this.#dialogs.top;
  }

  get message(): Status | undefined {
    return this.#messageLine.message;
  }

  get #router(): KeyRouter {
    this.#madeRouter ??= this.#createRouter();
    return this.#madeRouter;
  }

  /** What comes in meanwhile is handled afterwards, in order. */
  async holdInputUntil(ready: Promise<unknown>): Promise<void> {
    if (await this.#input.holdUntil(ready)) this.onInput([]);
  }

  onInput(events: readonly InputEvent[]): void {
    this.#input.add(events);
    if (this.#input.isHeld) return;
    this.#catchUp();
    this.#isHandlingInput = true;
    this.#input.handleEach((event) => {
      this.#inputRouter.route(event);
      this.#attend();
    });
    this.#isHandlingInput = false;
    this.#render(true);
  }

  takesKey(event: KeyEvent): boolean {
    // The router may be what is still loading.
    return !this.#input.isHeld && this.#router.isForPlay(event);
  }

  onResize(): void {
    this.#update(() => {});
  }

  onCapabilities(): void {
    this.#update(() => this.preferences.upgrade(this.#terminal.capabilities));
  }

  onSuspend(): void {
    this.#catchUp();
    this.#isSuspended = true;
    this.#attend();
    this.#context.store.flush();
  }

  onResume(): void {
    this.#update(() => {
      this.#isSuspended = false;
    });
  }

  onExit(): Promise<void> | undefined {
    try {
      this.#catchUp();
      // No game may go on, unsaved, while the goodbye does.
      this.#isSuspended = true;
      this.#isInView = false;
      this.#context.company?.leave();
      return this.#context.goodbye;
    } finally {
      this.#context.store.flush();
    }
  }

  #createContext({ preferences, store, solver, clock, games }: Services, terminal: Terminal): AppContext {
    const say = (text: string, tone: Tone = 'text'): void => {
      if (this.#isHandlingInput) this.#messageLine.answer({ text, tone });
      else this.#messageLine.announce({ text, tone }, clock.now());
    };
    const update = (change: () => void): void => this.#update(change);
    return {
      preferences,
      games: games.map(({ game }) => game),
      company: undefined,
      goodbye: undefined,
      store,
      solver: {
        client: solver,
        deliver: update,
        onFailure: (isTriedAgain) =>
          say(preferences.text.app[isTriedAgain ? 'solverRestarted' : 'solverDown'], 'warn'),
      },
      get hasKeyRelease(): boolean {
        return terminal.hasKeyRelease;
      },
      keysDown: new KeysDown(),
      now: () => clock.now(),
      say,
      open: (dialog) => this.#dialogs.open(dialog),
      close: (dialog) => this.#dialogs.close(dialog),
      copy: (text) => terminal.copy(text),
      load: (loading, show) => this.#load(loading, show),
      update,
      deliver: (change) => this.#deliver(change),
      showTab: (game) => this.#showTab(game),
      ring: () => terminal.ring(),
    };
  }

  #showTab(game: string): void {
    const widget = this.#screen.widgetOf(game) as GameWidget;
    this.#dialogs.closeAll();
    // The router may still be loading when the first tab is asked for.
    if (widget !== this.#screen.front) this.#router.switchTo(this.#screen.games.indexOf(widget));
  }

  #quit(): void {
    const { company } = this.#context;
    const quit = (): void => this.#terminal.quit(0);
    if (company?.isInPlay) company.askToLeave(quit);
    else quit();
  }

  /** A load fails if the program has been upgraded or removed since it started. */
  #load<Loaded>(loading: Promise<Loaded>, show: (loaded: Loaded) => void): void {
    const fail = (error: unknown): void => {
      this.#input.dropPresses();
      this.#update(() => this.#context.say(this.preferences.text.app.notLoaded(String(error)), 'bad'));
    };
    void this.holdInputUntil(loading.then((loaded) => this.#update(() => show(loaded)), fail));
  }

  #update(change: () => void): void {
    this.#catchUp();
    change();
    this.#attend();
    this.#render();
  }

  #wake(): void {
    const hasExpired = this.#messageLine.expire(this.#clock.now());
    this.#deliver(() => {}, hasExpired);
  }

  /** As `#update`, but it paints only if there is something new. */
  #deliver(change: () => void, isNews = false): void {
    const hasChanged = this.#catchUp();
    change();
    this.#attend();
    if (hasChanged || isNews || this.#context.company?.look !== this.#paintedLook) this.#render();
  }

  /** Lets the due ticks pass, and returns whether there is anything new to paint. */
  #catchUp(): boolean {
    const ticks = this.#timer.take();
    if (ticks !== 'stalled') this.#context.company?.tick(ticks, this.#sight(this.#isInView));
    if (ticks !== 'stalled' && this.dialog?.tick) return this.dialog.tick(ticks);
    if (ticks !== 'stalled') return ticks > 0 && this.#isInView && this.scene.tick(ticks);
    this.scene.controller.run('pause');
    return true;
  }

  /** Tells the scene whether it can be seen, and sets the timer for whatever is due next. */
  #attend(): void {
    const { company } = this.#context;
    const before = this.scene;
    company?.attend(this.#sight());
    const { scene } = this;
    // It has begun a game.
    if (scene !== before) company?.attend(this.#sight());
    this.#isInView = this.#sight().isInView;
    scene.attend(this.#isInView);
    this.#messageLine.follow(scene);
    const untilExpiry = Math.ceil(this.#messageLine.millisecondsLeft(this.#clock.now()) / TICK_MS) + 1;
    const untilDue = (this.#isInView ? scene : this.dialog)?.ticksUntilDue?.();
    this.#timer.wakeIn(
      Math.min(untilDue ?? untilExpiry, company?.ticksUntilDue() ?? untilExpiry, untilExpiry),
    );
  }

  #sight(
    isInView = !this.dialog && !this.#isSuspended && fits(this.scene.needed, this.#screen.window),
  ): Sight {
    return { scene: this.scene, isInView, isFocused: this.#inputRouter.isFocused };
  }

  #render(isUrgent = false): void {
    const { company, games } = this.#context;
    this.#paintedLook = company?.look;
    this.#screen.render({
      badge: company && {
        ...company.badge,
        tab: games.findIndex(({ rules }) => rules.name === company.game),
      },
      isUrgent,
      dialog: this.dialog,
      message: this.message,
      bars: this.#bars,
    });
  }

  /** A notice can be raised in the middle of painting or of a write, so it waits for its own turn. */
  #tell(problem: StorageProblem): void {
    this.#untold.push(problem);
    queueMicrotask(() => {
      const problems = this.#untold.splice(0);
      const [first] = problems;
      // One fits the message line, where it does not stop play.
      if (problems.length > 1) this.#update(() => showNotices(this.#context, problems));
      else if (first) this.#update(() => this.#context.say(explainStorage(first, this.preferences), 'warn'));
    });
  }
}
