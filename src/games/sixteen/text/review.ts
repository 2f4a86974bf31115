import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';

const en = {
  mistakes: (count: number, isCut: boolean): string =>
    isCut ? `The first ${count} mistakes` : count > 0 ? countOf(count, 'mistake', 'mistakes') : 'No mistakes',
  jump: (keys: string): string => `${keys} jump to each stage and mistake.`,
  move: (number: number): string => `Move ${number}`,
  played: (move: string): string => `You: ${move}`,
  method: (move: string): string => `Method: ${move}`,
  agreed: 'The method does the same.',
  otherWay: 'Yours is another way, and does not count as a mistake.',
  brokeWork: (tile: string): string =>
    `This carries off ${tile}★, a finished tile, and the grey tiles stay scattered.`,
  undone: 'The next move undoes this one, so both are wasted.',
  undidGoodMove: "This undoes the last move, which was the method's own.",
  longStage: (moves: number, method: number): string =>
    `This stage took ${moves} moves, and the method takes ${method}. Here you part from it.`,
};

const es: typeof en = {
  mistakes: (count, isCut) =>
    isCut ? `Los primeros ${count} errores` : count > 0 ? countOf(count, 'error', 'errores') : 'Sin errores',
  jump: (keys) => `${keys} saltan a cada etapa y a cada error.`,
  move: (number) => `Jugada ${number}`,
  played: (move) => `Tú: ${move}`,
  method: (move) => `Método: ${move}`,
  agreed: 'El método hace lo mismo.',
  otherWay: 'Lo tuyo es otro camino, y no cuenta como error.',
  brokeWork: (tile) => `Se lleva la ${tile}★, ya terminada, y las fichas grises quedan dispersas.`,
  undone: 'La jugada siguiente deshace esta: sobran las dos.',
  undidGoodMove: 'Deshace la jugada anterior, que era la del método.',
  longStage: (moves, method) =>
    `Esta etapa te llevó ${moves} jugadas, y al método, ${method}. Aquí te apartas de él.`,
};

export const REVIEW_TEXT: Translated<typeof en> = { en, es };
