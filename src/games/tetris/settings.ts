import type { Settings, SettingTable } from '../../storage/settings.js';
import { ownSettings } from '../../storage/settings.js';
import type { WellIndex } from './engine/state.js';

export const FAULT_ANSWERS = ['count', 'flag', 'restart'] as const;

export interface HandlingSettings {
  /** Milliseconds before a held key repeats. */
  readonly das: number;
  /** Milliseconds between repeats. 0 goes straight to the wall. */
  readonly arr: number;
  /** Times gravity. 0 is instant. */
  readonly softDrop: number;
}

/** Each of two people at one keyboard has a handling of their own: `das1`, `das2` and so on. */
type PairSettings = Readonly<Record<`${keyof HandlingSettings}${1 | 2}`, number>>;

export interface TetrisSettings extends HandlingSettings, PairSettings {
  readonly ghost: boolean;
  readonly previews: number;
  /** In a race. */
  readonly onFinesseFault: (typeof FAULT_ANSWERS)[number];
}

export const MAX_PREVIEWS = 5;

const HANDLING: SettingTable<HandlingSettings> = {
  das: { default: 167, allowed: { kind: 'range', min: 0, max: 1000 } },
  arr: { default: 33, allowed: { kind: 'range', min: 0, max: 500 }, isInstantAtZero: true },
  softDrop: { default: 20, allowed: { kind: 'range', min: 0, max: 100 }, isInstantAtZero: true },
};

const PAIR_HANDLING = Object.fromEntries(
  [1, 2].flatMap((player) =>
    Object.entries(HANDLING).map(([name, rule]) => [name + player, { ...rule, isUnwrittenAtDefault: true }]),
  ),
) as SettingTable<Record<string, number>> & SettingTable<PairSettings>;

export const TETRIS_SETTINGS: SettingTable<TetrisSettings> = {
  ghost: { default: true, allowed: { kind: 'switch' } },
  previews: { default: MAX_PREVIEWS, allowed: { kind: 'range', min: 0, max: MAX_PREVIEWS } },
  ...HANDLING,
  onFinesseFault: {
    default: 'count',
    allowed: { kind: 'choice', choices: FAULT_ANSWERS },
    isUnwrittenAtDefault: true,
  },
  ...PAIR_HANDLING,
};

export function settingsOf({ settings }: { readonly settings: Settings }): TetrisSettings {
  return ownSettings(TETRIS_SETTINGS, settings);
}

/** The handling of one of two people. */
export function seatHandlingOf(holder: { readonly settings: Settings }, well: WellIndex): HandlingSettings {
  const { das1, arr1, softDrop1, das2, arr2, softDrop2 } = settingsOf(holder);
  return well === 0
    ? { das: das1, arr: arr1, softDrop: softDrop1 }
    : { das: das2, arr: arr2, softDrop: softDrop2 };
}
