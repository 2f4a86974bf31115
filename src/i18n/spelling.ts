import editDistance from 'damerau-levenshtein';

const MAX_EDITS = 2;
const TELLING_PREFIX = 3;

/** The form in which `softDrop`, `soft_drop` and `Soft Drop` are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The choice that was most likely meant: the nearest in spelling, or else one that starts the same way. */
export function suggest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  const [nearest] = choices
    .filter((choice) => Math.abs(choice.length - word.length) <= MAX_EDITS)
    .map((choice) => ({ choice, edits: editDistance(word, choice.toLowerCase()).steps }))
    .filter(({ choice, edits }) => edits <= MAX_EDITS && edits < choice.length / 2)
    .sort((a, b) => a.edits - b.edits);
  if (nearest || word.length < TELLING_PREFIX) return nearest?.choice;
  return (
    choices.find((choice) => choice.startsWith(word)) ??
    choices.find((choice) => choice.startsWith(word.slice(0, TELLING_PREFIX)))
  );
}
