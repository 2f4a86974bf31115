export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** `value` brought into 0 up to `length`, going round. */
export function wrapAround(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** The whole numbers from `min` to `max`, both included. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
