import type { Translated } from './language.js';

const en = {
  title: 'Learn',
  count: (passed: number, all: number): string => `${passed} of ${all} passed`,
  paste: 'paste here',
  nothingPasted: 'This field is empty. Paste into it first.',
  dealing: 'Dealing...',
  judging: 'Checking...',
  round: (round: number, rounds: number): string => `${round} of ${rounds}`,
  drillRound: (round: number): string => `Round ${round}`,
  streak: (rounds: number): string => `${rounds} in a row`,
  headings: {
    help: 'Help',
    wrong: 'Not that. Try again',
    lost: 'Not this time',
    passed: 'Well done!',
    uncounted: 'You got there',
    lessonPassed: 'Lesson passed!',
    showing: 'Watch',
    shown: 'Now you try',
  },
  showing: 'This is one way to do it. Any key stops it.',
  shown: 'The board will be set up again for you.',
  lost: 'That ended the game.',
  uncounted: 'Now do it with no slip, undo or help, and the round will count.',
  buttons: {
    again: 'Try again',
    next: 'Next',
    nextLesson: 'Next lesson',
    list: 'All lessons',
  },
  hints: { help: 'help me', moreHelp: 'more help', again: 'again', list: 'lessons', open: 'open' },
};

const es: typeof en = {
  title: 'Aprende',
  count: (passed, all) => `${passed} de ${all} superadas`,
  paste: 'pega aquí',
  nothingPasted: 'Este campo está vacío. Pega antes el texto.',
  dealing: 'Preparando...',
  judging: 'Comprobando...',
  round: (round, rounds) => `${round} de ${rounds}`,
  drillRound: (round) => `Ronda ${round}`,
  streak: (rounds) => `${rounds} seguidas`,
  headings: {
    help: 'Ayuda',
    wrong: 'Así no. Prueba otra vez',
    lost: 'Esta vez no',
    passed: '¡Bien hecho!',
    uncounted: 'Lo has logrado',
    lessonPassed: '¡Lección superada!',
    showing: 'Mira',
    shown: 'Ahora tú',
  },
  showing: 'Esta es una forma de hacerlo. Cualquier tecla lo detiene.',
  shown: 'El tablero volverá a quedar como al principio.',
  lost: 'Eso terminó la partida.',
  uncounted: 'Ahora hazlo sin fallar, deshacer ni pedir ayuda, y la ronda contará.',
  buttons: {
    again: 'Probar otra vez',
    next: 'Siguiente',
    nextLesson: 'Siguiente lección',
    list: 'Ver lecciones',
  },
  hints: { help: 'ayúdame', moreHelp: 'más ayuda', again: 'repetir', list: 'lecciones', open: 'abrir' },
};

/** What is said round every game's lessons. It is loaded with them. */
export const LESSON_TEXT: Translated<typeof en> = { en, es };
