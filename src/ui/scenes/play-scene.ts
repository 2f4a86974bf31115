import type { Match } from '../../engine/match.js';
import { TICKS_PER_SECOND } from '../../engine/rules.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Dialog } from '../dialogs/dialog.js';
import { type Hint, hint } from '../keys/hints.js';
import { DismissGuard } from './dismiss-guard.js';
import type { GameView, Stage } from './game-screen.js';
import type { KeptGame } from './kept-game.js';
import { type ResultActions, resultPanel } from './result-panel.js';
import type { Scene, SceneParts } from './scene.js';

/** A turn-based game's clock stops after this long without a move, so a forgotten window costs nothing. */
const IDLE_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** Lets the last move land before the board makes room for the result. */
const RESULT_DELAY_TICKS = 30;

interface Finish {
  readonly panel: Dialog;
  readonly guard: DismissGuard;
  ticksHidden: number;
}

/** A game being played, and then its result. */
export class PlayScene implements Scene, Stage {
  readonly role = 'play';
  readonly kept: KeptGame;
  readonly isResumed: boolean;
  readonly view: GameView;
  readonly #parts: SceneParts;
  readonly #actions: ResultActions;
  #finish: Finish | undefined;
  #lastState: unknown;
  #idleTicks: number;

  constructor(parts: SceneParts, kept: KeptGame, isResumed: boolean, actions: ResultActions) {
    this.#parts = parts;
    this.kept = kept;
    this.isResumed = isResumed;
    this.#actions = actions;
    this.#lastState = kept.match.state;
    // A resumed game's clock waits for the player.
    this.#idleTicks = isResumed ? IDLE_TICKS : 0;
    this.view = parts.game.createView(this);
  }

  get match(): Match {
    return this.kept.match;
  }

  get daily(): string | undefined {
    return this.kept.occasion.daily;
  }

  /** For a turn-based game, whose clock starts at the first move. A real-time view runs its own. */
  get isClockRunning(): boolean {
    const { rules, ending, log, ticks } = this.match;
    return !rules.tick && !ending && (log.length > 0 || ticks > 0) && this.#idleTicks < IDLE_TICKS;
  }

  get panel(): Dialog | undefined {
    return this.#finish?.ticksHidden === 0 ? this.#finish.panel : undefined;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    this.#idleTicks = 0;
    if (!this.#finish) return this.view.press(event);
    const { context } = this.#parts;
    const { keymap } = context.preferences;
    if (keymap.actionIn('game', event.name) === 'undo') return this.view.press(event);
    if (keymap.actionIn('game', event.name) || keymap.actionIn('app', event.name)) return false;
    return !this.#finish.guard.allows(context.now()) || this.#finish.panel.handle(event);
  }

  pass(ticks: number): boolean {
    if (this.isClockRunning) {
      this.match.advance(Math.min(ticks, IDLE_TICKS - this.#idleTicks));
      this.#idleTicks += ticks;
    }
    const wasHidden = !this.panel;
    if (this.#finish) this.#finish.ticksHidden = Math.max(0, this.#finish.ticksHidden - ticks);
    const isChanged = this.view.pass(ticks);
    return isChanged || wasHidden !== !this.panel || !this.#finish !== !this.match.ending;
  }

  ticksUntilDue(): number {
    return Math.min(this.view.ticksUntilDue(), this.#finish?.ticksHidden || Number.POSITIVE_INFINITY);
  }

  settle(isInView: boolean): void {
    const { match } = this;
    if (match.state !== this.#lastState) this.#idleTicks = 0;
    this.#lastState = match.state;
    this.view.settle(isInView);
    if (match.ending) {
      this.#finish ??= this.#record();
      return;
    }
    // Undo can bring a finished game back.
    this.#finish = undefined;
    this.kept.saveChanges();
  }

  hints(): Hint[] {
    if (!this.#finish) return this.view.hints();
    const { preferences } = this.#parts.context;
    const { hints } = preferences.text.app;
    return [
      hint(preferences, hints.select, 'menu.up', 'menu.down'),
      hint(preferences, hints.choose, 'menu.choose'),
      hint(preferences, hints.restart, 'game.restart'),
      hint(preferences, hints.new, 'game.new'),
      hint(preferences, hints.records, 'app.records'),
      hint(preferences, hints.share, 'game.share'),
    ];
  }

  #record(): Finish {
    const { context } = this.#parts;
    const standing = this.kept.record();
    this.view.finish?.();
    const isAnimated = context.preferences.settings.animation && this.match.ending !== 'ended';
    return {
      panel: resultPanel(this.#parts, this.view, standing, this.#actions),
      guard: new DismissGuard(context.now()),
      ticksHidden: isAnimated ? RESULT_DELAY_TICKS : 0,
    };
  }
}
