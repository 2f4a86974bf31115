export const THEME_NAMES = ['dark', 'light', 'colour-blind', 'high-contrast', 'monochrome'] as const;
export const KEY_PRESETS = ['arrows', 'vim', 'wasd'] as const;
export const LANGUAGE_CHOICES = ['auto', 'en', 'es'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];
export type KeyPreset = (typeof KEY_PRESETS)[number];

export interface Settings {
  language: (typeof LANGUAGE_CHOICES)[number];
  theme: ThemeName;
  animation: boolean;
  mouse: boolean;
  ghost: boolean;
  previews: number;
  /** Milliseconds before a held key repeats. */
  das: number;
  /** Milliseconds between repeats. 0 goes straight to the wall. */
  arr: number;
  /** Times gravity. 0 is instant. */
  softDrop: number;
  keyPreset: KeyPreset;
  /** The keys of each action that departs from the preset. */
  keys: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'auto',
  theme: 'dark',
  animation: true,
  mouse: true,
  ghost: true,
  previews: 5,
  das: 167,
  arr: 33,
  softDrop: 20,
  keyPreset: 'arrows',
  keys: {},
};

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as readonly (keyof Settings)[];

export const SETTING_RANGES: Record<'previews' | 'das' | 'arr' | 'softDrop', { min: number; max: number }> = {
  previews: { min: 0, max: 5 },
  das: { min: 0, max: 1000 },
  arr: { min: 0, max: 500 },
  softDrop: { min: 0, max: 100 },
};

export const SETTINGS_VERSION = 1;
