import type { Plan } from './exercise.js';
import { soundDisc } from './one-disc.js';
import { winInTime } from './win.js';

export const TACTICS: readonly Plan[] = [
  {
    id: 'fork',
    title: { en: 'The fork', es: 'La doble amenaza' },
    about: {
      en: 'Two threats at once cannot both be blocked.',
      es: 'Dos amenazas a la vez no se pueden tapar.',
    },
    exercise: winInTime,
    rounds: [
      {
        opening: '3344',
        solution: '25',
        task: {
          en: 'One threat gets blocked, but two at once cannot be: that is a fork. A disc on the + leaves a win in each starred hole. Win with two discs.',
          es: 'Una amenaza se tapa, pero dos a la vez no. Una ficha en el + te deja una victoria en cada hueco con estrella. Gana con dos fichas.',
        },
      },
      {
        opening: '513634335332',
        solution: '46',
        task: {
          en: 'A fork can join two different lines. Find the cell that the starred discs share, and win with two discs.',
          es: 'La doble amenaza puede unir dos líneas distintas. Busca la casilla que comparten las fichas marcadas y gana con dos fichas.',
        },
      },
      {
        opening: '45534166442445',
        solution: '35',
        task: {
          en: 'One disc makes two threats here. Find it, and win with the next.',
          es: 'Aquí una ficha crea dos amenazas. Encuéntrala y gana con la siguiente.',
        },
      },
    ],
  },
  {
    id: 'stop-fork',
    title: { en: 'Stopping a fork', es: 'Evitar la doble amenaza' },
    about: {
      en: 'Once it is made it is too late, so act a move sooner.',
      es: 'Cuando llega ya es tarde: actúa una jugada antes.',
    },
    exercise: soundDisc,
    rounds: [
      {
        opening: '334',
        solution: '5',
        task: {
          en: 'Their two discs have room on both sides. A third would threaten both ends, and you could block only one. Play beside them now.',
          es: 'Sus dos fichas tienen sitio a ambos lados. Con una tercera amenazaría los dos extremos, y solo taparías uno. Juega ya a su lado.',
        },
      },
      {
        opening: '42543613',
        solution: '2',
        task: {
          en: 'They have a fork ready with the starred discs. Take a cell that it needs.',
          es: 'El rival prepara una doble amenaza con las fichas marcadas. Quítale una casilla que necesite.',
        },
      },
      {
        opening: '534545513',
        solution: '2',
        task: {
          en: 'Ask what their next disc could do. Stop the fork before it is made.',
          es: 'Piensa qué podría hacer su próxima ficha. Evita la doble amenaza antes de que llegue.',
        },
      },
    ],
  },
  {
    id: 'stacked',
    title: { en: 'Stacked threats', es: 'Amenazas apiladas' },
    about: {
      en: 'Two winning cells, one on top of the other.',
      es: 'Dos casillas ganadoras, una encima de otra.',
    },
    exercise: winInTime,
    rounds: [
      {
        opening: '5236625224',
        solution: '43',
        task: {
          en: 'Two winning cells, one on top of the other, are a fork too. When they block the lower, your disc lands on the upper. Start on the +, and win with two discs.',
          es: 'Dos casillas ganadoras, una sobre otra, también son doble amenaza. Si el rival tapa la de abajo, tú caes en la de arriba. Empieza en el + y gana con dos fichas.',
        },
      },
      {
        opening: '313415454354',
        solution: '52',
        task: {
          en: 'Make them block just under a cell that wins for you. Win with two discs.',
          es: 'Oblígale a tapar justo debajo de una casilla con la que ganas. Gana con dos fichas.',
        },
      },
      {
        opening: '333423131444562',
        solution: '65',
        task: {
          en: 'Stack two threats in one column, and win with two discs.',
          es: 'Apila dos amenazas en una columna y gana con dos fichas.',
        },
      },
    ],
  },
  {
    id: 'forcing',
    title: { en: 'Forcing sequences', es: 'Jugadas forzadas' },
    about: {
      en: 'Threaten with every disc, until a fork appears.',
      es: 'Amenaza con cada ficha hasta lograr una doble.',
    },
    exercise: winInTime,
    rounds: [
      {
        opening: '222555323214454',
        solution: '543',
        task: {
          en: 'A threat leaves them one answer, so you can plan past it. Threaten on the +, see where their block lands, and then fork. Win with three discs.',
          es: 'Una amenaza solo deja una respuesta, así que puedes prever lo que sigue. Amenaza en el +, mira dónde cae su ficha y haz una doble amenaza. Gana con tres fichas.',
        },
      },
      {
        opening: '32545315435335114',
        solution: '412',
        task: {
          en: 'Begin with a threat from the starred discs, and give them no free move. Win with three discs.',
          es: 'Empieza amenazando con las fichas marcadas y no le des respiro. Gana con tres fichas.',
        },
      },
      {
        opening: '541643453435',
        solution: '5212',
        task: {
          en: 'This one is longer: threat, threat, fork. Win with four discs.',
          es: 'Esta es más larga: amenaza, amenaza y doble amenaza. Gana con cuatro fichas.',
        },
      },
    ],
  },
];
