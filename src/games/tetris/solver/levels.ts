import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { Opponent } from '../engine/options.js';

export interface BotLevel {
  readonly piecesPerSecond: number;
  /** How many pieces it looks at, the one in play included. */
  readonly depth: number;
  /** How many positions it keeps at each depth. With `depth`, this is its whole budget, so answers repeat. */
  readonly width: number;
  readonly usesHold: boolean;
  /** Whether it builds for Tetrises and T-spins, or only keeps its stack low. */
  readonly isAggressive: boolean;
  /** The most by which it misjudges a placement, in the units of the weights. */
  readonly error: number;
}

export const BOT_LEVELS: Readonly<Record<Opponent, BotLevel>> = {
  easy: { piecesPerSecond: 0.5, depth: 1, width: 1, usesHold: false, isAggressive: false, error: 1400 },
  medium: { piecesPerSecond: 0.9, depth: 2, width: 4, usesHold: true, isAggressive: true, error: 600 },
  hard: { piecesPerSecond: 1.5, depth: 4, width: 12, usesHold: true, isAggressive: true, error: 0 },
  expert: { piecesPerSecond: 2.5, depth: 6, width: 32, usesHold: true, isAggressive: true, error: 0 },
};

export function ticksPerPiece(level: Opponent): number {
  return Math.round(TICKS_PER_SECOND / BOT_LEVELS[level].piecesPerSecond);
}
