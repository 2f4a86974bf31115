// `pygames-tui/course`: the assignments' functions, under their own names and shapes. See docs/course.md.
// What a student reads, in an editor or in an error, is in the assignments' language.

import { range } from './engine/numbers.js';
import { below, pick } from './engine/random.js';
import * as sixteen from './games/sixteen/engine/board.js';
import { shuffleBoard } from './games/sixteen/engine/deal.js';
import * as tetris from './games/tetris/engine/board.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from './games/tetris/engine/board.js';
import {
  boxSize,
  type Piece,
  pieceCells,
  ROTATIONS,
  type Rotation,
  SHAPES,
  type Shape,
} from './games/tetris/engine/piece.js';
import { isList, isObject, isWhole, shown } from './library/arguments.js';

/** `tablero[fila][columna]`, con la fila de arriba primero. */
export type TableroSixteen = number[][];

/** `tablero[x][y]`: 10 listas de 20. Una celda es `'.'` si está vacía, y si no, un índice de `COLORES`. */
export type TableroTetris = ('.' | number)[][];

/** Una clave de `PIEZAS`. */
export type Forma = Shape;

export interface Pieza<Clave extends string = Forma> {
  forma: Clave;
  /** Un índice de `PIEZAS[forma]`. */
  rotacion: number;
  /** La columna de la esquina superior izquierda de su plantilla. */
  x: number;
  /** La fila de esa esquina. */
  y: number;
  /** Un índice de `COLORES`. */
  color: number;
}

type Grid<Cell> = readonly (readonly Cell[])[];

const TEMPLATE_SIZE = 5;
const EMPTY = '.';
const FILLED = 'O';

/** A shape's other turns only repeat these. */
const DISTINCT_ROTATIONS: Readonly<Record<Shape, number>> = { I: 2, J: 4, L: 4, O: 1, S: 2, T: 4, Z: 2 };

/** Las rotaciones de cada forma, en sentido horario. `PIEZAS[forma][rotacion][y][x]` es `'O'` o `'.'`, en 5×5. */
export const PIEZAS = Object.fromEntries(
  SHAPES.map((shape) => [
    shape,
    ROTATIONS.slice(0, DISTINCT_ROTATIONS[shape]).map((rotation) => template(shape, rotation)),
  ]),
) as Readonly<Record<Forma, string[][]>>;

/** Rojo, verde y azul, de 0 a 255. */
export const COLORES: readonly (readonly [rojo: number, verde: number, azul: number])[] = [
  [0, 200, 220],
  [50, 90, 230],
  [240, 150, 30],
  [240, 210, 40],
  [70, 190, 80],
  [170, 80, 210],
  [225, 60, 60],
];

/** Un tablero ordenado de Sixteen. Cada lado va de 2 a 9. */
export function crear_tablero(n_filas: number, n_columnas: number): TableroSixteen {
  for (const [name, side] of Object.entries({ n_filas, n_columnas })) {
    checkWhole(name, side, sixteen.MIN_SIDE, sixteen.MAX_SIDE);
  }
  return sixteen.createBoard(n_filas, n_columnas);
}

/** Rota una fila, contada desde 0, en el mismo tablero. Si no existe, devuelve `false` y no cambia nada. */
export function rotar_izquierda(tablero: TableroSixteen, fila: number): boolean {
  return sixteen.rotateLeft(writable(checkSixteen(tablero)), fila);
}

/** Como `rotar_izquierda`, hacia la derecha. */
export function rotar_derecha(tablero: TableroSixteen, fila: number): boolean {
  return sixteen.rotateRight(writable(checkSixteen(tablero)), fila);
}

/** Rota una columna, contada desde 0, en el mismo tablero. Si no existe, devuelve `false` y no cambia nada. */
export function rotar_arriba(tablero: TableroSixteen, columna: number): boolean {
  return sixteen.rotateUp(writable(checkSixteen(tablero)), columna);
}

/** Como `rotar_arriba`, hacia abajo. */
export function rotar_abajo(tablero: TableroSixteen, columna: number): boolean {
  return sixteen.rotateDown(writable(checkSixteen(tablero)), columna);
}

/** Mezcla el mismo tablero con rotaciones al azar. Nunca queda ordenado, y siempre tiene solución. */
export function mezclar_tablero(tablero: TableroSixteen): void {
  const { rows, cols } = sixteen.sizeOf(writable(checkSixteen(tablero)));
  if (!sixteen.isSide(rows) || !sixteen.isSide(cols)) {
    const sides = `de ${sixteen.MIN_SIDE} a ${sixteen.MAX_SIDE} filas y columnas`;
    throw new RangeError(mustBe('tablero', sides, tablero));
  }
  do shuffleBoard(tablero, Math.random);
  while (sixteen.isSorted(tablero));
}

/** Si los números están en orden. */
export function esta_ordenado(tablero: Grid<number>): boolean {
  return sixteen.isSorted(checkSixteen(tablero));
}

/** Si el tablero de Tetris tiene esa celda. */
export function estaEnTablero(x: number, y: number): boolean {
  return tetris.isOnBoard(checkWhole('x', x), checkWhole('y', y));
}

/** Si la línea `y` no tiene ninguna celda vacía. */
export function estadoLineaCompleta(tablero: Grid<string | number>, y: number): boolean {
  return tetris.isLineComplete(linesOf(tablero), checkWhole('y', y));
}

/** Quita las líneas completas del mismo tablero, baja las demás y devuelve cuántas quitó. */
export function removerLineaCompleta(tablero: (string | number)[][]): number {
  return changeLines(tablero, tetris.removeCompleteLines);
}

/** Un tablero de Tetris nuevo y vacío. */
export function obtenerTableroEnBlanco(): TableroTetris {
  return Array.from({ length: BOARD_WIDTH }, () => new Array(VISIBLE_HEIGHT).fill(EMPTY));
}

/** Una pieza de forma, rotación y color al azar, centrada y con `y` 0. */
export function obtenerNuevaPieza(): Pieza {
  const forma = pick(Math.random, SHAPES);
  return {
    forma,
    rotacion: below(Math.random, DISTINCT_ROTATIONS[forma]),
    x: Math.ceil((BOARD_WIDTH - TEMPLATE_SIZE) / 2),
    y: 0,
    color: below(Math.random, COLORES.length),
  };
}

/** Si la pieza, desplazada en `adjX` y `adjY`, queda dentro del tablero y sobre celdas vacías. */
export function esPosicionValida(
  tablero: Grid<string | number>,
  pieza: Readonly<Pieza<string>>,
  adjX: number = 0,
  adjY: number = 0,
): boolean {
  const lines = linesOf(tablero);
  return tetris.isValidPosition(lines, pieceOf(pieza), checkWhole('adjX', adjX), checkWhole('adjY', adjY));
}

/** Escribe el color de la pieza en sus celdas del mismo tablero. Las que caen fuera se omiten. */
export function agregarTablero(tablero: (string | number)[][], pieza: Readonly<Pieza<string>>): void {
  changeLines(tablero, (lines) => {
    const piece = pieceOf(pieza);
    const color = checkWhole('pieza.color', pieza.color, 0, COLORES.length - 1);
    tetris.addToBoard(lines, { ...piece, colour: color as unknown as Shape });
  });
}

/** The engine's piece for a template whose corner is at `x` and `y`. Its box is in the template's middle. */
function placed(shape: Shape, rotation: Rotation, x: number, y: number): Piece {
  const margin = Math.floor((TEMPLATE_SIZE - boxSize(shape)) / 2);
  return { shape, rotation, colour: shape, x: x + margin, y: y + margin };
}

function template(shape: Shape, rotation: Rotation): string[] {
  const cells = pieceCells(placed(shape, rotation, 0, 0));
  const places = range(0, TEMPLATE_SIZE - 1);
  const cellAt = (x: number, y: number): string =>
    cells.some((cell) => cell[0] === x && cell[1] === y) ? FILLED : EMPTY;
  return places.map((y) => places.map((x) => cellAt(x, y)).join(''));
}

function pieceOf(pieza: Pieza<string>): Piece {
  if (!isObject(pieza)) throw new TypeError(mustBe('pieza', '{ forma, rotacion, x, y, color }', pieza));
  const shape = SHAPES.find((known) => known === pieza.forma);
  if (!shape) throw new RangeError(mustBe('pieza.forma', 'una clave de PIEZAS', pieza.forma));
  const rotation = checkWhole('pieza.rotacion', pieza.rotacion, 0, DISTINCT_ROTATIONS[shape] - 1);
  return placed(shape, rotation as Rotation, checkWhole('pieza.x', pieza.x), checkWhole('pieza.y', pieza.y));
}

/** The engine's `board[y][x]`. It tells only `.` from the rest, so the cells keep their colours. */
function linesOf(tablero: Grid<unknown>): tetris.Board {
  if (!isRectangle(tablero, VISIBLE_HEIGHT) || tablero.length !== BOARD_WIDTH) {
    throw new TypeError(mustBe('tablero', `${BOARD_WIDTH} listas de ${VISIBLE_HEIGHT} celdas`, tablero));
  }
  return range(0, VISIBLE_HEIGHT - 1).map((y) => tablero.map((column) => column[y] as tetris.Cell));
}

function changeLines<Value>(tablero: unknown[][], change: (lines: tetris.Board) => Value): Value {
  const lines = linesOf(tablero);
  writable(tablero);
  const value = change(lines);
  for (const [x, column] of tablero.entries()) {
    for (const [y, line] of lines.entries()) column[y] = line[x];
  }
  return value;
}

function checkSixteen<Board extends Grid<number>>(tablero: Board): Board {
  if (isRectangle(tablero, tablero?.[0]?.length)) return tablero;
  throw new TypeError(mustBe('tablero', 'una lista de filas del mismo largo', tablero));
}

function isRectangle(lists: unknown, length: number | undefined): boolean {
  return isList(lists) && [...lists].every((list) => isList(list) && list.length === length);
}

function writable<Board extends Grid<unknown>>(tablero: Board): Board {
  if (tablero.every(Object.isExtensible)) return tablero;
  throw new TypeError(mustBe('tablero', 'modificable', tablero));
}

function checkWhole(name: string, value: number, min: number = -Infinity, max: number = Infinity): number {
  if (isWhole(value, min, max)) return value;
  const limits = Number.isFinite(min) ? ` de ${min} a ${max}` : '';
  throw new RangeError(mustBe(name, `un número entero${limits}`, value));
}

function mustBe(name: string, wanted: string, value: unknown): string {
  return `${name} debe ser ${wanted}, no ${shown(value)}.`;
}
