import { isAgainstFriend, type ReadonlyMatch } from '../engine/match.js';
import { friendInCells } from '../i18n/names.js';
import { RIVALS_TEXT } from '../i18n/rivals.js';
import type { Summary } from './game-ui.js';
import type { Preferences } from './preferences.js';

const TONES = { won: 'good', lost: 'bad', draw: 'accent' } as const;

/** How a game against a friend was decided, which a resignation keeps from its state. Undefined for any other. */
export function friendOutcome(
  { language, theme }: Preferences,
  { options, friend, ending, isResigned }: ReadonlyMatch,
): Pick<Summary, 'headline' | 'shout'> | undefined {
  if (!isAgainstFriend(options) || !ending || ending === 'ended') return undefined;
  const { headlines, resignations, shouts } = RIVALS_TEXT[language];
  const words = (isResigned ? resignations : headlines)[ending];
  const text = typeof words === 'string' ? words : words(friendInCells(friend?.name, language));
  const tone = TONES[ending];
  return { headline: { text, tone }, shout: { words: shouts[ending], colour: theme.colourOf(tone) } };
}
