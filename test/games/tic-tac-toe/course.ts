import type { Course, Exercise, Remark } from '../../../src/controller/lesson.js';
import type { Grid } from './rule-book.js';

const remark = (en: string, es: string): Remark => ({ say: ({ language }) => ({ en, es })[language] });

const finish: Exercise<Grid, number> = {
  options: {},
  given: '1 4 2 5',
  solution: '3',
  task: () => remark('Make a line.', 'Haz una línea.'),
  help: () => [remark('Look at the top row.', 'Mira la fila de arriba.')],
  judge: ({ moves: [square] }) =>
    square === 3
      ? { kind: 'passed' }
      : { kind: 'wrong', remark: remark('No line yet.', 'Aún no hay línea.') },
};

/** X has two corners, and O the middle and a corner. */
const fork: Exercise<Grid, number> = {
  options: {},
  given: '1 5 9 3',
  solution: '7 8',
  task: (_, turn) =>
    turn === 0 ? remark('Threaten twice.', 'Amenaza dos veces.') : remark('Now win.', 'Ahora gana.'),
  help: () => [],
  judge({ index, moves: [square] }) {
    if (index > 0) return { kind: square === 8 ? 'passed' : 'wrong' };
    return square === 7
      ? { kind: 'fine', replies: [4] }
      : { kind: 'lost', replies: [7], remark: remark('O gets a diagonal.', 'O hace una diagonal.') };
  },
};

export const course: Course = {
  chapters: [
    {
      title: { en: 'Basics', es: 'Lo básico' },
      lessons: [
        {
          id: 'line',
          title: { en: 'Three in a line', es: 'Tres en línea' },
          about: { en: 'How to win.', es: 'Cómo ganar.' },
          rounds: 2,
          deal: () => finish,
        },
        {
          id: 'fork',
          title: { en: 'The fork', es: 'La doble amenaza' },
          about: { en: 'Two threats at once.', es: 'Dos amenazas a la vez.' },
          rounds: 1,
          isEndless: true,
          deal: () => fork,
        },
      ],
    },
  ],
};
