const MAX_EDITS = 2;
const TELLING_PREFIX = 3;

/** The choice that was most likely meant: the nearest in spelling, or else one that starts the same way. */
export function suggest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  const [nearest] = choices
    .filter((choice) => Math.abs(choice.length - word.length) <= MAX_EDITS)
    .map((choice) => ({ choice, edits: editDistance(word, choice) }))
    .filter(({ choice, edits }) => edits <= MAX_EDITS && edits < choice.length / 2)
    .sort((a, b) => a.edits - b.edits);
  if (nearest || word.length < TELLING_PREFIX) return nearest?.choice;
  return (
    choices.find((choice) => choice.startsWith(word)) ??
    choices.find((choice) => choice.startsWith(word.slice(0, TELLING_PREFIX)))
  );
}

/** Two neighbours swapped count as one edit, since that is the commonest slip. */
function editDistance(from: string, to: string): number {
  const table: number[][] = [];
  const at = (row: number, column: number): number => table[row]?.[column] ?? Math.max(row, column) + 1;
  for (let row = 0; row < from.length; row++) {
    const distances: number[] = [];
    table.push(distances);
    for (let column = 0; column < to.length; column++) {
      const isSwap = row > 0 && column > 0 && from[row] === to[column - 1] && from[row - 1] === to[column];
      distances.push(
        Math.min(
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          at(row - 1, column - 1) + (from[row] === to[column] ? 0 : 1),
          isSwap ? at(row - 2, column - 2) + 1 : Number.POSITIVE_INFINITY,
        ),
      );
    }
  }
  return at(from.length - 1, to.length - 1);
}
