import type { TetrisMove } from '../../engine/move.js';
import type { Well } from '../../engine/state.js';
import { type Placement, routeTo } from '../route.js';
import { SET_UP_PIECES } from './cover.js';
import { fewestKeys, type Key, keysOf } from './keys.js';
import { mistakeIn, type PieceMistake } from './mistakes.js';
import { type PlayedGame, type Turn, turnsOf } from './turns.js';

export interface ReviewedPiece {
  /** From 1. */
  readonly turn: number;
  /** As it was when the piece came in. All cells are on its board. */
  readonly well: Well;
  readonly played: Placement;
  readonly keys: readonly Key[];
  readonly fewestKeys: readonly Key[];
  readonly finesseFaults: number;
  /** `playedMoves` make the player's placement with no time passing, as the better one's moves do. */
  readonly mistake?: PieceMistake & { readonly playedMoves: readonly TetrisMove[] };
}

/** Goes through the player's pieces in order. The same game always gets the same review. */
export function* reviewPieces(
  game: PlayedGame,
  isCancelled: () => boolean = () => false,
): Generator<ReviewedPiece> {
  let hasHalfTurn = false;
  for (const [turn, ...later] of withFollowers(turnsOf(game), SET_UP_PIECES)) {
    if (isCancelled()) return;
    const { number, before, played, actions } = turn;
    hasHalfTurn ||= actions.includes('180');
    const inRound = later.filter((next) => next.before.round?.number === before.round?.number);
    const mistake = mistakeIn(turn, inRound, isCancelled);
    yield {
      turn: number,
      well: before.wells[0],
      played,
      keys: keysOf(actions),
      fewestKeys: fewestKeys(turn, hasHalfTurn),
      finesseFaults: turn.lock.finesseFaults,
      mistake: mistake && {
        ...mistake,
        playedMoves: routeTo(before, 0, played) ?? actions.map((action) => ({ well: 0, action })),
      },
    };
  }
}

/** Each turn with the `count` that follow it, so that a long game is never held whole. */
function* withFollowers(turns: Iterable<Turn>, count: number): Generator<[Turn, ...Turn[]]> {
  const waiting: Turn[] = [];
  for (const turn of turns) {
    waiting.push(turn);
    if (waiting.length > count) yield [waiting.shift() as Turn, ...waiting];
  }
  while (waiting.length > 0) yield [waiting.shift() as Turn, ...waiting];
}
