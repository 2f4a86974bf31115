import { findGame } from '../../engine/rule-book.js';
import type { KeysText } from '../../i18n/game-text.js';
import { quote } from '../../i18n/printable.js';
import type { Preferences } from '../preferences.js';
import type { ActionIn, SharedScope } from './key-table.js';
import { hotkeyOf, pairScopeOf, splitAction } from './key-table.js';
import type { KeyMistake } from './keymap.js';

/** What names a game's scope and its actions. */
function textOfScope({ games, language }: Preferences, scope: string): KeysText | undefined {
  const paired = games.find(({ rules }) => pairScopeOf(rules.name) === scope);
  return paired ? paired.text[language].pair : findGame(games, scope)?.text[language];
}

export function nameOfAction(preferences: Preferences, action: string): string {
  const { text, games, language } = preferences;
  const [scope, name] = splitAction(action);
  const tab = games.find((_, index) => hotkeyOf(index) === action);
  // The type makes the compiler check that every shared action has a name.
  const shared: Record<string, Readonly<Record<string, string>>> = text.keys.actions satisfies {
    [Scope in Exclude<SharedScope, 'menu'>]: Record<Exclude<ActionIn<Scope>, `game${number}`>, string>;
  };
  const names = textOfScope(preferences, scope)?.actions ?? shared[scope];
  return tab?.text[language].title ?? names?.[name] ?? action;
}

export function nameOfScope(preferences: Preferences, scope: string): string {
  const shared: Readonly<Record<string, string>> = preferences.text.keys.scopes;
  return textOfScope(preferences, scope)?.title ?? shared[scope] ?? scope;
}

export function explainKeyMistake({ text }: Preferences, mistake: KeyMistake): string {
  const { mistakes } = text.keys;
  const action = quote(mistake.action);
  if (mistake.code === 'unknownAction') return mistakes.unknownAction(action);
  if (mistake.code === 'unknownKey') return mistakes.unknownKey(action, quote(mistake.key));
  return mistakes.takenKey(action, quote(mistake.key), quote(mistake.other));
}
