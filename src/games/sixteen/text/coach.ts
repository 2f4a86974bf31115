// What any round of a lesson may say: its help, its warnings and its verdicts.

import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import type { Stage } from '../method/step.js';
import type { Named } from './tutor.js';

type Looks = Readonly<Record<Stage | 'mend' | 'turnHome', (named: Named) => string>>;

const looksInEnglish: Looks = {
  mend: () => 'Look for a line that is out of step. Turning it back brings several tiles home at once.',
  top: ({ tile }) => `Find ${tile}★ and its home ○. Is it in the top row, under its home, or somewhere else?`,
  lift: ({ tile }) =>
    `Find ${tile}★ and its home ○. Is it in the same row, in the same column, or in neither? And is a column still lowered?`,
  door: ({ guest }) =>
    `Look at the hand ◆. If it is ${guest}, the guest, look for a tile that is out of order. If not, look for the place of the tile in hand.`,
  turnHome: ({ first }) => `Read the last row round from ${first}. Is anything still out of order?`,
  parity: () =>
    'This is parity: swaps alone leave the door open. Remember the cure: door, then left and door, four times.',
  belt: () => 'The belt is the row being built, and the last column feeds it. Where is the next tile?',
  column: () => 'The belt is now the last column, and the last row feeds it. Where is the next tile?',
};

const en = {
  look: looksInEnglish,
  make: (move: string, key: string): string =>
    `Turn ${move}: put the cursor on that line and press ${key}, or click the lit arrow.`,
  cursorFirst: 'take the cursor there',
  solutionIsNext: 'More help starts again, and plays the whole round.',
  notShown: (move: string): string => `That was ${move}. In this round, follow the lit arrow.`,
  scattered: (tile: number, undo: string): string =>
    `Careful! ${tile}★ was finished, and you moved it while other finished tiles were away. No one line brings the grey tiles home now.\n\n${undo} takes a move back. Put one line back before you turn another that has grey tiles.`,
  doorAstray: (undo: string): string =>
    `Careful! The door has gone the wrong way. It only goes one down, then one up, in turn.\n\nTurn the row now, and a finished tile goes with it. ${undo} takes the move back.`,
  broken: (tile: number, age: number): string =>
    `${tile}★ was finished. It was carried off ${age} moves ago, and the grey tiles are still scattered. Put one line back before you turn another that has grey tiles.`,
  tooLong: (moves: number, method: number, help: string): string =>
    `That is ${moves} moves, and the method takes ${method}. Start afresh, and press ${help} whenever you are unsure.`,
  took: (moves: number, method: number): string =>
    `You took ${countOf(moves, 'move', 'moves')}. The method takes ${method}.`,
  count: (moves: number, method: number): string => `Moves: ${moves} · Method: ${method}`,
  door: (isOpen: boolean, held: number, isGuest: boolean): string =>
    `Door ${isOpen ? 'open, next ▲' : 'shut, next ▼'} · ◆ Hand: ${held}${isGuest ? ', the guest' : ''}`,
};

const es: typeof en = {
  look: {
    mend: () => 'Busca una línea desplazada. Al devolverla, varias fichas llegan a su sitio a la vez.',
    top: ({ tile }) =>
      `Busca la ${tile}★ y su sitio ○. ¿Está en la primera fila, debajo de su sitio o en otra parte?`,
    lift: ({ tile }) =>
      `Busca la ${tile}★ y su sitio ○. ¿Comparten fila, columna o ninguna de las dos? ¿Queda alguna columna bajada?`,
    door: ({ guest }) =>
      `Mira la mano ◆. Si es la ${guest}, la invitada, busca una ficha mal colocada. Si es otra, busca el sitio de esa ficha.`,
    turnHome: ({ first }) => `Lee la última fila en círculo desde la ${first}. ¿Queda algo desordenado?`,
    parity: () =>
      'Es el desfase: solo con cambios, la puerta queda abierta. Recuerda el remedio: puerta, y cuatro veces ◄ y puerta.',
    belt: () =>
      'La cinta es la fila que construyes, y la última columna la alimenta. ¿Dónde está la siguiente ficha?',
    column: () =>
      'Ahora la cinta es la última columna, y la última fila la alimenta. ¿Dónde está la siguiente ficha?',
  },
  make: (move, key) =>
    `Gira la ${move}: pon el cursor en esa línea y pulsa ${key}, o haz clic en la flecha marcada.`,
  cursorFirst: 'lleva ahí el cursor',
  solutionIsNext: 'Con más ayuda, la ronda se reinicia y se resuelve sola.',
  notShown: (move) => `Giraste la ${move}. En esta ronda, sigue la flecha marcada.`,
  scattered: (tile, undo) =>
    `¡Cuidado! La ${tile}★ estaba terminada, y la moviste con otras terminadas fuera. Ya no basta una línea para devolver las grises.\n\n${undo} deshace una jugada. Devuelve una línea antes de girar otra con fichas grises.`,
  doorAstray: (undo) =>
    `¡Cuidado! La puerta fue al revés. Solo baja un paso y sube un paso, por turnos.\n\nSi giras ahora la fila, se lleva una ficha terminada. ${undo} deshace la jugada.`,
  broken: (tile, age) =>
    `La ${tile}★ estaba terminada. Te la llevaste hace ${age} jugadas, y las grises siguen dispersas. Devuelve una línea antes de girar otra con fichas grises.`,
  tooLong: (moves, method, help) =>
    `Llevas ${moves} jugadas, y el método necesita ${method}. Empieza de nuevo, y pulsa ${help} cuando dudes.`,
  took: (moves, method) => `Hiciste ${countOf(moves, 'jugada', 'jugadas')}. El método necesita ${method}.`,
  count: (moves, method) => `Jugadas: ${moves} · Método: ${method}`,
  door: (isOpen, held, isGuest) =>
    `Puerta ${isOpen ? 'abierta, toca ▲' : 'cerrada, toca ▼'} · ◆ Mano: ${held}${isGuest ? ', invitada' : ''}`,
};

export const COACH_TEXT: Translated<typeof en> = { en, es };
