import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { SixteenProblem } from '../engine/problem.js';

const LINE = { row: 'fila', column: 'columna' };
const SOURCE = { save: 'Esta partida guardada', link: 'Este enlace' };

export const sixteenProblems: ProblemTable<SixteenProblem> = {
  unknownRotation: ({ text }) =>
    `${quote(text)} no es una jugada: usa L o R y una fila, o U o D y una columna, como en L2 o D3.`,
  noSuchLine: ({ axis, number, count }) =>
    `No existe la ${LINE[axis]} ${number}: este tablero tiene ${LINE[axis]}s de la 1 a la ${count}.`,
  badSide: ({ axis, value, min, max }) =>
    `Un tablero no puede tener ${quote(value)} ${LINE[axis]}s: usa de ${min} a ${max}.`,
  notABoard: () => 'Esto no es un tablero: indica una lista de filas, todas de la misma longitud.',
  wrongTileCount: ({ found, count, missing }) =>
    `Este tablero necesita ${count} fichas, pero tiene ${found}${missing ? `: falta la ficha ${missing}` : ''}.`,
  notATile: ({ value, count }) =>
    `${quote(value)} no es una ficha de este tablero: usa de 1 a ${count}, una vez cada una.`,
  repeatedTile: ({ tile, missing }) =>
    `La ficha ${tile} está repetida y falta la ${missing}: usa cada ficha una sola vez.`,
  unsolvable: () =>
    'Este tablero no tiene solución: es una permutación impar, y con ambos lados impares solo se pueden ordenar las pares (intercambia dos fichas cualesquiera).',
  notAnId: ({ text }) =>
    `${quote(text)} no es un ID de Sixteen: usa columnas x filas, sin más (5x4), con fichas (2x2:3,1,4,2) o con una semilla (4x4#texto).`,
  otherPuzzle: ({ source, name }) =>
    `${SOURCE[source]} es de otro rompecabezas, ${quote(name)}: solo se puede cargar Sixteen.`,
  notASave: () => 'Esto no es una partida guardada del Sixteen de Simon Tatham, que empieza con SAVEFILE.',
  saveCutShort: () => 'La partida guardada está incompleta: termina antes de su último registro.',
  saveVersion: ({ value }) =>
    `La partida guardada usa la versión ${quote(value)} del formato: solo se puede leer la 1.`,
  damagedSave: ({ line }) =>
    `La partida guardada está dañada en la línea ${line}: cada registro debe ser CLAVE:longitud:valor.`,
  missingSaveRecord: ({ key }) => `La partida guardada está dañada: le falta el registro ${key}.`,
  badSaveRecord: ({ key, value }) =>
    `La partida guardada está dañada: ${key} no puede ser ${quote(value)} en este juego.`,
  saveTooLong: ({ max }) => `La partida guardada es demasiado larga: debe tener menos de ${max} jugadas.`,
};
