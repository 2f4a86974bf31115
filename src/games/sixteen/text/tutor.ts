// What the tutor says. Where the method swaps rows and columns, so do its words.

import type { Language, Translated } from '../../../i18n/language.js';
import { type ReadonlyBoard, type Size, sizeOf } from '../engine/board.js';
import { isTransposed, type Phase, type Stage } from '../method/step.js';
import type { Advice } from '../method/tutor.js';

/** The tiles that a sentence may name, as they are labelled. */
export interface Named {
  readonly tile: string;
  /** The tile that belongs next to the corner, outside the last line. */
  readonly guest: string;
  /** The lowest of the last line, from which its order is counted. */
  readonly first: string;
  /** How many times the parity sequence is still to turn the line. */
  readonly turnsLeft: number;
}

export function namedIn(board: ReadonlyBoard, { step, cue }: Advice, label: (tile: number) => string): Named {
  const size = sizeOf(board);
  const isSwapped = isTransposed(size);
  const guest = size.rows * size.cols - (isSwapped ? 1 : size.cols);
  const lastLine = isSwapped ? board.flatMap((row) => row.slice(-1)) : (board.at(-1) ?? []);
  return {
    tile: label(step.tile ?? 0),
    guest: label(guest),
    first: label(Math.min(...lastLine.filter((tile) => tile !== guest))),
    turnsLeft: step.cues.slice(step.cues.indexOf(cue)).filter(({ phase }) => phase === 'parityTurn').length,
  };
}

export interface TutorText {
  readonly stages: Readonly<Record<Stage, string>>;
  /** The idea behind a stage, which stays while its phases change. */
  readonly ideas: Readonly<Partial<Record<Stage, (named: Named) => string>>>;
  readonly phases: Readonly<Record<Phase, (named: Named) => string>>;
  hand(tile: string): string;
  times(count: number): string;
  keys(key: string): string;
}

function english(isSwapped: boolean): TutorText {
  const [row, column, top, under, left] = isSwapped
    ? ['column', 'row', 'Column 1', 'beside', 'up']
    : ['row', 'column', 'Top row', 'under', 'left'];
  const [lower, raise, down, up] = isSwapped
    ? ['Push out', 'Pull back', 'right', 'left']
    : ['Lower', 'Raise', 'down', 'up'];
  return {
    stages: { top, lift: 'Lift', door: 'Door', parity: 'Parity', belt: 'Belt', column: `Last ${column}` },
    ideas: {
      top: () => `Build the first ${row}, a tile at a time.`,
      lift: () => 'Finished tiles leave for a moment, and all come back.',
      door: ({ guest }) =>
        `The last ${column} is a door: ${down}, then ${up}, in turn. Each time it swaps the corner with the tile in hand ◆. End with the ${row} in order and ${guest} in hand.`,
      parity: () =>
        `The cure: the door, then ${left} and the door once for each ${column}. All the tiles come back.`,
    },
    phases: {
      restore: () => 'This line is out of step. Turning it brings tiles home.',
      takeBack: () => 'Your last moves broke finished work. Take them back, and nothing is lost.',
      pushOut: ({ tile }) => `${tile}★ is in the right ${row} but the wrong place. Push it out first.`,
      underHome: ({ tile }) => `Turn the ${row} of ${tile}★ until it is in the ${column} of its home ○.`,
      sendHome: ({ tile }) =>
        `${tile}★ is in the ${column} of its home ○. Turn that ${column} until it is there.`,
      lowerOut: ({ tile }) =>
        `${tile}★ is in the right ${row} but the wrong place, so it gets out first. ${lower} its ${column}.`,
      stepOut: ({ tile }) => `Take ${tile}★ off that ${column}, by one step of its ${row}.`,
      raiseOut: ({ tile }) => `${raise} the ${column} again. ${tile}★ is out, and ready for the lift.`,
      stepAside: ({ tile }) =>
        `${tile}★ is ${under} its home ○, and would move with the lift. It steps aside first.`,
      lower: ({ tile }) => `Move the home ${column} until the slot ○ is in the ${row} of ${tile}★.`,
      board: ({ tile }) => `Turn the ${row} until ${tile}★ is in the slot ○.`,
      raise: ({ tile }) => `Move the ${column} back, and ${tile}★ rides home ○.`,
      misplacedToCorner: ({ tile, first }) =>
        `Counting round from ${first}, ${tile}★ is out of order. Turn it to the corner ○.`,
      pickUp: ({ tile, first }) =>
        `Counting round from ${first}, ${tile}★ is out of order. Move the door to pick it up.`,
      placeToCorner: ({ tile, first }) =>
        `Counting round from ${first}, ${tile}★ belongs at ○. Turn that place to the corner.`,
      putDown: ({ tile }) => `The place of ${tile}★ is in the corner ○. Move the door to put it there.`,
      turnHome: ({ tile }) => `The ${row} is in order. Turn it until ${tile}★ is home ○.`,
      parityStart: ({ guest }) =>
        `The ${row} is in order and you hold ${guest}, but the door is open. Shut it.`,
      parityTurn: ({ turnsLeft }) =>
        `Turn the ${row} one step ${left}. Pairs of ${row} and door to go: ${turnsLeft}.`,
      parityDoor: () => 'Now move the door.',
      unload: ({ tile }) => `${tile}★ is on the belt too soon. Take it off at the end.`,
      fetch: ({ tile }) => `Bring ${tile}★ to the line that feeds the belt.`,
      level: ({ tile }) => `Turn that line until ${tile}★ is on the belt ○.`,
      pull: () => 'Pull the belt along, to make room at its end.',
    },
    hand: (tile) => `◆ In hand: ${tile}`,
    times: (count) => `${count} times`,
    keys: (key) => `${key} with the cursor on it, or click its arrow.`,
  };
}

/** It says neither "par", which also means even, nor a move's letter: `D` suggests "derecha". */
function spanish(isSwapped: boolean): TutorText {
  const [row, column, under, left] = isSwapped
    ? ['columna', 'fila', 'al lado de', '▲']
    : ['fila', 'columna', 'debajo de', '◄'];
  const [lower, raise, down, up] = isSwapped ? ['Saca', 'Devuelve', '►', '◄'] : ['Baja', 'Sube', '▼', '▲'];
  return {
    stages: {
      top: isSwapped ? 'Columna 1' : 'Fila 1',
      lift: 'Ascensor',
      door: 'Puerta',
      parity: 'Desfase',
      belt: 'Cinta',
      column: `Última ${column}`,
    },
    ideas: {
      top: () => `Empieza por la primera ${row}, ficha a ficha.`,
      lift: () => 'Las fichas terminadas salen un momento, y todas vuelven.',
      door: ({ guest }) =>
        `La última ${column} es una puerta: ${down} y ${up} por turnos. Cada vez cambia la esquina por la ficha en la mano ◆. Acaba con la ${row} en orden y la ${guest} en la mano.`,
      parity: () =>
        `El remedio: la puerta, y luego ${left} y la puerta una vez por ${column}. Todas las fichas vuelven.`,
    },
    phases: {
      restore: () => 'Esta línea está desplazada. Al girarla, llegan fichas a su sitio.',
      takeBack: () => 'Tus últimas jugadas rompieron lo ya hecho. Deshazlas, y no se pierde nada.',
      pushOut: ({ tile }) => `La ${tile}★ está en su ${row}, pero no en su sitio. Primero sácala.`,
      underHome: ({ tile }) => `Gira la ${row} de la ${tile}★ hasta dejarla en la ${column} de su sitio ○.`,
      sendHome: ({ tile }) => `La ${tile}★ está en la ${column} de su sitio ○. Gírala hasta que llegue.`,
      lowerOut: ({ tile }) =>
        `La ${tile}★ está en su ${row}, pero no en su sitio: antes debe salir. ${lower} su ${column}.`,
      stepOut: ({ tile }) => `Aparta la ${tile}★ de esa ${column}, con un paso de su ${row}.`,
      raiseOut: ({ tile }) => `${raise} la ${column}. La ${tile}★ ya está fuera, lista para el ascensor.`,
      stepAside: ({ tile }) =>
        `La ${tile}★ está ${under} su sitio ○, y se movería con el ascensor. Primero apártala.`,
      lower: ({ tile }) =>
        `Mueve la ${column} de destino hasta que el hueco ○ esté en la ${row} de la ${tile}★.`,
      board: ({ tile }) => `Gira la ${row} hasta meter la ${tile}★ en el hueco ○.`,
      raise: ({ tile }) => `Devuelve la ${column}, y la ${tile}★ llega a su sitio ○.`,
      misplacedToCorner: ({ tile, first }) =>
        `Contando en círculo desde la ${first}, la ${tile}★ está mal. Llévala a la esquina ○.`,
      pickUp: ({ tile, first }) =>
        `Contando desde la ${first}, la ${tile}★ está mal. Mueve la puerta para tomarla.`,
      placeToCorner: ({ tile, first }) =>
        `Contando en círculo desde la ${first}, la ${tile}★ va en ○. Lleva ese sitio a la esquina.`,
      putDown: ({ tile }) => `El sitio de la ${tile}★ está en la esquina ○. Mueve la puerta para soltarla.`,
      turnHome: ({ tile }) => `La ${row} está en orden. Gírala hasta que la ${tile}★ esté en su sitio ○.`,
      parityStart: ({ guest }) =>
        `La ${row} está en orden y tienes la ${guest}, pero la puerta está abierta. Ciérrala.`,
      parityTurn: ({ turnsLeft }) =>
        `Gira la ${row} un paso ${left}. Tandas de ${row} y puerta pendientes: ${turnsLeft}.`,
      parityDoor: () => 'Ahora mueve la puerta.',
      unload: ({ tile }) => `La ${tile}★ está en la cinta antes de tiempo. Sácala por el extremo.`,
      fetch: ({ tile }) => `Lleva la ${tile}★ a la línea que alimenta la cinta.`,
      level: ({ tile }) => `Gira esa línea hasta que la ${tile}★ esté en la cinta ○.`,
      pull: () => 'Tira de la cinta, para dejar sitio en su extremo.',
    },
    hand: (tile) => `◆ En la mano: ${tile}`,
    times: (count) => `${count} veces`,
    keys: (key) => `${key} sobre ella, o clic en su flecha.`,
  };
}

const WRITERS: Translated<(isSwapped: boolean) => TutorText> = { en: english, es: spanish };

export function tutorTextOf({ language }: { readonly language: Language }, size: Size): TutorText {
  return WRITERS[language](isTransposed(size));
}

/** Why the advised move is made. */
export function sayReason(
  listener: { readonly language: Language },
  board: ReadonlyBoard,
  advice: Advice,
  label: (tile: number) => string = String,
): string {
  return tutorTextOf(listener, sizeOf(board)).phases[advice.cue.phase](namedIn(board, advice, label));
}
