// The library publishes these types, so they name nothing of the search or of Node.

import type { BoardSize } from '../engine/board.js';

/** A board size and the columns played on it, from 1. A game's state will do. */
export interface Connect4Line extends BoardSize {
  readonly moves: readonly number[];
}

export interface Connect4SolveSettings {
  /** Also score every column. */
  readonly all?: boolean;
  /** False searches without the opening book. */
  readonly book?: boolean;
  /** Stops after about this long, proved or not. */
  readonly seconds?: number;
  /** Called about ten times a second while a search lasts. */
  readonly onProgress?: (progress: Connect4Progress) => void;
}

export interface Connect4Progress {
  readonly nodes: number;
  readonly seconds: number;
  /** The score is proved to lie in this range. */
  readonly lower: number;
  readonly upper: number;
}

export interface Connect4Solution {
  /** For the side to move, or null if time ran out first. */
  readonly score: number | null;
  /** A column with that score, or else the best guess. */
  readonly best: number;
  readonly nodes: number;
  /** Whether everything asked for was proved. */
  readonly exact: boolean;
  /** With `all`: left to right, null where a column is full or time ran out. */
  readonly columns?: readonly (number | null)[];
  /** If time ran out: the range that each column's score is proved to lie in, or null where it is full. */
  readonly ranges?: readonly (Pick<Connect4Progress, 'lower' | 'upper'> | null)[];
}
