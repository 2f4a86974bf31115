const MAX_QUOTED_LENGTH = 40;

/** Text from a player or a file, with everything that a terminal would obey spelled out instead. */
export function printable(text: string): string {
  // Controls, format characters (which can reorder a line), lone surrogates, and line separators.
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
  });
}

/** Text from a player or a file, made safe and short enough to name in a message. */
export function quote(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return `"${printable(text.slice(0, MAX_QUOTED_LENGTH))}${isLong ? '...' : ''}"`;
}

/** As `quote`, but from near where the text parts from `other`, if that would be out of sight. */
export function quoteApart(text: string, other: string): string {
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  return quote(same < MAX_QUOTED_LENGTH ? text : `...${text.slice(same - MAX_QUOTED_LENGTH / 2)}`);
}

/** Stands in the cell that a wide character spills into. It is a noncharacter, so no text has it. */
export const SECOND_CELL = '\uffff';

// Kana, Han, Hangul and full-width forms, which every terminal gives two cells.
const EAST_ASIAN =
  /^[\u3001-\u3029\u3041-\u3096\u30a0-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60]$/;

/** Whether a character is drawn over two cells. */
export function isWide(character: string): boolean {
  return (
    EAST_ASIAN.test(character) ||
    /^(?!\p{RI})(\p{Emoji_Presentation}|\p{Unified_Ideograph})$/u.test(character)
  );
}

const STAND_INS: Readonly<Record<string, string>> = {
  ' ': '\u00a0¿¡',
  '-': '─–—−▁▂',
  '=': '═━▃▄▀▅',
  '|': '│║┃▌▐',
  '+': '┌┐└┘╭╮╰╯├┤┬┴┼╔╗╚╝┏┓┗┛',
  '#': '█▓▆▇',
  ':': '░▒',
  '.': '·…▗',
  "'": '▘',
  '<': '←◄‹',
  '>': '→►›',
  '^': '↑▲',
  v: '↓▼',
  x: '×',
  o: '○',
  '*': '●•★✓',
  '@': '◆',
  '"': '«»“”',
};

const ASCII_OF = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, others]) => [...others].map((other) => [other, ascii] as const)),
);

/** The nearest ASCII to a text, for a terminal without UTF-8. Each character gives one, so columns stay lined up. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => {
    const unaccented = character.normalize('NFD').charAt(0);
    return ASCII_OF.get(character) ?? (unaccented <= '~' ? unaccented : '?');
  });
}

/** Breaks text into lines of at most `width`, at spaces where it can. */
export function wrapText(text: string, width: number): string[] {
  const limit = Math.max(1, width);
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph;
    while (rest.length > limit) {
      const space = rest.lastIndexOf(' ', limit);
      // A list of numbers must still read the same when its lines are pasted back.
      const cut =
        space > 0 ? space : rest.lastIndexOf(',', limit - 1) + 1 || wholeCells(rest, limit) || limit;
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut).trimStart();
    }
    return [...lines, rest];
  });
}

export function shorten(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, wholeCells(text, Math.max(0, width - 1)))}…` : text;
}

/** `count`, or one less where that would cut a wide character in two. */
function wholeCells(text: string, count: number): number {
  return count - Number(text[count] === SECOND_CELL || (text.codePointAt(count - 1) ?? 0) > 0xffff);
}
