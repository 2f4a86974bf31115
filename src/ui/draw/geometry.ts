export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export function fits(size: Size, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** `size` in the middle of `room`, cut down if it is larger. */
export function centre(size: Size, room: Size): Rect {
  const width = Math.min(size.width, room.width);
  const height = Math.min(size.height, room.height);
  return { x: (room.width - width) >> 1, y: (room.height - height) >> 1, width, height };
}

/** `area` without a margin on each side. */
export function inset({ x, y, width, height }: Rect, margin: Size): Rect {
  return {
    x: x + margin.width,
    y: y + margin.height,
    width: width - 2 * margin.width,
    height: height - 2 * margin.height,
  };
}
