import type { Opponent } from '../engine/options.js';

export interface BotLevel {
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

const EXPERT: BotLevel = { depth: 6, width: 32, usesHold: true, isAggressive: true, error: 0 };

export const BOT_LEVELS: Readonly<Record<Opponent, BotLevel>> = {
  easy: { depth: 1, width: 1, usesHold: false, isAggressive: false, error: 1400 },
  medium: { depth: 2, width: 4, usesHold: true, isAggressive: true, error: 600 },
  hard: { depth: 4, width: 12, usesHold: true, isAggressive: true, error: 0 },
  expert: EXPERT,
  // Only where attack is no use. Elsewhere it has a search of its own.
  master: EXPERT,
};
