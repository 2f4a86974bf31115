import { GAME_NAMES, type GameName } from '../engine/games.js';
import type { Match } from '../engine/match.js';
import { explainStorage } from '../i18n/explain-storage.js';
import type { StorageProblem } from '../storage/problem.js';
import type { Store } from '../storage/store.js';
import type { InputEvent, KeyEvent, MouseEvent, PasteEvent } from '../terminal/events.js';
import type { Terminal, TerminalListener } from '../terminal/terminal.js';
import type { SolverClient } from '../worker/client.js';
import type { AppContext } from './context.js';
import type { Dialog } from './dialogs/dialog.js';
import { helpDialog } from './dialogs/help.js';
import { mainMenu } from './dialogs/main-menu.js';
import { showNotices } from './dialogs/notices.js';
import { optionsDialog } from './dialogs/options.js';
import { recordsDialog } from './dialogs/records.js';
import type { Tone } from './draw/theme.js';
import { SCREENS } from './games/registry.js';
import { MOUSE_KEY_ID } from './keys/hints.js';
import { type ActionIn, type RebindableAction, splitAction } from './keys/scopes.js';
import { MessageLine } from './message-line.js';
import { wrapAround } from './numbers.js';
import type { Preferences } from './preferences.js';
import { Cabinet } from './scenes/cabinet.js';
import type { Status } from './scenes/game-screen.js';
import type { NewGame, Scene } from './scenes/scene.js';
import { ScreenManager, type Shown } from './screen-manager.js';
import { type Clock, TICK_MS, TickTimer } from './tick-timer.js';

/** Everything from outside, so that tests can bring their own. */
export interface Services {
  readonly preferences: Preferences;
  readonly store: Store;
  readonly solver: SolverClient;
  readonly clock: Clock;
  openTerminal(listener: TerminalListener): Terminal;
}

export interface Opening {
  readonly game?: GameName | undefined;
  readonly start?: NewGame | undefined;
  readonly watch?: Match | undefined;
}

/** Routes every event: to a dialog first, then the game, then the app. After each it settles, and after a batch it paints. */
export class App implements AppContext, Shown, TerminalListener {
  readonly preferences: Preferences;
  readonly store: Store;
  readonly solver: SolverClient;
  readonly #clock: Clock;
  readonly #terminal: Terminal;
  readonly #screen: ScreenManager;
  readonly #timer: TickTimer;
  readonly #cabinets = new Map<GameName, Cabinet>();
  #current: GameName;
  #dialogs: { dialog: Dialog; opener?: ActionIn<'app'> }[] = [];
  readonly #messageLine = new MessageLine();
  readonly #untold: StorageProblem[] = [];
  #isHandlingInput = false;
  #isSuspended = false;
  /** As of the last event. Time passes only for a game that can be seen. */
  #isInView = false;

  constructor(
    { preferences, store, solver, clock, openTerminal }: Services,
    { game, start, watch }: Opening,
  ) {
    this.preferences = preferences;
    this.store = store;
    this.solver = solver;
    this.#clock = clock;
    this.#current =
      game ?? (watch?.rules.name as GameName | undefined) ?? store.memory.lastGame() ?? GAME_NAMES[0];
    store.onNotice((problem) => this.#tell(problem));
    store.memory.setLastGame(this.#current);
    const cabinet = this.#cabinetOf(this.#current, start);
    if (watch) cabinet.watch(watch);
    this.#terminal = openTerminal(this);
    this.#screen = new ScreenManager(this.#terminal, preferences, this);
    this.#timer = new TickTimer(clock, () => this.#wake());
    this.update(() => showNotices(this, this.#untold.splice(0), preferences.keymap.mistakes));
  }

  get current(): GameName {
    return this.#current;
  }

  get scene(): Scene {
    return this.#cabinet.scene;
  }

  get dialog(): Dialog | undefined {
    return this.#dialogs.at(-1)?.dialog;
  }

  get message(): Status | undefined {
    return this.#messageLine.message;
  }

  get hasKeyRelease(): boolean {
    return this.#terminal.hasKeyRelease;
  }

  now(): number {
    return this.#clock.now();
  }

  say(text: string, tone: Tone = 'text'): void {
    if (this.#isHandlingInput) this.#messageLine.answer({ text, tone });
    else this.#messageLine.announce({ text, tone }, this.now());
  }

  open(dialog: Dialog): void {
    this.#dialogs.push({ dialog });
  }

  close(dialog: Dialog): void {
    this.#dialogs = this.#dialogs.filter((entry) => entry.dialog !== dialog);
  }

  copy(text: string): void {
    this.#terminal.copy(text);
  }

  update(change: () => void): void {
    this.#catchUp();
    change();
    this.#settle();
    this.#screen.render();
  }

  readonly switchTo = (game: GameName): void => {
    this.#dialogs = [];
    if (game === this.#current) return;
    this.#cabinet.settle(false);
    this.#current = game;
    this.store.memory.setLastGame(game);
  };

  /** A key that was clicked or scrolled rather than typed. */
  readonly press = (name: string): void => {
    const event = { type: 'key', phase: 'press', name, id: MOUSE_KEY_ID } as const;
    this.#route(event);
    this.scene.view.release?.({ ...event, phase: 'release' });
  };

  onInput(events: readonly InputEvent[]): void {
    this.update(() => {
      this.#isHandlingInput = true;
      for (const event of events) {
        this.#handle(event);
        this.#settle();
      }
      this.#isHandlingInput = false;
    });
  }

  onResize(): void {
    this.update(() => {});
  }

  onSuspend(): void {
    this.#isSuspended = true;
    this.#catchUp();
    this.store.flush();
  }

  onResume(): void {
    this.update(() => {
      this.#isSuspended = false;
    });
  }

  onExit(): void {
    try {
      this.#catchUp();
    } finally {
      this.store.flush();
    }
  }

  get #cabinet(): Cabinet {
    return this.#cabinetOf(this.#current);
  }

  #cabinetOf(game: GameName, deal?: NewGame): Cabinet {
    const cabinet = this.#cabinets.get(game) ?? new Cabinet(this, game, SCREENS[game](this), deal);
    this.#cabinets.set(game, cabinet);
    return cabinet;
  }

  /** A notice can be raised in the middle of painting or of a write, so it waits for its own turn. */
  #tell(problem: StorageProblem): void {
    this.#untold.push(problem);
    queueMicrotask(() => {
      const problems = this.#untold.splice(0);
      const [first] = problems;
      // One fits the message line, where it does not stop play.
      if (problems.length > 1) this.update(() => showNotices(this, problems));
      else if (first) this.update(() => this.say(explainStorage(first, this.preferences.language), 'warn'));
    });
  }

  #wake(): void {
    const hasExpired = this.#messageLine.expire(this.now());
    if (this.#catchUp() || hasExpired) this.#screen.render();
  }

  /** Returns whether there is anything new to paint. */
  #catchUp(): boolean {
    const ticks = this.#timer.take();
    if (ticks === 'stalled') this.scene.view.interrupt?.();
    const isChanged = ticks === 'stalled' || (ticks > 0 && this.#isInView && this.scene.pass(ticks));
    this.#settle();
    return isChanged;
  }

  #settle(): void {
    this.#isInView = !this.dialog && !this.#isSuspended && this.#screen.canSeeBoard;
    this.#cabinet.settle(this.#isInView);
    this.#messageLine.follow(this.scene);
    const untilExpiry = Math.ceil(this.#messageLine.millisecondsLeft(this.now()) / TICK_MS) + 1;
    this.#timer.wakeIn(this.#isInView ? Math.min(this.scene.ticksUntilDue(), untilExpiry) : untilExpiry);
  }

  #handle(event: InputEvent): void {
    if (event.type === 'focus') {
      if (!event.focused) this.scene.view.interrupt?.();
    } else if (event.type === 'mouse') this.#handleMouse(event);
    else if (event.type === 'key' && event.phase === 'release') this.scene.view.release?.(event);
    else {
      this.#screen.endDrag();
      this.#route(event);
    }
  }

  #handleMouse(event: MouseEvent): void {
    if (event.action === 'wheelUp' || event.action === 'wheelDown') {
      if (this.dialog || this.scene.panel) this.press(event.action === 'wheelUp' ? 'up' : 'down');
      return;
    }
    if (event.action === 'down') {
      // Earlier events of this batch may have moved what is under the pointer.
      this.#screen.render();
      this.#messageLine.dismiss(this.now());
    }
    if (!this.#screen.handleMouse(event)) this.#dialogs.pop();
  }

  #route(event: KeyEvent | PasteEvent): void {
    this.#messageLine.dismiss(this.now());
    const { dialog } = this;
    if (dialog ? dialog.handle(event) : this.#cabinet.handle(event, this.#screen.canSeeBoard)) return;
    if (event.type !== 'key' || event.phase !== 'press') return;
    const { keymap } = this.preferences;
    const action = keymap.actionIn('app', event.name);
    if (dialog && keymap.actionIn('menu', event.name) === 'close') this.close(dialog);
    else if (action) this.#run(action);
  }

  #run(action: ActionIn<'app'>): void {
    const cabinet = this.#cabinet;
    const index = GAME_NAMES.indexOf(this.#current);
    const goTo = (game: number) => (): void =>
      this.switchTo(GAME_NAMES[wrapAround(game, GAME_NAMES.length)] as GameName);
    const toggle = (create: () => Dialog) => (): void => {
      this.#dialogs = this.#dialogs[0]?.opener === action ? [] : [{ dialog: create(), opener: action }];
    };
    const commands = cabinet.commands.map((name) => `game.${name}` as const);
    const actions: Record<ActionIn<'app'>, () => void> = {
      nextGame: goTo(index + 1),
      previousGame: goTo(index - 1),
      game1: goTo(0),
      game2: goTo(1),
      game3: goTo(2),
      help: toggle(() => helpDialog(this, cabinet)),
      options: toggle(() => optionsDialog(this)),
      records: toggle(() => recordsDialog(this, this.#current, (match) => this.#watch(match))),
      menu: toggle(() => mainMenu(this, commands, (chosen) => this.#runFromMenu(chosen))),
      quit: () => this.#terminal.quit(0),
    };
    actions[action]();
  }

  #runFromMenu(action: RebindableAction): void {
    const [scope, name] = splitAction(action);
    if (scope === 'app') this.#run(name as ActionIn<'app'>);
    else this.#cabinet.run(name as ActionIn<'game'>);
  }

  #watch(match: Match): void {
    this.switchTo(match.rules.name as GameName);
    this.#cabinet.watch(match);
  }
}
