import type { Listener } from '../../controller/lesson.js';
import { rememberLast } from '../draw/retained.js';
import type { Preferences } from '../preferences.js';
import { keyLabel } from './key-names.js';
import type { SharedAction } from './key-table.js';
import { splitAction } from './key-table.js';
import type { Keymap } from './keymap.js';

/** One entry of the footer. Clicking it presses `key`. */
export interface Hint {
  readonly keys: string;
  readonly label: string;
  readonly key?: string;
}

/** The `id` of a key that the mouse stands in for. */
export const MOUSE_KEY_ID = 'mouse';

const ARROW = /[←→↑↓]$/;

export function labelOfKey({ text, theme }: Preferences, key: string): string {
  // In ASCII a lone "v" or "<" would read as that character's own key.
  return keyLabel(
    key,
    theme.unicode ? { ...text.keys.words, left: '←', right: '→', up: '↑', down: '↓' } : text.keys.words,
  );
}

/** An action's keys that arrive in this terminal, and keep their modifiers. If none does, all of them: the player may know better. */
export function workingKeys({ keymap, swallowedKeys }: Preferences, action: string): readonly string[] {
  const keys = keymap.keysOf(action);
  const [scope] = splitAction(action);
  const stripped = keymap.modifiersBoundIn(scope).map((modifier) => `${modifier}+`);
  const working = keys.filter(
    (key) => !swallowedKeys?.test(key) && !stripped.some((prefix) => key.includes(prefix)),
  );
  return working.length > 0 ? working : keys;
}

/** A key for each action. Where one must do without its first key they all do, so as to read as one set. */
function leadingKeys(preferences: Preferences, actions: readonly string[]): string[] {
  const firsts = actions.flatMap((action) => preferences.keymap.keysOf(action).slice(0, 1));
  if (actions.every((action) => workingKeys(preferences, action)[0] === preferences.keymap.keysOf(action)[0]))
    return firsts;
  return actions.flatMap((action) => {
    const keys = workingKeys(preferences, action);
    return keys.find((key) => key.length === 1) ?? keys.slice(0, 1);
  });
}

/** The bars are painted with every frame, and a keymap lasts only as long as its language and theme. */
const labelCaches = new WeakMap<Keymap, Map<string, string>>();

/** One key for each action, with runs of arrows drawn together: `Shift+←→`. */
export function labelOfActions(preferences: Preferences, actions: readonly string[]): string {
  const { keymap } = preferences;
  const cache = labelCaches.get(keymap) ?? new Map<string, string>();
  labelCaches.set(keymap, cache);
  const name = actions.join();
  const label = cache.get(name) ?? joinKeys(preferences, leadingKeys(preferences, actions));
  cache.set(name, label);
  return label;
}

function joinKeys(preferences: Preferences, keys: readonly string[]): string {
  const labels = keys.map((key) => labelOfKey(preferences, key));
  const prefix = labels[0]?.replace(ARROW, '') ?? '';
  const isRun = labels.every((label) => ARROW.test(label) && label.slice(0, -1) === prefix);
  if (isRun) return `${prefix}${labels.map((label) => label.slice(-1)).join('')}`;
  const isAllArrows = keys.length === 4 && keys.every((key) => /\b(left|right|up|down)$/.test(key));
  if (isAllArrows) return `${labels[0]?.replace(/[^+]*$/, '')}${preferences.text.keys.arrows}`;
  return labels.join(labels.every((label) => label.length === 1) ? ' ' : '/');
}

function hintOfActions(preferences: Preferences, label: string, actions: readonly string[]): Hint {
  const [key] = actions.length === 1 ? preferences.keymap.keysOf(actions[0] as string) : [];
  return { keys: labelOfActions(preferences, actions), label, key };
}

export function keysFor(preferences: Preferences, ...actions: SharedAction[]): string {
  return labelOfActions(preferences, actions);
}

/** The player, for words that name their own keys. */
export function listenerOf({
  preferences,
  hasKeyRelease,
}: {
  preferences: Preferences;
  hasKeyRelease: boolean;
}): Listener {
  return {
    language: preferences.language,
    hasKeyRelease,
    keys: (...actions) => labelOfActions(preferences, actions),
  };
}

export function hint(preferences: Preferences, label: string, ...actions: SharedAction[]): Hint {
  return hintOfActions(preferences, label, actions);
}

/** One game's own keys, as the player has them now. */
export class GameKeys<Name extends string> {
  readonly #preferences: Preferences;
  readonly #game: string;

  constructor(preferences: Preferences, game: string) {
    this.#preferences = preferences;
    this.#game = game;
  }

  actionOf(key: string): Name | undefined {
    return this.#preferences.keymap.actionIn(this.#game, key) as Name | undefined;
  }

  label(...names: Name[]): string {
    return labelOfActions(this.#preferences, this.#inFull(names));
  }

  hint(label: string, ...names: Name[]): Hint {
    return hintOfActions(this.#preferences, label, this.#inFull(names));
  }

  #inFull(names: readonly Name[]): string[] {
    return names.map((name) => `${this.#game}.${name}`);
  }
}

/** For hints that every frame asks for. The preferences change in place, but every change brings a new keymap. */
export function rememberHints<Inputs extends readonly unknown[]>(
  make: (preferences: Preferences, ...inputs: Inputs) => Hint[],
): (preferences: Preferences, ...inputs: Inputs) => readonly Hint[] {
  const last = rememberLast((_keymap: Keymap, preferences: Preferences, ...inputs: Inputs) =>
    make(preferences, ...inputs),
  );
  return (preferences, ...inputs) => last(preferences.keymap, preferences, ...inputs);
}
