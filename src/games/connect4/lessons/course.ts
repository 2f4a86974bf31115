import type { Course, Lesson } from '../../../controller/lesson.js';
import { BASICS } from './basics.js';
import { ENDINGS } from './endings.js';
import type { Connect4Exercise, Plan } from './exercise.js';
import { puzzleRun } from './puzzles.js';
import { TACTICS } from './tactics.js';

/** The board that a game starts on, unless another is chosen. */
const USUAL_SIZE = { cols: 6, rows: 6 };

/** Each round gives less away than the one before. */
const MARKINGS = ['lines', 'discs', 'none'] as const;

export const course: Course = {
  chapters: [
    { title: { en: 'Basics', es: 'Lo básico' }, lessons: BASICS.map(lessonOf) },
    { title: { en: 'Tactics', es: 'Táctica' }, lessons: TACTICS.map(lessonOf) },
    { title: { en: 'Endings', es: 'Finales' }, lessons: ENDINGS.map(lessonOf) },
    { title: { en: 'Practice', es: 'Práctica' }, lessons: [puzzleRun()] },
  ],
};

function lessonOf({ rounds, exercise, size = USUAL_SIZE, ...listed }: Plan): Lesson<Connect4Exercise> {
  return {
    ...listed,
    rounds: rounds.length,
    deal({ past }) {
      const index = past.length % rounds.length;
      const round = rounds[index] as Plan['rounds'][number];
      return exercise({ ...size, ...round, marking: MARKINGS[index] ?? 'none' });
    },
  };
}
