import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  agregarTablero,
  COLORES,
  crear_tablero,
  esPosicionValida,
  esta_ordenado,
  estadoLineaCompleta,
  estaEnTablero,
  mezclar_tablero,
  obtenerNuevaPieza,
  obtenerTableroEnBlanco,
  PIEZAS,
  removerLineaCompleta,
  rotar_abajo,
  rotar_arriba,
  rotar_derecha,
  rotar_izquierda,
} from '../../src/course.js';
import { createRandom, solveSixteen } from '../../src/index.js';

beforeEach(() => {
  const random = createRandom('course');
  vi.stubGlobal('Math', Object.create(Math, { random: { value: random } }));
});
afterEach(() => vi.unstubAllGlobals());

describe('Sixteen', () => {
  test.each([
    [rotar_izquierda, '1,2,3;5,6,4;7,8,9'],
    [rotar_derecha, '1,2,3;6,4,5;7,8,9'],
    [rotar_arriba, '1,5,3;4,8,6;7,2,9'],
    [rotar_abajo, '1,8,3;4,2,6;7,5,9'],
  ])('%o turns a line in place, and no line for a bad index', (rotar, after) => {
    const tablero = crear_tablero(3, 3);
    expect([rotar(tablero, 3), rotar(tablero, -1), esta_ordenado(tablero)]).toEqual([false, false, true]);
    expect([rotar(tablero, 1), tablero.join(';'), esta_ordenado(tablero)]).toEqual([true, after, false]);
  });

  test('a mixed 2 by 2 board is each of the 23 that are not sorted', () => {
    const seen = Array.from({ length: 400 }, () => {
      const tablero = crear_tablero(2, 2);
      expect(mezclar_tablero(tablero)).toBeUndefined();
      return tablero.join();
    });
    expect(new Set(seen).size).toBe(23);
    expect(seen).not.toContain('1,2,3,4');
  });

  test('a mixed board has a solution', () => {
    for (let round = 0; round < 8; round++) {
      const tablero = crear_tablero(3, 3);
      mezclar_tablero(tablero);
      expect(solveSixteen(tablero).ok).toBe(true);
    }
  });

  test('a bad side is named in Spanish', () => {
    const error = new RangeError('n_columnas debe ser un número entero de 2 a 9, no 10.');
    expect(() => crear_tablero(2, 10)).toThrow(error);
  });
});

describe('Tetris', () => {
  const cellsOf = ({ forma, rotacion, x, y }) =>
    PIEZAS[forma][rotacion].flatMap((row, down) =>
      [...row].flatMap((cell, across) => (cell === '.' ? [] : [[x + across, y + down]])),
    );

  test('a blank board is 10 separate lists of 20', () => {
    const tablero = obtenerTableroEnBlanco();
    expect(tablero).toEqual(new Array(10).fill([...'.'.repeat(20)]));
    expect(new Set(tablero).size).toBe(10);
    expect([estaEnTablero(0, 0), estaEnTablero(9, 19)]).toEqual([true, true]);
    const outside = [estaEnTablero(-1, 0), estaEnTablero(10, 0), estaEnTablero(0, -1), estaEnTablero(0, 20)];
    expect(outside).not.toContain(true);
  });

  test('PIEZAS has the 19 fixed tetrominoes, each once', () => {
    const outlines = Object.entries(PIEZAS).flatMap(([forma, rotations]) =>
      rotations.map((_, rotacion) => {
        const cells = cellsOf({ forma, rotacion, x: 0, y: 0 });
        expect(cells).toHaveLength(4);
        return cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]).join();
      }),
    );
    expect([outlines.length, new Set(outlines).size]).toEqual([19, 19]);
  });

  test('a new piece is any shape, rotation and colour, in the middle of the top', () => {
    const pieces = Array.from({ length: 600 }, obtenerNuevaPieza);
    expect(new Set(pieces.map(({ forma, rotacion }) => forma + rotacion)).size).toBe(19);
    expect(new Set(pieces.map(({ color }) => color))).toEqual(new Set(COLORES.keys()));
    for (const pieza of pieces) {
      expect(Object.keys(pieza)).toEqual(['forma', 'rotacion', 'x', 'y', 'color']);
      expect(pieza).toMatchObject({ x: 3, y: 0 });
      expect(cellsOf(pieza).filter(([x]) => x < 3 || x > 6)).toEqual([]);
    }
  });

  test('a piece fits, and is written, where its template says', () => {
    const within = (min, max) => fc.integer({ min, max });
    const filled = fc.array(fc.tuple(within(0, 9), within(0, 19)), { maxLength: 40, size: 'max' });
    const places = fc.tuple(within(-3, 10), within(-3, 20), within(-1, 1), within(-1, 1));
    const property = fc.property(filled, places, (cells, [x, y, adjX, adjY]) => {
      const tablero = obtenerTableroEnBlanco();
      for (const [across, down] of cells) tablero[across][down] = 0;
      const pieza = { ...obtenerNuevaPieza(), x, y };
      const fits = cellsOf(pieza).every(([across, down]) => tablero[across + adjX]?.[down + adjY] === '.');
      expect(esPosicionValida(tablero, pieza, adjX, adjY)).toBe(fits);

      const after = structuredClone(tablero);
      for (const [across, down] of cellsOf(pieza)) {
        if (estaEnTablero(across, down)) after[across][down] = pieza.color;
      }
      expect(agregarTablero(tablero, pieza)).toBeUndefined();
      expect(tablero).toEqual(after);
    });
    fc.assert(property, { numRuns: 400 });
  });

  test('full lines go from the same lists, and the rest come down', () => {
    const tablero = obtenerTableroEnBlanco();
    const [first] = tablero;
    for (const column of tablero) Object.assign(column, { 17: 0, 19: 4 });
    Object.assign(first, { 0: 6, 16: 1, 18: 2 });
    const complete = [16, 17, 18, 19, 20].map((y) => estadoLineaCompleta(tablero, y));
    expect(complete).toEqual([false, true, false, true, false]);
    expect(removerLineaCompleta(tablero)).toBe(2);
    expect(tablero[0]).toBe(first);
    expect(tablero.map((column) => column.join(''))).toEqual([
      '..6...............12',
      ...new Array(9).fill('.'.repeat(20)),
    ]);
  });

  test('a board of rows is refused, not misread', () => {
    const rows = Array.from({ length: 20 }, () => [...'..........']);
    expect(() => removerLineaCompleta(rows)).toThrow(/^tablero debe ser 10 listas de 20 celdas/);
  });
});
