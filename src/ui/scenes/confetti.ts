import { ticksIn } from '../../controller/tick-timer.js';
import { createRandom, pick } from '../../engine/random.js';
import type { Animation, Animator } from '../animator.js';
import type { Canvas } from '../draw/canvas.js';
import { drawConfetto } from '../figures/effects.js';

const TICKS = ticksIn(1500);

/** One piece for so many cells of the canvas. */
const CELLS_A_PIECE = 9;
const MAX_PIECES = 240;
const HUES = ['cyan', 'yellow', 'purple', 'green', 'red', 'blue', 'orange'] as const;

/** For a record, or a lesson passed. Every piece has left by the foot of the canvas when it ends. */
export class Confetti {
  readonly #fall: Animation;

  constructor(animator: Animator, delayTicks = 0) {
    this.#fall = animator.start(TICKS, -delayTicks);
  }

  paint(canvas: Canvas): void {
    const { age, isOver, progress } = this.#fall;
    if (age <= 0 || isOver) return;
    const random = createRandom('confetti');
    const { width, height, theme } = canvas;
    for (let count = Math.min(MAX_PIECES, (width * height) / CELLS_A_PIECE); count > 0; count--) {
      const [x, lag, speed, hue] = [random() * width, random(), 2 + random() / 2, pick(random, HUES)];
      const at = { x: x + 1.5 * Math.sin(9 * progress + 6 * lag), y: (speed * progress - lag) * height };
      drawConfetto(canvas, { at, colour: theme.colourOf(hue), life: 1 - progress });
    }
  }
}
