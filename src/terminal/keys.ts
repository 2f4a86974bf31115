import type { KeyEvent } from './events.js';
import {
  CHARACTER_KEYS,
  CONSOLE_KEYS,
  FIRST_KEYPAD_CODE,
  KEYPAD_KEYS,
  LETTER_KEYS,
  MODIFIER_KEYS,
  NUMBERED_KEYS,
  RXVT_ARROWS,
} from './key-codes.js';
import { FIRST_NON_LATIN } from './layouts.js';

export const SHIFT = 1;
export const ALT = 2;
export const CTRL = 4;
/** Super, Hyper and Meta: shortcuts of the desktop, not of the game. */
const FOREIGN_MODIFIERS = 8 | 16 | 32;
const CAPS_LOCK = 64;

const PHASES = ['press', 'repeat', 'release'] as const;
const RXVT_SUFFIXES: Readonly<Record<string, number>> = { $: SHIFT, '^': CTRL, '@': CTRL | SHIFT };
/** Most terminals cannot report Shift on these, so none does here. */
const SHIFTLESS_KEYS = ['space', 'enter', 'backspace', 'escape'];

export interface Stroke {
  readonly modifiers: number;
  readonly phase: KeyEvent['phase'];
}

function press(modifiers: number): Stroke {
  return { modifiers, phase: 'press' };
}

function keyEvent(
  key: string,
  id: string,
  { modifiers, phase }: Stroke,
  text?: string,
): KeyEvent | undefined {
  if (modifiers & FOREIGN_MODIFIERS && phase !== 'release') return undefined;
  const name = `${modifiers & CTRL ? 'ctrl+' : ''}${modifiers & ALT ? 'alt+' : ''}${key}`;
  const types = text !== undefined && phase !== 'release' && !(modifiers & (CTRL | ALT));
  return types ? { type: 'key', phase, name, id, text } : { type: 'key', phase, name, id };
}

export function namedKey(key: string | undefined, stroke: Stroke): KeyEvent | undefined {
  if (key === undefined) return undefined;
  const isShifted = stroke.modifiers & SHIFT && !SHIFTLESS_KEYS.includes(key);
  return keyEvent(isShifted ? `shift+${key}` : key, key, stroke, key === 'space' ? ' ' : undefined);
}

function characterKey(character: string, stroke: Stroke): KeyEvent | undefined {
  if (character in CHARACTER_KEYS) return namedKey(CHARACTER_KEYS[character], stroke);
  if (!printableAt(character.codePointAt(0))) return undefined;
  const key = character.toLowerCase();
  return keyEvent(key, key, stroke, character);
}

/** The character with this code, unless it is a control or stands for a key such as Shift (private use). */
export function printableAt(code: number | undefined): string | undefined {
  if (!code || code < 0x20 || code > 0x10ffff) return undefined;
  if ((code >= 0x7f && code < 0xa0) || (code >= 0xd800 && code < 0xf900)) return undefined;
  return String.fromCodePoint(code);
}

/** A key that types `text`, from a terminal that says which key is in its place on a US layout. */
export function placedKey(
  text: string,
  usKey: string | undefined,
  id: string,
  stroke: Stroke,
): KeyEvent | undefined {
  const key = text.toLowerCase();
  const event = keyEvent(key, id, stroke, text);
  if (!event || !usKey) return event;
  // Latin letters go by what they type, or Dvorak and AZERTY would have their letters moved.
  const isForDigit = /\d/.test(usKey) && !/[a-z\d]/.test(key) && !(stroke.modifiers & SHIFT);
  const standsIn = isForDigit || key.charCodeAt(0) >= FIRST_NON_LATIN;
  return standsIn ? { ...event, usName: event.name.slice(0, -key.length) + usKey } : event;
}

/** A key that arrived as plain text, or as a control character. */
export function decodeCharacter(character: string, afterEscape: boolean): KeyEvent | undefined {
  const modifiers = afterEscape ? ALT : 0;
  const code = character.charCodeAt(0);
  if (code >= 0x20 || character in CHARACTER_KEYS) return characterKey(character, press(modifiers));
  return characterKey(code === 0 ? ' ' : String.fromCharCode(code + 0x40), press(modifiers | CTRL));
}

/** The kitty protocol: the key's code, then what it gives with Shift, then the key in its place on a US layout. */
function decodeKittyKey([code = 0, shiftedCode, baseCode]: number[], stroke: Stroke): KeyEvent | undefined {
  const modifier = MODIFIER_KEYS[code];
  if (modifier)
    return keyEvent(modifier, `key${code}`, { ...stroke, modifiers: stroke.modifiers & FOREIGN_MODIFIERS });
  const keypadKey = KEYPAD_KEYS[code - FIRST_KEYPAD_CODE];
  if (keypadKey) return keypadKey.length > 1 ? namedKey(keypadKey, stroke) : characterKey(keypadKey, stroke);
  if (code <= 0x20 || code === 0x7f) return namedKey(CHARACTER_KEYS[String.fromCharCode(code)], stroke);
  const plain = printableAt(code);
  if (!plain) return undefined;

  const isShifted = (stroke.modifiers & SHIFT) !== 0;
  const typed = (isShifted && printableAt(shiftedCode)) || plain;
  // Alacritty does not report Caps Lock: it sends the capital as the key's code.
  const isCapital = plain !== plain.toLowerCase() || isShifted !== ((stroke.modifiers & CAPS_LOCK) !== 0);
  const cased = isCapital ? typed.toUpperCase() : typed.toLowerCase();
  // The capital of ß is two letters, which no key types.
  const text = cased.toLowerCase() === typed.toLowerCase() ? cased : typed;
  const base = printableAt(baseCode)?.toLowerCase();
  return placedKey(text, base, (code >= FIRST_NON_LATIN && base) || plain.toLowerCase(), stroke);
}

function parseStroke(field: string | undefined): Stroke {
  const [modifiers, phase] = (field ?? '').split(':').map(Number);
  return { modifiers: (modifiers || 1) - 1, phase: PHASES[(phase || 1) - 1] ?? 'press' };
}

export function decodeCsiKey(parameters: string, final: string): KeyEvent | undefined {
  if (parameters === '[') return namedKey(CONSOLE_KEYS[final], press(0));
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  const [first = '', second, third] = parameters.split(';');
  const stroke = parseStroke(second);
  if (final === 'u') return decodeKittyKey(first.split(':').map(Number), stroke);
  // xterm's modifyOtherKeys, which tmux can be set to send.
  if (final === '~' && first === '27') return decodeKittyKey([Number(third ?? 0)], stroke);
  if (final === '~') return namedKey(NUMBERED_KEYS[Number(first)], stroke);
  const suffix = RXVT_SUFFIXES[final];
  if (suffix) return namedKey(NUMBERED_KEYS[Number(first)], press(suffix));
  // Any other number makes it a reply, such as the cursor's position.
  if (first !== '' && first !== '1') return undefined;
  if (final === 'Z') return namedKey('tab', { ...stroke, modifiers: stroke.modifiers | SHIFT });
  return namedKey(LETTER_KEYS[final], stroke) ?? namedKey(RXVT_ARROWS[final], press(SHIFT));
}

export function decodeSs3Key(parameters: string, final: string): KeyEvent | undefined {
  const stroke = parseStroke(parameters.split(';').at(-1));
  // In application mode the keypad sends its characters moved up by 64.
  if (/[Mj-y]/.test(final)) return characterKey(String.fromCharCode(final.charCodeAt(0) - 0x40), stroke);
  return namedKey(LETTER_KEYS[final], stroke) ?? namedKey(RXVT_ARROWS[final], press(CTRL));
}
