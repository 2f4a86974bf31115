/** A key repeating by itself comes faster than this, and a finger does not. */
export const AUTO_REPEAT_MS = 120;
