import type { Translated } from '../../../i18n/language.js';
import type { KeyNames } from './coaching.js';

type Keyed = (keys: KeyNames) => string;

interface SkillText {
  readonly title: string;
  readonly about: string;
  /** For the first round, and for the later ones. */
  readonly task: Keyed;
  readonly again: Keyed;
  readonly idea: Keyed;
  readonly praise: string;
}

export type SkillId =
  | 'move'
  | 'turn'
  | 'soft-drop'
  | 'hold'
  | 'flat'
  | 'tetris'
  | 'dig'
  | 'combo'
  | 't-spin-single'
  | 't-spin-double'
  | 't-slot'
  | 't-spin-triple'
  | 'back-to-back'
  | 'perfect-clear';

const en: Record<SkillId, SkillText> = {
  move: {
    title: 'Move and drop',
    about: 'Steer a piece into a gap, and clear your first lines.',
    task: (k) =>
      `A full row, called a line, clears away. Move the piece with ${k.left} and ${k.right} until it is over the outline, then drop it with ${k.drop}. In lessons it waits for you.`,
    again: (k) =>
      `Fill the gap to clear the line. Move with ${k.left} and ${k.right}, and drop with ${k.drop}.`,
    idea: () => 'A piece drops straight down. Line up its left end with the left end of the gap.',
    praise: 'Clearing lines keeps the stack low. A game ends when the stack reaches the top.',
  },
  turn: {
    title: 'Turn a piece',
    about: 'Turn either way to make a piece fit.',
    task: (k) =>
      `Pieces are named after letters, and this is the L. ${k.cw} turns it clockwise, and ${k.ccw} turns it the other way. Turn it to match the gap, move it over, and drop it with ${k.drop}.`,
    again: (k) =>
      `Clear every row with this piece. Turn it with ${k.cw} or ${k.ccw} until it matches the gap.`,
    idea: () => 'Turn first and move afterwards, since a turn can shift the piece by a column.',
    praise: 'With both turn keys, no piece needs more than two turns.',
  },
  'soft-drop': {
    title: 'Soft drop and tuck',
    about: 'Lower a piece gently, and slide it under a ledge.',
    task: (k) =>
      `${k.drop} is the hard drop: it locks the piece at once. ${k.soft} is the soft drop: the piece goes down but can still move. Lower it, then slide it under the ledge: that is a tuck.`,
    again: (k) =>
      `Fill the space under the ledge. Lower the piece with ${k.soft}, slide it in, and lock it with ${k.drop}.`,
    idea: () => 'Come down beside the ledge, clear of it, and slide in only when the piece is on the floor.',
    praise: 'In a real game a piece locks half a second after it lands, so slide it promptly.',
  },
  hold: {
    title: 'Hold a piece',
    about: 'Put a piece aside for later.',
    task: (k) =>
      `This piece does not fit, but the one under Next does. Press ${k.hold} to put a piece aside, in Hold, and bring in another. Then clear both rows.`,
    again: (k) =>
      `Clear every row. Press ${k.hold} to swap your piece with the one in Hold, or with the next if Hold is empty.`,
    idea: () => 'Find the piece that fits the top gap. If it is in Hold or comes next, hold brings it in.',
    praise: 'You can hold once for each piece that you place.',
  },
  flat: {
    title: 'Stack flat',
    about: 'Leave no holes and no towers, so that every piece has a place.',
    task: () =>
      'A hole is an empty cell with a block over it, and it keeps its row from clearing. Place every piece without a hole, and with no column more than 2 above its neighbour.',
    again: () =>
      'Place every piece without a hole, and with no step taller than 2. Check Next before you choose.',
    idea: () =>
      'Match the underside of the piece to the surface. An O needs two level cells; an S or Z needs a step of one.',
    praise: 'A low stack with a few small steps has a place for any piece.',
  },
  tetris: {
    title: 'The Tetris well',
    about: 'Keep one column open, and clear four lines at once.',
    task: () =>
      'Four lines at once is a Tetris, and only the long I piece can do it. Fill everything but one column, called the well. Then stand the I upright and drop it in.',
    again: () => 'Fill the four rows but keep the well open. Then make a Tetris with the I.',
    idea: () =>
      'Each gap outside the well has the shape of one of your pieces. Nothing but the I goes in or over the well.',
    praise: 'A Tetris scores twice as much as four single lines.',
  },
  dig: {
    title: 'Dig through garbage',
    about: 'Clear rows from the top without burying the next gap.',
    task: () =>
      'Garbage is grey rows with one gap each, such as an opponent sends. Clear them all, from the top. Plug each gap so that the rest of the piece stays off the gap below.',
    again: () =>
      'Clear all the garbage. Before each drop, see where the next gap is, and keep its column open.',
    idea: () =>
      'Point one end of the piece into the top gap, with the rest of it leaning away from the next gap.',
    praise: 'Every block over a gap is one more line to clear before you reach it.',
  },
  combo: {
    title: 'Combos',
    about: 'Clear a line with every piece, one after another.',
    task: () =>
      'A combo is a run of pieces that each clear a line, and it pays more as it grows. Clear at least one line with every piece.',
    again: () => 'Clear a line with every piece. What one leaves behind must suit the next.',
    idea: () => 'Fill one row of the gap from side to side, and picture what is left when that row has gone.',
    praise: 'A gap two to four columns wide is how long combos are made.',
  },
  't-spin-single': {
    title: 'T-spin single',
    about: 'Turn a T into a tight slot as its last move.',
    task: (k) =>
      `A T-spin is a T turned, as its last move, into a slot with 3 of its 4 corners filled. The block over this slot is its roof. Point the T away from the roof, lower it with ${k.soft}, and turn it again.`,
    again: (k) =>
      `Clear a line with a T-spin. Turn, lower with ${k.soft}, and turn again: with ${k.cw} both times if the roof is on the left, and ${k.ccw} if it is on the right.`,
    idea: (k) =>
      `Upright, the T slips past the roof. Lower it with ${k.soft}, not ${k.drop}, so that it can still turn at the bottom.`,
    praise: 'One line by T-spin scores as much as a Tetris.',
  },
  't-spin-double': {
    title: 'T-spin double',
    about: 'Two lines with one T: the attack that strong players use most.',
    task: (k) =>
      `The T fits this slot, but the roof over it stops a straight drop. Turn the T to point away from the roof, and lower it with ${k.soft}, not ${k.drop}. At the bottom, turn it the same way again.`,
    again: (k) =>
      `Spin the T in for two lines. Turn, lower with ${k.soft}, and turn again: with ${k.cw} both times if the roof is on the left, and ${k.ccw} if it is on the right. Then ${k.drop}.`,
    idea: (k) =>
      `Stand the T over the deepest cell, with its flat back to the roof. Keep ${k.soft} pressed until it lands, then turn it to point down.`,
    praise: 'A T-spin double attacks: it sends an opponent four rows of garbage, as many as a Tetris does.',
  },
  't-slot': {
    title: 'Build a T-slot',
    about: 'Put the roof on yourself, then spin.',
    task: () =>
      'A T-slot is a gap in the shape of a T, with a roof over one side. This one lacks its roof. Make the first piece overhang it by one cell, then do the T-spin double.',
    again: () => 'Finish the T-slot with the first piece, roof and all. Then do the T-spin double.',
    idea: () =>
      'The roof covers one arm of the slot. The middle column and the other arm stay open, for the T to come in.',
    praise: 'Look out for this shape in your games: one piece often makes it a T-slot.',
  },
  't-spin-triple': {
    title: 'T-spin triple',
    about: 'Use a wall kick to reach a slot that looks sealed.',
    task: (k) =>
      `A piece with no room to turn jumps to a place nearby: a wall kick. Lower the T flat with ${k.soft}, and slide it under the roof as far as it goes. One turn then kicks it down into the slot.`,
    again: (k) =>
      `Lower the T flat with ${k.soft}, and slide it under the roof. Roof on the left: turn with ${k.cw}. Roof on the right: ${k.ccw}.`,
    idea: () =>
      'Keep the T pointing up until it is right under the roof. Then turn it to point away from the wall.',
    praise: 'A T-spin triple sends six lines to an opponent, two more than a Tetris.',
  },
  'back-to-back': {
    title: 'Back-to-back',
    about: 'Chain Tetrises and T-spins for a bonus.',
    task: () =>
      'A Tetris or T-spin that follows another, with no plain clear between them, is back-to-back. Do the T-spin double, then the Tetris.',
    again: () => 'Make two big clears back-to-back. A piece that clears nothing does not break the chain.',
    idea: () => 'An I is for a Tetris and a T for a T-spin. Put any other piece out of their way.',
    praise: 'Back-to-back scores half as much again, and sends one more line.',
  },
  'perfect-clear': {
    title: 'Perfect clear',
    about: 'Leave the board completely empty.',
    task: () =>
      'A perfect clear leaves no block on the board. These pieces fill the gap exactly, so nothing may stick out above it. Look at Next, and plan them all first.',
    again: () => 'Empty the board with these pieces. A line that clears on the way can open up a place.',
    idea: () => 'After this piece, what is left of the gap must have the shapes of the pieces to come.',
    praise: 'A perfect clear is the biggest attack in the game.',
  },
};

const es: typeof en = {
  move: {
    title: 'Mover y soltar',
    about: 'Lleva una pieza al hueco y borra tus primeras líneas.',
    task: (k) =>
      `Una fila llena, o línea, se borra. Mueve la pieza con ${k.left} y ${k.right} hasta ponerla sobre la silueta y suéltala con ${k.drop}. En las lecciones, la pieza te espera.`,
    again: (k) =>
      `Llena el hueco para borrar la línea. Mueve con ${k.left} y ${k.right}, y suelta con ${k.drop}.`,
    idea: () => 'La pieza cae en línea recta. Alinea su extremo izquierdo con el del hueco.',
    praise: 'Borrar líneas mantiene baja la pila. La partida acaba cuando la pila llega arriba.',
  },
  turn: {
    title: 'Girar una pieza',
    about: 'Gira en un sentido o en otro para que la pieza encaje.',
    task: (k) =>
      `Las piezas tienen nombre de letra, y esta es la L. ${k.cw} la gira como las agujas del reloj, y ${k.ccw}, al revés. Gírala hasta que coincida con el hueco, ponla encima y suéltala con ${k.drop}.`,
    again: (k) => `Borra todas las filas con esta pieza. Gírala con ${k.cw} o ${k.ccw} hasta que encaje.`,
    idea: () => 'Primero gira y luego mueve, porque el giro puede desplazar la pieza una columna.',
    praise: 'Con las dos teclas de giro, ninguna pieza necesita más de dos giros.',
  },
  'soft-drop': {
    title: 'Bajar y deslizar',
    about: 'Baja una pieza con suavidad y métela bajo un saliente.',
    task: (k) =>
      `${k.drop} suelta la pieza y la fija al instante. ${k.soft} es la caída suave: la pieza baja, pero aún puede moverse. Bájala y deslízala bajo el saliente.`,
    again: (k) =>
      `Llena el espacio bajo el saliente. Baja la pieza con ${k.soft}, deslízala y fíjala con ${k.drop}.`,
    idea: () => 'Baja junto al saliente, sin tocarlo, y desliza la pieza cuando ya esté en el suelo.',
    praise: 'En una partida, la pieza se fija medio segundo después de apoyarse: deslízala sin demora.',
  },
  hold: {
    title: 'Reservar una pieza',
    about: 'Guarda una pieza para más tarde.',
    task: (k) =>
      `Esta pieza no encaja, pero la siguiente sí. Pulsa ${k.hold} para apartar una pieza en la reserva y sacar otra. Luego borra las dos filas.`,
    again: (k) =>
      `Borra todas las filas. Pulsa ${k.hold} para cambiar tu pieza por la de la reserva o, si está vacía, por la siguiente.`,
    idea: () =>
      'Busca la pieza que encaja en el hueco de arriba. Si está en la reserva o es la siguiente, reserva para sacarla.',
    praise: 'Puedes reservar una vez por cada pieza que colocas.',
  },
  flat: {
    title: 'Apilar en llano',
    about: 'Sin agujeros ni torres, siempre hay sitio para la siguiente pieza.',
    task: () =>
      'Un agujero es una casilla vacía con un bloque encima, e impide borrar su fila. Coloca todas las piezas sin dejar agujeros ni escalones de más de 2 filas.',
    again: () => 'Coloca todas las piezas sin agujeros ni escalones de más de 2. Mira antes cuáles vienen.',
    idea: () =>
      'Ajusta la base de la pieza al terreno. La O pide dos casillas a nivel; la S y la Z, un escalón de una.',
    praise: 'En una pila baja y con escalones pequeños cabe cualquier pieza.',
  },
  tetris: {
    title: 'El pozo y el Tetris',
    about: 'Deja libre una columna y borra cuatro líneas de golpe.',
    task: () =>
      'Cuatro líneas a la vez son un Tetris, y solo lo logra la pieza larga, la I. Llena todo menos una columna, el pozo. Después pon la I de pie y suéltala dentro.',
    again: () => 'Llena las cuatro filas sin tapar el pozo. Luego haz un Tetris con la I.',
    idea: () => 'Cada hueco fuera del pozo tiene la forma de una de tus piezas. El pozo es solo para la I.',
    praise: 'Un Tetris vale el doble que cuatro líneas sueltas.',
  },
  dig: {
    title: 'Excavar la basura',
    about: 'Borra filas desde arriba sin enterrar el siguiente hueco.',
    task: () =>
      'La basura son filas grises con un hueco, como las que envía un rival. Bórralas todas, desde arriba. Llena cada hueco sin que el resto de la pieza tape el de debajo.',
    again: () => 'Borra toda la basura. Antes de soltar, busca el siguiente hueco y deja libre su columna.',
    idea: () =>
      'Mete una punta de la pieza en el hueco de arriba, con el resto hacia el lado contrario al siguiente hueco.',
    praise: 'Cada bloque sobre un hueco es una línea más que borrar para llegar a él.',
  },
  combo: {
    title: 'Combos',
    about: 'Borra una línea con cada pieza, una tras otra.',
    task: () =>
      'Un combo es una racha de piezas en la que todas borran línea, y vale más cuanto más dura. Borra al menos una línea con cada pieza.',
    again: () => 'Borra una línea con cada pieza. Lo que deja una debe servirle a la siguiente.',
    idea: () => 'Llena una fila del hueco de lado a lado, e imagina qué queda cuando esa fila desaparece.',
    praise: 'Los combos largos se hacen en un hueco de dos a cuatro columnas.',
  },
  't-spin-single': {
    title: 'T-spin simple',
    about: 'Encaja una T en un hueco estrecho con un último giro.',
    task: (k) =>
      `Un T-spin es encajar la T, con un último giro, en un hueco con 3 de sus 4 esquinas llenas. Ponla de espaldas al techo, el bloque de encima; bájala con ${k.soft} y gírala otra vez.`,
    again: (k) =>
      `Borra una línea con un T-spin. Gira, baja con ${k.soft} y vuelve a girar: las dos veces con ${k.cw} si el techo está a la izquierda, y con ${k.ccw} si está a la derecha.`,
    idea: (k) =>
      `De pie, la T pasa junto al techo. Bájala con ${k.soft}, no con ${k.drop}, para que aún pueda girar abajo.`,
    praise: 'Una línea con T-spin da tantos puntos como un Tetris.',
  },
  't-spin-double': {
    title: 'T-spin doble',
    about: 'Dos líneas con una T: el ataque favorito de los buenos jugadores.',
    task: (k) =>
      `La T cabe en este hueco, pero el techo que lo cubre no la deja caer. Gírala de espaldas al techo y bájala con ${k.soft}, no con ${k.drop}. Ya abajo, gírala otra vez en el mismo sentido.`,
    again: (k) =>
      `Encaja la T y borra dos líneas. Gira, baja con ${k.soft} y vuelve a girar: las dos veces con ${k.cw} si el techo está a la izquierda, y con ${k.ccw} si está a la derecha. Luego, ${k.drop}.`,
    idea: (k) =>
      `Pon la T de pie sobre la casilla más honda, con el lado plano hacia el techo. Mantén ${k.soft} hasta que se apoye y gírala para que apunte abajo.`,
    praise: 'Un T-spin doble ataca: envía al rival cuatro filas de basura, tantas como un Tetris.',
  },
  't-slot': {
    title: 'Preparar un T-spin',
    about: 'Pon tú el techo, y luego gira.',
    task: () =>
      'Un T-spin pide un hueco en forma de T con techo sobre un lado. A este le falta el techo. Haz que la primera pieza sobresalga una casilla sobre él, y remata con el T-spin doble.',
    again: () => 'Completa el hueco y su techo con la primera pieza. Luego haz el T-spin doble.',
    idea: () =>
      'El techo cubre un brazo del hueco. La columna central y el otro brazo quedan libres para que entre la T.',
    praise: 'Busca esta forma en tus partidas: a menudo basta una pieza para techarla.',
  },
  't-spin-triple': {
    title: 'T-spin triple',
    about: 'Llega con un rebote a un hueco que parece cerrado.',
    task: (k) =>
      `Si una pieza no tiene sitio para girar, salta a un lugar cercano: es un rebote. Baja la T tumbada con ${k.soft} y deslízala hasta el fondo bajo el techo. Un giro la hará saltar al hueco.`,
    again: (k) =>
      `Baja la T tumbada con ${k.soft} y deslízala bajo el techo. Techo a la izquierda: gira con ${k.cw}. A la derecha: con ${k.ccw}.`,
    idea: () =>
      'Deja la T apuntando arriba hasta que esté bajo el techo. Entonces gírala de espaldas a la pared.',
    praise: 'Un T-spin triple envía seis líneas al rival, dos más que un Tetris.',
  },
  'back-to-back': {
    title: 'Back-to-back',
    about: 'Encadena Tetris y T-spins para ganar un extra.',
    task: () =>
      'Un Tetris o un T-spin que sigue a otro, sin líneas corrientes entre ambos, es un back-to-back. Haz el T-spin doble y después el Tetris.',
    again: () => 'Encadena dos jugadas grandes. Una pieza que no borra nada no rompe la cadena.',
    idea: () => 'La I es para un Tetris, y la T, para un T-spin. Deja las demás piezas donde no estorben.',
    praise: 'El back-to-back da un 50 % más de puntos y envía una línea más.',
  },
  'perfect-clear': {
    title: 'Limpieza total',
    about: 'Deja el tablero completamente vacío.',
    task: () =>
      'Una limpieza total no deja ni un bloque en el tablero. Estas piezas llenan justo el hueco, así que nada puede sobresalir. Mira cuáles vienen y planéalas todas antes.',
    again: () => 'Vacía el tablero con estas piezas. Una línea borrada a medio camino puede abrir paso.',
    idea: () => 'Tras esta pieza, lo que quede del hueco debe tener la forma de las que vienen.',
    praise: 'La limpieza total es el mayor ataque del juego.',
  },
};

export const SKILL_TEXT: Translated<typeof en> = { en, es };
