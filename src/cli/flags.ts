import type { CliHelp } from '../i18n/en/cli.js';
import type { Language } from '../i18n/language.js';
import { CLI_HELP } from '../i18n/messages.js';
import { RACE_TEXT } from '../i18n/race.js';

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  readonly short?: string;
  /** The kind of value that follows it, or in capitals how help shows that in every language. A switch has none. */
  readonly takes?: keyof CliHelp['values'] | Uppercase<string>;
  describe(language: Language): string;
}

/** The flags that were given, by name. A switch holds `SWITCHED_ON`. */
export type Flags = Readonly<Record<string, string | undefined>>;

export const SWITCHED_ON = 'on';

/** Makes flags from a table of what each is for. */
export function flagsDescribedBy<Name extends string>(
  table: (language: Language) => Readonly<Record<Name, string>>,
): (name: Name, takes?: Flag['takes']) => Flag {
  return (name, takes) => ({ name, takes, describe: (language) => table(language)[name] });
}

const flag = flagsDescribedBy((language) => ({
  ...CLI_HELP[language].global,
  ...CLI_HELP[language].everyGame,
  ...CLI_HELP[language].records,
  plain: CLI_HELP[language].commands.plain,
}));

export const GLOBAL_FLAGS: readonly Flag[] = [
  flag('json'),
  flag('lang', 'language'),
  flag('theme', 'name'),
  flag('ascii'),
  flag('no-color'),
  { ...flag('help'), short: 'h' },
  { ...flag('version'), short: 'V' },
];

export const EVERY_GAME_FLAGS: readonly Flag[] = [
  flag('seed', 'text'),
  flag('daily'),
  flag('date', 'date'),
  flag('moves', 'text'),
];

export const RACE_FLAG: Flag = {
  name: 'race',
  takes: 'file',
  describe: (language) => RACE_TEXT[language].flag,
};

export const PLAIN_FLAG: Flag = flag('plain');

export const RECORDS_FLAGS: readonly Flag[] = [flag('csv')];

export function namesOf(flags: readonly Flag[]): string[] {
  return flags.map(({ name }) => name);
}

/** The first of `names` that was given. */
export function firstGiven(flags: Flags, names: readonly string[]): string | undefined {
  return names.find((name) => flags[name] !== undefined);
}

/** The first of `names` that was given a value other than the one that `options` has for it. */
export function firstAtOdds(flags: Flags, names: readonly string[], options: object): string | undefined {
  const settled = new Map(Object.entries(options));
  return names.find((name) => {
    const typed = flags[name]?.trim().toLowerCase();
    return typed !== undefined && typed !== settled.get(name) && Number(typed) !== settled.get(name);
  });
}
