import type { Settings } from '../../storage/settings.js';
import { Keymap } from './keymap.js';
import { parseActionName, type RebindableAction } from './scopes.js';

type KeySettings = Pick<Settings, 'keyPreset' | 'keys'>;

/**
 * The bindings with `keys` given to `action`. Other actions lose those keys.
 * One left with none takes a key that `action` gave up, so nothing goes out of reach by accident.
 */
export function rebind(
  settings: KeySettings,
  action: RebindableAction,
  keys: readonly string[],
): Settings['keys'] {
  const keymap = new Keymap(settings);
  const written = Object.entries(settings.keys).map(
    ([name, own]) => [parseActionName(name) ?? name, own] as const,
  );
  const bindings = { ...Object.fromEntries(written), [action]: keys };
  const freed = keymap.keysOf(action).filter((key) => !keys.includes(key));
  for (const rival of new Set(keys.flatMap((key) => keymap.rivals(action, key)))) {
    bindings[rival] = keymap.keysOf(rival).filter((key) => !keys.includes(key));
    if (bindings[rival].length > 0) continue;
    const now = new Keymap({ ...settings, keys: bindings });
    bindings[rival] = freed.filter((key) => now.rivals(rival, key).length === 0).slice(0, 1);
  }
  return withoutPresetKeys({ ...settings, keys: bindings });
}

export function presetKeys({ keyPreset }: KeySettings, action: RebindableAction): readonly string[] {
  return new Keymap({ keyPreset, keys: {} }).keysOf(action);
}

/** What the preset gives anyway is not stored, so that it follows a change of preset. */
function withoutPresetKeys(settings: KeySettings): Settings['keys'] {
  const isOwn = ([action, keys]: [string, readonly string[]]): boolean =>
    keys.length === 0 || keys.join(' ') !== presetKeys(settings, action as RebindableAction).join(' ');
  return Object.fromEntries(Object.entries(settings.keys).filter(isOwn));
}
