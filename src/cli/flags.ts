import type { CliHelp } from '../i18n/en/cli-help.js';

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  readonly short?: string;
  /** What kind of value follows it. A switch has none. */
  readonly takes?: keyof CliHelp['values'];
  describe(help: CliHelp): string;
}

/** The flags that were given, by name. A switch holds `SWITCHED_ON`. */
export type Flags = Readonly<Record<string, string | undefined>>;

export const SWITCHED_ON = 'on';

export const GLOBAL_FLAGS: readonly Flag[] = [
  { name: 'json', describe: (help) => help.global.json },
  { name: 'lang', takes: 'language', describe: (help) => help.global.lang },
  { name: 'theme', takes: 'name', describe: (help) => help.global.theme },
  { name: 'ascii', describe: (help) => help.global.ascii },
  { name: 'no-color', describe: (help) => help.global.noColor },
  { name: 'help', short: 'h', describe: (help) => help.global.help },
  { name: 'version', short: 'V', describe: (help) => help.global.version },
];

export const EVERY_GAME_FLAGS: readonly Flag[] = [
  { name: 'seed', takes: 'text', describe: (help) => help.everyGame.seed },
  { name: 'daily', describe: (help) => help.everyGame.daily },
  { name: 'moves', takes: 'text', describe: (help) => help.everyGame.moves },
];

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
