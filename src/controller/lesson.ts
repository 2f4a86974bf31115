import type { Result } from '../engine/result.js';
import { type Language, partOf, type Translated } from '../i18n/language.js';
import type { SolverClient } from '../worker/client.js';

/** Who is being spoken to. It can change in the middle of a lesson. */
export interface Listener {
  readonly language: Language;
  readonly hasKeyRelease: boolean;
  /** The player's own keys for some actions, each named in full, as `game.undo` is. */
  keys(...actions: string[]): string;
}

/** Something that a lesson says, and what it points to. `Marks` are whatever the game's view can show. */
export interface Remark<Marks = unknown> {
  say(listener: Listener): string;
  readonly marks?: Marks | undefined;
  /** The key to press next, where a turn takes several. It follows the state, move by move. */
  cue?(state: unknown, listener: Listener): string;
}

/** One turn of the learner's: a piece placed, a disc dropped, a line turned. */
export interface Turn<State = unknown, Move = unknown> {
  /** How many turns of the learner's came before it. */
  readonly index: number;
  readonly before: State;
  readonly after: State;
  readonly moves: readonly Move[];
}

export interface Verdict<Move = unknown, Marks = unknown> {
  /** A `wrong` turn is taken back at once. A `lost` one stays in view, and then the exercise starts again. */
  readonly kind: 'fine' | 'passed' | 'wrong' | 'lost';
  readonly remark?: Remark<Marks> | undefined;
  /** The other side's answer, or the line that shows why the turn loses. */
  readonly replies?: readonly Move[] | undefined;
}

/** One position, and what is to be done with it. */
export interface Exercise<State = unknown, Move = unknown, Marks = unknown> {
  readonly options: unknown;
  readonly seed?: string;
  /** Played before the learner's first move. */
  readonly given?: string;
  /** The learner's own moves to a pass. It is shown as the last step of help. */
  readonly solution: string;
  /** What to do, in two or three sentences. `turn` counts the learner's turns so far. */
  task(state: State, turn: number): Remark<Marks>;
  /** From the gentlest: where to look, the idea, the move. */
  help(
    state: State,
    turn: number,
    solver: SolverClient,
  ): readonly Remark<Marks>[] | Promise<readonly Remark<Marks>[]>;
  /** Sees each move that does not end the turn. With a remark, the turn is wrong already and is taken back. */
  interrupt?(turn: Turn<State, Move>): Remark<Marks> | undefined;
  /** A promise is for a verdict that needs the solver. */
  judge(turn: Turn<State, Move>, solver: SolverClient): Verdict<Move, Marks> | Promise<Verdict<Move, Marks>>;
}

/** An exercise that was passed. */
export interface Attempt<Dealt extends Exercise = Exercise> {
  readonly exercise: Dealt;
  /** Neither wrong nor helped. */
  readonly isClean: boolean;
}

/** What a lesson deals its next exercise from. */
export interface Round<Dealt extends Exercise = Exercise> {
  /** A new one each round. */
  readonly seed: string;
  /** The earlier rounds of this sitting, so that a drill can grow harder or bring back what was missed. */
  readonly past: readonly Attempt<Dealt>[];
}

interface Listed {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  readonly title: Translated<string>;
  /** A line on it, for the list. */
  readonly about: Translated<string>;
  /** So many exercises pass it. */
  readonly rounds: number;
  /** Only those that were neither wrong nor helped count, for what has to be known by heart. */
  readonly isStrict?: boolean;
  /** A drill goes on after it is passed. */
  readonly isEndless?: boolean;
  /** Each exercise follows the last at once, but for the one that passes the lesson. */
  readonly isFlowing?: boolean;
}

/** It deals each exercise at once, or else has the solver search for one, which may find none. */
export type Lesson<Dealt extends Exercise = Exercise> = Listed &
  (
    | { deal(round: Round<Dealt>): Dealt }
    | { search(round: Round<Dealt>, solver: SolverClient): Promise<Result<Dealt>> }
  );

export interface Chapter {
  readonly title: Translated<string>;
  readonly lessons: readonly Lesson[];
}

/** All that a game teaches, in the order to learn it. */
export interface Course {
  readonly chapters: readonly Chapter[];
  /** For a lesson made from a player's own text. Passing it is not stored. */
  readonly own?: {
    readonly label: Translated<string>;
    readonly about: Translated<string>;
    /** A text that `read` accepts, to picture in the list until the player has given one. */
    readonly sample: string;
    /** Whether a word on the command line is meant for `read`, and is not a misspelt lesson. */
    isMeant(text: string): boolean;
    read(text: string): Result<Lesson>;
  };
}

export function lessonsOf({ chapters }: Course): Lesson[] {
  return chapters.flatMap(({ lessons }) => lessons);
}

/** A lesson's `title` and `about`, from a table that has them among its other words. */
export function listingOf(
  words: Translated<{ title: string; about: string }>,
): Pick<Listed, 'title' | 'about'> {
  return { title: partOf(words, ({ title }) => title), about: partOf(words, ({ about }) => about) };
}
