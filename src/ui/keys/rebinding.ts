import type { Settings } from '../../storage/settings.js';
import type { Keymap } from './keymap.js';

/**
 * The bindings with `keys` given to `action`. Other actions lose those keys.
 * One left with none takes a key that `action` gave up, so nothing goes out of reach by accident.
 */
export function rebind(keymap: Keymap, action: string, keys: readonly string[]): Settings['keys'] {
  const written = Object.entries(keymap.settings.keys).map(
    ([name, own]) => [keymap.parseAction(name) ?? name, own] as const,
  );
  const bindings = { ...Object.fromEntries(written), [action]: keys };
  const freed = keymap.keysOf(action).filter((key) => !keys.includes(key));
  for (const rival of new Set(keys.flatMap((key) => keymap.rivals(action, key)))) {
    bindings[rival] = keymap.keysOf(rival).filter((key) => !keys.includes(key));
    if (bindings[rival].length > 0) continue;
    const now = keymap.withKeys(bindings);
    bindings[rival] = freed.filter((key) => now.rivals(rival, key).length === 0).slice(0, 1);
  }
  return withoutPresetKeys(keymap, bindings);
}

/** Without the yielding keys that the player has given to something else. */
export function presetKeys(keymap: Keymap, action: string): readonly string[] {
  const preset = keymap.withKeys({});
  return preset
    .keysOf(action)
    .filter((key) => !preset.isYielding(action, key) || keymap.isFreeFor(action, key));
}

/** What the preset gives anyway is not stored, so that it follows a change of preset. */
function withoutPresetKeys(keymap: Keymap, bindings: Settings['keys']): Settings['keys'] {
  const isOwn = ([action, keys]: [string, readonly string[]]): boolean =>
    keys.length === 0 || keys.join(' ') !== presetKeys(keymap, action).join(' ');
  return Object.fromEntries(Object.entries(bindings).filter(isOwn));
}
