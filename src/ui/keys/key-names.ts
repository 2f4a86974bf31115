export const MODIFIERS = ['ctrl', 'alt', 'shift'];

const NAMED_KEY =
  /^(left|right|up|down|home|end|pageup|pagedown|insert|delete|backspace|enter|tab|escape|space|f([1-9]|1[0-2]))$/;

const OTHER_SPELLINGS = new Map(
  Object.entries({
    control: 'ctrl',
    meta: 'alt',
    option: 'alt',
    esc: 'escape',
    return: 'enter',
    del: 'delete',
    ins: 'insert',
    pgup: 'pageup',
    pgdn: 'pagedown',
    spacebar: 'space',
    arrowleft: 'left',
    arrowright: 'right',
    arrowup: 'up',
    arrowdown: 'down',
    '←': 'left',
    '→': 'right',
    '↑': 'up',
    '↓': 'down',
  }),
);

/** The terminal layer keeps these for quit and suspend. */
const RESERVED = ['ctrl+c', 'ctrl+z'];

/** Reads a key as a person writes it (`Shift + Left`, `Esc`, `X`), giving the name that its events carry. */
export function parseKeyName(text: string): string | undefined {
  const written = text === ' ' ? 'space' : text.normalize('NFC').toLowerCase().replace(/\s+/g, '');
  const parts = written.split(/(?<=\w)[+-](?=.)/).map((part) => OTHER_SPELLINGS.get(part) ?? part);
  const key = parts.pop() ?? '';
  if (MODIFIERS.includes(key)) return parts.length === 0 ? key : undefined;
  const isNamed = NAMED_KEY.test(key);
  if (!isNamed && !/^[^\p{C}]$/u.test(key)) return undefined;
  if (!parts.every((part) => MODIFIERS.includes(part))) return undefined;
  // Shift cannot be told from Caps Lock on a character.
  if (!isNamed && parts.includes('shift')) return undefined;
  const name = [...MODIFIERS.filter((modifier) => parts.includes(modifier)), key].join('+');
  return RESERVED.includes(name) ? undefined : name;
}

/** A key as help and the footer show it. `words` has the labels that differ by language. */
export function keyLabel(name: string, words: Readonly<Record<string, string>>): string {
  const label = (part: string): string => {
    if (Object.hasOwn(words, part)) return words[part] as string;
    return part.length === 1 ? part : `${part.charAt(0).toUpperCase()}${part.slice(1)}`;
  };
  return name
    .split(/(?<=\w)\+(?=.)/)
    .map(label)
    .join('+');
}
