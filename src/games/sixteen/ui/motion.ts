import { ticksIn } from '../../../controller/tick-timer.js';
import type { Animation, Animator } from '../../../ui/animator.js';
import { easeOut } from '../../../ui/animator.js';
import type { Place } from '../engine/board.js';
import type { SixteenMove } from '../engine/move.js';
import type { BoardPicture } from './tiles.js';

const SLIDE_TICKS = ticksIn(110);
const WAVE_TICKS = ticksIn(600);

/** What the eye is still following: a line as it slides, and the light that crosses a sorted board. */
export class Motion {
  readonly #animator: Animator;
  #slide: { readonly move: SixteenMove; readonly cursor: Place; readonly animation: Animation } | undefined;
  #wave: Animation | undefined;

  constructor(animator: Animator) {
    this.#animator = animator;
  }

  /** A jump of several moves is not shown. `cursor` is where it was before them. */
  follow(moves: readonly SixteenMove[], cursor: Place, isSorted: boolean): void {
    const [move, another] = moves;
    this.finishSlide();
    this.#wave?.finish();
    if (!move || another) return;
    // It starts a tick in, so that the key's own frame shows a change.
    this.#slide = { move, cursor, animation: this.#animator.start(SLIDE_TICKS, 1) };
    if (isSorted) this.#wave = this.#animator.start(WAVE_TICKS, 1 - SLIDE_TICKS);
  }

  finishSlide(): void {
    this.#slide?.animation.finish();
  }

  /** `cursor` is where it is now. */
  picture(cursor: Place): Pick<BoardPicture, 'slide' | 'wave'> {
    const slide = this.#slide?.animation.isOver ? undefined : this.#slide;
    return {
      slide: slide && {
        move: slide.move,
        remaining: 1 - easeOut(slide.animation.progress),
        isCarried: cursor.row !== slide.cursor.row || cursor.col !== slide.cursor.col,
      },
      wave: this.#wave?.isOver ? undefined : this.#wave?.progress,
    };
  }
}
