import { clamp } from '../../engine/numbers.js';

// A sprite's shapes are signed distances in pixels, negative inside. `x` and `y` are from the shape's middle.

/** How much of a pixel a shape covers, which smooths its edge. */
export function cover(distance: number): number {
  return distance <= -0.5 ? 1 : distance >= 0.5 ? 0 : 0.5 - distance;
}

/** How much of a pixel a line of some thickness covers, drawn just inside a shape's edge. */
export function outline(distance: number, thickness: number): number {
  return cover(Math.abs(distance + thickness / 2) - thickness / 2);
}

/** 1 at a shape's edge and inside it, fading to 0 at `reach` from it. */
export function glow(distance: number, reach: number): number {
  const left = clamp(1 - distance / reach, 0, 1);
  return left * left * left;
}

/** `Math.hypot` is several times slower. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function toRoundedBox(x: number, y: number, width: number, height: number, radius: number): number {
  const across = Math.abs(x) - width / 2 + radius;
  const down = Math.abs(y) - height / 2 + radius;
  return (across > 0 && down > 0 ? length(across, down) : Math.max(across, down)) - radius;
}

/** To a line with no thickness, from the origin to `toX`, `toY`. */
export function toSegment(x: number, y: number, toX: number, toY: number): number {
  const share = clamp((x * toX + y * toY) / (toX * toX + toY * toY || 1), 0, 1);
  return length(x - share * toX, y - share * toY);
}
