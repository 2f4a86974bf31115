import type { Messages } from '../../i18n/messages.js';
import { type ActionIn, type RebindableAction, type RebindableScope, splitAction } from './scopes.js';

/** The type makes the compiler check that every action has a name. */
function namesOfActions(text: Messages): {
  [Name in RebindableScope]: Readonly<Record<ActionIn<Name>, string>>;
} {
  return {
    ...text.keys.actions,
    tetris: text.tetris.actions,
    connect4: text.connect4.actions,
    sixteen: text.sixteen.actions,
  };
}

export function nameOfAction(text: Messages, action: RebindableAction): string {
  const [scope, name] = splitAction(action);
  const names: Readonly<Record<string, string>> = namesOfActions(text)[scope as RebindableScope];
  return names[name] as string;
}

export function nameOfScope(text: Messages, scope: RebindableScope): string {
  return { ...text.names.games, ...text.keys.scopes }[scope];
}
