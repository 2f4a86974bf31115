import { Command, CommanderError } from 'commander';
import type { CommandGame } from './cli-game.js';
import { EVERY_GAME_FLAGS, type Flag, GLOBAL_FLAGS, SWITCHED_ON } from './flags.js';

/** The command line cut into its parts, before any is judged: errors must wait for `--lang`. */
export interface Arguments {
  readonly words: readonly string[];
  /** In the order typed. A flag whose value is missing has none. */
  readonly given: readonly (readonly [name: string, value: string | undefined])[];
  /** The first word that looks like a flag and is none. */
  readonly unknown?: string;
}

/** The flags of every command and game, by their names with dashes. */
export function allFlags(games: readonly CommandGame[]): Map<string, Flag> {
  const ofGames = games.flatMap(({ cli }) => Object.values(cli.flags ?? {}));
  return new Map([GLOBAL_FLAGS, EVERY_GAME_FLAGS, ...ofGames].flat().map((flag) => [`--${flag.name}`, flag]));
}

/** Every flag is known at every place, so that any of them can come before or after the command. */
export function splitArguments(argv: readonly string[], games: readonly CommandGame[]): Arguments {
  const flags = allFlags(games);
  const given: [string, string | undefined][] = [];
  const parser = new Command().exitOverride().configureOutput({ outputError: () => {} });
  for (const { name, short, takes } of flags.values()) {
    parser.option(`${short ? `-${short}, ` : ''}--${name}${takes ? ' <value>' : ''}`);
    parser.on(`option:${name}`, (value: string = SWITCHED_ON) => {
      // In `--seed --json`, the value was forgotten. `--seed=--json` means it.
      const isForgotten = flags.has(value) && !argv.includes(`--${name}=${value}`);
      given.push([name, isForgotten ? undefined : value]);
    });
  }
  try {
    const { operands, unknown } = parser.parseOptions([...argv]);
    return { words: operands, given, unknown: unknown[0] };
  } catch (error) {
    if (!(error instanceof CommanderError) || error.code !== 'commander.optionMissingArgument') throw error;
    return { words: [], given: [...given, [String(argv.at(-1)).slice('--'.length), undefined]] };
  }
}
