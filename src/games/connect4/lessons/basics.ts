import type { Plan } from './exercise.js';
import { centralDisc, safeDisc, soundDisc } from './one-disc.js';

export const BASICS: readonly Plan[] = [
  {
    id: 'four',
    title: { en: 'Four in a line', es: 'Cuatro en línea' },
    about: {
      en: 'Win across, upwards or on a diagonal.',
      es: 'Gana en horizontal, en vertical o en diagonal.',
    },
    exercise: soundDisc,
    rounds: [
      {
        opening: '112233',
        solution: '4',
        task: {
          en: "Discs fall to the lowest free cell, and four of yours in a line win. You have three in the bottom row. Drop the fourth beside them: press its column's number, or click it.",
          es: 'Las fichas caen hasta la casilla libre más baja, y ganas con cuatro en línea. Ya tienes tres abajo. Suelta la cuarta a su lado: pulsa el número de su columna o haz clic.',
        },
      },
      {
        opening: '535153',
        solution: '5',
        task: {
          en: 'A line can stand upright too. Make four with the starred discs.',
          es: 'La línea también puede ser vertical. Haz cuatro con las fichas marcadas.',
        },
      },
      {
        opening: '55225333442251',
        solution: '4',
        task: {
          en: 'Diagonals count as well, and are the easiest to miss. Find your four.',
          es: 'Las diagonales también valen, y son las que menos se ven. Encuentra tus cuatro.',
        },
      },
    ],
  },
  {
    id: 'block',
    title: { en: 'Blocking', es: 'Bloquear' },
    about: {
      en: 'See their three in time, and stop the fourth.',
      es: 'Ve a tiempo sus tres fichas y tapa la cuarta.',
    },
    exercise: soundDisc,
    rounds: [
      {
        opening: '342424',
        solution: '4',
        task: {
          en: 'They have three in a column, and win on top of them if you let them. Before each move, look for a win of your own, and then for theirs. Block it.',
          es: 'El rival tiene tres en columna, y ganará encima si le dejas. Antes de jugar, busca primero tu victoria y luego la suya. Tápala.',
        },
      },
      {
        opening: '22335',
        solution: '4',
        task: {
          en: 'Three in a line need not touch: the gap can be in the middle. Block theirs.',
          es: 'Las tres fichas no siempre van juntas: el hueco puede estar en medio. Tápalo.',
        },
      },
      {
        opening: '2322324423',
        solution: '5',
        task: {
          en: 'They are one disc from four. Find where, and block it.',
          es: 'Al rival le falta una ficha para hacer cuatro. Busca dónde y tapa.',
        },
      },
    ],
  },
  {
    id: 'centre',
    title: { en: 'The centre', es: 'El centro' },
    about: { en: 'Why the middle columns are worth most.', es: 'Por qué valen más las columnas centrales.' },
    size: { cols: 7, rows: 6 },
    exercise: centralDisc,
    rounds: [
      {
        opening: '',
        solution: '4',
        task: {
          en: 'A disc is worth as much as the lines that it can be part of. Each number counts the lines of four through that cell. Take the cell with most.',
          es: 'Una ficha vale tanto como las líneas en las que puede entrar. Cada número cuenta las líneas de cuatro que pasan por esa casilla. Ocupa la que tenga más.',
        },
      },
      {
        opening: '44',
        solution: '4',
        task: {
          en: 'Cells higher up lie on more diagonals. Take the cell that is on most lines that you could still make.',
          es: 'Más arriba, por cada casilla pasan más diagonales. Ocupa la que esté en más líneas que aún puedas hacer.',
        },
      },
    ],
  },
  {
    id: 'under',
    title: { en: 'Mind the cell above', es: 'Ojo a la casilla de encima' },
    about: {
      en: 'Never play under a cell that wins for them.',
      es: 'No juegues bajo una casilla con la que gana el rival.',
    },
    exercise: safeDisc,
    rounds: [
      {
        opening: '5444325443',
        solution: '3',
        task: {
          en: 'They would make four in the empty cell with a star, but no disc can reach it yet. If you play under it, theirs lands there. Drop in any other column.',
          es: 'El rival haría cuatro en el hueco con estrella, pero aún no llega. Si juegas debajo, su ficha caerá justo ahí. Suelta en cualquier otra columna.',
        },
      },
      {
        opening: '245565433334',
        solution: '4',
        task: {
          en: 'Now two columns would hand them four. Follow the starred discs to their empty cells, and play somewhere safe.',
          es: 'Ahora hay dos columnas que le regalan cuatro. Sigue las fichas marcadas hasta sus huecos y juega en un sitio seguro.',
        },
      },
      {
        opening: '333424112553633544624524',
        solution: '5',
        task: {
          en: 'Only one column does not hand them four. Check the cell above each before you drop.',
          es: 'Solo una columna no le regala cuatro al rival. Mira la casilla de encima de cada una antes de soltar.',
        },
      },
    ],
  },
];
