const MAX_QUOTED_LENGTH = 40;

// Controls, format characters (which can reorder a line), lone surrogates, and line separators.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Text from a player or a file, with everything that a terminal would obey spelled out instead. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
  });
}

/** Text from a player or a file, made safe and short enough to name in a message. */
export function quote(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return `"${printable(text.slice(0, MAX_QUOTED_LENGTH))}${isLong ? '...' : ''}"`;
}
