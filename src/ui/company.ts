import type { Status } from './message-line.js';

/** What the player has before them. */
export interface Sight {
  /** In the tab in front. */
  readonly scene: object;
  /** Whether nothing hides that scene. Then the app lets its ticks pass. */
  readonly isInView: boolean;
  /** True unless the terminal has said otherwise. */
  readonly isFocused: boolean;
}

/** A meeting with a friend, as the app knows it. It goes on whatever is on screen. */
export interface Company {
  /** The name of the game in whose tab it is. */
  readonly game: string;
  /** For the tab bar. */
  readonly badge: Status;
  /** It changes whenever there is anything new to paint. */
  readonly look: string;
  readonly isInPlay: boolean;
  /** Called after every event. It may begin a game, and so change the scene. */
  attend(sight: Sight): void;
  /** Every tick comes here too. */
  tick(ticks: number, sight: Sight): void;
  ticksUntilDue(): number;
  /** Leaves, and then goes on. It asks first, unless the link has closed already. */
  askToLeave(proceed?: () => void): void;
  /** A game under way is kept before this returns. */
  leave(): void;
  /** Says why nothing else can be opened in its tab during a game. */
  refuseInPlay(): void;
}
