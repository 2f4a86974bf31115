import type { Settings } from '../../storage/settings.js';
import { MAX_MISTAKES } from '../../storage/settings-reader.js';
import { MODIFIERS, parseKeyName } from './key-names.js';
import type { ActionIn, KeyedGame, KeyTable, SharedScope } from './key-table.js';
import { isPairScope, keyTables, splitAction } from './key-table.js';

/** A binding in the settings that could not be used. Its action keeps the preset's keys. */
export type KeyMistake =
  | { code: 'unknownAction'; action: string }
  | { code: 'unknownKey'; action: string; key: string }
  | { code: 'takenKey'; action: string; key: string; other: string };

export type KeySettings = Pick<Settings, 'keyPreset' | 'keys'>;

type Bindings = Map<string, readonly string[]>;

/** Which key does what: a preset, with the player's own bindings over it. */
export class Keymap {
  readonly mistakes: KeyMistake[] = [];
  readonly settings: KeySettings;
  readonly #games: readonly KeyedGame[];
  readonly #tables: Map<string, KeyTable>;
  readonly #keys: Bindings = new Map();
  readonly #rebound: ReadonlySet<string>;
  // These two are filled as they are asked for, since the first frame needs little of them.
  readonly #withSpare: Bindings = new Map();
  readonly #namesByKey = new Map<string, Map<string, string>>();

  constructor(settings: KeySettings, games: readonly KeyedGame[]) {
    this.settings = settings;
    this.#games = games;
    this.#tables = keyTables(games);
    for (const [scope, table] of this.#tables) {
      for (const [name, keys = []] of Object.entries({ ...table.arrows, ...table[settings.keyPreset] })) {
        this.#keys.set(`${scope}.${name}`, keys);
      }
    }
    const bindings = this.#readBindings(settings.keys);
    this.#bindAll(bindings);
    this.mistakes.splice(MAX_MISTAKES);
    this.#rebound = new Set(bindings.keys());
  }

  /** The menu's keys are not among them, so that a dialog can always be worked and closed. */
  get rebindableScopes(): string[] {
    return [...this.#tables.keys()].filter((scope) => scope !== 'menu');
  }

  /** The same preset, with other bindings over it. */
  withKeys(keys: Settings['keys']): Keymap {
    return new Keymap({ keyPreset: this.settings.keyPreset, keys }, this.#games);
  }

  actionsOf(scope: string): string[] {
    return this.#namesIn(scope).map((name) => `${scope}.${name}`);
  }

  /** Reads a rebindable action's name in any letter case. */
  parseAction(text: string): string | undefined {
    const [scope] = splitAction(text.toLowerCase());
    if (!this.rebindableScopes.includes(scope)) return undefined;
    return this.actionsOf(scope).find((action) => action.toLowerCase() === text.toLowerCase());
  }

  keysOf(action: string): readonly string[] {
    const known = this.#withSpare.get(action);
    if (known) return known;
    const keys = [...(this.#keys.get(action) ?? []), ...this.#spareKeysOf(action)];
    this.#withSpare.set(action, keys);
    return keys;
  }

  /** What a key does in a scope. */
  actionIn<Scope extends SharedScope>(scope: Scope, key: string): ActionIn<Scope> | undefined;
  actionIn(scope: string, key: string): string | undefined;
  actionIn(scope: string, key: string): string | undefined {
    const names =
      this.#namesByKey.get(scope) ??
      // Backwards, so that the first of two actions keeps a key.
      new Map(
        this.#namesIn(scope)
          .reverse()
          .flatMap((name) => this.keysOf(`${scope}.${name}`).map((each) => [each, name] as const)),
      );
    this.#namesByKey.set(scope, names);
    return names.get(key);
  }

  /** The other actions that `key` would also reach, were it bound to `action`. */
  rivals(action: string, key: string): string[] {
    const [scope] = splitAction(action);
    return [...this.#keys.keys()].filter(
      (other) =>
        other !== action && this.#keys.get(other)?.includes(key) && overlap(scope, splitAction(other)[0]),
    );
  }

  /** Whether a yielding key would hide no other use. A menu sees a key before the scopes that are always live. */
  isFreeFor(action: string, key: string): boolean {
    const hidden = action.startsWith('menu.') && (this.actionIn('app', key) ?? this.actionIn('game', key));
    return !hidden && this.rivals(action, key).length === 0;
  }

  /** The modifiers that are keys of their own while a scope is live. */
  modifiersBoundIn(scope: string): string[] {
    return MODIFIERS.filter((modifier) => this.isLiveIn(scope, modifier));
  }

  /** Whether a key does anything while a scope is live. */
  isLiveIn(scope: string, key: string): boolean {
    return [scope, 'game', 'app'].some((live) => this.actionIn(live, key) !== undefined);
  }

  /** Whether a game's control was moved to this key, by the preset or by the player. */
  isMoved(game: string, key: string): boolean {
    const name = this.actionIn(game, key);
    if (name === undefined || this.isYielding(`${game}.${name}`, key)) return false;
    return !this.#tables.get(game)?.arrows[name]?.includes(key);
  }

  isYielding(action: string, key: string): boolean {
    return this.keysOf(action).includes(key) && !this.#keys.get(action)?.includes(key);
  }

  /** Its yielding keys that nothing else has taken. */
  #spareKeysOf(action: string): readonly string[] {
    const [scope, name] = splitAction(action);
    const yielding = this.#rebound.has(action) ? [] : (this.#tables.get(scope)?.yielding?.[name] ?? []);
    return yielding.filter((key) => this.isFreeFor(action, key));
  }

  #namesIn(scope: string): string[] {
    return Object.keys(this.#tables.get(scope)?.arrows ?? {});
  }

  #readBindings(keys: Settings['keys']): Bindings {
    const bindings = new Map<string, string[]>();
    for (const [action, written] of Object.entries(keys)) {
      const known = this.parseAction(action);
      const key = written.find((text) => parseKeyName(text) === undefined);
      if (!known) this.mistakes.push({ code: 'unknownAction', action });
      else if (key !== undefined) this.mistakes.push({ code: 'unknownKey', action, key });
      else bindings.set(known, [...new Set(written.map(parseKeyName))] as string[]);
    }
    return bindings;
  }

  /** All at once, so that two actions can swap keys. Taking one back can uncover another clash. */
  #bindAll(bindings: Bindings): void {
    const preset = new Map(this.#keys);
    for (const [action, keys] of bindings) this.#keys.set(action, keys);
    for (let clash = this.#findClash(bindings); clash; clash = this.#findClash(bindings)) {
      this.mistakes.push({ code: 'takenKey', ...clash });
      this.#keys.set(clash.action, preset.get(clash.action) ?? []);
      bindings.delete(clash.action);
    }
  }

  #findClash(bindings: Bindings): { action: string; key: string; other: string } | undefined {
    for (const [action, keys] of [...bindings].reverse()) {
      for (const key of keys) {
        const [other] = this.rivals(action, key);
        if (other) return { action, key, other };
      }
    }
    return undefined;
  }
}

/** Whether one key press could reach both scopes. A pair's key goes no further than the pair. */
function overlap(one: string, other: string): boolean {
  const reaches = (wide: string, narrow: string): boolean =>
    wide === narrow || ((wide === 'app' || wide === 'game') && narrow !== 'menu' && !isPairScope(narrow));
  return reaches(one, other) || reaches(other, one);
}
