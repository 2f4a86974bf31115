import type { Change } from '../controller/game-controller.js';
import type { ReadonlyMatch } from '../engine/match.js';
import type { Language } from '../i18n/language.js';
import { MESSAGES } from '../i18n/messages.js';
import type { AnswerOf, InputOf } from '../worker/job.js';
import { PLAIN_TEXT } from './text.js';

/** Runs one of the game's solver jobs. It gives nothing if the solver will not run. */
export type Ask = <Job>(job: string, input: InputOf<Job>) => Promise<AnswerOf<Job> | undefined>;

/** A game's part in line mode: it puts things into words, a line each. */
export interface Narrator<Options = unknown, State = unknown, Move = unknown> {
  /** Why a game with these options cannot be played as lines, if it cannot. */
  refusal?(options: Options): string | undefined;
  /** For a game that withholds hints and undo only where it is played against the clock. */
  readonly alwaysAllowsHelp?: boolean;
  /** For a real-time game, in which no other time passes: whether it takes no move until some has. */
  needsTick?(state: State): boolean;
  board(match: ReadonlyMatch<Options, State, Move>): string[] | Promise<string[]>;
  /** What one move did, and who made it. */
  move(change: Change<State, Move>, written: string): string[];
  /** What the player needs for the next move, or how the game ended. They last heard it of the state `told`. */
  status(match: ReadonlyMatch<Options, State, Move>, told?: State): string[] | Promise<string[]>;
  /** For a race, in place of the friend's moves: how much they have done, from 0 to 1, and in words. */
  friendsProgress?(state: State): { share: number; line: string } | undefined;
  hint?(match: ReadonlyMatch<Options, State, Move>, ask: Ask): Promise<string | undefined>;
}

/** For a game with no words of its own: its picture is shown after each turn. */
export function pictureNarrator(
  draw: (match: ReadonlyMatch) => Promise<string[]>,
  language: Language,
): Narrator {
  const text = PLAIN_TEXT[language];
  const { endings } = MESSAGES[language].names;
  return {
    board: draw,
    move: ({ by }, written) => [by ? text.theyPlayed(written) : text.youPlayed(written)],
    status: async (match) => [
      ...(match.log.length > 0 ? await draw(match) : []),
      match.ending ? `${endings[match.ending]}.` : text.yourTurn,
    ],
  };
}
