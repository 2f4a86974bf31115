import { BOARD_WIDTH, type Cell, isLineBlank } from './board.js';
import { MAX_FIELD_ROWS, type TetrisOptions } from './options.js';
import type { Point, Shape } from './piece.js';
import { deal } from './spawn.js';
import type { TetrisState, Well } from './state.js';
import { modeOf } from './variant.js';

/** What a game can be started from, as the options of these names take it. */
export interface Position {
  readonly field: readonly string[];
  /** The piece in play comes first. */
  readonly queue: string;
  readonly hold?: Shape | undefined;
}

const BLANK_ROW = '.'.repeat(BOARD_WIDTH);

const MIRROR_IMAGES: Readonly<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

/** Whether a game starts from a position that the player chose. */
export function isSetUp({ field, queue, hold }: TetrisOptions): boolean {
  return (field ?? queue ?? hold) !== undefined;
}

export function isPractice(options: TetrisOptions): boolean {
  return options.mode === 'zen' && isSetUp(options);
}

/** A well's stack and hold, with the pieces that are in view. */
export function positionInView({ board, piece, previews, hold }: Well): Position {
  const rows = board.slice(-MAX_FIELD_ROWS);
  const top = rows.findIndex((line) => !isLineBlank(line));
  return {
    field: top < 0 ? [] : rows.slice(top).map((line) => line.join('')),
    queue: [...(piece ? [piece] : []), ...previews].map(({ shape }) => shape).join(''),
    hold: hold?.shape,
  };
}

/** The player's position, with at least `pieces` of the deal. It ends where a bag does, so new bags can follow it. */
export function positionAhead(state: TetrisState, pieces = 0): Position {
  const [well] = state.wells;
  const position = positionInView(well);
  let [{ queue }, { dealer }, piece] = [position, well, well.previews.at(-1)];
  while (queue.length < pieces) {
    ({ piece, dealer } = deal(modeOf(state).ruleSet, dealer, piece));
    queue += piece.shape;
  }
  return { ...position, queue: queue + dealer.letters };
}

/** Left for right. Each piece becomes the one that is its mirror image. */
export function mirrored({ field, queue, hold }: Position): Position {
  const swap = (letters: string): string =>
    letters.replace(/./g, (letter) => MIRROR_IMAGES[letter] ?? letter);
  return {
    field: field.map((row) => swap([...row].reverse().join(''))),
    queue: swap(queue),
    hold: hold && (swap(hold) as Shape),
  };
}

/** Here a point's row counts from 0 at the floor, which stays put as a field grows. */
export function cellAt(field: readonly string[], [x, up]: Point): Cell {
  return (field.at(-1 - up)?.[x] ?? '.') as Cell;
}

/** `points` are as for `cellAt`. */
export function withCells(field: readonly string[], points: readonly Point[], cell: Cell): string[] {
  const rows = Array.from({ length: MAX_FIELD_ROWS }, (_, up) => [...(field.at(-1 - up) ?? BLANK_ROW)]);
  for (const [x, up] of points) rows[up]?.splice(x, 1, cell);
  const lines = rows.map((row) => row.join(''));
  return lines.slice(0, lines.findLastIndex((line) => line !== BLANK_ROW) + 1).reverse();
}
