// The two halves of a game ID, which save files hold too: the size (`5x4m6`) and the tiles (`3,1,2,...`).

import { SEPARATORS } from '../../../engine/notation.js';
import { fail } from '../../../engine/result.js';
import { type ReadonlyBoard, type Size, sizeOf } from './board.js';
import { parseOptions, type SixteenOptions } from './options.js';
import type { SixteenResult } from './problem.js';
import { checkSide, checkTiles } from './tiles.js';

const PARAMS = /^(\d+)(?:\s*[x×]\s*(\d+))?(?:\s*m\s*(\d+))?$/i;
const SEPARATOR = new RegExp(`[${SEPARATORS}]+`);

/** Reads `W[xH][mN]`. The columns come first, and `m0` is a full deal. */
export function parseParams(text: string): SixteenResult<SixteenOptions> {
  const [, width, height = width, steps = '0'] = PARAMS.exec(text.trim()) ?? [];
  if (width === undefined) return fail({ code: 'notAnId', text });
  const cols = checkSide('column', Number(width), width);
  if (!cols.ok) return cols;
  const rows = checkSide('row', Number(height), height);
  if (!rows.ok) return rows;
  return parseOptions({
    rows: rows.value,
    cols: cols.value,
    shuffle: Number(steps) === 0 ? undefined : steps,
  });
}

export function formatParams({ rows, cols }: Size, shuffle?: number): string {
  return `${cols}x${rows}${shuffle === undefined ? '' : `m${shuffle}`}`;
}

export function parseTiles(size: Size, text: string): SixteenResult<number[]> {
  const words = text.split(SEPARATOR).filter((word) => word !== '');
  return checkTiles(
    size,
    words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : word)),
  );
}

export function formatTiles(board: ReadonlyBoard): string {
  return board.flat().join(',');
}

/** The game ID of a board, or of a state's present board, as Simon Tatham's Sixteen reads it. */
export function formatId(source: ReadonlyBoard | { readonly board: ReadonlyBoard }): string {
  const board = 'board' in source ? source.board : source;
  return `${formatParams(sizeOf(board))}:${formatTiles(board)}`;
}
