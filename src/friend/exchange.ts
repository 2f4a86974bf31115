import type { Change } from '../controller/game-controller.js';
import type { PlayableGame } from '../controller/playable-game.js';
import type { Match, ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import type { GameMessage, Refusal } from './messages.js';

/** What an exchange works with. */
export interface ExchangeParts {
  readonly game: PlayableGame;
  /** The game as both sides will keep it. Only what can no longer change is played into it. */
  readonly agreed: Match;
  send(message: GameMessage): void;
  announce(kind: Change['kind'], details: Partial<Change>): void;
}

/** The trade of moves in one game against a friend. It is not used once `agreed` has an ending. */
export interface Exchange {
  /** What the player sees, which may be ahead of what is agreed. */
  readonly shown: ReadonlyMatch;
  /** Whether the player's part is over, and the result waits for the friend's. */
  readonly isDone: boolean;
  /** Whether the clock is as far ahead of the friend's as it may go. */
  readonly isAhead: boolean;
  readonly isPlayersTurn: boolean;
  /** Only on the player's turn. */
  play(move: unknown): Result<unknown>;
  /** Only while it is neither done nor ahead. Returns how many of the ticks it took. */
  pass(ticks: number): number;
  ticksUntilDue(): number;
  resign(): void;
  /** Where both play at once: says that the player has no more moves to make. */
  rest?(): void;
  hear(message: GameMessage): Refusal | undefined;
}
