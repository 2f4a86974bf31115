// What is particular to the NTSC game on the NES. A frame is a tick.

import { below, pick, type Random } from '../../../engine/random.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from './board.js';
import { NINTENDO_TURNS } from './kicks.js';
import { bottomRow, boxSize, type Piece, type Point, SHAPES, type Shape, shapeCells } from './piece.js';
import { CLASSIC, type RuleSet } from './rule-sets.js';

export const MAX_NES_LEVEL = 29;

/** A piece that has just entered can turn into these. */
const ROWS_ABOVE = 2;
const FLAT_SIDE_UP = 2;
const CLEAR_FRAMES = 18;

// biome-ignore format: ten levels a line
const FRAMES_A_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
];

export const NES: RuleSet = {
  ...CLASSIC,
  height: VISIBLE_HEIGHT + ROWS_ABOVE,
  dealing: 'nes',
  isNes: true,
  spawn: { y: ROWS_ABOVE, drop: 0 },
  kicks: NINTENDO_TURNS,
  firstLevel: 0,
  ticksPerRow: FRAMES_A_ROW,
  maxRowsPerTick: 1,
  dropPoints: { soft: 1, hard: 0 },
  clears: { ...CLASSIC.clears, none: { points: [0, 40, 100, 300, 1200], attack: [] } },
};

/** How many pieces have entered since the last I, and the most that there have been. */
export interface Drought {
  readonly length: number;
  readonly longest: number;
}

export function droughtAfter(before: Drought | undefined, entered: Shape): Drought {
  const length = entered === 'I' ? 0 : (before?.length ?? 0) + 1;
  return { length, longest: Math.max(length, before?.longest ?? 0) };
}

/** One of eight, and then one of seven if that was the eighth or a repeat. */
export function drawNesShape(random: Random, previous: Shape | undefined): Shape {
  const first = SHAPES[below(random, SHAPES.length + 1)];
  return first && first !== previous ? first : pick(random, SHAPES);
}

/** In the top row that is seen, and to the right where it cannot be centred. */
export function spawnNesPiece(shape: Shape): Piece {
  const [, top] = shapeCells(shape, FLAT_SIDE_UP)[0] as Point;
  const x = Math.ceil((BOARD_WIDTH - boxSize(shape)) / 2);
  return { shape, rotation: FLAT_SIDE_UP, colour: shape, x, y: ROWS_ABOVE - top };
}

/** From a lock until the next piece enters. */
export function entryFrames(locked: Piece, lines: number): number {
  const rowsUp = NES.height - 1 - bottomRow(locked);
  return Math.min(18, 10 + 2 * Math.floor((rowsUp + 2) / 4)) + (lines > 0 ? CLEAR_FRAMES : 0);
}

/** A level's own first step up is never more than ten lines after the last one's, so the start need not be known. */
export function nesLevelAfter(level: number, linesBefore: number, cleared: number): number {
  const lines = linesBefore + cleared;
  const firstStep = Math.min(10 * level + 10, Math.max(100, 10 * level - 50));
  return lines % 10 < cleared && lines >= firstStep ? level + 1 : level;
}
