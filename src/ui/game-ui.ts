import type { Change, GameController } from '../controller/game-controller.js';
import type { PlayableGame } from '../controller/playable-game.js';
import type { ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import type { Rgb } from '../terminal/colours.js';
import type { KeyEvent } from '../terminal/events.js';
import type { Animator } from './animator.js';
import type { AppContext } from './context.js';
import type { Row } from './controls/rows.js';
import type { Shareable } from './dialogs/pager.js';
import type { Canvas } from './draw/canvas.js';
import type { Rect, Size } from './draw/geometry.js';
import type { Tone } from './draw/theme.js';
import type { ScoreCard } from './figures/score-card.js';
import type { Hint } from './keys/hints.js';
import type { KeyTable } from './keys/key-table.js';
import type { Status } from './message-line.js';

/** What the arcade must know of a game. */
export interface ArcadeGame<Options = unknown, State = unknown, Move = unknown>
  extends PlayableGame<Options, State, Move> {
  readonly keys: KeyTable;
  /** For two people who play at once. Their view says `isForPair`. */
  readonly pairKeys?: KeyTable;
  /** Loaded only to play. */
  ui(): Promise<{ createUi(context: AppContext): GameUi<Options, State, Move> }>;
  /** For an analysis board, which suits a game of two sides and one move a turn. Loaded only to open it. */
  analyst?(): Promise<{ createAnalyst(context: AppContext): Analyst<Options, State, Move> }>;
}

/** What an analysis board asks of its game. */
export interface Analyst<Options = unknown, State = unknown, Move = unknown> {
  /** An empty board like the one that these options are for, with a person on each side. */
  start(options: Options): ReadonlyMatch<Options, State, Move>;
  /** The game in a paste. If there is none, it has said why. `options` are those of the board on show. */
  read(text: string, options: Options): ReadonlyMatch<Options, State, Move> | undefined;
  /** Has the solver work on this position, or on none. */
  study(state: State | undefined): void;
  /** If none is proved yet, it has said so. */
  best(state: State): Move | undefined;
  /** For the view's `showMarks`. */
  marks(state: State, next: Move | undefined): unknown;
  words(state: State): Status[];
}

export interface LoadedGame {
  readonly game: ArcadeGame;
  createUi(context: AppContext): GameUi;
}

/** What a game brings to the screen. Set-up, results, replays, help and options are built on this. */
export interface GameUi<Options = unknown, State = unknown, Move = unknown> {
  readonly hasReview?: boolean;
  createView(controller: GameController<Options, State, Move>, animator: Animator): GameView<State, Move>;
  /** Without one, there is nothing to choose. */
  createSetup?(last: Options): SetupForm;
  /** The first section is a short one, shown above the keys. */
  help(isForPair?: boolean): readonly { title: string; body: string }[];
  /** Its own actions that do nothing against a friend. */
  readonly soloActions?: readonly string[];
  /** Its own settings, in Options. */
  optionRows?(): Row[];
  createTrial?(): Trial;
  /** A lesson of its course that has a row of its own in the set-up. */
  featuredLesson?(): { readonly id: string; readonly label: string; readonly note: string };
  readonly editor?: EditorEntry<Options, State>;
}

/** The ways into a game's editor: a row of the set-up, a paste, and a key in a game that allows help. */
export interface EditorEntry<Options = unknown, State = unknown> {
  /** In the game's key table. */
  readonly action: string;
  words(): { readonly label: string; readonly note: string };
  load(): Promise<CreateEditor<Options, State>>;
}

export type CreateEditor<Options = unknown, State = unknown> = (
  actions: EditorActions,
) => Editor<Options, State>;

export interface EditorActions {
  play(): void;
  share(): void;
}

/** A screen on which a position is set up. It gives the options of a new game, so saves need nothing of their own. */
export interface Editor<Options = unknown, State = unknown> {
  /** The columns that it needs beside the board. */
  readonly panelWidth: number;
  options(): Options;
  /** Takes the position that a game stands in. */
  take(match: { readonly options: Options; readonly state: State }): void;
  /** Returns whether the text held a position. If not, it has said why. */
  paste(text: string): boolean;
  paint(canvas: Canvas): void;
  /** Returns whether the key was used. */
  press(event: KeyEvent): boolean;
  hints(): Hint[];
  share(): Shareable[];
}

/** A small board in Options, on which to try a game's settings with its own keys. Nothing played on it is kept. */
export interface Trial {
  readonly size: Size;
  /** For the row that leads to it. */
  words(): { readonly label: string; readonly note: string };
  paint(canvas: Canvas): void;
  /** Whether it has the keys. */
  attend(isAttended: boolean): void;
  press(event: KeyEvent): void;
  release(event: KeyEvent): void;
  /** Returns whether there is anything new to paint. */
  tick(ticks: number): boolean;
  ticksUntilDue(): number;
  hints(): Hint[];
}

export interface SetupForm {
  rows(): Row[];
  options(): Result<unknown>;
}

/** A finished game, in words. */
export interface Summary {
  /** For a game that was played out. */
  readonly headline: Status;
  /** The outcome for big letters, a short word a line. The headline still says it in plain text. */
  readonly shout?: { readonly words: readonly string[]; readonly colour: Rgb } | undefined;
  /** The figure that matters most, shown large. It counts up: `share` goes from 0 to 1. */
  readonly feature?:
    | { readonly label: string; readonly figure: string; value(share: number): string }
    | undefined;
  /** One line under those, such as how far it was from the best. */
  readonly remark?: Status | undefined;
  /** The most telling first. A line whose `figure` set a record is highlighted. One with no label heads the next. */
  readonly lines: readonly { label: string; value: string; figure?: string }[];
  /** How it stood at points on the way, in order. Where they do not all fit, they are thinned out. */
  readonly splits?:
    | readonly { readonly label: string; readonly value: string; readonly tone: Tone }[]
    | undefined;
  /** What to work on, just above the buttons. */
  readonly advice?: Status | undefined;
  /** The players of a series: as cards where there is room, or else as more lines. */
  readonly players?: readonly Omit<ScoreCard, 'area'>[] | undefined;
  /** For sides that are compared: the headings, and then a row for each. Columns that do not fit go from the right. */
  readonly table?: readonly (readonly string[])[] | undefined;
  readonly details?: string | undefined;
  /** How the game went over time, where there is room. Each value is from 0 to 1. */
  readonly chart?:
    | { readonly values: readonly number[]; readonly label: string; readonly end: string }
    | undefined;
}

/**
 * `preview` is the board alone, beside the set-up. `lesson` is the board with only what it takes to play it.
 * Only a view with a `resultArea` is asked for a `result`:
 * the board stays where it was in play, and that area is left clear.
 */
export type PaintMode = 'play' | 'preview' | 'lesson' | 'result';

export interface ReviewStops {
  readonly mistakes: readonly number[];
  readonly others?: readonly number[];
  /** For the footer, where a skip goes to more than mistakes. */
  readonly label?: string;
}

/** One match on screen: it reads, paints and submits. Cursor and held keys live here, outside the undoable state. */
export interface GameView<State = unknown, Move = unknown> {
  /** The board's size without side panels: the largest that fits `room`, or else the smallest that there is. */
  measure(room: Size): Size;
  /** In play, it adds side panels if there is room. */
  paint(canvas: Canvas, mode: PaintMode): void;
  /** Returns whether the key was used. */
  press(event: KeyEvent): boolean;
  hints(): Hint[];
  summary(): Summary;

  /** Whether two people are playing it, with the game's `pairKeys`. */
  readonly isForPair?: boolean;
  /** Rows of the board that play can do without. */
  readonly trimRows?: number;
  /**
   * Where the result can stand beside the board, 22 columns wide or more. It takes rows above and below if it must.
   * Otherwise it lies over the middle.
   */
  resultArea?(room: Size): Rect | undefined;
  release?(event: KeyEvent): void;
  /** The actions of the game's key table that apply just now, and belong in the menu too. */
  commands?(): Record<string, () => void>;
  /** For the hint key, where the game allows help. */
  hint?(): void;
  /** Starts animations, and questions to the solver. Every change but a `tick` is then painted. */
  onChange?(change: Change<State, Move>): void;
  /** Asked after each change: whether the player's settings say to give this game up and start again. */
  wantsRestart?(): boolean;
  /** Whether a `tick` has changed the picture. */
  showsTick?(change: Change<State, Move>): boolean;
  /** For a clock on show or a held key: when time must next pass, while the game's clock runs. */
  ticksUntilDue?(): number;
  /** For the message line, while there is no message. */
  status?(): Status | undefined;
  /** What a lesson points to, from now on. They are of the kind that this game's lessons give. */
  showMarks?(marks: unknown): void;
  /** In a review, the turns that a skip stops at. Only the mistakes are marked on its bar. */
  stops?(): ReviewStops;
  /** In a review with stops of several kinds: goes on to the next choice of them. */
  changeStops?(): void;
  /** The turn that a review opens at, if not the first. */
  opensAt?(): number;
  share?(): Shareable[] | Promise<Shareable[]>;
}
