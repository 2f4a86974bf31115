import type { Match } from '../../engine/match.js';
import type { Result } from '../../engine/result.js';
import type { KeyEvent } from '../../terminal/events.js';
import type { Row } from '../controls/rows.js';
import type { Shareable } from '../dialogs/share.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { Tone } from '../draw/theme.js';
import type { Hint } from '../keys/hints.js';

/** What a game brings to the screen. Set-up, saving, results, replays and records are built on this. */
export interface GameScreen<Options = unknown, State = unknown, Move = unknown> {
  /** Whether restart deals the same again. */
  readonly restartsSameDeal?: boolean;
  readonly hasReview?: boolean;
  createView(stage: Stage<Options, State, Move>): GameView;
  createSetup(last: Options): SetupForm;
  /** The options that the set-up asks for, without any starting position. */
  choices(options: Options): unknown;
  /** The options for playing again. */
  rematch(options: Options): unknown;
  /** Whether a game is restarted so often that asking first would be in the way. */
  restartsFreely?(options: Options): boolean;
  /** The first section is a short one, shown above the keys. */
  help(): readonly { title: string; body: string }[];
}

export interface SetupForm {
  rows(): Row[];
  options(): Result<unknown>;
}

/** What a view shows. It may change the match only in the role `play`. */
export interface Stage<Options = unknown, State = unknown, Move = unknown> {
  readonly role: 'play' | 'preview' | 'watch' | 'review';
  /** In a replay this is another match after each seek, so do not keep it. */
  readonly match: Match<Options, State, Move>;
  /** In a replay, the game to its end. */
  readonly whole?: Match<Options, State, Move>;
  /** Whether the game comes from a save or a replay, so that the player is not ready for it yet. */
  readonly isResumed?: boolean;
  readonly isClockRunning?: boolean;
  /** The UTC date of a daily game. */
  readonly daily?: string | undefined;
}

export interface Status {
  readonly text: string;
  readonly tone: Tone;
  /** Keeps it to one line, which ends with this if it has to be cut. */
  readonly ifCut?: string;
}

/** A finished game, in words. */
export interface Summary {
  readonly headline: Status;
  /** A line whose `figure` set a record is highlighted. */
  readonly lines: readonly { label: string; value: string; figure?: string }[];
  readonly details?: string;
}

/** One match on screen. Cursor, animation and held keys live here, outside the undoable state. */
export interface GameView {
  /** Rows at the foot of the board that play can do without. */
  readonly trimRows?: number;
  /** The board's size without side panels: the largest that fits `room`, or else the smallest that there is. */
  measure(room: Size): Size;
  /** Adds side panels if there is room, unless told not to. */
  paint(canvas: Canvas, isBoardOnly: boolean): void;
  /** Returns whether the key was used. */
  press(event: KeyEvent): boolean;
  release?(event: KeyEvent): void;
  /** Lets time pass, and returns whether there is anything new to paint. */
  pass(ticks: number): boolean;
  /** When `pass` is next needed. Infinity while nothing moves. */
  ticksUntilDue(): number;
  /** Called after every change: notices new moves, and starts or stops thinking. */
  settle(isInView: boolean): void;
  /** The player's attention was lost, though the game is still in view. */
  interrupt?(): void;
  /** Called once, when a game played here finishes. */
  finish?(): void;
  /** For the message line, while there is no message. */
  status?(): Status | undefined;
  /** In a review, the turns worth stopping at. */
  marks?(): readonly number[];
  hints(): Hint[];
  summary(): Summary;
  share(): Shareable[] | Promise<Shareable[]>;
}
