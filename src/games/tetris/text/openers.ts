import type { Translated } from '../../../i18n/language.js';
import type { ClearKind } from '../engine/scoring.js';
import type { KeyNames } from './coaching.js';
import { TEXT } from './index.js';

export type OpenerId = 'tki' | 'mko' | 'albatross' | 'pelican' | 'pco' | 'hachispin' | 'dt-cannon';

export interface OpenerWords {
  readonly title: string;
  readonly about: string;
  readonly task: string;
  readonly idea: string;
  readonly praise: string;
}

const en = {
  openers: {
    tki: {
      title: 'TKI',
      about: 'An opener is a planned start. This one is a T-spin double in seven pieces.',
      task: 'Pieces come in bags: all seven, in any order. TKI makes the first bag into a T-spin double.',
      idea: 'The I goes first, flat in the middle, and the Z on it is the roof. Keep the T in Hold until both of its rows are ready.',
      praise: 'That is TKI. Play it when the I comes early.',
    },
    mko: {
      title: 'MKO',
      about: 'A low, safe start on the J and the L, and then a T-spin double.',
      task: 'MKO builds a T-slot and keeps the T in Hold. A piece of the second bag makes the roof.',
      idea: 'The J and the L lie on the floor with one cell between them. The S and the Z stand on them as walls.',
      praise: 'That is MKO. Play it when the J and the L come early.',
    },
    albatross: {
      title: 'Albatross',
      about: 'A T-spin double in mid-air, in the first bag.',
      task: 'Albatross makes a T-spin double above the floor. The gaps under it are meant.',
      idea: 'The O goes first. The roof rests on it, and the I stands at the far wall.',
      praise: 'That is Albatross. What is left can become a T-spin triple.',
    },
    pelican: {
      title: 'Pelican',
      about: 'Another T-spin double in mid-air, with a hook for its roof.',
      task: 'Pelican makes a T-spin double above the floor. The gaps under it are meant.',
      idea: 'Build from the floor: one side is the S and the Z, and on the other the O and the roof rest on a flat piece.',
      praise: 'That is Pelican.',
    },
    pco: {
      title: 'Perfect-clear opener',
      about: 'Build two blocks, and empty the board in ten pieces.',
      task: 'The first bag makes two blocks. Three more pieces fill the gap for a perfect clear.',
      idea: 'The L and the J wrap round the O at one wall, and the T, S and Z interlock at the other. Nothing goes above the fourth row.',
      praise: 'A perfect clear in ten pieces.',
    },
    hachispin: {
      title: 'Hachispin',
      about: 'A T-spin single, and then a triple, in two bags.',
      task: 'Hachispin makes a T-spin single with the first bag, and a triple with the second.',
      idea: 'The O goes early, since the first roof stands on it. The second roof is a hook on top of the I.',
      praise: 'That is Hachispin. Play it when the O comes early.',
    },
    'dt-cannon': {
      title: 'DT cannon',
      about: 'A T-spin double, and then a triple, from one tower.',
      task: 'DT is double, triple. Two bags build a tower, and two Ts spin down it.',
      idea: 'Keep the third column from the wall open. Each T slides under the top hook and kicks down; the first turns on to go deeper.',
      praise: 'That is the DT cannon: eleven lines of attack.',
    },
  } satisfies Record<OpenerId, OpenerWords> as Record<OpenerId, OpenerWords>,
  own: {
    title: 'Your fumen',
    about:
      'Paste a fumen, the text that players share boards in, to train on its placements or on one coloured page.',
    task: 'Build your fumen.',
    idea: 'Build from the floor up. A piece that has nothing to rest on yet waits in Hold.',
    praise: 'That is all of it.',
  },
  fades: {
    outlined: (keys: KeyNames): string =>
      `Your piece goes on the outline, the rest on their letters. To hold it, press ${keys.hold}.`,
    dotted: (_: KeyNames): string => 'Now the dots show only the whole shape.',
    bare: (_: KeyNames): string => 'Now build it from memory.',
  },
  finish:
    'Now empty the board with three pieces. Any way will do, and Hold gives you a fourth to choose from.',
  finishIdea:
    'Nothing may go above the fourth row. Look for a piece that completes a row, and picture what is left once it clears.',
  mirror: 'This is the mirror image: J swaps with L, and S with Z.',
  afterFades: {
    outlined: 'Next time there are only dots, so note where each piece went.',
    dotted: 'Next time there are no marks.',
    bare: 'You built it from memory.',
  },
  mirrorNext: 'Its mirror image comes next.',
  wholeShape: 'Here is the whole shape. Each letter is the piece that goes there.',
  goOn: (kind: ClearKind): string => `${TEXT.en.clears[kind]}! Keep going.`,
  elsewhere: (shape: string): string => `The ${shape} does not go there. Its place is outlined.`,
  notYet: (shape: string, next: string, hold: string | undefined): string =>
    `The place for the ${shape} is not ready. ${hold ? `Hold it with ${hold}, and play` : 'Play'} the ${next}.`,
  blocksRest: (shape: string, next: string): string =>
    `The ${shape} belongs there, but with it in now this deal cannot be finished. ${shape === next ? `Another place for the ${shape} comes first.` : `Play the ${next} first.`}`,
  tooSoon: 'The T belongs there, but its rows are not ready to clear yet.',
};

const es: typeof en = {
  openers: {
    tki: {
      title: 'TKI',
      about: 'Una apertura es un inicio planeado. Esta da un T-spin doble en siete piezas.',
      task: 'Las piezas salen en bolsas: las siete, en cualquier orden. TKI hace un T-spin doble con la primera.',
      idea: 'Primero la I, tumbada en el centro; la pieza que va encima hace de techo. Reserva la T hasta que sus dos filas estén listas.',
      praise: 'Eso es TKI. Juégala cuando la I salga pronto.',
    },
    mko: {
      title: 'MKO',
      about: 'Un inicio bajo y seguro sobre la J y la L, y luego un T-spin doble.',
      task: 'MKO prepara el hueco con la T en reserva. El techo es una pieza de la segunda bolsa.',
      idea: 'La J y la L van en el suelo, con una casilla entre ambas. La S y la Z, de pie encima, son las paredes.',
      praise: 'Eso es MKO. Juégala cuando la J y la L salgan pronto.',
    },
    albatross: {
      title: 'Albatros',
      about: 'Un T-spin doble en el aire, con la primera bolsa.',
      task: 'Albatros hace un T-spin doble por encima del suelo. Los huecos de debajo son a propósito.',
      idea: 'Primero la O. El techo se apoya en ella, y la I va de pie en la pared más lejana.',
      praise: 'Eso es Albatros. Con lo que queda se puede armar un T-spin triple.',
    },
    pelican: {
      title: 'Pelícano',
      about: 'Otro T-spin doble en el aire, con un gancho por techo.',
      task: 'Pelícano hace un T-spin doble por encima del suelo. Los huecos de debajo son a propósito.',
      idea: 'Empieza por el suelo: a un lado van la S y la Z; al otro, la O y el techo se apoyan en una pieza tumbada.',
      praise: 'Eso es Pelícano.',
    },
    pco: {
      title: 'Apertura de limpieza total',
      about: 'Arma dos bloques y vacía el tablero en diez piezas.',
      task: 'La primera bolsa forma dos bloques. Tres piezas más llenan el hueco y vacían el tablero.',
      idea: 'La L y la J rodean la O en una pared; la T, la S y la Z encajan en la otra. Nada pasa de la cuarta fila.',
      praise: 'Limpieza total en diez piezas.',
    },
    hachispin: {
      title: 'Hachispin',
      about: 'Un T-spin simple y luego uno triple, en dos bolsas.',
      task: 'Hachispin hace un T-spin simple con la primera bolsa y uno triple con la segunda.',
      idea: 'La O va pronto, porque el primer techo se apoya en ella. El segundo es un gancho encima de la I.',
      praise: 'Eso es Hachispin. Juégala cuando la O salga pronto.',
    },
    'dt-cannon': {
      title: 'Cañón DT',
      about: 'Un T-spin doble y luego uno triple, con una sola torre.',
      task: 'DT es doble, triple. Dos bolsas levantan una torre, y dos T bajan girando por ella.',
      idea: 'Deja libre la tercera columna desde la pared. Cada T entra bajo el gancho de arriba y baja de rebote; la primera sigue girando hasta el fondo.',
      praise: 'Eso es el cañón DT: once líneas de ataque.',
    },
  },
  own: {
    title: 'Tu fumen',
    about:
      'Pega un fumen, el texto con que se comparten tableros, y entrena sus jugadas o una página en color.',
    task: 'Arma tu fumen.',
    idea: 'Construye desde el suelo. La pieza que aún no tiene dónde apoyarse espera en la reserva.',
    praise: 'Ya está completo.',
  },
  fades: {
    outlined: (keys) =>
      `Tu pieza va en la silueta; las demás, en sus letras. Para reservarla, pulsa ${keys.hold}.`,
    dotted: () => 'Ahora los puntos solo muestran la forma entera.',
    bare: () => 'Ahora, de memoria.',
  },
  finish:
    'Ahora vacía el tablero con tres piezas. Vale cualquier forma, y la reserva te da una cuarta para elegir.',
  finishIdea:
    'Nada puede pasar de la cuarta fila. Busca una pieza que complete una fila e imagina qué queda cuando se borre.',
  mirror: 'Esta es la versión en espejo: la J se cambia por la L, y la S, por la Z.',
  afterFades: {
    outlined: 'La próxima vez solo habrá puntos: recuerda dónde va cada pieza.',
    dotted: 'La próxima vez no habrá marcas.',
    bare: 'Te ha salido de memoria.',
  },
  mirrorNext: 'Ahora viene la versión en espejo.',
  wholeShape: 'Esta es la forma entera. Cada letra es la pieza que va ahí.',
  goOn: (kind) => `¡${TEXT.es.clears[kind]}! Sigue así.`,
  elsewhere: (shape) => `La ${shape} no va ahí. Su sitio está marcado con la silueta.`,
  notYet: (shape, next, hold) =>
    `El sitio de la ${shape} aún no está listo. ${hold ? `Resérvala con ${hold} y juega` : 'Juega'} la ${next}.`,
  blocksRest: (shape, next) =>
    `La ${shape} va ahí, pero si la pones ya, estas piezas no permiten terminar. ${shape === next ? `Antes va la otra ${shape}.` : `Juega antes la ${next}.`}`,
  tooSoon: 'La T va ahí, pero sus filas aún no están listas para borrarse.',
};

export const OPENER_TEXT: Translated<typeof en> = { en, es };
