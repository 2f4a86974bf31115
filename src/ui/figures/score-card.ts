import { shorten } from '../../i18n/printable.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { Canvas } from '../draw/canvas.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { BLACK, contrast, WHITE } from '../draw/colour.js';
import { cover, outline, toRoundedBox } from '../draw/distance.js';
import type { Rect } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import { memo } from '../draw/theme.js';
import { drawBigText, measureBigText, scaleToFit } from './big-text.js';
import { drawPanel, groundOfPanel } from './grounds.js';
import { inkOn } from './labels.js';

export interface ScoreCard {
  /** Five rows or more. With fewer it is one line of text. */
  readonly area: Rect;
  /** One character that stands for the player. */
  readonly emblem: string;
  readonly name: string;
  readonly colour: Rgb;
  readonly score: string;
  /** Says why this player is singled out, and lights the card. */
  readonly call: string | undefined;
}

export const CARD_ROWS = 5;

/** A player's name, with their score in big digits. */
export function drawScoreCard(canvas: Canvas, card: ScoreCard): void {
  const { theme } = canvas;
  const { area, emblem, name, colour, score, call } = card;
  const inside = canvas.region(area);
  const { palette } = theme;
  // The lit ground is the harder to read on, and one ink for both keeps the digits' sprites the same.
  const ink = inkOn(
    theme,
    colour,
    palette ? groundOfPanel(palette, theme.hasBlends ? tintOf(palette, colour) : undefined) : BLACK,
  );
  const named = theme.style({ fg: ink, bold: theme.hasShades || !palette });
  // Among the basic colours a name may have to be white, and the emblem then says whose it is.
  const badge = theme.unicode && !theme.hasShades && palette ? theme.style({ fg: colour }) : named;
  if (area.height < CARD_ROWS) {
    if (call) inside.put(0, 0, '►', theme.accent);
    inside.put(2, 0, emblem, badge);
    inside.text(4, 0, shorten(name, area.width - 5 - score.length), call ? theme.strong : theme.text);
    inside.textBefore(area.width, 0, score, theme.strong);
    return;
  }
  drawGround(canvas, card);
  const margin = area.height > CARD_ROWS ? 3 : 2;
  const nameRow = area.height >> 1;
  inside.put(margin, nameRow, emblem, badge);
  const right = area.width - margin;
  const room = right - margin - 2 - (score ? score.length + 1 : 0);
  const left = inside.text(margin + 2, nameRow, shorten(name, room), named) + 1;
  if (call) inside.text(margin, nameRow + 1, `► ${call}`, theme.text);
  const scale = scaleToFit(score, { width: right - left, height: area.height - 2 }, 2, theme);
  const top = (area.height - measureBigText(score, scale).height) >> 1;
  if (scale > 0)
    drawBigText(inside, {
      text: score,
      at: { x: right, y: top },
      align: 'right',
      isLowered: scale === 1,
      scale,
      colour: ink,
    });
  else inside.textBefore(right, nameRow, score, theme.strong);
}

/** A little yellow turns a dark blue to grey, so a pale colour's card is lit in blue. */
function tintOf({ isLight, hues }: Palette, colour: Rgb): Rgb {
  return !isLight && contrast(colour, WHITE) < 2 ? hues.blue : colour;
}

const lights = memo<Sprite>();

const drawGround = figure<ScoreCard>({
  cells(canvas, { area, colour, call }) {
    const { theme } = canvas;
    const { palette } = theme;
    if (!palette || palette.isStark || !theme.hasShades) {
      drawPanel(canvas, { area, edge: call ? colour : undefined });
      return;
    }
    drawPanel(canvas, { area, tint: call ? tintOf(palette, colour) : undefined });
    canvas.fill({ ...area, width: 1 }, call ? '▉' : '▍', theme.style({ fg: colour }));
  },
  pixels(canvas, { area, colour, call }, cell, palette) {
    const tint = palette.isStark ? undefined : tintOf(palette, colour);
    drawPanel(canvas, { area });
    // The light is a sprite of its own, sent ahead, so that a change of turn waits for nothing.
    const [width, height] = [area.width * cell.width, area.height * cell.height];
    const key = `card light ${colour} ${tint} ${width} ${height}`;
    const light = lights(key, () => ({
      key,
      width,
      height,
      shade(pixel, x, y) {
        const distance = toRoundedBox(x - width / 2, y - height / 2, width, height, 0.6 * cell.height);
        if (tint !== undefined) pixel.over(tint, 0.14 * cover(distance));
        pixel.over(colour, outline(distance, cell.height / 11));
      },
    }));
    const corner = { x: area.x * cell.width, y: area.y * cell.height };
    if (call) canvas.place(light, corner, LEVELS.panel + 1, { isOptional: true });
    else canvas.expect(light);
  },
});
