import type { KeyPreset } from '../../storage/settings.js';

type Keys<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** The keys of a group of actions: the arrows preset in full, and what each other preset changes. */
export type KeyTable<Action extends string> = { readonly arrows: Keys<Action> } & {
  readonly [Preset in Exclude<KeyPreset, 'arrows'>]?: Partial<Keys<NoInfer<Action>>>;
};

export function keyTable<Action extends string>(table: KeyTable<Action>): KeyTable<Action> {
  return table;
}

export type ActionOf<Table extends { arrows: object }> = keyof Table['arrows'] & string;
