export const SHAPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;

export type Shape = (typeof SHAPES)[number];

/** Quarter turns clockwise from the spawn position. */
export type Rotation = 0 | 1 | 2 | 3;

export const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3];

/** A column and a row, from 0 at the top left. */
export type Point = readonly [x: number, y: number];

/** `x` and `y` are the top left of the square box that the piece turns in. */
export interface Piece {
  readonly shape: Shape;
  readonly rotation: Rotation;
  /** Named by the piece that usually wears it. */
  readonly colour: Shape;
  readonly x: number;
  readonly y: number;
}

const PICTURES: Record<Shape, readonly string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

const CELLS = Object.fromEntries(SHAPES.map((shape) => [shape, allRotations(PICTURES[shape])])) as Record<
  Shape,
  Record<Rotation, readonly Point[]>
>;

function allRotations(picture: readonly string[]): Record<Rotation, readonly Point[]> {
  const turn = (cells: readonly Point[]): Point[] =>
    inReadingOrder(cells.map(([x, y]) => [picture.length - 1 - y, x]));
  const spawn = picture.flatMap((row, y) =>
    [...row].flatMap((cell, x): Point[] => (cell === '#' ? [[x, y]] : [])),
  );
  return [spawn, turn(spawn), turn(turn(spawn)), turn(turn(turn(spawn)))];
}

export function boxSize(shape: Shape): number {
  return PICTURES[shape].length;
}

/** A shape's four cells within its box, in reading order. */
export function shapeCells(shape: Shape, rotation: Rotation): readonly Point[] {
  return CELLS[shape][rotation];
}

/** A piece's four cells on the board, in reading order. */
export function pieceCells(piece: Piece): Point[] {
  return shapeCells(piece.shape, piece.rotation).map((cell) => [piece.x + cell[0], piece.y + cell[1]]);
}

export function inReadingOrder(cells: readonly Point[]): Point[] {
  return cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function hasCell(cells: readonly Point[], [x, y]: Point): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

export function isSameCells(some: readonly Point[], others: readonly Point[]): boolean {
  return some.length === others.length && some.every((cell) => hasCell(others, cell));
}

export function bottomRow(piece: Piece): number {
  return piece.y + (shapeCells(piece.shape, piece.rotation)[3] as Point)[1];
}

export function moved(piece: Piece, dx: number, dy: number, rotation: Rotation = piece.rotation): Piece {
  return { shape: piece.shape, rotation, colour: piece.colour, x: piece.x + dx, y: piece.y + dy };
}
