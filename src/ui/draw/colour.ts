import { clamp } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import { blueOf, greenOf, redOf, rgbFrom } from '../../terminal/colours.js';

export const WHITE: Rgb = 0xffffff;
export const BLACK: Rgb = 0x000000;

/** What WCAG asks of text. */
export const MIN_CONTRAST = 4.5;

/** `share` of the way from one colour to another. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const kept = 1 - share;
  return rgbFrom(
    redOf(from) * kept + redOf(to) * share,
    greenOf(from) * kept + greenOf(to) * share,
    blueOf(from) * kept + blueOf(to) * share,
  );
}

/** Lighter for an amount up to 1, and darker for one down to -1. Weak channels fade fastest, so yellow darkens to amber and not to olive. */
export function shade(colour: Rgb, amount: number): Rgb {
  if (amount >= 0) return mix(colour, WHITE, amount);
  const largest = Math.max(redOf(colour), greenOf(colour), blueOf(colour), 1);
  const darken = (channel: number): number =>
    channel * (1 + 0.8 * amount) * (channel / largest) ** (-1.5 * amount);
  return rgbFrom(darken(redOf(colour)), darken(greenOf(colour)), darken(blueOf(colour)));
}

/** The colour at `share` of the way along a list of evenly spaced ones. */
export function along(stops: readonly Rgb[], share: number): Rgb {
  const place = clamp(share, 0, 1) * (stops.length - 1);
  return mix(stops[Math.floor(place)] as Rgb, stops[Math.ceil(place)] as Rgb, place % 1);
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** `colour`, made lighter or darker by as little as lets it be read against `other`. */
export function readable(colour: Rgb, other: Rgb): Rgb {
  const away = contrast(WHITE, other) > contrast(BLACK, other) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.05) {
    const tried = mix(colour, away, share);
    if (contrast(tried, other) >= MIN_CONTRAST) return tried;
  }
  return away;
}

function luminance(colour: Rgb): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(redOf(colour)) + 0.7152 * linear(greenOf(colour)) + 0.0722 * linear(blueOf(colour));
}
