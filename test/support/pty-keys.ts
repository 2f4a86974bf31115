// The bytes that a terminal sends for a key, by the names that keymaps use.

export type KeyPhase = 'press' | 'repeat' | 'release';

const LETTERS = { up: 'A', down: 'B', right: 'C', left: 'D', end: 'F', home: 'H', f1: 'P', f2: 'Q', f4: 'S' };
// biome-ignore format: a table
const NUMBERS = {
  insert: 2, delete: 3, pageup: 5, pagedown: 6,
  f3: 13, f5: 15, f6: 17, f7: 18, f8: 19, f9: 20, f10: 21, f11: 23, f12: 24,
};
const CHARACTERS = { backspace: '\x7f', enter: '\r', tab: '\t', escape: '\x1b', space: ' ' };
const MODIFIER_CODES = { shift: 57441, ctrl: 57442, alt: 57443 };
const PHASE_SUFFIXES = { press: '', repeat: ':2', release: ':3' };

function parse(name: string) {
  const [, ctrl, alt, shift, key = ''] = /^(ctrl\+)?(alt\+)?(shift\+)?(.+)$/.exec(name) ?? [];
  const character: string = CHARACTERS[key] ?? key;
  if (!LETTERS[key] && !NUMBERS[key] && [...character].length !== 1)
    throw new Error(`no key is named ${name}`);
  return { key, character, ctrl, alt, modifiers: 1 + (shift ? 1 : 0) + (alt ? 2 : 0) + (ctrl ? 4 : 0) };
}

/** As xterm sends it. */
export function legacyKey(name: string): string {
  const { key, character, ctrl, alt, modifiers } = parse(name);
  if (name === 'shift+tab') return '\x1b[Z';
  if (LETTERS[key]) {
    if (modifiers > 1) return `\x1b[1;${modifiers}${LETTERS[key]}`;
    return `\x1b${key.startsWith('f') ? 'O' : '['}${LETTERS[key]}`;
  }
  if (NUMBERS[key]) return `\x1b[${NUMBERS[key]}${modifiers > 1 ? `;${modifiers}` : ''}~`;
  return (alt ? '\x1b' : '') + (ctrl ? String.fromCharCode(character.charCodeAt(0) & 0x1f) : character);
}

/** As Windows sends it in mode 9001. `state` is 1 or 2 for Alt, 4 or 8 for Ctrl, and 16 for Shift. */
export function keyRecord(virtualKey: number, typed = '', { isDown = true, state = 0 } = {}): string {
  return `\x1b[${virtualKey};0;${typed.charCodeAt(0) || 0};${Number(isDown)};${state};1_`;
}

/** Text that no key typed, as Windows sends it in mode 9001. */
export function textRecords(text: string): string {
  return text.replace(/./gs, (unit) => keyRecord(0, unit));
}

/** As the kitty keyboard protocol sends it. */
export function kittyKey(name: string, phase: KeyPhase): string {
  if (MODIFIER_CODES[name]) return `\x1b[${MODIFIER_CODES[name]};1${PHASE_SUFFIXES[phase]}u`;
  const { key, character, modifiers } = parse(name);
  const isCapital = character !== character.toLowerCase();
  const state = `${modifiers + (isCapital ? 1 : 0)}${PHASE_SUFFIXES[phase]}`;
  if (LETTERS[key]) return `\x1b[1;${state}${LETTERS[key]}`;
  if (NUMBERS[key]) return `\x1b[${NUMBERS[key]};${state}~`;
  return `\x1b[${character.toLowerCase().codePointAt(0)};${state}u`;
}
