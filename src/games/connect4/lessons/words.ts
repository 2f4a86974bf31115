// What any exercise may say. Each lesson's own words are with its positions.

import type { Remark } from '../../../controller/lesson.js';
import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import { type CoachingText, coachingOf } from '../text/coaching.js';
import type { Guide } from '../ui/marks.js';

const en = {
  look: {
    discs: 'Look at the starred discs, and at the empty cells in line with them.',
    threats: 'Look for empty cells that would complete a line, and count the free cells of each column.',
    above: 'Look at the cell just above where each disc would land.',
    middle: 'Look at the middle of the board, where lines cross from both sides.',
  },
  idea: {
    win: 'You have three in a line, and a disc can reach the fourth cell.',
    block: 'They have three in a line, and a disc can reach the fourth cell. Get there first.',
    fork: 'One disc can leave you two winning cells, and they can fill only one.',
    force: 'Make three in a line. They must block, and then it is your turn again.',
    stopsFork: 'One more disc there would give them two wins at once. Spoil those lines now.',
    quiet: 'No need to attack yet. Prepare a winning cell, and leave it to them to play under it.',
    follow: 'Answer in the column that they just played, and it is their turn to find a safe move again.',
    safe: '◆ marks a cell that wins for them. Leave the cell under it empty.',
    lines: 'Each number counts the lines of four that you could still make through that cell.',
  },
  safe: (column: number): string => `Column ${column} gives them no four.`,
  lines: (column: number, lines: number): string =>
    `In column ${column} your disc is on ${countOf(lines, 'line', 'lines')} that you could still make.`,
  moreLines: (lines: number): string => `Another cell is on ${lines}.`,
  /** Each follows "Column 3". */
  instead: {
    win: (discs: number): string => `does not win in the ${discs} discs that you had left.`,
    draw: (): string => 'lets the win go: with best play it is a draw.',
    loss: (): string => 'lets the win go: with best play they win.',
  },
  /** What a disc in an ending has against it. */
  slips: {
    uncovers: (column: number): string =>
      `It lets them reach your winning cell in column ${column}, and block it.`,
    wrongRow: (row: number): string =>
      `Its threat is on row ${row}, and the ${row % 2 === 1 ? 'odd' : 'even'} rows fall to them.`,
    noThreat: (isOdd: boolean): string =>
      `It leaves you no waiting threat on an ${isOdd ? 'odd' : 'even'} row.`,
    strays: (column: number): string => `It does not follow their disc in column ${column}.`,
  },
  reply: (column: number): string => `They answer in column ${column}`,
  which: (predicate: string): string => `, which ${predicate}`,
  discsLeft: (discs: number): string =>
    discs === 1 ? 'Now make four.' : `Keep going: you have ${discs} discs left to win with.`,
  puzzle: (discs: number): string =>
    `Win with ${discs} of your discs, whatever they answer. Only one first move does it.`,
};

const es: typeof en = {
  look: {
    discs: 'Fíjate en las fichas con estrella y en los huecos alineados con ellas.',
    threats: 'Busca huecos que completarían una línea, y cuenta las casillas libres de cada columna.',
    above: 'Mira la casilla que queda justo encima de donde caería cada ficha.',
    middle: 'Mira el centro del tablero, donde se cruzan las líneas de ambos lados.',
  },
  idea: {
    win: 'Tienes tres en línea, y ya se puede jugar en la cuarta casilla.',
    block: 'El rival tiene tres en línea, y ya se puede jugar en la cuarta casilla. Adelántate.',
    fork: 'Una sola ficha te deja dos casillas ganadoras, y el rival solo puede tapar una.',
    force: 'Haz tres en línea. El rival tendrá que tapar, y volverá a tocarte.',
    stopsFork: 'Con una ficha más ahí, el rival tendría dos victorias a la vez. Corta ya esas líneas.',
    quiet: 'No hace falta atacar aún. Prepara una casilla ganadora y deja que el rival juegue debajo.',
    follow:
      'Responde en la columna donde acaba de jugar el rival, y le tocará otra vez buscar jugada segura.',
    safe: '◆ marca una casilla con la que gana el rival. Deja vacía la de debajo.',
    lines: 'Cada número cuenta las líneas de cuatro que aún podrías hacer por esa casilla.',
  },
  safe: (column) => `La columna ${column} no le regala cuatro al rival.`,
  lines: (column, lines) =>
    `En la columna ${column}, tu ficha está en ${countOf(lines, 'línea', 'líneas')} que aún podrías hacer.`,
  moreLines: (lines) => `Hay una casilla que está en ${lines}.`,
  instead: {
    win: (discs) => `no gana con las ${discs} fichas que te quedaban.`,
    draw: () => 'deja escapar la victoria: sin más errores, es empate.',
    loss: () => 'deja escapar la victoria: sin más errores, gana el rival.',
  },
  slips: {
    uncovers: (column) => `Deja que el rival llegue a tu casilla ganadora de la columna ${column} y la tape.`,
    wrongRow: (row) =>
      `Su amenaza está en la fila ${row}, y las ${row % 2 === 1 ? 'impares' : 'pares'} le tocan al rival.`,
    noThreat: (isOdd) => `No te deja ninguna amenaza esperando en fila ${isOdd ? 'impar' : 'par'}.`,
    strays: (column) => `No responde encima de su ficha de la columna ${column}.`,
  },
  reply: (column) => `El rival responde en la ${column}`,
  which: (predicate) => `, que ${predicate}`,
  discsLeft: (discs) => (discs === 1 ? 'Ahora haz cuatro.' : `Sigue: te quedan ${discs} fichas para ganar.`),
  puzzle: (discs) =>
    `Gana con ${discs} fichas tuyas, responda lo que responda el rival. Solo sirve una primera jugada.`,
};

export type LessonWords = typeof en;

export type Say = (words: LessonWords, coaching: CoachingText) => string;

export function remark(say: Say, marks?: Guide): Remark<Guide> {
  return { say: (listener) => say({ en, es }[listener.language], coachingOf(listener)), marks };
}

export function plainRemark(text: Translated<string>, marks?: Guide): Remark<Guide> {
  return { say: ({ language }) => text[language], marks };
}
