import { createRandom } from '../../../engine/random.js';
import type { Connect4Level } from '../engine/options.js';
import type { Connect4Position } from '../engine/position.js';
import { bestInSamples, bestInSight, guessBest, STYLES } from './levels.js';
import { openingBook } from './opening-book.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

interface Connect4MoveSettings {
  readonly level: Connect4Level;
  /** Below `perfect`, the same seed and position always give the same column. */
  readonly seed: string;
  /** How long `perfect` may search before it plays an unproven move. */
  readonly seconds?: number;
  /** Asked about once a millisecond while `perfect` searches. */
  readonly shouldStop?: () => boolean;
}

export interface Connect4Choice {
  readonly column: number;
  /** Whether the move is proved to give up neither a win nor a draw. Only `perfect` sets out to prove that. */
  readonly proven: boolean;
}

const DEFAULT_SECONDS = 3;
/** Once it knows that a move wins, or that all lose, it looks no longer than this for the fastest or slowest. */
const POLISH_MILLISECONDS = 800;

/** The computer's move in a position that is not finished. */
export function chooseMove(position: Connect4Position, settings: Connect4MoveSettings): Connect4Choice {
  const started = performance.now();
  const { level, seed, seconds = DEFAULT_SECONDS, shouldStop } = settings;
  const searcher = sharedSearcher();
  const random = createRandom(`${seed}:${position.moves.join('')}`);
  if (level !== 'perfect') {
    const { sight, samples } = STYLES[level];
    const proof = new Proof(position, searcher);
    return { column: bestInSamples(proof, bestInSight(proof, sight), samples, random), proven: false };
  }

  const proof = new Proof(position, searcher, openingBook(position));
  const isPast = (milliseconds: number): boolean => performance.now() - started > milliseconds;
  searcher.attempt(
    () => proof.proveScore(),
    () => shouldStop?.() || isPast(seconds * 1000) || (isPast(POLISH_MILLISECONDS) && proof.sign() !== null),
  );
  const column = shouldStop?.() ? proof.best : guessBest(proof, random);
  return { column, proven: proof.sign() !== null };
}
