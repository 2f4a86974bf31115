import type { GameController } from '../../controller/game-controller.js';
import type { Played } from '../../controller/race.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { Animator } from '../animator.js';
import type { AppContext } from '../context.js';
import type { Menu } from '../controls/menu.js';
import type { Shareable } from '../dialogs/pager.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { ArcadeGame, GameUi, GameView } from '../game-ui.js';
import type { Hint } from '../keys/hints.js';
import { type ActionIn, pairScopeOf } from '../keys/key-table.js';
import type { Status } from '../message-line.js';

/** What every scene of one game is built from. */
export interface SceneParts {
  readonly context: AppContext;
  readonly game: ArcadeGame;
  readonly ui: GameUi;
}

/** For a scene that leads to others of its own. */
export interface SceneHost extends SceneParts {
  readonly scene: Scene;
  showScene(scene: Scene): void;
  /** Goes to the set-up. */
  leave(): void;
}

/** A tab in which a meeting with a friend takes place. */
export interface MeetingHost extends SceneHost {
  /** The tab of a game, by its name. */
  readonly tabOf: (game: string) => MeetingHost;
  /** Shows the scene that replays come back to from now on. With none, the meeting is over and the set-up shows. */
  showMeeting(scene: Scene | undefined): void;
  watch(played: Played, role: 'watch' | 'review'): void;
  /** Shares the position in front, and the file of its replay. */
  share(file: string | undefined): void;
}

/** A `name` is for the menu, where the action's usual one would mislead. */
export type SceneCommands = Partial<Record<ActionIn<'game'>, { readonly name?: string; run(): void }>>;

/** What a hand may hit beside its own keys. */
const STRAY_KEY = /^([\p{L}`[]|tab)$/u;

/** What a game's tab is showing: its set-up, a game, a replay or a lesson. Each is a view of a controller. */
export abstract class Scene<Controller extends GameController = GameController> {
  protected readonly parts: SceneParts;
  protected readonly animator: Animator;
  #board: { controller: Controller; view: GameView; smallest: Size };
  #hasChanged = false;

  constructor(parts: SceneParts, controller: Controller) {
    this.parts = parts;
    this.animator = new Animator(
      () => parts.context.preferences.settings.animation && this.controller.isAttended,
    );
    this.#board = this.#boardOf(controller);
  }

  get controller(): Controller {
    return this.#board.controller;
  }

  get view(): GameView {
    return this.#board.view;
  }

  /** The least room for the whole board. */
  get smallest(): Size {
    return this.#board.smallest;
  }

  /** The least room that it can be played in. */
  get needed(): Size {
    return { width: this.smallest.width, height: this.smallest.height - (this.view.trimRows ?? 0) };
  }

  /** It works even in a window too small for the board. */
  get menu(): Menu | undefined {
    return undefined;
  }

  /** Whether the key for the menu goes back instead. */
  readonly takesMenuKey: boolean = false;

  /** In place of the commands that its tab would offer. */
  get commands(): SceneCommands | undefined {
    return undefined;
  }

  /** Whether the mouse is let go, so that its text can be selected. */
  get isForCopying(): boolean {
    return false;
  }

  /** The scope of the game's own keys. */
  get keyScope(): string {
    const { name } = this.parts.game.rules;
    return this.view.isForPair ? pairScopeOf(name) : name;
  }

  /** Whether a key is kept from the shared actions. A pair's keys always are, and every letter while they play. */
  shadows(key: string): boolean {
    if (!this.view.isForPair) return false;
    const isOwn = this.parts.context.preferences.keymap.actionIn(this.keyScope, key) !== undefined;
    return isOwn || (this.controller.isClockRunning && STRAY_KEY.test(key));
  }

  /** Returns whether the event was used. */
  abstract handle(event: KeyEvent | PasteEvent): boolean;

  abstract hints(): Hint[];

  share(): Shareable[] | Promise<Shareable[]> | undefined {
    return this.view.share?.();
  }

  /** For the message line, while there is no message. */
  status(): Status | undefined {
    return this.view.status?.();
  }

  /** Takes the place of the tab bar. */
  paintBar?(canvas: Canvas): void;

  /** Called after every event. */
  attend(isInView: boolean): void {
    this.controller.attend(isInView);
    if (!isInView) this.animator.finishAll();
  }

  /** Lets time pass, and returns whether there is anything new to paint. */
  tick(ticks: number): boolean {
    this.#hasChanged = this.animator.isMoving;
    this.animator.tick(ticks);
    this.controller.tick(ticks);
    return this.#hasChanged;
  }

  /** When `tick` is next needed. Infinity while nothing moves. */
  ticksUntilDue(): number {
    if (this.animator.isMoving) return 1;
    const forView = this.controller.isClockRunning ? this.view.ticksUntilDue?.() : undefined;
    return Math.min(this.controller.ticksUntilDue(), forView ?? Number.POSITIVE_INFINITY);
  }

  paint(canvas: Canvas): void {
    this.view.paint(canvas, 'play');
  }

  /** How a finished game went, in a few words. */
  protected get headline(): Status {
    const { ending } = this.controller.match;
    const ended = this.parts.context.preferences.text.app.result.ended;
    return ending && ending !== 'ended' ? this.view.summary().headline : { text: ended, tone: 'strong' };
  }

  protected changeBoard(controller: Controller): void {
    this.#board = this.#boardOf(controller);
  }

  #boardOf(controller: Controller): { controller: Controller; view: GameView; smallest: Size } {
    const view = this.parts.ui.createView(controller, this.animator);
    const isPlayed = controller.role === 'play' || controller.role === 'lesson';
    controller.onChange((change) => {
      view.onChange?.(change);
      // A replay's bar shows its time.
      this.#hasChanged ||= change.kind !== 'tick' || !isPlayed || view.showsTick?.(change) === true;
    });
    return { controller, view, smallest: view.measure({ width: 0, height: 0 }) };
  }
}
