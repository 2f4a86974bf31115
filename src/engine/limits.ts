import { TICKS_PER_SECOND } from './rules.js';

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const MAX_SETTINGS_BYTES = 128 * 1024;
export const MAX_STATE_BYTES = MEGABYTE;
export const MAX_LINE_BYTES = MEGABYTE;
export const MAX_HOURS = 24;
export const MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND;

/** A logged move takes under 24 bytes, so a recording of this many still fits in a file. */
export const MAX_MOVES = 1_300_000;
