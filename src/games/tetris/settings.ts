import type { Settings, SettingTable } from '../../storage/settings.js';
import { ownSettings } from '../../storage/settings.js';

export const FAULT_ANSWERS = ['count', 'flag', 'restart'] as const;

export interface TetrisSettings {
  readonly ghost: boolean;
  readonly previews: number;
  /** Milliseconds before a held key repeats. */
  readonly das: number;
  /** Milliseconds between repeats. 0 goes straight to the wall. */
  readonly arr: number;
  /** Times gravity. 0 is instant. */
  readonly softDrop: number;
  /** In a race. */
  readonly onFinesseFault: (typeof FAULT_ANSWERS)[number];
}

export const MAX_PREVIEWS = 5;

export const TETRIS_SETTINGS: SettingTable<TetrisSettings> = {
  ghost: { default: true, allowed: { kind: 'switch' } },
  previews: { default: MAX_PREVIEWS, allowed: { kind: 'range', min: 0, max: MAX_PREVIEWS } },
  das: { default: 167, allowed: { kind: 'range', min: 0, max: 1000 } },
  arr: { default: 33, allowed: { kind: 'range', min: 0, max: 500 }, isInstantAtZero: true },
  softDrop: { default: 20, allowed: { kind: 'range', min: 0, max: 100 }, isInstantAtZero: true },
  onFinesseFault: {
    default: 'count',
    allowed: { kind: 'choice', choices: FAULT_ANSWERS },
    isUnwrittenAtDefault: true,
  },
};

export function settingsOf({ settings }: { readonly settings: Settings }): TetrisSettings {
  return ownSettings(TETRIS_SETTINGS, settings);
}
