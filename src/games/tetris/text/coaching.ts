import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';

/** The player's own keys. */
export type KeyNames = Readonly<
  Record<'left' | 'right' | 'cw' | 'ccw' | 'half' | 'soft' | 'drop' | 'hold' | 'undo', string>
>;

type Cue = (keys: KeyNames, times: number) => string;

const lines = (count: number): string => countOf(count, 'line', 'lines');
const lineas = (count: number): string => countOf(count, 'línea', 'líneas');
const press = (key: string, times: number): string => `Press ${key}${times > 1 ? ` ${times} times` : ''}`;
const pulsa = (key: string, times: number): string => `Pulsa ${key}${times > 1 ? ` ${times} veces` : ''}`;

const en = {
  chapters: {
    first: 'First steps',
    stacking: 'Stacking',
    spins: 'T-spins and more',
    openers: 'Openers',
    drills: 'Drills',
  },
  cues: {
    left: ((keys, times) => `${press(keys.left, times)} to move left.`) as Cue,
    right: ((keys, times) => `${press(keys.right, times)} to move right.`) as Cue,
    cw: ((keys, times) => `${press(keys.cw, times)} to turn clockwise.`) as Cue,
    ccw: ((keys, times) => `${press(keys.ccw, times)} to turn anticlockwise.`) as Cue,
    down: ((keys, times) => `${press(keys.soft, times)} to go down.`) as Cue,
    180: (keys: KeyNames): string => `Press ${keys.half} for a half turn.`,
    floor: (keys: KeyNames): string => `Keep ${keys.soft} pressed until the piece lands.`,
    drop: (keys: KeyNames): string => `Press ${keys.drop} to lock it in.`,
    hold: (keys: KeyNames): string => `Press ${keys.hold} to hold this piece.`,
    stuck: (keys: KeyNames): string => `Its outline is out of reach. Press ${keys.undo} to go back.`,
  },
  slip: 'your last try',
  help: {
    look: (shape: string): string => `Look at the place marked ●. The ${shape} piece can go there.`,
    move: (shape: string, holds: boolean): string =>
      `${holds ? 'Use hold, and put' : 'Put'} the ${shape} on its outline, one key at a time:`,
  },
  misses: {
    stillEmpty: 'The cells marked × are still empty, and a row clears only when it is full.',
    covers: 'That covers the cells marked ×, and the pieces to come could not finish the job.',
    cannotFill: 'After that, the pieces to come cannot fill the cells marked ×.',
    hole: 'That leaves a hole: an empty cell with a block over it, marked ×.',
    noTuck: (keys: KeyNames): string =>
      `${keys.drop} locks the piece where it lands. Lower it with ${keys.soft} first, then slide it into the cells marked ×.`,
    shortTuck:
      'The cells marked × are still empty. Once the piece is down, slide it all the way in, and only then lock it.',
    cliff: (rows: number): string =>
      `That makes a step of ${rows} rows. Few pieces fit beside a step of more than 2.`,
    noFlatPlace:
      'That fits, but one of the pieces to come would then have to leave a hole or a tall step. Look at Next.',
    fewLines: (count: number): string => `That clears only ${lines(count)}. A Tetris is four at once.`,
    besideWell: 'The I missed the well, marked ●. Stand it upright and drop it in.',
    blocksWell: 'That blocks the well, the column that must stay open for the I.',
    noClear: 'That clears no line, which ends a combo. Every piece must clear one.',
    comboDies: 'That clears, but what it leaves stops one of the pieces to come from clearing. Look at Next.',
    fillsSlot: 'That takes up room that the T needs, or leaves its rows unfilled.',
    shutsSlot:
      'That covers the cells marked ×, and the T could not spin in for both lines. Cover one side of the slot, and no more.',
    noRoof: 'The slot, marked ●, still has no roof. Make the piece overhang one side of it.',
    mini: 'That is a mini T-spin, which is worth little. For a full one, the T must end with its point between two blocks.',
    smallSpin: (count: number, wanted: number): string =>
      `That is a T-spin, but it clears ${count === 0 ? 'no line' : lines(count)} and this one can clear ${wanted}. The T ended up facing the wrong way, or in the wrong place.`,
    noSoftDrop: (keys: KeyNames): string =>
      `No spin: ${keys.drop} locks the T as it lands. Lower it with ${keys.soft} instead, turn it into the slot, and only then press ${keys.drop}.`,
    noLastTurn: (keys: KeyNames): string =>
      `No spin: the last move before ${keys.drop} must be a turn. Once the T is down, turn it into the slot.`,
    wrongTurn:
      'That turn did not take the T into the slot. Before it, check where the T is and which way it points.',
    turnedEarly: (keys: KeyNames): string =>
      `Nearly: the T turned too soon. Keep ${keys.soft} pressed until it lands, and only then turn it.`,
    otherWay: (right: string, wrong: string): string =>
      `Nearly: the last turn went the wrong way. Make it with ${right}, not ${wrong}.`,
    plainClear: (count: number): string =>
      `That is a plain clear of ${lines(count)}. Only a Tetris or a T-spin counts for back-to-back.`,
    noSecond: 'That counts, but what it leaves has no second Tetris or T-spin in it.',
    wasted: (shape: string): string =>
      `With the ${shape} there, the pieces cannot make two big clears in a row.`,
    sticksOut: (rows: number): string =>
      `That sticks out above the ${rows === 1 ? 'last row' : `bottom ${rows} rows`}, so some of it would be left over.`,
    noHold: 'This lesson does without hold. Play the piece that you have.',
    badHold: (shape: string): string =>
      `Hold would make you play the ${shape} now, and then there is no way to finish.`,
  },
};

const es: typeof en = {
  chapters: {
    first: 'Primeros pasos',
    stacking: 'Apilar',
    spins: 'T-spins y más',
    openers: 'Aperturas',
    drills: 'Ejercicios',
  },
  cues: {
    left: (keys, times) => `${pulsa(keys.left, times)} para ir a la izquierda.`,
    right: (keys, times) => `${pulsa(keys.right, times)} para ir a la derecha.`,
    cw: (keys, times) => `${pulsa(keys.cw, times)}: giro horario.`,
    ccw: (keys, times) => `${pulsa(keys.ccw, times)}: giro antihorario.`,
    down: (keys, times) => `${pulsa(keys.soft, times)} para bajar.`,
    180: (keys) => `Pulsa ${keys.half}: media vuelta.`,
    floor: (keys) => `Mantén ${keys.soft} hasta que la pieza se apoye.`,
    drop: (keys) => `Pulsa ${keys.drop} para fijarla.`,
    hold: (keys) => `Pulsa ${keys.hold} para reservar esta pieza.`,
    stuck: (keys) => `Ya no llega a su silueta. Pulsa ${keys.undo} para volver.`,
  },
  slip: 'último intento',
  help: {
    look: (shape) => `Fíjate en el sitio con ●. La pieza ${shape} puede ir ahí.`,
    move: (shape, holds) =>
      `${holds ? 'Usa la reserva y lleva' : 'Lleva'} la ${shape} a su silueta, tecla a tecla:`,
  },
  misses: {
    stillEmpty: 'Las casillas con × siguen vacías, y una fila solo se borra cuando está llena.',
    covers: 'Eso tapa las casillas con ×, y con las piezas que vienen ya no podrías terminar.',
    cannotFill: 'Después de eso, las piezas que vienen no pueden llenar las casillas con ×.',
    hole: 'Eso deja un agujero: una casilla vacía con un bloque encima, marcada con ×.',
    noTuck: (keys) =>
      `${keys.drop} fija la pieza donde cae. Bájala antes con ${keys.soft} y deslízala hasta las casillas con ×.`,
    shortTuck:
      'Las casillas con × siguen vacías. Con la pieza ya abajo, deslízala hasta el fondo antes de fijarla.',
    cliff: (rows) => `Eso deja un escalón de ${rows} filas. Junto a uno de más de 2 encajan pocas piezas.`,
    noFlatPlace:
      'Encaja, pero alguna de las piezas que vienen tendría que dejar un agujero o un escalón alto.',
    fewLines: (count) => `Eso solo borra ${lineas(count)}. Un Tetris son cuatro a la vez.`,
    besideWell: 'La I no entró en el pozo, marcado con ●. Ponla de pie y suéltala dentro.',
    blocksWell: 'Eso tapa el pozo, la columna que debe quedar libre para la I.',
    noClear: 'Eso no borra ninguna línea y corta el combo. Cada pieza debe borrar alguna.',
    comboDies: 'Borra, pero lo que queda impide borrar a alguna de las piezas que vienen.',
    fillsSlot: 'Eso ocupa sitio que necesita la T, o deja sus filas sin llenar.',
    shutsSlot:
      'Eso tapa las casillas con ×, y la T ya no haría las dos líneas. Cubre un lado del hueco, y nada más.',
    noRoof: 'El hueco, marcado con ●, sigue sin techo. Haz que la pieza sobresalga sobre uno de sus lados.',
    mini: 'Eso es un mini T-spin, que vale poco. Para uno completo, la punta de la T debe acabar entre dos bloques.',
    smallSpin: (count, wanted) =>
      `Es un T-spin, pero ${count === 0 ? 'no borra nada' : `borra ${lineas(count)}`} y aquí puede borrar ${wanted}. La T quedó mal orientada o fuera de su sitio.`,
    noSoftDrop: (keys) =>
      `Sin T-spin: ${keys.drop} fija la T al caer. Bájala con ${keys.soft}, encájala con un giro y luego pulsa ${keys.drop}.`,
    noLastTurn: (keys) =>
      `Sin T-spin: lo último antes de ${keys.drop} debe ser un giro. Con la T ya abajo, gírala para encajarla.`,
    wrongTurn: 'Ese giro no metió la T en el hueco. Antes de girar, mira dónde está y hacia dónde apunta.',
    turnedEarly: (keys) =>
      `Casi: la T giró demasiado pronto. Mantén ${keys.soft} hasta que se apoye, y solo entonces gírala.`,
    otherWay: (right, wrong) => `Casi: el último giro fue al revés. Hazlo con ${right}, no con ${wrong}.`,
    plainClear: (count) =>
      `Eso borra ${lineas(count)} sin más. Para el back-to-back solo cuentan el Tetris y el T-spin.`,
    noSecond: 'Eso cuenta, pero con lo que queda no sale otro Tetris ni otro T-spin.',
    wasted: (shape) => `Con la ${shape} ahí, ya no salen dos jugadas grandes seguidas.`,
    sticksOut: (rows) =>
      `Eso sobresale de ${rows === 1 ? 'la última fila' : `las ${rows} filas de abajo`}, así que quedarían restos.`,
    noHold: 'En esta lección no hay reserva. Juega la pieza que tienes.',
    badHold: (shape) => `Al reservar tendrías que jugar ya la ${shape}, y entonces no hay forma de terminar.`,
  },
};

/** What every Tetris lesson may say: the next key, help, and why a placement was wrong. */
export const COACHING_TEXT: Translated<typeof en> = { en, es };
