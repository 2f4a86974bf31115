import { createRandom, pick } from '../../engine/random.js';
import type { Style } from '../../terminal/cells.js';
import { withoutBackground } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { Canvas } from '../draw/canvas.js';
import { figure, LEVELS, retained } from '../draw/canvas.js';
import { along, mix, WHITE } from '../draw/colour.js';
import { cover, length, outline, toRoundedBox } from '../draw/distance.js';
import type { Point, Rect, Size } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import { memo, perTheme } from '../draw/theme.js';

/** The backdrop is smooth, so it is drawn this small and stretched. */
const SKY = { width: 120, height: 72 };
const GLOW_OPACITY = 0.28;
const STARS = 36;

/** What everything else stands on. It blanks the whole canvas. */
export const drawBackdrop = retained(
  figure<void>({
    cells(canvas) {
      const { theme, width, height } = canvas;
      for (let y = 0; y < height; y++) {
        canvas.erase(
          { x: 0, y, width, height: 1 },
          theme.palette && along(theme.palette.backdrop, y / Math.max(1, height - 1)),
        );
      }
    },
    pixels(canvas, _, cell, palette) {
      const { sky, stars } = backdropSprites(canvas.theme);
      canvas.erase(canvas.whole);
      canvas.stretch(sky, canvas.whole, LEVELS.backdrop);
      if (palette.isLight || palette.isStark) return;
      for (const { sprite, x, y } of stars) {
        canvas.place(
          sprite,
          { x: x * canvas.width * cell.width, y: y * canvas.height * cell.height },
          LEVELS.backdrop + 1,
          { isOptional: true },
        );
      }
    },
  }),
);

const backdropSprites = perTheme(({ palette }): { sky: Sprite; stars: (Point & { sprite: Sprite })[] } => {
  const { backdrop, glows } = palette as Palette;
  const sky: Sprite = {
    key: `sky ${backdrop} ${glows}`,
    ...SKY,
    shade(pixel, x, y) {
      const [across, down] = [x / SKY.width, y / SKY.height];
      const light = (fromX: number, fromY: number): number =>
        GLOW_OPACITY * Math.exp(-7 * ((across - fromX) ** 2 + 0.6 * (down - fromY) ** 2));
      pixel.over(along(backdrop, down));
      pixel.over(glows[0], light(0.1, 1));
      pixel.over(glows[1], light(0.92, 0.1));
    },
  };
  const star = (brightness: number): Sprite => ({
    key: `star ${brightness}`,
    width: 4,
    height: 4,
    shade: (pixel, x, y) => pixel.over(WHITE, brightness * cover(length(x - 2, y - 2) - 1.1)),
  });
  const random = createRandom('stars');
  const kinds = [0.18, 0.3, 0.5].map(star);
  return {
    sky,
    stars: Array.from({ length: STARS }, () => ({ sprite: pick(random, kinds), x: random(), y: random() })),
  };
});

/** A flat strip that blanks the whole canvas, for a row of tabs or hints. */
export const drawBar = retained(
  figure<void>({
    cells: (canvas) => canvas.erase(canvas.whole, canvas.theme.palette?.bar),
    pixels(canvas, _, __, { bar }) {
      canvas.erase(canvas.whole);
      canvas.stretch(
        { key: `bar ${bar}`, width: 1, height: 1, shade: (pixel) => pixel.over(bar) },
        canvas.whole,
        LEVELS.backdrop,
      );
    },
  }),
);

export interface Panel {
  readonly area: Rect;
  /** A colour that sets it apart: along its top edge in cells, and all round it in pixels. */
  readonly edge?: Rgb | undefined;
  /** Mixed a little into its ground. */
  readonly tint?: Rgb | undefined;
  /** For one that may lie over another of the same colour. */
  readonly isFramed?: boolean;
}

const TINT_SHARE = 0.14;

/** The colour that text on a panel is read against. */
export function groundOfPanel({ panel, isStark }: Palette, tint?: Rgb): Rgb {
  return tint === undefined || isStark ? panel : mix(panel, tint, TINT_SHARE);
}

/** A raised box that hides what is under it. Without shades its outermost cells are a frame, so keep clear of them. */
export const drawPanel = figure<Panel>({
  cells(canvas, { area, edge, tint, isFramed }) {
    const { theme } = canvas;
    const { palette } = theme;
    const isFilled = palette !== undefined && theme.hasShades && !palette.isStark && !isFramed;
    canvas.erase(area, palette && groundOfPanel(palette, theme.hasBlends ? tint : undefined));
    if (!isFilled) canvas.frame(area, edge === undefined ? theme.faint : theme.style({ fg: edge }));
    else if (edge !== undefined) {
      // A lower block, inverted, is a thin line along the top.
      canvas.fill(
        { ...area, height: 1 },
        '▇',
        theme.style({ fg: groundOfPanel(palette, theme.hasBlends ? tint : undefined), bg: edge }),
      );
    }
  },
  pixels(canvas, { area, edge, tint }, cell, palette) {
    const top = groundOfPanel(palette, tint);
    const bottom = mix(top, palette.backdrop[0], palette.isLight ? 0.35 : 0.8);
    const [width, height] = [area.width * cell.width, area.height * cell.height];
    const { low, head, middle, foot } = slicesOf(
      { width, height },
      cell.height,
      [top, bottom],
      edge ?? palette.line,
    );
    const [x, y] = [area.x * cell.width, area.y * cell.height];
    canvas.erase(area);
    canvas.place(area.height < 3 ? low : head, { x, y }, LEVELS.panel);
    if (area.height < 3) return;
    canvas.stretch(middle, { ...area, y: area.y + 1, height: area.height - 2 }, LEVELS.panel);
    canvas.place(foot, { x, y: y + height - cell.height }, LEVELS.panel);
  },
});

type Slices = Record<'low' | 'head' | 'middle' | 'foot', Sprite>;

const knownSlices = memo<Slices>();
const MIDDLE_ROWS = 8;

/** Two ends and a stretched middle cost a small part of one whole sprite, so a dialog opens at once. `low` is the whole. */
function slicesOf({ width, height }: Size, rowHeight: number, [top, bottom]: [Rgb, Rgb], rim: Rgb): Slices {
  const radius = Math.min(height / 2, 0.6 * rowHeight);
  const key = `panel ${top} ${bottom} ${rim} ${radius}`;
  return knownSlices(`${key} ${width} ${height}`, () => {
    const thickness = Math.max(1, Math.round(rowHeight / 20));
    const slice = (name: string, rows: number, from: number, ground: (y: number) => Rgb): Sprite => ({
      key: `${key} ${name}`,
      width,
      height: rows,
      shade(pixel, x, y) {
        const distance = toRoundedBox(x - width / 2, from + y - height / 2, width, height, radius);
        pixel.over(ground(y), cover(distance));
        pixel.over(rim, outline(distance, thickness));
      },
    });
    return {
      low: slice('low', height, 0, () => top),
      head: slice('head', rowHeight, 0, () => top),
      middle: slice('middle', MIDDLE_ROWS, (height - MIDDLE_ROWS) / 2, (y) =>
        mix(top, bottom, y / MIDDLE_ROWS),
      ),
      foot: slice('foot', rowHeight, height - rowHeight, () => bottom),
    };
  });
}

/** The ground of what is selected, in the accent. Returns the style for the text on it. */
export function drawSelection(canvas: Canvas, area: Rect): Style {
  const { theme, cell } = canvas;
  drawPill(canvas, area);
  return cell ? withoutBackground(theme.selected) : theme.selected;
}

/** A rounded box of one colour. */
export function pillOf(name: string, colour: Rgb, { width, height }: Size, radius: number): Sprite {
  return {
    key: `${name} ${colour}`,
    width,
    height,
    shade: (pixel, x, y) =>
      pixel.over(colour, cover(toRoundedBox(x - width / 2, y - height / 2, width, height, radius))),
  };
}

const drawPill = retained(
  figure<Rect>({
    cells: (canvas, area) => canvas.fill(area, ' ', canvas.theme.selected),
    pixels(canvas, area, cell, { accent }) {
      const [width, height] = [area.width * cell.width, area.height * cell.height];
      const pill = pillOf('pill', accent, { width, height }, 0.35 * cell.height);
      canvas.erase(area);
      canvas.place(pill, { x: area.x * cell.width, y: area.y * cell.height }, LEVELS.front);
    },
  }),
);
