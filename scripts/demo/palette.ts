export type Rgb = readonly [number, number, number];

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
const GREYS_START = 232;

/** xterm's colours from 16 up. The first sixteen differ by terminal, and the themes avoid them. */
export function rgbOf(colour: number | undefined): Rgb {
  if (colour === undefined || colour < CUBE_START) throw new Error(`Colour ${colour} has no fixed value.`);
  if (colour >= GREYS_START) {
    const grey = 8 + 10 * (colour - GREYS_START);
    return [grey, grey, grey];
  }
  const level = (place: number): number =>
    CUBE_LEVELS[Math.floor((colour - CUBE_START) / place) % 6] as number;
  return [level(36), level(6), level(1)];
}

/** `ink` laid over `paper`, as a CSS colour. */
export function blend(ink: Rgb, paper: Rgb, share: number): string {
  const channels = ink.map((value, index) =>
    Math.round(share * value + (1 - share) * (paper[index] as number)),
  );
  return `#${Buffer.from(channels).toString('hex')}`;
}
