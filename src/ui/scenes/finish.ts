import type { GameController } from '../../controller/game-controller.js';
import type { Standing } from '../../controller/match-files.js';
import { ticksIn } from '../../controller/tick-timer.js';
import type { KeyEvent } from '../../terminal/events.js';
import type { Animation, Animator } from '../animator.js';
import { easeOut } from '../animator.js';
import type { AppContext } from '../context.js';
import { Menu } from '../controls/menu.js';
import type { Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Rect } from '../draw/geometry.js';
import { AUTO_REPEAT_MS } from '../keys/key-table.js';
import { Confetti } from './confetti.js';
import { type Card, paintCard } from './result-card.js';

/** Lets the last move land before the result shows. */
const DELAY_TICKS = 30;
const COUNT_TICKS = ticksIn(400);

const GRACE_MS = 700;
const PAUSE_MS = 400;
/** After this long, only a key that is held down is still ignored. */
const PATIENCE_MS = 4000;

/** What follows a finished game: a pause, then its card and buttons, and confetti for a record. */
export class Finish {
  readonly menu: Menu;
  readonly #context: AppContext;
  readonly #standing: Standing;
  readonly #isRace: boolean;
  readonly #guard: DismissGuard;
  readonly #delay: Animation;
  readonly #count: Animation;
  readonly #confetti: Confetti | undefined;
  #isAcross: boolean | undefined;

  /** A game that was only `ended` has nothing to wait for or to count. */
  constructor(
    context: AppContext,
    standing: Standing,
    { match, race }: GameController,
    animator: Animator,
    buttons: () => Row[],
  ) {
    const isPlayedOut = match.ending !== 'ended';
    const delay = isPlayedOut ? DELAY_TICKS : 0;
    this.#context = context;
    this.#standing = standing;
    this.#isRace = race !== undefined;
    this.#guard = new DismissGuard(context.now());
    this.#delay = animator.start(delay);
    this.#count = animator.start(isPlayedOut ? COUNT_TICKS : 0, -delay);
    this.#confetti = standing.newBests.length > 0 ? new Confetti(animator, delay + COUNT_TICKS) : undefined;
    this.menu = new Menu(context, buttons);
  }

  get isShown(): boolean {
    return this.#delay.isOver;
  }

  /** Whether the buttons stand side by side, once they have been painted. */
  get isAcross(): boolean | undefined {
    return this.#isAcross;
  }

  /** To be asked once for each key: whether it was still meant for the game. */
  holdsKeyBack(): boolean {
    return !this.#guard.allows(this.#context.now());
  }

  handle(event: KeyEvent): boolean {
    return this.holdsKeyBack() || this.menu.handleAcross(event);
  }

  /** In `area`, or else over the middle. */
  paint(canvas: Canvas, area: Rect | undefined, words: Pick<Card, 'summary' | 'category' | 'notes'>): void {
    this.#confetti?.paint(canvas);
    const { preferences } = this.#context;
    this.#isAcross = paintCard(canvas.above(), area, {
      preferences,
      ...words,
      standing: this.#standing,
      isRace: this.#isRace,
      menu: this.menu,
      counted: easeOut(this.#count.progress),
    });
  }
}

/** Keeps keys that were meant for a game from dismissing its result: it waits for the hands to stop. */
class DismissGuard {
  readonly #endedAt: number;
  #lastKeyAt: number;
  #isLifted = false;

  constructor(now: number) {
    this.#endedAt = now;
    this.#lastKeyAt = now;
  }

  allows(now: number): boolean {
    const age = now - this.#endedAt;
    this.#isLifted ||=
      age >= GRACE_MS && now - this.#lastKeyAt >= (age < PATIENCE_MS ? PAUSE_MS : AUTO_REPEAT_MS);
    this.#lastKeyAt = now;
    return this.#isLifted;
  }
}
