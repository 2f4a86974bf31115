import type { Lesson } from '../controller/lesson.js';
import type { Match } from '../engine/match.js';
import type { Language } from '../i18n/language.js';
import type { Narrator } from '../plain/narrator.js';
import type { ArcadeGame } from '../ui/game-ui.js';
import type { CliContext } from './context.js';
import type { Flag, Flags } from './flags.js';
import { EVERY_GAME_FLAGS, RACE_FLAG } from './flags.js';
import type { Checked } from './refusal.js';
import type { ReportStyle } from './report-style.js';

/** The commands that take a game's options. */
export type GameCommand = 'play' | 'show' | 'solve';

/** The fields of one line of JSON. They never depend on the language. */
export type Fields = Readonly<Record<string, unknown>>;

export interface Deal<GameMatch = Match> {
  readonly match: GameMatch;
  /** The seed to report, if one played a part. */
  readonly seed?: string;
}

/** All that there is to say of a game. Each layer's part of it is described in that layer. */
export interface Game<Options = unknown, State = unknown, Move = unknown>
  extends ArcadeGame<Options, State, Move> {
  /** Loaded only for a command line that has more than the game's name. */
  cli(): Promise<{ cli: CliGame<Match<Options, State, Move>> }>;
}

/** A game with its commands loaded. */
export interface CommandGame {
  readonly name: string;
  readonly game: Game;
  readonly cli: CliGame;
}

export function loadCommands(games: readonly Game[]): Promise<CommandGame[]> {
  return Promise.all(
    games.map(async (game) => ({ name: game.rules.name, game, cli: (await game.cli()).cli })),
  );
}

/** The flags that a command takes for a game. */
export function flagsOf({ game, cli }: CommandGame, command: GameCommand): { own: Flag[]; shared: Flag[] } {
  const { setUp = [], [command]: ofCommand = [] } = cli.flags ?? {};
  return {
    own: [...setUp, ...ofCommand, ...(command === 'play' && game.hasRaces ? [RACE_FLAG] : [])],
    shared: EVERY_GAME_FLAGS.filter(({ name }) => game.daily || (name !== 'daily' && name !== 'date')),
  };
}

export interface GameHelp {
  readonly about: string;
  readonly notation: string;
  /** What a line of standard input holds, for `solve`. */
  readonly lines?: string;
  readonly playExample: string;
  readonly showExample: string;
  readonly solveExample?: string;
}

/** A command that one game adds to the program's. It takes no word and no flag of its own. */
export interface OwnCommand {
  readonly name: string;
  /** The example's arguments follow the program's name. */
  help(language: Language): { readonly about: string; readonly example: readonly [string, string] };
  run(context: CliContext): Promise<Checked<unknown>>;
}

/** What the command line needs from a game. */
export interface CliGame<GameMatch = Match> {
  /** The game's own flags: those that set up a game, and those that only one command takes. */
  readonly flags?: Readonly<Partial<Record<'setUp' | GameCommand, readonly Flag[]>>>;
  readonly commands?: readonly OwnCommand[];
  /** Arguments for the examples in help. */
  readonly examples: Readonly<Partial<Record<GameCommand, string>>>;
  /** The part of help's front page that takes its examples from this game. */
  readonly featuredIn?: 'examples' | 'more';
  help(language: Language): GameHelp;
  /** The flag that a value was likely meant for, when it was typed without one. */
  flagFor?(value: string): string | undefined;
  /** The flags with the defaults that only play without `--moves` has. */
  liveFlags?(flags: Flags): Flags;
  /** The descriptor to play by in this run, where the flags bring what must never be stored, such as a command. */
  equip?(game: ArcadeGame, context: CliContext): Promise<Checked<ArcadeGame>>;
  /** Starts the game that the flags ask for, before any `--moves`. By default each flag is an option. */
  deal?(flags: Flags, seed: string, context: CliContext): Promise<Checked<Deal<GameMatch>>>;
  /** Reads `--moves` as the flags that give its position, where the text can say more than the moves. */
  readMoves?(text: string, context: CliContext): Checked<Flags>;
  /** A sentence to follow the refusal of these moves. */
  adviseOnMoves?(moves: string, context: CliContext): string | undefined;
  /** Where nobody can count the moves to the end, those after it get a warning rather than a refusal. */
  readonly forgivesLateMoves?: boolean;
  /** Refuses a game that can be shown but not played. */
  checkPlayable?(match: GameMatch, context: CliContext): Checked<unknown>;
  /** The lesson to play in place of this deal, if the flags ask for one. */
  lessonFrom?(match: GameMatch, context: CliContext): Promise<Lesson | undefined>;
  describe(match: GameMatch): Promise<Fields>;
  draw(match: GameMatch, style: ReportStyle): Promise<string[]>;
  /** Its words for `--plain`. Without them, line mode shows what `draw` gives. */
  narrator?(language: Language): Promise<Narrator>;
  /** Writes any file that the flags ask for. */
  save?(match: GameMatch, context: CliContext): Promise<Checked<unknown>>;
  /** For `review --json`, in the order played. A game that has it says `hasReview` in its UI too. */
  review?(match: GameMatch, context: CliContext): Promise<Mistake[]>;
  /** For `review --json`, where a game goes by stages: the fields of each. */
  stages?(match: GameMatch): Promise<Fields[]>;
  /** Checks the flags of `solve`, and loads the solver. */
  openSolver?(context: CliContext): Promise<Checked<CliSolver<GameMatch>>>;
}

/** What a review holds against one turn. Moves are written as `solve` writes them. */
export interface Mistake {
  /** From 1. */
  readonly turn: number;
  readonly played: unknown;
  readonly better: unknown;
  /** A code, the same in every language. */
  readonly reason: string;
}

export interface CliSolver<GameMatch = Match> {
  /** The flags that a line of standard input takes the place of. */
  readonly replacedByLines: readonly string[];
  /** Reads a line of standard input as the flags that give its position. */
  readLine(line: string, context: CliContext): Checked<Flags>;
  /** A short cut for a line that is plainly a position to solve. It gives what `readLine` and `solve` would, or nothing. */
  answerPlainLine?(line: string): Omit<Answer, 'report'> | undefined;
  /** May play its answer on `match`. */
  solve(match: GameMatch): Promise<Checked<Answer>>;
}

export interface Answer {
  readonly fields: Fields;
  /** For a program, as the answer to one line. */
  readonly line: string;
  /** For a person. */
  report(style: ReportStyle): string[];
}

/** The commands that are typed by name. */
export const COMMAND_NAMES = [
  'learn',
  'host',
  'join',
  'show',
  'solve',
  'replay',
  'review',
  'records',
  'doctor',
  'help',
] as const;

export type CommandName = (typeof COMMAND_NAMES)[number] | 'play' | 'version' | 'own';

/** What a command line asks for. */
export interface CommandRequest {
  readonly command: CommandName;
  readonly game?: CommandGame;
  /** For `own`. */
  readonly own?: OwnCommand;
  /** A file to read, or `-` for standard input. */
  readonly source?: string;
  /** As typed. */
  readonly lesson?: string;
  /** An invite, as the shell has split it. */
  readonly inviteWords?: readonly string[];
  /** What help is wanted on. */
  readonly topic?: CommandRequest;
}

/** `games` are all that there are. */
export type RunCommand = (
  request: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
) => Promise<Checked<unknown>>;
