import type { NamedGame } from '../i18n/game-text.js';
import { LANGUAGES } from '../i18n/language.js';
import type { AllowedValues } from './problem.js';

export const THEME_NAMES = ['dark', 'light', 'colour-blind', 'high-contrast', 'monochrome'] as const;
export const KEY_PRESETS = ['arrows', 'vim', 'wasd'] as const;
export const GRAPHICS_CHOICES = ['auto', 'pixels', '24-bit', '256', '16', 'none', 'ascii'] as const;
export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;

export const SETTINGS_VERSION = 1;

export type ThemeName = (typeof THEME_NAMES)[number];
export type KeyPreset = (typeof KEY_PRESETS)[number];

export interface SharedSettings {
  language: (typeof LANGUAGE_CHOICES)[number];
  theme: ThemeName;
  graphics: (typeof GRAPHICS_CHOICES)[number];
  animation: boolean;
  mouse: boolean;
  /** Milliseconds of count before a real-time game opens. */
  countdown: number;
  /** What a friend on another machine sees. */
  name: string;
  keyPreset: KeyPreset;
  /** The keys of each action that departs from the preset. */
  keys: Readonly<Record<string, readonly string[]>>;
}

/** The games' own settings stand beside the shared ones, under flat names. */
export interface Settings extends SharedSettings {
  readonly [name: string]: unknown;
}

export interface Setting<Value = unknown> {
  readonly default: Value;
  readonly allowed: AllowedValues;
  /** Where 0 means at once, the word that Options shows for it is read too. */
  readonly isInstantAtZero?: boolean;
  /** Earlier versions do not know it, and would report it as a mistake. */
  readonly isUnwrittenAtDefault?: boolean;
}

export type SettingTable<Values = Record<string, unknown>> = {
  readonly [Name in keyof Values]: Setting<Values[Name]>;
};

export interface StoredGame extends NamedGame {
  readonly settings?: SettingTable;
}

const SHARED: SettingTable<SharedSettings> = {
  language: { default: 'auto', allowed: { kind: 'choice', choices: LANGUAGE_CHOICES } },
  theme: { default: 'dark', allowed: { kind: 'choice', choices: THEME_NAMES } },
  graphics: {
    default: 'auto',
    allowed: { kind: 'choice', choices: GRAPHICS_CHOICES },
    isUnwrittenAtDefault: true,
  },
  animation: { default: true, allowed: { kind: 'switch' } },
  mouse: { default: true, allowed: { kind: 'switch' } },
  countdown: { default: 1200, allowed: { kind: 'range', min: 0, max: 3000 }, isUnwrittenAtDefault: true },
  name: { default: '', allowed: { kind: 'name' }, isUnwrittenAtDefault: true },
  keyPreset: { default: 'arrows', allowed: { kind: 'choice', choices: KEY_PRESETS } },
  keys: { default: {}, allowed: { kind: 'keyTable' } },
};

/** Every setting, in the order of a new file. */
export function settingTable(games: readonly StoredGame[]): SettingTable {
  const { keyPreset, keys, ...first } = SHARED;
  return Object.assign(first, ...games.map(({ settings }) => settings), { keyPreset, keys });
}

export function defaultSettings(table: SettingTable): Settings {
  return Object.fromEntries(
    Object.entries(table).map(([name, setting]) => [name, setting.default]),
  ) as Settings;
}

/** A game's own settings. They were checked against its table when they were read. */
export function ownSettings<Values>(_table: SettingTable<Values>, settings: Settings): Values {
  return settings as Values;
}
