import type { Connect4State } from '../engine/rules.js';
import { after, landing, type Threat, threatsOf } from '../engine/threats.js';
import type { Plan } from './exercise.js';
import { winInTheEnd } from './win.js';
import type { Say } from './words.js';

export const ENDINGS: readonly Plan[] = [
  {
    id: 'odd-even',
    title: { en: 'Odd and even threats', es: 'Amenazas pares e impares' },
    about: {
      en: 'Which rows win when the board fills up.',
      es: 'Qué filas ganan cuando se llena el tablero.',
    },
    exercise: (setting) => winInTheEnd(setting, slipOfParity),
    rounds: [
      {
        opening: '33623616626336451322254554',
        solution: '55114',
        task: {
          en: 'As the board fills, whoever started gets the odd rows (1, 3, 5 from the bottom). You started: make a threat on an odd row, and wait until they must play under it.',
          es: 'Al llenarse el tablero, quien empezó se queda las filas impares (1, 3 y 5 desde abajo). Empezaste tú: crea una amenaza en fila impar y espera a que el rival tenga que jugar debajo.',
        },
      },
      {
        opening: '4343254433452554336215165',
        solution: '22661',
        task: {
          en: 'This time they started, so the even rows fall to you. Make a threat on an even row, stay out from under it, and win.',
          es: 'Esta vez empezó el rival, así que te tocan las filas pares. Crea una amenaza en fila par, no juegues debajo y gana.',
        },
      },
      {
        opening: '32466255343342263511655356',
        solution: '22114',
        task: {
          en: 'You started this game. Choose the threat whose row will fall to you, and play on to the win.',
          es: 'Esta partida la empezaste tú. Elige la amenaza cuya fila te va a tocar y sigue hasta ganar.',
        },
      },
    ],
  },
  {
    id: 'follow-up',
    title: { en: 'Following up', es: 'Responder encima' },
    about: {
      en: 'Answer on top of each disc, and every even row is yours.',
      es: 'Responde sobre cada ficha y las filas pares serán tuyas.',
    },
    exercise: (setting) => winInTheEnd(setting, slipOfFollowing),
    rounds: [
      {
        opening: '3336424452453314224621326',
        solution: '66115',
        task: {
          en: 'They started, and your threat ▲ is on an even row. Always drop on top of their last disc, the one with the dot. That gives you every even cell, and so the win.',
          es: 'Empezó el rival, y tu amenaza ▲ está en fila par. Juega siempre encima de su última ficha, la del punto. Así todas las casillas pares serán tuyas, y con ellas la victoria.',
        },
      },
      {
        opening: '433544335435223566455666461',
        solution: '1112',
        task: {
          en: 'Your even threat is waiting again. Follow each of their discs until it is yours.',
          es: 'Otra vez tienes una amenaza par esperando. Responde encima de cada ficha hasta llegar a ella.',
        },
      },
      {
        opening: '233366444356233441455561551',
        solution: '1162',
        task: {
          en: 'They started. Find your threat, see which row it is on, and win.',
          es: 'Empezó el rival. Busca tu amenaza, mira en qué fila está y gana.',
        },
      },
    ],
  },
];

/** On these boards of six rows, the odd ones fall to player 1. */
function slipOfParity(before: Connect4State, column: number): Say | undefined {
  const { toMove } = before;
  const next = after(before, column);
  const isOnOwnRow = ({ cell }: Threat): boolean => cell[1] % 2 === toMove % 2;
  const isWaiting = ({ cell }: Threat): boolean => landing(next, cell[0])[1] < cell[1];
  const old = threatsOf(before, toMove);
  if (old.some((threat) => threat.cell[0] === column && !isWaiting(threat)))
    return ({ slips }) => slips.uncovers(column);
  const waiting = threatsOf(next, toMove).filter(isWaiting);
  if (waiting.some(isOnOwnRow)) return undefined;
  const made = waiting.find(({ cell }) => old.every((threat) => String(threat.cell) !== String(cell)));
  return ({ slips }) => (made ? slips.wrongRow(made.cell[1]) : slips.noThreat(toMove === 1));
}

function slipOfFollowing({ lastDisc }: Connect4State, column: number): Say | undefined {
  return lastDisc && lastDisc[0] !== column ? ({ slips }) => slips.strays(lastDisc[0]) : undefined;
}
