import type { Translated } from '../../../i18n/language.js';
import { formatNumber } from '../../../i18n/numbers.js';

const en = {
  tools: {
    paint: 'Paint or erase a cell',
    row: 'Fill the rest of the row',
    pieces: 'Queue and hold…',
    fumen: 'Fumen…',
    mirror: 'Mirror',
    clear: 'Clear',
    undo: 'Undo',
    redo: 'Redo',
    share: 'Share',
    play: 'Play',
  },
  eraser: 'Erase',
  mouse: 'Click or drag to paint, and right-click to erase.',
  hints: { cursor: 'move', paint: 'paint', brush: 'colour', line: 'draw', play: 'play', apply: 'apply' },
  pieces: {
    title: 'Queue and hold',
    queue: 'Queue',
    placeholder: 'random bags',
    queueNote: 'Letters such as TIOSZ. The first is in play, and bags follow the last. Delete empties it.',
    hold: 'Hold',
    holdNote: 'The piece that is in hold at the start.',
    empty: 'Empty',
  },
  fumen: {
    label: 'Fumen',
    placeholder: 'v115@…',
    note: 'Paste or type a fumen, or a link to one. Add #2 for its second page.',
  },
  pasted: (play: string, undo: string): string => `Fumen read. ${play} plays it, and ${undo} takes it back.`,
  blocked: 'The first piece has no room to enter: erase the middle of the top rows.',
  share: {
    position: (hold: string | undefined): string =>
      `This position as a fumen, with its queue${hold ? ` and hold (with --fumen, add --hold ${hold})` : ''}:`,
    game: 'The whole game as a fumen, a page a piece:',
    start: (pieces: number): string =>
      `The first ${formatNumber(pieces, 'en')} pieces as a fumen, a page each:`,
  },
};

const es: typeof en = {
  tools: {
    paint: 'Pintar o borrar',
    row: 'Llenar la fila, con hueco',
    pieces: 'Cola y reserva…',
    fumen: 'Fumen…',
    mirror: 'Reflejar',
    clear: 'Vaciar',
    undo: 'Deshacer',
    redo: 'Rehacer',
    share: 'Compartir',
    play: 'Jugar',
  },
  eraser: 'Goma',
  mouse: 'Clic o arrastre para pintar; clic derecho para borrar.',
  hints: {
    cursor: 'mover',
    paint: 'pintar',
    brush: 'color',
    line: 'trazar',
    play: 'jugar',
    apply: 'aplicar',
  },
  pieces: {
    title: 'Cola y reserva',
    queue: 'Cola',
    placeholder: 'bolsas al azar',
    queueNote: 'Letras como TIOSZ. La primera sale ya, y tras la última vienen bolsas. Supr la vacía.',
    hold: 'Reserva',
    holdNote: 'La pieza que está en reserva al empezar.',
    empty: 'Vacía',
  },
  fumen: {
    label: 'Fumen',
    placeholder: 'v115@…',
    note: 'Pega o escribe un fumen, o un enlace a uno. Añade #2 para su segunda página.',
  },
  pasted: (play, undo) => `Fumen leído. ${play} lo juega, y ${undo} lo deshace.`,
  blocked: 'La primera pieza no cabe al salir: borra el centro de las filas de arriba.',
  share: {
    position: (hold) =>
      `Esta posición como fumen, con su cola${hold ? ` y su reserva (con --fumen, añade --hold ${hold})` : ''}:`,
    game: 'Toda la partida como fumen, a página por pieza:',
    start: (pieces) => `Las primeras ${formatNumber(pieces, 'es')} piezas como fumen, a página por pieza:`,
  },
};

export const EDITOR_TEXT: Translated<typeof en> = { en, es };
