import type { CommandGame } from './cli-game.js';
import type { CliContext } from './context.js';
import type { Checked } from './refusal.js';

/** The commands that are typed by name. */
export const COMMAND_NAMES = ['show', 'solve', 'replay', 'records', 'doctor', 'help'] as const;

export type CommandName = (typeof COMMAND_NAMES)[number] | 'play' | 'version';

/** What a command line asks for. */
export interface CommandRequest {
  readonly command: CommandName;
  readonly game?: CommandGame;
  /** A file to read, or `-` for standard input. */
  readonly source?: string;
  /** What help is wanted on. */
  readonly topic?: CommandRequest;
}

/** `games` are all that there are. */
export type RunCommand = (
  request: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
) => Promise<Checked<unknown>>;
