import { parseArgs } from 'node:util';
import type { CommandGame } from './cli-game.js';
import {
  EVERY_GAME_FLAGS,
  type Flag,
  GLOBAL_FLAGS,
  PLAIN_FLAG,
  RACE_FLAG,
  RECORDS_FLAGS,
  SWITCHED_ON,
} from './flags.js';
import { HOST_FLAGS } from './friend-flags.js';

/** The command line cut into its parts, before any is judged: errors must wait for `--lang`. */
export interface Arguments {
  readonly words: readonly string[];
  /** In the order typed. A flag whose value is missing has none. */
  readonly given: readonly (readonly [name: string, value: string | undefined])[];
  /** The first word that looks like a flag and is none. */
  readonly unknown?: string;
}

const NEGATIVE_NUMBER = /^-\d*\.?\d+$/;

/** The flags of every command and game, by their names with dashes. */
export function allFlags(games: readonly CommandGame[]): Map<string, Flag> {
  const ofGames = games.flatMap(({ cli }) => Object.values(cli.flags ?? {}));
  return new Map(
    [GLOBAL_FLAGS, EVERY_GAME_FLAGS, RECORDS_FLAGS, RACE_FLAG, PLAIN_FLAG, HOST_FLAGS, ...ofGames]
      .flat()
      .map((flag) => [`--${flag.name}`, flag]),
  );
}

/** Every flag is known at every place, so that any of them can come before or after the command. */
export function splitArguments(argv: readonly string[], games: readonly CommandGame[]): Arguments {
  const flags = allFlags(games);
  const options = Object.fromEntries(
    [...flags.values()].map(({ name, short, takes }) => [
      name,
      { type: takes ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const words: string[] = [];
  const given: [string, string | undefined][] = [];
  let firstUnknown: number | undefined;
  for (const token of parseArgs({ args: [...argv], options, strict: false, tokens: true }).tokens) {
    // The rest of a word such as `-shuffle` is not more flags.
    if (token.kind === 'option-terminator' || token.index === firstUnknown) continue;
    const typed = argv[token.index] as string;
    if (token.kind === 'positional' || NEGATIVE_NUMBER.test(typed)) {
      // A word after an unknown flag may be its value. Each digit of a number is a token.
      if (firstUnknown === undefined && (token.kind === 'positional' || token.rawName === typed.slice(0, 2)))
        words.push(typed);
      continue;
    }
    const flag = flags.get(`--${token.name}`);
    if (!flag || (!flag.takes && token.inlineValue)) firstUnknown ??= token.index;
    else if (!flag.takes) given.push([flag.name, SWITCHED_ON]);
    // In `--seed --json`, the value was forgotten. `--seed=--json` means it.
    else
      given.push([flag.name, !token.inlineValue && flags.has(token.value ?? '') ? undefined : token.value]);
  }
  return { words, given, unknown: firstUnknown === undefined ? undefined : argv[firstUnknown] };
}
