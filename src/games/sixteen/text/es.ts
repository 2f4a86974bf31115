import { CYCLE_DIAGRAM } from './cycle-diagram.js';
import type { sixteen as english } from './en.js';

export const sixteen: typeof english = {
  par: 'Par',
  optimalPar: 'Par (óptimo)',
  unprovenPar: 'Par (estimado)',
  inPlace: 'En su sitio',
  sorted: '¡Ordenado!',
  perfect: 'Justo en el par: no hay solución más corta.',
  againstPar: (over) =>
    over === 0 ? 'Justo en el par.' : `${Math.abs(over)} ${over > 0 ? 'sobre' : 'bajo'} el par.`,
  alreadySorted: 'Este tablero ya está ordenado.',
  holding: (tile, key) => `Tienes el ${tile}: las flechas lo llevan con su fila o columna. ${key} lo suelta.`,
  hint: (move, left, isOptimal) =>
    `Ahora: ${move}. ${left === 1 ? 'Falta' : 'Faltan'} ${left}${isOptimal ? ', y no hay camino más corto' : ''}.`,
  rotations: {
    left: (row) => `fila ${row} a la izquierda`,
    right: (row) => `fila ${row} a la derecha`,
    up: (column) => `columna ${column} hacia arriba`,
    down: (column) => `columna ${column} hacia abajo`,
  },
  dealId: 'El ID de esta partida, que también abre el Sixteen de Simon Tatham:',
  presentId: 'El tablero tal como está ahora:',
  setup: {
    sizeNote: 'De 2 a 9. Escribe un número o usa las flechas.',
    shuffle: 'Mezcla',
    shuffleNote: 'Una mezcla corta te deja a ese número de jugadas de la solución. Con tres se aprende bien.',
    full: 'Completa',
    moves: (count) => `${count} ${count === 1 ? 'jugada' : 'jugadas'}`,
    idPlaceholder: 'pégalo aquí',
    idNote: 'Un ID o un enlace de otra persona o del Sixteen de Simon Tatham, como 4x4#hola.',
  },
  hints: {
    move: 'mover',
    carry: 'llevar',
    grab: 'tomar',
    letGo: 'soltar',
    rotate: 'rotar',
    solve: 'resolver',
    pause: 'pausa',
    step: 'paso',
    share: 'copiar ID',
  },
  actions: {
    left: 'Cursor a la izquierda',
    right: 'Cursor a la derecha',
    up: 'Cursor arriba',
    down: 'Cursor abajo',
    grab: 'Tomar o soltar',
    rotateLeft: 'Fila a la izquierda',
    rotateRight: 'Fila a la derecha',
    rotateUp: 'Columna hacia arriba',
    rotateDown: 'Columna hacia abajo',
    carryLeft: 'Llevar a la izquierda',
    carryRight: 'Llevar a la derecha',
    carryUp: 'Llevar hacia arriba',
    carryDown: 'Llevar hacia abajo',
    solution: 'Ver o pausar la solución',
    step: 'Un paso de la solución',
  },
  help: [
    {
      title: 'Objetivo',
      body: 'Ordena los números, fila por fila. Cada jugada rota un paso una fila o una columna, y la ficha que sale vuelve por el otro extremo. Con el ratón, arrastra una ficha o pulsa una flecha del borde.',
    },
    {
      title: 'El ciclo de tres fichas',
      body: `Completa primero las filas de arriba: es lo fácil. Para terminar, rota una fila, luego una columna, devuelve la fila y devuelve la columna. Solo cambian de sitio tres fichas: la del cruce y una vecina en cada línea.\n\n${CYCLE_DIAGRAM}\n\nFila 2 a la derecha, columna 2 arriba, fila 2 a la izquierda, columna 2 abajo: giraron el 4, el 5 y el 8, y nada más se movió. Con pasos más largos alcanzas fichas más lejanas. Si quedan solo dos fichas intercambiadas, rota un paso una línea de longitud par y arréglala con ciclos.`,
    },
    {
      title: 'El par y las pistas',
      body: 'El par es la longitud de la solución que encontró el programa. Solo se llama óptimo cuando no existe una solución más corta; de lo contrario, puedes superarlo. Seguir las pistas siempre lleva al final.',
    },
  ],
};
