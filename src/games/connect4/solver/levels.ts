import { below, createRandom, type Random, shuffled } from '../../../engine/random.js';
import { otherPlayer, winningColumns } from '../engine/board.js';
import type { Connect4Level } from '../engine/options.js';
import { winScore } from '../engine/score.js';
import type { Proof } from './proof.js';

/** How a player chooses without solving the position. */
export interface Style {
  /** It sees every win, and every loss, that takes this many of the winner's discs or fewer. */
  readonly sight: number;
  /** How many random games it tries from each column that looks as good as any. Fewer make it erratic. */
  readonly samples: number;
}

export const STYLES: Record<Exclude<Connect4Level, 'perfect'>, Style> = {
  easy: { sight: 1, samples: 2 },
  medium: { sight: 2, samples: 16 },
  hard: { sight: 5, samples: 300 },
};

/** For `perfect` without a proof. Further and more than `hard`, and still about a twentieth of a second. */
const GUESS: Style = { sight: 6, samples: 4000 };

/** The best column that can be found quickly, whatever is or is not proved so far. */
export function guessBest(proof: Proof, random?: Random): number {
  if (proof.score() !== null) return proof.best;
  const inSight = bestInSight(proof, GUESS.sight);
  // A column that is proved not to lose is not given up for one that only looks better.
  if (proof.bounds().lower >= 0) return proof.best;
  const hopeful = inSight.filter((column) => proof.bounds([column]).upper >= 0);
  return bestInSamples(
    proof,
    hopeful.length > 0 ? hopeful : inSight,
    GUESS.samples,
    random ?? createRandom('guess'),
  );
}

/** The columns that win soonest within `sight` discs, or else those that are not seen to lose, or lose latest. */
export function bestInSight(proof: Proof, sight: number): readonly number[] {
  const { position } = proof;
  let columns = proof.columns;
  for (let discs = 1; discs <= sight; discs++) {
    const before = position.moves.length + 2 * (discs - 1);
    // Past the end of the game a win's score runs out, and any win, or any draw, will do.
    const winTarget = Math.max(1, winScore(position, before));
    const survivalTarget = Math.min(0, 1 - winScore(position, before + 1));
    const winning = columns.filter((column) => proof.reaches(column, winTarget));
    if (winning.length > 0) return winning;
    const lasting = columns.filter((column) => proof.reaches(column, survivalTarget));
    if (lasting.length === 0) return blocksOr(proof, columns);
    if (lasting.length === 1) return lasting;
    columns = lasting;
  }
  return columns;
}

/** The one of `columns` that does best in random games. */
export function bestInSamples(
  proof: Proof,
  columns: readonly number[],
  samples: number,
  random: Random,
): number {
  const { position, searcher } = proof;
  const choices = shuffled(random, columns);
  const atOnce = choices.find((column) => choices.length === 1 || searcher.winsAtOnce(position, column));
  if (atOnce) return atOnce;
  const balances = choices.map((column) =>
    searcher.sample(position, column, samples, below(random, 2 ** 31)),
  );
  return choices[balances.indexOf(Math.max(...balances))] as number;
}

/** Even a lost game is worth a block, since the opponent may miss the other win. */
function blocksOr({ position }: Proof, columns: readonly number[]): readonly number[] {
  const blocks = winningColumns(position, otherPlayer(position.toMove));
  return blocks.length > 0 ? blocks : columns;
}
