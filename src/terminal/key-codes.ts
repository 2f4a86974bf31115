type Table<Code extends PropertyKey> = Readonly<Partial<Record<Code, string>>>;

/** Keys with a name that arrive as a single character. */
export const CHARACTER_KEYS: Table<string> = {
  '\b': 'backspace',
  '\t': 'tab',
  '\n': 'enter',
  '\r': 'enter',
  '\x1b': 'escape',
  ' ': 'space',
  '\x7f': 'backspace',
};

/** By the last letter of a CSI or SS3 sequence. */
export const LETTER_KEYS: Table<string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
};

/** rxvt sends these after CSI for Shift, and after SS3 for Ctrl. */
export const RXVT_ARROWS: Table<string> = { a: 'up', b: 'down', c: 'right', d: 'left' };

/** After `CSI [`, on the Linux console. */
export const CONSOLE_KEYS: Table<string> = { A: 'f1', B: 'f2', C: 'f3', D: 'f4', E: 'f5' };

/** By the number in `CSI number ~`. */
export const NUMBERED_KEYS: Table<number> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
  15: 'f5',
  17: 'f6',
  18: 'f7',
  19: 'f8',
  20: 'f9',
  21: 'f10',
  23: 'f11',
  24: 'f12',
};

/** The kitty protocol numbers the keypad's keys in this order. */
export const FIRST_KEYPAD_CODE = 57_399;
export const KEYPAD_KEYS: readonly string[] = [
  ...'0123456789./*-+\r=,',
  ...'left right up down pageup pagedown home end insert delete'.split(' '),
];

/** The kitty protocol's codes for the left keys, and then the right. */
export const MODIFIER_KEYS: Table<number> = {
  57441: 'shift',
  57442: 'ctrl',
  57443: 'alt',
  57447: 'shift',
  57448: 'ctrl',
  57449: 'alt',
};

export const VIRTUAL_MODIFIERS: Table<number> = { 16: 'shift', 17: 'ctrl', 18: 'alt' };

/** By Windows' virtual-key code. */
export const VIRTUAL_KEYS: Table<number> = {
  8: 'backspace',
  9: 'tab',
  13: 'enter',
  27: 'escape',
  32: 'space',
  33: 'pageup',
  34: 'pagedown',
  35: 'end',
  36: 'home',
  37: 'left',
  38: 'up',
  39: 'right',
  40: 'down',
  45: 'insert',
  46: 'delete',
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [112 + index, `f${index + 1}`])),
};

/** Where Russian and other layouts put letters. The codes of digits and Latin letters are their ASCII. */
export const VIRTUAL_PUNCTUATION: Table<number> = {
  186: ';',
  188: ',',
  190: '.',
  191: '/',
  192: '`',
  219: '[',
  221: ']',
  222: "'",
};
