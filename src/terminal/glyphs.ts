// Latin-1, dashes, quotes, arrows, operators, box drawing, blocks, shapes and two marks.
const COMMON = /^[\u00a1-\u00ac\u00ae-\u00ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc★✓]$/;
// Terminals disagree about the width of anything beyond alphabets, punctuation and drawing symbols.
const NARROW_BLOCKS = /^[\u0020-\u10ff\u1e00-\u2328\u232b-\u262f\u2638-\u2689\u2690-\u2bff]$/;

function isPlainAscii(character: string): boolean {
  return character.length === 1 && character >= ' ' && character <= '~';
}

function isNarrow(character: string): boolean {
  // Unicode property classes take milliseconds to compile, so the first frame must not need them.
  if (COMMON.test(character)) return true;
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}\p{Zs}]/u.test(character);
  return isVisible && NARROW_BLOCKS.test(character) && !/\p{Emoji_Presentation}/u.test(character);
}

/** What to send for a cell, so that the cursor moves by exactly one column and nothing is obeyed. */
export function glyphFor(character: string, unicode: boolean): string {
  if (isPlainAscii(character)) return character;
  if (unicode) return isNarrow(character) ? character : '?';
  if (character === '¡') return '!';
  const unaccented = character.normalize('NFD').charAt(0);
  return /[a-z]/i.test(unaccented) ? unaccented : '?';
}
