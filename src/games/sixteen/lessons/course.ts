import type { Course, Lesson } from '../../../controller/lesson.js';
import { partOf, type Translated } from '../../../i18n/language.js';
import { GOALS } from './deal.js';
import { type RoundPlan, SixteenExercise } from './exercise.js';
import {
  BELT,
  firstPick,
  fromDeal,
  LAST_COLUMN,
  LONG_LIFT,
  lastRow,
  liftOf,
  oneMoveOff,
  PARITY,
  putDown,
  ringOnly,
  topTile,
  WHOLE_WITH_PARITY,
} from './parts.js';

type Names = Translated<readonly [title: string, about: string]>;

/** So many rounds pass a drill. */
const DRILL_ROUNDS = 3;

/** Past its last round, it starts over with new boards. */
function lesson(id: string, names: Names, ...plans: RoundPlan[]): Lesson {
  return {
    id,
    title: partOf(names, ([title]) => title),
    about: partOf(names, ([, about]) => about),
    rounds: plans.length,
    deal: ({ seed, past }) => new SixteenExercise(plans[past.length % plans.length] as RoundPlan, seed),
  };
}

function drill(id: string, names: Names, ...plans: RoundPlan[]): Lesson {
  return { ...lesson(`drill-${id}`, names, ...plans), rounds: DRILL_ROUNDS, isEndless: true };
}

const THREE = [
  lesson(
    'moves',
    {
      en: ['How to move', 'Turn rows and columns, by keys or mouse.'],
      es: ['Cómo se mueve', 'Gira filas y columnas, con teclas o ratón.'],
    },
    ['guided', oneMoveOff('right', 0), 'turnRow'],
    ['guided', oneMoveOff('down', 2), 'turnColumn'],
    ['bare', oneMoveOff('left', 1), 'carry'],
  ),
  lesson(
    'top-row',
    {
      en: ['The top row', 'A tile at a time: its row, then its column.'],
      es: ['La primera fila', 'Ficha a ficha: su fila, y luego su columna.'],
    },
    ['guided', topTile('underHome'), 'topTile'],
    ['guided', topTile('pushOut'), 'topStuck'],
    ['marked', fromDeal(3, GOALS.row), 'topRow'],
    ['bare', fromDeal(3, GOALS.row), 'topBare'],
  ),
  lesson(
    'lift',
    {
      en: ['The lift', 'Place a tile without losing the row above.'],
      es: ['El ascensor', 'Coloca una ficha sin perder la fila de arriba.'],
    },
    ['guided', liftOf(3, 4, 'lower'), 'lift'],
    ['guided', liftOf(3, 5, 'lower'), 'liftAgain'],
    ['marked', liftOf(3, 6, 'lower'), 'liftAlone'],
    ['bare', liftOf(3, 5, 'lower'), 'tileBare'],
  ),
  lesson(
    'awkward',
    {
      en: ['Two awkward cases', 'A tile under its home, and one beside it.'],
      es: ['Dos casos incómodos', 'Una ficha debajo de su sitio, y otra al lado.'],
    },
    ['guided', liftOf(3, 5, 'stepAside'), 'under'],
    ['marked', liftOf(3, 6, 'stepAside'), 'underAlone'],
    ['guided', liftOf(3, 5, 'lowerOut'), 'beside'],
    ['marked', liftOf(3, 5, 'lowerOut'), 'besideAlone'],
    ['bare', liftOf(3, 4, 'stepAside'), 'tileBare'],
    ['bare', liftOf(3, 5, 'lowerOut'), 'tileBare'],
  ),
  lesson(
    'whole-3x3',
    {
      en: ['A whole 3×3', 'You know enough to sort any 3×3.'],
      es: ['Un 3×3 entero', 'Ya sabes lo bastante para ordenar cualquier 3×3.'],
    },
    ['guided', ringOnly(3), 'lastOfThree'],
    ['marked', fromDeal(3, GOALS.sorted), 'wholeThree'],
    ['bare', fromDeal(3, GOALS.sorted), 'wholeBare'],
  ),
];

const FIVE = [
  lesson(
    'long-lift',
    {
      en: ['A longer lift', 'The same lift builds every row but the last.'],
      es: ['Un ascensor más largo', 'El mismo ascensor arma todas las filas menos la última.'],
    },
    ['guided', LONG_LIFT, 'longLift'],
    ['marked', liftOf(5, 12, 'lower', GOALS.row), 'middleRow'],
    ['marked', liftOf(5, 20, 'lower'), 'guest'],
  ),
  lesson(
    'ring',
    {
      en: ['The last row is a ring', 'Only the order round the ring matters.'],
      es: ['La última fila es un anillo', 'Solo importa el orden en círculo.'],
    },
    ['guided', ringOnly(5), 'ring'],
    ['marked', ringOnly(5), 'ringAlone'],
  ),
  lesson(
    'door',
    {
      en: ['The door and the hand', 'Take a tile out of the last row, and hold it.'],
      es: ['La puerta y la mano', 'Saca una ficha de la última fila, y tenla en la mano.'],
    },
    ['guided', firstPick('pickUp'), 'openDoor'],
    ['marked', firstPick('misplacedToCorner'), 'pickUp'],
    ['marked', firstPick('misplacedToCorner'), 'pickUp'],
  ),
  lesson(
    'put-down',
    {
      en: ['Putting a tile down', 'Find the place of the tile in your hand.'],
      es: ['Soltar una ficha', 'Encuentra el sitio de la ficha que tienes en la mano.'],
    },
    ['guided', putDown('up'), 'shutDoor'],
    ['marked', putDown('up'), 'putDown'],
    ['marked', putDown('down'), 'putDown'],
    ['bare', putDown('up'), 'putDownBare'],
    ['bare', putDown('down'), 'putDownBare'],
  ),
  lesson(
    'last-row',
    {
      en: ['The whole last row', 'Pick up and put down, until the ring is in order.'],
      es: ['Toda la última fila', 'Toma y suelta fichas, hasta ordenar el anillo.'],
    },
    ['guided', lastRow(5), 'lastRow'],
    ['marked', lastRow(5), 'lastRowAlone'],
    ['marked', lastRow(5, { picks: 2 }), 'twice'],
    ['bare', lastRow(5), 'lastRowBare'],
  ),
  lesson(
    'whole-5x5',
    {
      en: ['A whole 5×5', 'Top row, lift and door, from start to end.'],
      es: ['Un 5×5 entero', 'Primera fila, ascensor y puerta, de principio a fin.'],
    },
    ['marked', fromDeal(5, GOALS.sorted), 'wholeFive'],
  ),
];

const FOUR = [
  lesson(
    'door-4x4',
    {
      en: ['The door on a 4×4', 'The same door, with a ring of four.'],
      es: ['La puerta en el 4×4', 'La misma puerta, con un anillo de cuatro.'],
    },
    ['marked', lastRow(4), 'doorOfFour'],
    ['bare', lastRow(4), 'lastRowBare'],
  ),
  lesson(
    'parity',
    {
      en: ['Parity', 'The ring is in order, but the door is open.'],
      es: ['El desfase', 'El anillo está en orden, pero la puerta queda abierta.'],
    },
    ['guided', PARITY, 'parity'],
    ['marked', PARITY, 'parityAlone'],
    ['bare', PARITY, 'parityBare'],
  ),
  lesson(
    'spot-parity',
    {
      en: ['Parity or not?', 'Sort the ring, and then look at the door.'],
      es: ['¿Hay desfase o no?', 'Ordena el anillo, y luego mira la puerta.'],
    },
    ['marked', lastRow(4, { parity: true }), 'spot'],
    ['bare', lastRow(4), 'spotBare'],
    ['bare', lastRow(4, { parity: true }), 'spotBare'],
  ),
  lesson(
    'whole-4x4',
    {
      en: ['A whole 4×4', 'All four stages, and at last with no marks.'],
      es: ['Un 4×4 entero', 'Las cuatro etapas, y al final sin marcas.'],
    },
    ['marked', WHOLE_WITH_PARITY, 'wholeFour'],
    ['bare', WHOLE_WITH_PARITY, 'wholeBare'],
  ),
  lesson(
    'belt',
    {
      en: ['Faster: the belt', 'Reach the last row in fewer moves than with the lift.'],
      es: ['Más rápido: la cinta', 'Llega a la última fila en menos jugadas que con el ascensor.'],
    },
    ['guided', BELT, 'belt'],
    ['marked', BELT, 'beltAlone'],
    ['guided', LAST_COLUMN, 'column'],
    ['marked', LAST_COLUMN, 'columnAlone'],
  ),
];

const DRILLS = [
  drill(
    'top',
    {
      en: ['Top rows', "One after another, beside the method's count."],
      es: ['Primeras filas', 'Una tras otra, junto a la cuenta del método.'],
    },
    ['bare', fromDeal(4, GOALS.row), 'topBare'],
  ),
  drill(
    'middle',
    {
      en: ['Middle rows', 'The lift and its awkward cases, without end.'],
      es: ['Filas de en medio', 'El ascensor y sus casos incómodos, sin fin.'],
    },
    ['bare', liftOf(4, 5, 'lower', GOALS.allButLastRow), 'middleBare'],
  ),
  drill(
    'door',
    {
      en: ['Last rows', 'The door on 4×4 and 5×5, with no parity.'],
      es: ['Últimas filas', 'La puerta en 4×4 y 5×5, sin desfase.'],
    },
    ['bare', lastRow(4), 'doorBare'],
    ['bare', lastRow(5), 'doorBare'],
    ['bare', lastRow(5, { picks: 2 }), 'doorBare'],
  ),
  drill(
    'parity',
    {
      en: ['Parity cures', 'Until your fingers know it.'],
      es: ['Desfases', 'Hasta que te salga sin pensar.'],
    },
    ['bare', PARITY, 'cureBare'],
  ),
];

/** A 3×3 needs no door, and a 5×5 has no parity, so each size adds one idea. */
export const course: Course = {
  chapters: [
    { title: { en: '3×3: the lift', es: '3×3: el ascensor' }, lessons: THREE },
    { title: { en: '5×5: the door', es: '5×5: la puerta' }, lessons: FIVE },
    { title: { en: '4×4: parity', es: '4×4: el desfase' }, lessons: FOUR },
    { title: { en: 'Drills', es: 'Práctica' }, lessons: DRILLS },
  ],
};
