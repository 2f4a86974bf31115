// What `review --json` prints.

import type { Fields, Mistake } from '../../../cli/cli-game.js';
import { formatMove } from '../engine/move.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import { Review } from '../method/review.js';
import { splitsOf } from '../method/stages.js';

export function listMistakes(match: ReadonlySixteenMatch): Mistake[] {
  return new Review(match).slips.map(({ index, played, better, reason }) => ({
    turn: index + 1,
    played: formatMove(played),
    better: formatMove(better),
    reason,
  }));
}

export function listStages({ rules, options, seed, log, ticks }: ReadonlySixteenMatch): Fields[] {
  return splitsOf(rules.start(options, seed).board, log, ticks).map((split) => ({
    stage: split.stage,
    turn: split.from + 1,
    moves: split.moves,
    methodMoves: split.methodMoves,
    ticks: split.ticks,
  }));
}
