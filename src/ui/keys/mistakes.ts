import { quote } from '../../i18n/quote.js';
import type { Preferences } from '../preferences.js';
import type { KeyMistake } from './keymap.js';

export function explainKeyMistake({ text }: Preferences, mistake: KeyMistake): string {
  const { mistakes } = text.keys;
  const action = quote(mistake.action);
  if (mistake.code === 'unknownAction') return mistakes.unknownAction(action);
  if (mistake.code === 'unknownKey') return mistakes.unknownKey(action, quote(mistake.key));
  return mistakes.takenKey(action, quote(mistake.key), quote(mistake.other));
}
