import { clamp, range } from '../../engine/numbers.js';
import type { Style } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import { figure, LEVELS, retained } from '../draw/canvas.js';
import { along, mix } from '../draw/colour.js';
import { cover, glow, outline, toRoundedBox } from '../draw/distance.js';
import type { Point, Rect } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo, perTheme } from '../draw/theme.js';

/** A colour laid over the walls. Each share is another set of sprites, so keep to a few. */
export interface WallTint {
  readonly colour: Rgb;
  readonly share: number;
  /** Where colour must not tell it alone, the walls change their shape too. */
  readonly isWarning?: boolean;
}

export interface Pit {
  /** The inside. The walls and floor take the cells round it. */
  readonly area: Rect;
  /** A block's side, in columns. */
  readonly size: number;
  readonly tint?: WallTint | undefined;
}

/** The left wall, the right wall, and the floor's left corner, middle and right corner. */
const WALLS = { shaded: '▐▌▝▀▘', thick: '██▀▀▀', plain: '││└─┘', doubled: '║║╚═╝', ascii: '!!+=+' } as const;

function wallsOf({ hasShades, needsShapes, unicode }: Theme, tint: WallTint | undefined): string {
  if (hasShades) return tint?.isWarning && needsShapes ? WALLS.thick : WALLS.shaded;
  if (!tint?.isWarning) return WALLS.plain;
  return unicode ? WALLS.doubled : WALLS.ascii;
}

const wallColour = ({ accent, hues }: Palette, down: number): Rgb =>
  along([accent, accent, mix(accent, hues.purple, 0.55), hues.purple], down);

const wallStyles = perTheme(() => memo<Style[]>());

/** For each row, and then the floor. */
function stylesOfWalls(theme: Theme, height: number, tint: WallTint | undefined): Style[] {
  return wallStyles(theme)(`${height} ${tint?.colour} ${tint?.share}`, () =>
    range(0, height).map((row) => {
      const { palette, hasShades, hasBlends } = theme;
      if (!palette || !hasShades) return tint ? theme.style({ fg: tint.colour }) : theme.faint;
      const down = row / height;
      const own = wallColour(palette, down);
      const colour = tint ? mix(own, tint.colour, tint.share) : own;
      const presence = hasBlends && !palette.isStark ? Math.min(1, 0.3 + 2.4 * down) : 1;
      return theme.style({ fg: mix(palette.backdrop[0], colour, presence) });
    }),
  );
}

/** An open-topped pit for blocks to fall into. */
export const drawWell = retained(
  figure<Pit>({
    cells(canvas, { area, size, tint }) {
      const { theme } = canvas;
      const { x, y, width, height } = area;
      canvas.erase(area, theme.palette?.well);
      // Darker than the walls, so that a hole in the stack looks empty.
      const dot = theme.style({ fg: theme.palette?.line });
      for (let column = size; column <= width && size > 1; column += size) {
        if (!theme.hasShades) canvas.fill({ x: x + column - 1, y, width: 1, height }, '·', dot);
        else if (column % (2 * size) === 0)
          canvas.erase({ x: x + column - size, y, width: size, height }, theme.palette?.stripe);
      }
      const walls = wallsOf(theme, tint);
      const styles = stylesOfWalls(theme, height, tint);
      for (let row = 0; row < height; row++) {
        canvas.put(x - 1, y + row, walls.charAt(0), styles[row] as Style);
        canvas.put(x + width, y + row, walls.charAt(1), styles[row] as Style);
      }
      const floor = walls.charAt(2) + walls.charAt(3).repeat(width) + walls.charAt(4);
      canvas.text(x - 1, y + height, floor, styles[height]);
    },
    pixels(canvas, pit, cell, palette) {
      const { area, size, tint } = pit;
      const place = (parts: readonly Part[], level: number, isOptional: boolean): void => {
        for (const { sprite, x, y } of parts) {
          const at = { x: area.x * cell.width + x, y: area.y * cell.height + y };
          canvas.place(sprite, at, level, { isOptional });
        }
      };
      const known = partsOf(canvas.theme);
      const shape = `${area.width} ${area.height} ${size}`;
      place(
        known(`ground ${shape}`, () => groundParts(pit, cell, palette)),
        LEVELS.panel,
        false,
      );
      place(
        known(`walls ${shape}`, () => wallParts({ area, size }, cell, palette, false)),
        LEVELS.board,
        false,
      );
      if (!tint) return;
      const isThick = tint.isWarning === true && canvas.theme.needsShapes;
      const tinted = known(`${shape} ${tint.colour} ${tint.share} ${isThick}`, () =>
        wallParts(pit, cell, palette, isThick),
      );
      place(tinted, LEVELS.board + 1, true);
    },
  }),
);

/** A sprite, so many pixels from the inside's top left corner. */
type Part = Point & { readonly sprite: Sprite };

const partsOf = perTheme(() => memo<Part[]>());

/** Two rows of blocks always come to whole cells, so one strip of them is laid again and again. */
function groundParts({ area, size }: Pit, cell: CellSize, { well, line, isStark }: Palette): Part[] {
  const [width, height] = [area.width * cell.width, size * cell.height];
  const strength = size === 1 ? 0.12 : isStark ? 0.2 : 0.3;
  const strip: Sprite = {
    key: `grid ${well} ${line} ${strength}`,
    width,
    height,
    shade(pixel, x, y) {
      pixel.over(well);
      if (x % (size * cell.width) < 1 || y % (height / 2) < 1) pixel.over(line, strength);
    },
  };
  const mouth: Sprite = {
    key: `mouth ${well}`,
    width,
    height: cell.height,
    shade: (pixel, _, y) => pixel.over(well, y / cell.height),
  };
  const strips = range(0, area.height / size - 1).map((index) => ({
    sprite: strip,
    x: 0,
    y: index * height,
  }));
  return [{ sprite: mouth, x: 0, y: -cell.height }, ...strips];
}

/** One glowing line, cut into two sides and a floor so that its empty middle is never drawn. */
function wallParts({ area, size, tint }: Pit, cell: CellSize, palette: Palette, isThick: boolean): Part[] {
  const [width, height] = [area.width * cell.width, area.height * cell.height];
  const thickness = Math.max(2, Math.round(cell.width / (isThick ? 1.8 : 4.5)));
  const reach = Math.round((size > 2 ? 2.6 : 1.8) * cell.width);
  const corner = Math.ceil(0.6 * cell.width);
  const brightness = palette.isStark ? 0 : palette.isLight ? 0.25 : 0.45;
  const top = -cell.height;
  const part = (name: string, x: number, y: number, across: number, down: number): Part => ({
    x,
    y,
    sprite: {
      key: `wall ${name} ${wallColour(palette, 0.7)} ${tint?.colour} ${tint?.share} ${thickness} ${width}x${height}`,
      width: across,
      height: down,
      shade(pixel, fromX, fromY) {
        const [atX, atY] = [x + fromX, y + fromY];
        // The box reaches as far above the mouth as below it, which leaves the top open.
        const distance = toRoundedBox(
          atX - width / 2,
          atY,
          width + 2 * thickness,
          2 * (height + thickness),
          corner,
        );
        const colour = tint?.colour ?? wallColour(palette, atY / height);
        const presence = (tint?.share ?? 1) * clamp((atY - top) / (0.22 * height), 0, 1);
        if (distance > -1) pixel.over(colour, presence * brightness * glow(distance, reach));
        pixel.over(colour, presence * outline(distance, thickness));
      },
    },
  });
  const out = reach + thickness;
  return [
    part('left', -out, top, out + corner, height - top + out),
    part('right', width - corner, top, out + corner, height - top + out),
    part('floor', corner, height, width - 2 * corner, out),
  ];
}

export interface Gauge {
  /** Its lowest cell. */
  readonly foot: Point;
  /** A block's side, in columns. Each notch is a block high. */
  readonly size: number;
  readonly notches: number;
  /** From the foot up. While none is lit, the gauge is not shown. */
  readonly lit: number;
  /** So many of those are filled, and the rest are hollow. */
  readonly solid: number;
}

/** A column of lamps, in gold: neither a wall's colour nor danger's. Where colours are few, its shape sets it apart. */
export const drawGauge = figure<Gauge>({
  cells(canvas, { foot, size, notches, lit, solid }) {
    if (lit === 0) return;
    const { theme } = canvas;
    const litHalves = Math.min(lit, notches) * size;
    const halves = theme.hasShades && !theme.needsShapes ? notches * size : litHalves;
    for (let half = 0; half < halves; half += 2) {
      const isNotchTop = size % 2 === 0 && (half + 2) % size === 0;
      const shaded = half + 1 === litHalves ? '▄' : isNotchTop ? '▆' : '█';
      const isHollow = half < litHalves && half >= solid * size;
      const [filled, hollow] = theme.hasShades ? [shaded, '▯'] : ['▲', 'o'];
      canvas.put(
        foot.x,
        foot.y - half / 2,
        isHollow ? hollow : filled,
        half < litHalves ? theme.warn : theme.faint,
      );
    }
  },
  pixels(canvas, { foot, size, notches, lit, solid }, cell, { warn, line }) {
    const pitch = (size * cell.height) / 2;
    const [width, height] = [cell.width, Math.floor(pitch)];
    const notchOf = (colour: Rgb, isHollow = false): Sprite => ({
      key: `notch ${colour} ${isHollow}`,
      width,
      height,
      shade(pixel, x, y) {
        const distance = toRoundedBox(x - width / 2, y - height / 2, width - 1, height - 2, width / 3);
        pixel.over(colour, cover(distance) - (isHollow ? cover(distance + width / 6) : 0));
      },
    });
    const [on, hollow] = [notchOf(warn), notchOf(warn, true)];
    canvas.expect(on);
    canvas.expect(hollow);
    if (lit === 0) return;
    const off = notchOf(line);
    const shown = canvas.theme.needsShapes ? Math.min(lit, notches) : notches;
    for (let count = 1; count <= shown; count++) {
      const at = { x: foot.x * cell.width, y: (foot.y + 1) * cell.height - count * pitch };
      canvas.place(count <= solid ? on : count <= lit ? hollow : off, at, LEVELS.front, { isOptional: true });
    }
  },
});
