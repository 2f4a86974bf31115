import { ok } from '../engine/result.js';
import type { CliMessages } from '../i18n/en/cli.js';
import { LANGUAGES, type Language, languageOfLocale } from '../i18n/language.js';
import { CLI_MESSAGES } from '../i18n/messages.js';
import { findPaths } from '../storage/paths.js';
import { readChoice } from '../storage/setting-values.js';
import type { Settings, SettingTable, ThemeName } from '../storage/settings.js';
import { defaultSettings, settingTable, THEME_NAMES } from '../storage/settings.js';
import { peekSettings } from '../storage/settings-reader.js';
import { type Capabilities, detectCapabilities } from '../terminal/capabilities.js';
import type { ArcadeGame } from '../ui/game-ui.js';
import type { Flags } from './flags.js';
import type { Host } from './output.js';
import { Output } from './output.js';
import { type Checked, choose } from './refusal.js';

/** One run of the program: its flags, and what follows from them, the environment and the settings. */
export interface CliContext {
  readonly host: Host;
  readonly games: readonly ArcadeGame[];
  readonly flags: Flags;
  /** What the flags alone chose. */
  readonly overrides: { readonly language?: Language; readonly theme?: ThemeName };
  readonly language: Language;
  readonly theme: ThemeName;
  readonly graphics: Settings['graphics'];
  readonly playerName: string;
  /** By the environment and the flags. The terminal has not been asked. */
  readonly capabilities: Capabilities;
  readonly text: CliMessages;
  readonly output: Output;
  readonly input: { isClaimed: boolean };
  /** Names the line of standard input that is being answered. */
  readonly line?: string;
}

/** A bad `--lang` or `--theme` is passed over here, so that `checkGlobalFlags` has a language to refuse it in. */
export function createContext(flags: Flags, host: Host, games: readonly ArcadeGame[]): CliContext {
  const { env } = host;
  const settings = settingsInForce(env, settingTable(games));
  const overrides = {
    language: readChoice(flags.lang ?? '', LANGUAGES),
    theme: readChoice(flags.theme ?? '', THEME_NAMES),
  };
  const language =
    overrides.language ?? (settings.language === 'auto' ? languageOfLocale(env) : settings.language);
  const detected = detectCapabilities(overrides.theme ? { ...env, NO_COLOR: undefined } : env);
  const capabilities = {
    ...(flags['no-color'] ? { colours: 0 as const } : detected),
    unicode: detected.unicode && !flags.ascii,
  };
  const text = CLI_MESSAGES[language];
  return {
    host,
    games,
    flags,
    overrides,
    language,
    theme: overrides.theme ?? settings.theme,
    graphics: settings.graphics,
    playerName: settings.name,
    capabilities,
    text,
    output: new Output(host, text, capabilities.unicode),
    input: { isClaimed: false },
  };
}

export function checkGlobalFlags({ flags: { lang, theme }, overrides, text }: CliContext): Checked<unknown> {
  const check = (flag: string, typed: string, choices: readonly string[]): Checked<string> =>
    choose(typed, choices, (guess) => text.notAChoice(`--${flag}`, typed, guess, choices));
  if (lang !== undefined && !overrides.language) return check('lang', lang, LANGUAGES);
  return theme !== undefined && !overrides.theme ? check('theme', theme, THEME_NAMES) : ok(undefined);
}

function settingsInForce(env: NodeJS.ProcessEnv, table: SettingTable): Settings {
  const file = peekSettings(findPaths(env).settings, table);
  return (file.ok && file.value?.settings) || defaultSettings(table);
}
