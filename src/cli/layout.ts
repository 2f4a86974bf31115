const GAP = '  ';

/** Lines up cells in columns. The columns listed in `rightAligned` hold figures. */
export function formatTable(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((widest, cells) => Math.max(widest, cells[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const pad = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((cells) => cells.map(pad).join(GAP).trimEnd());
}

/** Sets a panel to the right of a board, from its second line. The board's lines must be equally wide. */
export function withPanel(board: readonly string[], panel: readonly string[]): string[] {
  return board.map((line, index) => `${line}${GAP}${GAP}${panel[index - 1] ?? ''}`.trimEnd());
}
