import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { shade } from '../draw/colour.js';
import type { Rect } from '../draw/geometry.js';
import { drawWash } from './effects.js';

export interface Sweep {
  /** What has been swept so far. Its left and right sides are the two fronts. */
  readonly area: Rect;
  readonly colour: Rgb;
}

/** From a front inward, column by column. The last goes on to the middle. */
const WAKE = [0.85, 0.42, 0.25, 0.17, 0.08];
const SAMPLES = 32;

/** Two bright fronts, and the light that they leave between them. Paint it before what stands in its way. */
export const drawSweep = figure<Sweep>({
  cells(canvas, { area, colour }) {
    const { theme } = canvas;
    for (let x = 0; x < area.width; x++) {
      const behind = Math.min(x, area.width - 1 - x, WAKE.length - 1);
      const column = { ...area, x: area.x + x, width: 1 };
      const bright = behind === 0 && !theme.palette?.isLight ? shade(colour, 0.6) : colour;
      if (theme.hasBlends)
        drawWash(canvas, { area: column, colour: bright, opacity: WAKE[behind] as number });
      else if (behind < 2) canvas.fill(column, '▒░'.charAt(behind), theme.style({ fg: colour }));
    }
  },
  pixels(canvas, { area, colour }, _, { isLight }) {
    const core = shade(colour, isLight ? 0.3 : 0.92);
    const fromMiddle = (x: number): number => Math.abs((2 * x) / SAMPLES - 1);
    const wake: Sprite = {
      key: `wake ${colour}`,
      width: SAMPLES,
      height: 1,
      shade: (pixel, x) => pixel.over(colour, 0.18 + 0.55 * fromMiddle(x) ** 2),
    };
    const front: Sprite = {
      key: `front ${colour} ${core}`,
      width: SAMPLES,
      height: 1,
      shade(pixel, x) {
        pixel.over(colour, 0.8 * (1 - fromMiddle(x)));
        pixel.over(core, Math.exp(-9 * fromMiddle(x) ** 2));
      },
    };
    canvas.stretch(wake, area, LEVELS.behind, { isOptional: true });
    for (const x of [area.x, area.x + area.width])
      canvas.stretch(front, { ...area, x: x - 1, width: 2 }, LEVELS.effect, { isOptional: true });
  },
});
