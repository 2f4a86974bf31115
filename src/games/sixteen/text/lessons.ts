// What each round teaches: its task, and perhaps the rule to take away once it is passed.
// A guided round's task shares the card with the tutor's reason, so it is shorter.

import type { Translated } from '../../../i18n/language.js';
import type { Named } from './tutor.js';

interface Given extends Named {
  /** The player's keys for some of this game's actions. */
  keys(...names: string[]): string;
}

type Words = (given: Given) => readonly [task: string, recap?: string];

const CURSOR = ['left', 'up', 'down', 'right'];

const en = {
  turnRow: ({ keys }) => [
    `The goal is 1 to 9, in reading order. A move turns, or rotates, a whole line by one step.\n\n${keys('rotateLeft', 'rotateRight')} turn the row that the cursor is on. Press ${keys('rotateLeft')} to turn the top row left.`,
    'The tile that falls off one end comes back at the other. Every row and column is a loop.',
  ],
  turnColumn: ({ keys }) => [
    `Columns turn too, with ${keys('rotateUp', 'rotateDown')}.\n\nFirst take the cursor to column 3, with ${keys(...CURSOR)}. Then press ${keys('rotateUp')}.`,
    'Moving the cursor is free. Only turning a line counts as a move.',
  ],
  carry: ({ keys }) => [
    `One line is out of step: find it, and turn it back.\n\nThere are other ways to turn. ${keys('grab')} grabs a tile, and then ${keys(...CURSOR)} carry it. With a mouse, drag a tile or click an arrow at the edge.`,
  ],
  topTile: () => [
    'Build the top row first, in order. Grey tiles are finished. For the next tile ★: turn its row until it is under its home ○, then turn its column.',
    'Row first, then column. Neither line has a finished tile in it, so nothing breaks.',
  ],
  topStuck: () => [
    'This tile is in the top row, but in the wrong place. Turning that row would move the finished tiles. So push its column down, and then go on as before.',
    'In the top row but misplaced: column down, row until it is under its home, column up.',
  ],
  topRow: () => [
    'Your turn: build the top row, 1 first. Any way will do.\n\nFor each tile ★, turn its row until it is under its home ○, then its column. If it is misplaced in the top row, push it down first.',
    'Only 1 never needs that push: nothing is finished yet, so the top row itself may turn.',
  ],
  topBare: () => ['Put the top row in order. The other rows do not matter.'],
  lift: () => [
    'Now every column has a finished tile. So use the column of the home ○ as a lift. The home rides in it, as a slot: lower it, turn the tile ★ into the slot, and raise it again.',
    'Lower, turn, raise. The grey tile left for a moment and came back, since you never turned the row that it was in.',
  ],
  liftAgain: () => [
    'Once more. The column that you lower is that of the home ○, not that of the tile ★. Watch its grey tile leave, and come back.',
    'The slot comes down to fetch the tile, and takes it home.',
  ],
  liftAlone: ({ tile }) => [
    `Bring ${tile}★ home ○, and keep the grey tiles.\n\n1. Lower the home column.\n2. Turn ${tile} into the slot.\n3. Raise the column.`,
  ],
  tileBare: ({ tile }) => [`Bring ${tile} home. The tiles before it must end up where they are now.`],
  under: () => [
    'Here the tile ★ is straight under its home ○. Lower the lift, and the tile goes down with it. So it steps aside first, and then takes the lift.',
    'Same column as its home: one step aside, then the lift.',
  ],
  underAlone: ({ tile }) => [
    `${tile}★ is in the same column as its home ○. Step it aside, and then use the lift: lower, turn, raise.`,
  ],
  beside: () => [
    'Here the tile ★ is in its home row, in the wrong place. It must get out first: its own column down, the row below one step, the column back up. Then the lift.',
    'Same row as its home: down, aside, up. Now it is in the row below, and takes the lift like any other.',
  ],
  besideAlone: ({ tile }) => [
    `${tile}★ is in the same row as its home ○.\n\nGet it out: its own column down, its new row one step, the column up. Then use the lift.`,
  ],
  lastOfThree: () => [
    'On a 3×3, once two rows are done, the last row is always in order. It may only need turning.',
    'That is the whole method for a 3×3: top row, lift, and a last turn.',
  ],
  wholeThree: () => [
    'Sort the whole board.\n\n1. Top row: row, then column.\n2. Middle row, from the left: lower, turn, raise.\n3. Turn the last row.',
  ],
  wholeBare: () => ['Sort the whole board, with no marks to go by, as in a real game.'],
  longLift: () => [
    'A larger board only has more middle rows. Lower the lift as far as the row of the tile ★, and raise it by just as much.',
    'Two down, two up. A column is a loop, so for a tile far below you may go up first, and come back down.',
  ],
  middleRow: () => [
    'Finish this row, from the left, a tile at a time.\n\nIn the home column? Step aside. In the home row? Get out: down, aside, up. Then lower, turn, raise.',
  ],
  guest: ({ guest }) => [
    `${guest} is the last tile above the bottom row. Lift it home like any other.`,
    `Now only the last row is left, and it has no row below to lift from. ${guest} will help with that. It is called the guest.`,
  ],
  ring: ({ first }) => [
    `The last row is a ring. Start at ${first} and read to the right, round the edge. A ✓ under a tile says that it is in order. Here they all are, so the row only needs turning.`,
    `So only the order round the ring matters. The numbers under the row count on from ${first}: they show which tile belongs in each place.`,
  ],
  ringAlone: ({ first }) => [
    `Read the last row from ${first}, to the right and round the edge. The places under it all have a ✓, so it is in order. Turn it home.`,
    'Mostly some tiles are out of order. To swap them you need the door, which comes next.',
  ],
  openDoor: ({ guest }) => [
    `The last column is a door, and its bottom tile is the corner. The tile ◆ above that is your hand: now ${guest}, the guest. Moving the door one step down swaps the hand with the corner.`,
    `${guest} went into the row. The corner tile went round to the top of the column: that is your hand now, and the door is open.`,
  ],
  pickUp: ({ tile }) => [
    `Pick up ${tile}, which is out of order.\n\nTurn the last row until ${tile} is in the bottom right corner. Then move the door down.\n\nKeep the cursor in that corner: from there it turns both lines.`,
    'Door shut: the hand is just above the corner. Door open: the hand is at the top of the column.',
  ],
  shutDoor: () => [
    'The door is open, so the hand ◆ is at the top. The next door move is up, and swaps hand and corner again. First bring the right place to the corner.',
    'Down, up, down, up: strictly in turn, so the grey tiles always come back. Each move puts one tile down and picks another up.',
  ],
  putDown: ({ tile, first }) => [
    `You hold ${tile}◆. Put it in its place.\n\nIts place is ${steps(tile, first)} to the right of ${first}, round the edge, and has ${tile} written under it. Turn that place to the corner, and move the door.`,
  ],
  putDownBare: ({ tile, first }) => [
    `Now without marks. If the top right tile is wrong, the door is open and that tile is your hand. If not, the hand is above the corner.\n\nYou hold ${tile}. Count round from ${first} to its place, and put it there.`,
  ],
  lastRow: ({ guest }) => [
    `Holding the guest, ${guest}? Pick up a tile that is out of order. Holding another? Put it in its place. Go on until the ring is in order.`,
    `The tile in hand tells you what to do next. You are done when the ring is in order and ${guest} is back in hand. Then turn the row home.`,
  ],
  lastRowAlone: ({ guest, first }) => [
    `Sort the last row.\n\nHolding ${guest}: turn a tile with no ✓ under it to the corner, and move the door.\nHolding another: turn its place to the corner, and move the door.\nNever pick up ${first}: you count from it.`,
  ],
  twice: ({ guest }) => [
    `Sort the last row.\n\nThis time ${guest} comes back to your hand while some tiles still have no ✓ under them. Just pick up one of them, and go on.`,
  ],
  lastRowBare: ({ first, guest }) => [
    `Sort the last row, with no marks. Count round from ${first}, and remember that ${guest} is the guest.`,
  ],
  wholeFive: () => [
    'Sort a whole 5×5. Take your time.\n\n1. The top row.\n2. The lift, for every tile up to 20.\n3. The door, for the last row, counting from 21.',
  ],
  doorOfFour: () => [
    'The 4×4 goes the same way. The guest is 12, and you count from 13.\n\n14 goes one to the right of 13, 15 goes opposite it, and 16 just to its left. Sort the last row.',
    'This time the door ended shut. On a 4×4 that happens only half the time: see the next lesson.',
  ],
  parity: () => [
    'Parity is when the swaps end with the door open. Shutting it spoils the ring, but shut it anyway. Then make this pair of moves four times: the last row one step left, and the door.',
    'Door, then left, door, left, door, left, door, left, door. The ring falls apart on the way, and ends in order with the door shut.',
  ],
  parityAlone: () => [
    'Ring in order, 12 in hand, door open: parity.\n\n1. Move the door.\n2. Row left, then door. Do that four times, until 12 is back in hand.\n3. Turn the row home.',
  ],
  parityBare: () => [
    'This board starts with 12 at the top right, so the door is open, and with the last row in order round from 13. Sort it.',
    'To spot parity in a game: the ring is in order, but 12 is in the top right corner.',
  ],
  spot: () => [
    'Sort the last row with the door. When the ring is in order and you hold 12, stop and look at the door.\n\nShut: turn the row home.\nOpen: parity. Door, then left and door four times.',
  ],
  spotBare: () => ['Sort the last row, with no marks. It may end in parity, or it may not.'],
  wholeFour: () => [
    'Sort a whole 4×4.\n\n1. The top row.\n2. The lift, for every tile up to 12.\n3. The door, counting from 13.\n4. If it ends open, parity: door, then left and door four times.',
  ],
  belt: () => [
    'A faster start. Treat the row as a belt: bring the next tile to the last column, turn that column level with the row, and pull the row left.',
    "The row's last tile is left out, so that the last column stays free, and nothing has to be put back.",
  ],
  beltAlone: () => [
    'Bring 1, 2 and 3 home with the belt.\n\nFor each: to the last column, up to the top row, and pull the row left. In a game, rows 2 and 3 then go the same way.',
  ],
  column: () => [
    'With those rows built, the last column is the belt. Bring its next tile to the corner along the last row, and pull the column up.',
    'Only the last row is left, and the door sorts it as before.',
  ],
  columnAlone: () => [
    'Bring 4, 8 and 12 home.\n\nFor each: along the last row to the corner, and pull the column up. One that is in the column too soon gets off at the corner first.',
  ],
  middleBare: () => ['The top row is done. Build the middle rows, up to the guest.'],
  doorBare: () => ['Sort the last row with the door. There is no parity.'],
  cureBare: () => ['Cure the parity, and sort the board.'],
} satisfies Record<string, Words>;

function steps(tile: string, first: string): number {
  return Number(tile) - Number(first);
}

export type Topic = keyof typeof en;

/** As in the tutor's words, parity is "desfase", and arrows stand for left and right. */
const es: Record<Topic, Words> = {
  turnRow: ({ keys }) => [
    `Hay que ordenar del 1 al 9. Cada jugada gira, o rota, una línea entera un paso.\n\n${keys('rotateLeft', 'rotateRight')} giran la fila del cursor. Pulsa ${keys('rotateLeft')} para girar la primera hacia la izquierda.`,
    'La ficha que sale por un extremo entra por el otro. Cada fila y cada columna es un círculo.',
  ],
  turnColumn: ({ keys }) => [
    `Las columnas también giran, con ${keys('rotateUp', 'rotateDown')}.\n\nLleva el cursor a la columna 3 con ${keys(...CURSOR)}. Luego pulsa ${keys('rotateUp')}.`,
    'Mover el cursor es gratis. Solo cuenta como jugada girar una línea.',
  ],
  carry: ({ keys }) => [
    `Hay una línea desplazada: búscala y devuélvela.\n\nHay más formas de girar. ${keys('grab')} toma una ficha, y luego ${keys(...CURSOR)} la llevan. Con el ratón, arrastra una ficha o haz clic en una flecha del borde.`,
  ],
  topTile: () => [
    'Empieza por la primera fila, en orden. Las fichas grises ya están. Con la siguiente ★: gira su fila hasta dejarla bajo su sitio ○, y luego su columna.',
    'Primero la fila, luego la columna. Ninguna lleva fichas terminadas, así que no se rompe nada.',
  ],
  topStuck: () => [
    'Esta ficha está en la primera fila, pero mal puesta. Girar esa fila movería las terminadas. Baja su columna, y sigue como antes.',
    'Si está arriba pero mal puesta: baja su columna, llévala bajo su sitio y súbela.',
  ],
  topRow: () => [
    'Te toca: arma la primera fila, desde la 1, como quieras.\n\nCon cada ficha ★, gira su fila hasta dejarla bajo su sitio ○, y luego su columna. Si está arriba pero mal puesta, bájala antes.',
    'Solo la 1 nunca necesita bajar: aún no hay nada terminado, y puedes girar la primera fila.',
  ],
  topBare: () => ['Ordena la primera fila. Las demás no importan.'],
  lift: () => [
    'Ahora cada columna tiene una ficha terminada. Usa la de destino como ascensor. El sitio ○ viaja en ella, como un hueco: bájala, mete la ficha ★ en el hueco y vuelve a subirla.',
    'Bajar, girar, subir. La ficha gris salió un momento y volvió, porque no giraste la fila en la que estaba.',
  ],
  liftAgain: () => [
    'Otra vez. La columna que baja es la del sitio ○, no la de la ficha ★. Mira cómo su ficha gris se va y vuelve.',
    'El hueco baja a buscar la ficha, y la lleva a su sitio.',
  ],
  liftAlone: ({ tile }) => [
    `Lleva la ${tile}★ a su sitio ○ sin perder las grises.\n\n1. Baja la columna de destino.\n2. Mete la ${tile} en el hueco.\n3. Sube la columna.`,
  ],
  tileBare: ({ tile }) => [`Lleva la ${tile} a su sitio. Las anteriores deben acabar donde están ahora.`],
  under: () => [
    'Aquí la ficha ★ está justo debajo de su sitio ○. Si bajas el ascensor, baja con él. Por eso primero se aparta, y luego lo toma.',
    'En la columna de su sitio: un paso a un lado, y luego el ascensor.',
  ],
  underAlone: ({ tile }) => [
    `La ${tile}★ está en la columna de su sitio ○. Apártala, y usa el ascensor: bajar, girar, subir.`,
  ],
  beside: () => [
    'Aquí la ficha ★ está en su fila, pero mal puesta. Antes debe salir: baja su columna, gira un paso la fila de abajo y sube la columna. Luego, el ascensor.',
    'En la fila de su sitio: bajar, apartar, subir. Así queda en la fila de abajo, y toma el ascensor como las demás.',
  ],
  besideAlone: ({ tile }) => [
    `La ${tile}★ está en la fila de su sitio ○.\n\nSácala: baja su columna, gira un paso su nueva fila y sube la columna. Luego usa el ascensor.`,
  ],
  lastOfThree: () => [
    'En un 3×3, con dos filas hechas, la última siempre está en orden. Como mucho hay que girarla.',
    'Ese es todo el método del 3×3: primera fila, ascensor y un último giro.',
  ],
  wholeThree: () => [
    'Ordena todo el tablero.\n\n1. Arriba: fila, y luego columna.\n2. En medio, desde la izquierda: bajar, girar, subir.\n3. Gira la última fila.',
  ],
  wholeBare: () => ['Ordena todo el tablero sin marcas, como en una partida de verdad.'],
  longLift: () => [
    'Un tablero mayor solo tiene más filas en medio. Baja el ascensor hasta la fila de la ficha ★, y súbelo otro tanto.',
    'Dos abajo, dos arriba. La columna es un círculo: si la ficha está muy abajo, puedes subir primero y bajar después.',
  ],
  middleRow: () => [
    'Termina esta fila, desde la izquierda, ficha a ficha.\n\n¿Está en su columna? Apártala. ¿En su fila? Sácala: bajar, apartar, subir. Y luego, el ascensor.',
  ],
  guest: ({ guest }) => [
    `La ${guest} es la última ficha antes de la fila de abajo. Súbela como cualquier otra.`,
    `Solo queda la última fila, que no tiene otra debajo para el ascensor. La ${guest} te ayudará con ella: la llamamos la invitada.`,
  ],
  ring: ({ first }) => [
    `La última fila es un anillo. Léela desde la ${first} hacia la derecha, dando la vuelta por el borde. Un ✓ bajo una ficha dice que está en orden. Aquí lo están todas.`,
    `Solo importa el orden en círculo. Los números bajo la fila cuentan desde la ${first}: dicen qué ficha va en cada sitio.`,
  ],
  ringAlone: ({ first }) => [
    `Lee la última fila desde la ${first}, hacia la derecha y dando la vuelta. Todos sus sitios tienen ✓, así que está en orden. Gírala hasta encajarla.`,
    'Casi siempre hay fichas desordenadas. Para cambiarlas hace falta la puerta, que viene ahora.',
  ],
  openDoor: ({ guest }) => [
    `La última columna es una puerta, y su ficha de abajo, la esquina. La ficha ◆ de encima es tu mano: ahora la ${guest}, la invitada. Al bajar la puerta un paso, cambias la mano por la esquina.`,
    `La ${guest} entró en la fila. La ficha de la esquina dio la vuelta hasta lo alto de la columna: ahora es tu mano, y la puerta está abierta.`,
  ],
  pickUp: ({ tile }) => [
    `Toma la ${tile}, que está mal colocada.\n\nGira la última fila hasta que la ${tile} esté en la esquina de abajo a la derecha. Luego baja la puerta.\n\nDeja el cursor en esa esquina: desde ahí gira las dos líneas.`,
    'Puerta cerrada: la mano está justo sobre la esquina. Puerta abierta: la mano está en lo alto de la columna.',
  ],
  shutDoor: () => [
    'La puerta está abierta, y la mano ◆, arriba. Ahora toca subirla, y otra vez cambia mano por esquina. Antes, lleva a la esquina el sitio correcto.',
    'Baja, sube, baja, sube: siempre por turnos, y las grises siempre vuelven. Cada vez sueltas una ficha y tomas otra.',
  ],
  putDown: ({ tile, first }) => [
    `Tienes la ${tile}◆. Ponla en su sitio.\n\nCuenta ${steps(tile, first)} a la derecha de la ${first}, dando la vuelta: es el sitio con un ${tile} debajo. Llévalo a la esquina, y mueve la puerta.`,
  ],
  putDownBare: ({ tile, first }) => [
    `Ahora sin marcas. Si la ficha de arriba a la derecha está mal, es tu mano, y la puerta está abierta. Si no, la mano está sobre la esquina.\n\nTienes la ${tile}. Cuenta desde la ${first} hasta su sitio, y ponla ahí.`,
  ],
  lastRow: ({ guest }) => [
    `¿Tienes la invitada, la ${guest}? Toma una ficha mal colocada. ¿Tienes otra? Ponla en su sitio. Sigue hasta ordenar el anillo.`,
    `La ficha en la mano te dice qué hacer. Acabas cuando el anillo está en orden y la ${guest} vuelve a tu mano. Entonces gira la fila hasta encajarla.`,
  ],
  lastRowAlone: ({ guest, first }) => [
    `Ordena la última fila.\n\nCon la ${guest} en la mano: lleva a la esquina una ficha sin ✓ debajo, y mueve la puerta.\nCon otra: lleva su sitio a la esquina, y mueve la puerta.\nNo tomes la ${first}: se cuenta desde ella.`,
  ],
  twice: ({ guest }) => [
    `Ordena la última fila.\n\nEsta vez la ${guest} vuelve a tu mano cuando aún hay fichas sin ✓ debajo. Toma una de ellas, y sigue igual.`,
  ],
  lastRowBare: ({ first, guest }) => [
    `Ordena la última fila sin marcas. Cuenta en círculo desde la ${first}, y recuerda que la invitada es la ${guest}.`,
  ],
  wholeFive: () => [
    'Ordena un 5×5 entero, sin prisa.\n\n1. La primera fila.\n2. El ascensor, para cada ficha hasta la 20.\n3. La puerta, para la última fila, contando desde la 21.',
  ],
  doorOfFour: () => [
    'El 4×4 se hace igual. La invitada es la 12, y se cuenta desde la 13.\n\nLa 14 va justo a su derecha, la 15 a dos pasos y la 16 justo a su izquierda. Ordena la última fila.',
    'Esta vez la puerta acabó cerrada. En un 4×4 eso solo pasa la mitad de las veces: mira la siguiente lección.',
  ],
  parity: () => [
    'Hay desfase cuando los cambios acaban con la puerta abierta, y cerrarla estropea el anillo. Ciérrala igual. Luego haz esta tanda cuatro veces: la última fila un paso ◄, y la puerta.',
    'Puerta, y luego ◄, puerta, ◄, puerta, ◄, puerta, ◄, puerta. El anillo se deshace por el camino, y acaba en orden con la puerta cerrada.',
  ],
  parityAlone: () => [
    'Anillo en orden, la 12 en la mano y puerta abierta: desfase.\n\n1. Mueve la puerta.\n2. Fila ◄ y puerta, cuatro veces, hasta que la 12 vuelva a tu mano.\n3. Encaja la fila.',
  ],
  parityBare: () => [
    'Empiezas con la 12 arriba a la derecha, es decir, con la puerta abierta, y con la última fila en orden desde la 13. Ordena el tablero.',
    'Así se ve el desfase en una partida: el anillo está en orden, pero la 12 está arriba a la derecha.',
  ],
  spot: () => [
    'Ordena la última fila con la puerta. Con el anillo en orden y la 12 en la mano, detente y mira la puerta.\n\nCerrada: encaja la fila.\nAbierta: desfase. Puerta, y cuatro veces ◄ y puerta.',
  ],
  spotBare: () => ['Ordena la última fila sin marcas. Puede acabar en desfase, o no.'],
  wholeFour: () => [
    'Ordena un 4×4 entero.\n\n1. La primera fila.\n2. El ascensor, para cada ficha hasta la 12.\n3. La puerta, contando desde la 13.\n4. Si acaba abierta, desfase: puerta, y cuatro veces ◄ y puerta.',
  ],
  belt: () => [
    'Un inicio más rápido. La fila es una cinta: lleva la siguiente ficha a la última columna, gira esa columna hasta la fila, y tira de la fila ◄.',
    'La última ficha de la fila queda pendiente: así la última columna sigue libre, y no hay que devolver nada.',
  ],
  beltAlone: () => [
    'Coloca la 1, la 2 y la 3 con la cinta.\n\nCon cada una: a la última columna, arriba, y tira de la fila ◄. En una partida, las filas 2 y 3 se hacen igual.',
  ],
  column: () => [
    'Hechas esas filas, la cinta es la última columna. Lleva su siguiente ficha a la esquina por la última fila, y tira de la columna ▲.',
    'Solo queda la última fila, que se ordena con la puerta, como siempre.',
  ],
  columnAlone: () => [
    'Coloca la 4, la 8 y la 12.\n\nCon cada una: por la última fila a la esquina, y tira de la columna ▲. Si entra en la columna antes de tiempo, sácala primero por la esquina.',
  ],
  middleBare: () => ['La primera fila ya está. Arma las de en medio, hasta la invitada.'],
  doorBare: () => ['Ordena la última fila con la puerta. No hay desfase.'],
  cureBare: () => ['Arregla el desfase, y ordena el tablero.'],
};

export const LESSONS_TEXT: Translated<Record<Topic, Words>> = { en, es };
