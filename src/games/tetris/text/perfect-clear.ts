import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';

const en = {
  flag: 'empty the board within four lines, if the pieces in view (or --pieces of them) can',
  lines: 'With --perfect-clear, it is a fumen, a tab and a queue.',
  needsQueue: (fumen: string): string =>
    `${quote(fumen)} has no queue: put a tab after the fumen, and then pieces such as TIOSZ.`,
  found: (pieces: number): string => `A perfect clear in ${countOf(pieces, 'piece', 'pieces')}.`,
  none: 'These pieces have no perfect clear within four lines.',
  hint: (pieces: number, holdKey: string | undefined): string =>
    `Hint: a perfect clear in ${countOf(pieces, 'piece', 'pieces')}.${holdKey ? ` Hold first (${holdKey}).` : ''}`,
};

const es: typeof en = {
  flag: 'vacía el tablero en cuatro líneas o menos, si se puede con las piezas a la vista (o con --pieces)',
  lines: 'Con --perfect-clear, es un fumen, un tabulador y una cola de piezas.',
  needsQueue: (fumen) =>
    `A ${quote(fumen)} le falta la cola: pon un tabulador tras el fumen y luego piezas como TIOSZ.`,
  found: (pieces) => `Limpieza total en ${countOf(pieces, 'pieza', 'piezas')}.`,
  none: 'Con estas piezas no hay limpieza total en cuatro líneas o menos.',
  hint: (pieces, holdKey) =>
    `Pista: limpieza total en ${countOf(pieces, 'pieza', 'piezas')}.${holdKey ? ` Primero reserva (${holdKey}).` : ''}`,
};

export const PERFECT_CLEAR_TEXT: Translated<typeof en> = { en, es };
