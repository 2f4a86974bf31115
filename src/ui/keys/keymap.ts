import type { Settings } from '../../storage/settings.js';
import { parseKeyName } from './key-names.js';
import type { KeyTable } from './key-table.js';
import {
  type Action,
  type ActionIn,
  KEY_TABLES,
  overlap,
  parseActionName,
  type RebindableAction,
  type Scope,
  splitAction,
} from './scopes.js';

/** A binding in the settings that could not be used. Its action keeps the preset's keys. */
export type KeyMistake =
  | { code: 'unknownAction'; action: string }
  | { code: 'unknownKey'; action: string; key: string }
  | { code: 'takenKey'; action: string; key: string; other: Action };

/** Which key does what: a preset, with the player's own bindings over it. */
export class Keymap {
  readonly mistakes: KeyMistake[] = [];
  readonly #keys = new Map<Action, readonly string[]>();

  constructor({ keyPreset, keys }: Pick<Settings, 'keyPreset' | 'keys'>) {
    for (const scope of Object.keys(KEY_TABLES) as Scope[]) {
      const table: KeyTable<string> = KEY_TABLES[scope];
      for (const [name, names] of Object.entries({ ...table.arrows, ...table[keyPreset] })) {
        this.#keys.set(`${scope}.${name}` as Action, names ?? []);
      }
    }
    this.#bindAll(this.#readBindings(keys));
  }

  keysOf(action: Action): readonly string[] {
    return this.#keys.get(action) ?? [];
  }

  /** What a key does in a scope. */
  actionIn<Name extends Scope>(scope: Name, key: string): ActionIn<Name> | undefined {
    const names = Object.keys(KEY_TABLES[scope].arrows) as ActionIn<Name>[];
    return names.find((name) => this.keysOf(`${scope}.${name}` as Action).includes(key));
  }

  /** The other actions that `key` would also reach, were it bound to `action`. */
  rivals(action: Action, key: string): Action[] {
    const [scope] = splitAction(action);
    return [...this.#keys]
      .filter(
        ([other, keys]) => other !== action && keys.includes(key) && overlap(scope, splitAction(other)[0]),
      )
      .map(([other]) => other);
  }

  #readBindings(keys: Settings['keys']): Map<RebindableAction, string[]> {
    const bindings = new Map<RebindableAction, string[]>();
    for (const [action, written] of Object.entries(keys)) {
      const known = parseActionName(action);
      const key = written.find((text) => parseKeyName(text) === undefined);
      if (!known) this.mistakes.push({ code: 'unknownAction', action });
      else if (key !== undefined) this.mistakes.push({ code: 'unknownKey', action, key });
      else bindings.set(known, written.map(parseKeyName) as string[]);
    }
    return bindings;
  }

  /** All at once, so that two actions can swap keys. Taking one back can uncover another clash. */
  #bindAll(bindings: Map<RebindableAction, string[]>): void {
    const preset = new Map(this.#keys);
    for (const [action, keys] of bindings) this.#keys.set(action, keys);
    for (let clash = this.#findClash(bindings); clash; clash = this.#findClash(bindings)) {
      this.mistakes.push({ code: 'takenKey', ...clash });
      this.#keys.set(clash.action, preset.get(clash.action) ?? []);
      bindings.delete(clash.action);
    }
  }

  #findClash(
    bindings: Map<RebindableAction, string[]>,
  ): { action: RebindableAction; key: string; other: Action } | undefined {
    for (const [action, keys] of [...bindings].reverse()) {
      for (const key of keys) {
        const [other] = this.rivals(action, key);
        if (other) return { action, key, other };
      }
    }
    return undefined;
  }
}
