import type { Style } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import { blueOf, greenOf, redOf } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { BLACK, contrast, MIN_CONTRAST, shade, WHITE } from '../draw/colour.js';
import type { Rect } from '../draw/geometry.js';
import type { Theme } from '../draw/theme.js';
import { pillOf } from './grounds.js';

/** Which channels are lit, which is what tells one basic colour from another. */
function basicHueOf(colour: Rgb): string {
  const channels = [redOf(colour), greenOf(colour), blueOf(colour)];
  return channels.map((channel) => 2 * channel > Math.max(...channels)).join();
}

/** `colour`, shaded until it can be read on `ground` as this terminal shows the two. Yellow turns amber, not olive. */
export function inkOn(theme: Theme, colour: Rgb, ground: Rgb): Rgb {
  const shown = theme.nearest(ground);
  const isPale = contrast(BLACK, shown) > contrast(WHITE, shown);
  const isBasic = theme.palette?.isStark && !theme.hasShades;
  for (let amount = 0; amount < 1; amount += 0.05) {
    const tried = theme.nearest(shade(colour, isPale ? -amount : amount));
    // The basic colour nearest to a pale red is yellow, which means something else.
    if (isBasic && basicHueOf(tried) !== basicHueOf(colour)) continue;
    if (contrast(tried, shown) >= MIN_CONTRAST) return tried;
  }
  return isPale ? BLACK : WHITE;
}

export interface Chip {
  /** One row. */
  readonly area: Rect;
  readonly text: string;
  readonly colour: Rgb;
  /** The colour is then its ground, and otherwise its text's. */
  readonly isFilled: boolean;
}

function groundOf({ palette }: Theme, { colour, isFilled }: Chip): Rgb {
  return isFilled ? colour : (palette?.well ?? BLACK);
}

function styleOf(theme: Theme, chip: Chip): Style {
  const { palette } = theme;
  if (!palette) return chip.isFilled ? theme.selected : theme.text;
  const fg = inkOn(theme, chip.isFilled ? palette.onAccent : chip.colour, groundOf(theme, chip));
  // With few colours, bold would change the colour.
  return theme.style({ fg, bold: chip.isFilled && theme.hasShades });
}

function putText(canvas: Canvas, chip: Chip): void {
  canvas.region(chip.area).centred(0, chip.text, styleOf(canvas.theme, chip));
}

/** A word on a small ground of its own, which parts it from its neighbours. */
export const drawChip = figure<Chip>({
  cells(canvas, chip) {
    const { theme } = canvas;
    if (theme.palette) canvas.erase(chip.area, groundOf(theme, chip));
    else canvas.fill(chip.area, ' ', styleOf(theme, chip));
    putText(canvas, chip);
  },
  pixels(canvas, chip, cell) {
    const { area } = chip;
    const ground = groundOf(canvas.theme, chip);
    const [width, height] = [(area.width + 1) * cell.width, cell.height];
    const pill = pillOf('chip', ground, { width, height }, 0.4 * height);
    canvas.erase(area);
    canvas.place(pill, { x: (area.x - 0.5) * cell.width, y: area.y * cell.height }, LEVELS.effect);
    putText(canvas, chip);
  },
});
