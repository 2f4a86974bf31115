import { MAX_NAME_LENGTH } from '../engine/recording.js';
import type { Language, Translated } from './language.js';
import { isWide, printable, SECOND_CELL } from './printable.js';

export const MAX_NAME_CELLS = 20;

const UNNAMED: Translated<string> = { en: 'Friend', es: 'Amigo' };

/** Whether a player's own name is short enough for a friend to see it whole. */
export function fitsName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && inCells(tidy(name)).length <= MAX_NAME_CELLS;
}

/** A friend's name as harmless text of at most 20 cells, for lines of output. The screen takes `friendInCells`. */
export function friendLabel(name: string | undefined, language: Language): string {
  const whole = tidy(name ?? '');
  const { length } = inCells(whole);
  if (length === 0) return UNNAMED[language];
  if (length <= MAX_NAME_CELLS) return whole;
  let kept = '';
  for (const character of whole) {
    if (inCells(kept + character).length >= MAX_NAME_CELLS) break;
    kept += character;
  }
  return `${kept}…`;
}

/** `friendLabel` for a canvas: its length is its width, which is what every layout goes by. */
export function friendInCells(name: string | undefined, language: Language): string {
  return inCells(friendLabel(name, language));
}

/** Text whose length is its width on a canvas. A mark that has no cell of its own is left out. */
export function inCells(text: string): string {
  const characters = [...text.normalize('NFC').replace(/[\p{Mn}\p{Me}]/gu, '')];
  return characters.map((each) => (each.length === 1 && isWide(each) ? each + SECOND_CELL : each)).join('');
}

function tidy(name: string): string {
  // Joiners, variation selectors and skin tones only restyle their neighbours, which terminals then measure differently.
  const plain = name.replace(/\p{Join_Control}|\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '');
  return printable(plain.normalize('NFC').replace(/\s+/g, ' ').trim());
}
