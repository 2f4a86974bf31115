import { wrapText } from '../i18n/printable.js';
import { type Canvas, LEVELS_A_LAYER } from './draw/canvas.js';
import { fits, type Size } from './draw/geometry.js';
import { drawWash } from './figures/effects.js';
import { drawBackdrop } from './figures/grounds.js';
import type { Preferences } from './preferences.js';
import type { Scene } from './scenes/scene.js';

/** A dialog casts this much shadow, over every layer of the game. */
const SHADOW = 0.6;
const SHADOW_LEVEL = 4 * LEVELS_A_LAYER - 1;

/** How a game's widget stands in one frame. */
export interface GamePlace {
  readonly window: Size;
  /** Whether its last row is left for the message line. */
  readonly hasMessageRow: boolean;
  /** By a dialog. */
  readonly isCovered: boolean;
}

/** Paints a scene on its backdrop and under any dialog's shadow, or says that the window is too small for it. */
export function paintInPlace(canvas: Canvas, scene: Scene, place: GamePlace, { text }: Preferences): void {
  const { width, height, theme } = canvas;
  drawBackdrop(canvas);
  if (fits(scene.needed, canvas) || scene.menu) {
    scene.paint(canvas.region({ x: 0, y: 0, width, height: place.hasMessageRow ? height - 1 : height }));
    if (place.isCovered) castShadow(canvas);
    return;
  }
  const spell = (size: Size): string => `${size.width}×${size.height}`;
  const lines = wrapText(text.app.tooSmall(spell(scene.needed), spell(place.window)), width);
  const top = Math.max(0, (height - lines.length) >> 1);
  for (const [index, line] of lines.entries()) canvas.centred(top + index, line, theme.warn);
}

function castShadow(canvas: Canvas): void {
  const { palette } = canvas.theme;
  if (!palette || palette.isStark) return;
  drawWash(canvas, {
    area: canvas.whole,
    level: SHADOW_LEVEL,
    colour: palette.bar,
    opacity: SHADOW,
    tintsText: true,
  });
}
