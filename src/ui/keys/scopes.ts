import { GAME_NAMES } from '../../engine/games.js';
import { CONNECT4_KEYS } from '../../games/connect4/ui/keys.js';
import { SIXTEEN_KEYS } from '../../games/sixteen/ui/keys.js';
import { TETRIS_KEYS } from '../../games/tetris/ui/keys.js';
import type { ActionOf } from './key-table.js';
import { APP_KEYS, GAME_KEYS, MENU_KEYS, REPLAY_KEYS } from './shared-keys.js';

export const KEY_TABLES = {
  app: APP_KEYS,
  game: GAME_KEYS,
  replay: REPLAY_KEYS,
  menu: MENU_KEYS,
  tetris: TETRIS_KEYS,
  connect4: CONNECT4_KEYS,
  sixteen: SIXTEEN_KEYS,
};

/** A group of actions that are live together. */
export type Scope = keyof typeof KEY_TABLES;

export type ActionIn<Name extends Scope> = ActionOf<(typeof KEY_TABLES)[Name]>;

/** An action's full name, as `settings.json` has it: `tetris.hold`. */
export type Action = { [Name in Scope]: `${Name}.${ActionIn<Name>}` }[Scope];

export const REBINDABLE_SCOPES = [...GAME_NAMES, 'game', 'app', 'replay'] as const satisfies Scope[];

export type RebindableScope = (typeof REBINDABLE_SCOPES)[number];
export type RebindableAction = Exclude<Action, `menu.${string}`>;

export function actionsOf<Name extends Scope>(scope: Name): Extract<Action, `${Name}.${string}`>[] {
  return Object.keys(KEY_TABLES[scope].arrows).map((action) => `${scope}.${action}` as never);
}

export const REBINDABLE_ACTIONS: readonly RebindableAction[] = REBINDABLE_SCOPES.flatMap(actionsOf);

/** Reads an action's name in any letter case. */
export function parseActionName(text: string): RebindableAction | undefined {
  return REBINDABLE_ACTIONS.find((name) => name.toLowerCase() === text.toLowerCase());
}

export function splitAction(action: Action): [Scope, string] {
  return action.split('.') as [Scope, string];
}

/** Whether one key press could reach both scopes. */
export function overlap(one: Scope, other: Scope): boolean {
  const reaches = (wide: Scope, narrow: Scope): boolean =>
    wide === narrow || ((wide === 'app' || wide === 'game') && narrow !== 'menu');
  return reaches(one, other) || reaches(other, one);
}
