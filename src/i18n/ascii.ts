const STAND_INS: Readonly<Record<string, string>> = {
  ' ': '\u00a0¿¡',
  '-': '─–—−▁▂',
  '=': '═━▃▄▀▅',
  '|': '│║┃▌▐',
  '+': '┌┐└┘╭╮╰╯├┤┬┴┼╔╗╚╝┏┓┗┛',
  '#': '█▓▆▇',
  ':': '░▒',
  '.': '·…',
  '<': '←◄‹',
  '>': '→►›',
  '^': '↑▲',
  v: '↓▼',
  x: '×',
  o: '○',
  '*': '●•★✓◆',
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
