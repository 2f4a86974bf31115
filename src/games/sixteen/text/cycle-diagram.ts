/** The corner of a board through the four moves that cycle three tiles. It reads the same in every language. */
export const CYCLE_DIAGRAM = [
  '               R2         U2         L2         D2',
  '    1 2 3      1 2 3      1 5 3      1 5 3      1 2 3',
  '    5 8 6      6 5 8      6 4 8      4 8 6      4 5 6',
  '    7 4 9      7 4 9      7 2 9      7 2 9      7 8 9',
].join('\n');
