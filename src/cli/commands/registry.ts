import type { GameName } from '../../engine/games.js';
import type { CliContext } from '../context.js';
import type { Checked } from '../refusal.js';

/** The commands that are typed by name. */
export const COMMAND_NAMES = ['show', 'solve', 'replay', 'records', 'doctor', 'help'] as const;

type CommandName = (typeof COMMAND_NAMES)[number] | 'play' | 'version';

export interface Request {
  readonly command: CommandName;
  readonly game?: GameName;
  /** A file to read, or `-` for standard input. */
  readonly source?: string;
  /** What help is wanted on. */
  readonly topic?: Request;
}

interface CommandModule {
  run(request: Request, context: CliContext): Promise<Checked<unknown>>;
}

/** Each is loaded only when it is asked for, to keep start-up short. */
export const COMMANDS: Readonly<Record<CommandName, () => Promise<CommandModule>>> = {
  play: () => import('./play.js'),
  show: () => import('./show.js'),
  solve: () => import('./solve.js'),
  replay: () => import('./replay.js'),
  records: () => import('./records.js'),
  doctor: () => import('./doctor.js'),
  help: () => import('./help.js'),
  version: () => import('./version.js'),
};
