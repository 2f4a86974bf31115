import { type Language, listChoices, type Translated } from '../i18n/language.js';
import { quote } from '../i18n/printable.js';

const en = {
  commands: {
    board: 'board',
    hint: 'hint',
    undo: 'undo',
    redo: 'redo',
    new: 'new',
    resign: 'resign',
    help: 'help',
    quit: 'quit',
  },
  help: (games: readonly string[]): string[] => [
    'Type one move or several on a line, or a command.',
    'board: hear the whole board.',
    'hint: get a move, and why.',
    'undo: take a turn back. redo: play it again.',
    'new: start another game.',
    'quit: leave. An unfinished game is saved.',
    `To change game, type ${listChoices(games, 'en')}.`,
  ],
  begun: (game: string): string => `New game: ${game}.`,
  resumed: (game: string): string => `Saved game resumed: ${game}.`,
  daily: (date: string): string => `It is the daily game of ${date}.`,
  offerHelp: 'Type help for the commands.',
  offerAnother: 'Type new for another game, or quit.',
  yourTurn: 'Your turn.',
  youPlayed: (move: string): string => `You played ${move}.`,
  theyPlayed: (move: string): string => `Your opponent played ${move}.`,
  blocked: (move: string): string => `${quote(move)} changed nothing.`,
  refused: (typed: string): string => `${quote(typed)} was refused.`,
  meant: (command: string): string => `Did you mean ${command}?`,
  restSkipped: 'The rest of the line was skipped.',
  undo: (moves: string): string => `Taken back: ${moves}.`,
  redo: (moves: string): string => `Played again: ${moves}.`,
  nothingTo: { undo: 'There is nothing to undo.', redo: 'There is nothing to redo.' },
  noHelp: 'This game has no hints and no undo.',
  noResigning: 'Only a game against a friend can be resigned: type new for another game.',
  noHint: 'There is no hint to give.',
  ended: 'The last game was ended, and kept as a replay.',
  saved: 'Your unfinished game is saved.',
  notWith: (flag: string): string => `--${flag} cannot go with --plain: leave out one of the two.`,
};

export type PlainCommand = keyof typeof en.commands;

const es: typeof en = {
  commands: {
    board: 'tablero',
    hint: 'pista',
    undo: 'deshacer',
    redo: 'rehacer',
    new: 'nueva',
    resign: 'rendirse',
    help: 'ayuda',
    quit: 'salir',
  },
  help: (games) => [
    'Escribe una o varias jugadas en una línea, o una orden.',
    'tablero: describe todo el tablero.',
    'pista: da una jugada, y el motivo.',
    'deshacer: retira un turno. rehacer: vuelve a jugarlo.',
    'nueva: empieza otra partida.',
    'salir: termina. Una partida sin acabar se guarda.',
    `Para cambiar de juego, escribe ${listChoices(games, 'es')}.`,
  ],
  begun: (game) => `Nueva partida: ${game}.`,
  resumed: (game) => `Partida reanudada: ${game}.`,
  daily: (date) => `Es el reto del ${date}.`,
  offerHelp: 'Escribe ayuda para conocer las órdenes.',
  offerAnother: 'Escribe nueva para jugar otra, o salir.',
  yourTurn: 'Te toca.',
  youPlayed: (move) => `Jugaste ${move}.`,
  theyPlayed: (move) => `Tu rival jugó ${move}.`,
  blocked: (move) => `${quote(move)} no cambió nada.`,
  refused: (typed) => `Se rechazó ${quote(typed)}.`,
  meant: (command) => `¿Querías decir ${command}?`,
  restSkipped: 'Se omitió el resto de la línea.',
  undo: (moves) => `Se deshizo: ${moves}.`,
  redo: (moves) => `Se rehízo: ${moves}.`,
  nothingTo: { undo: 'No hay nada que deshacer.', redo: 'No hay nada que rehacer.' },
  noHelp: 'En esta partida no hay pistas ni se puede deshacer.',
  noResigning: 'Solo te puedes rendir contra un amigo: escribe nueva para jugar otra.',
  noHint: 'No hay ninguna pista que dar.',
  ended: 'La partida anterior se dio por terminada, y queda su repetición.',
  saved: 'Tu partida sin acabar está guardada.',
  notWith: (flag) => `--${flag} no puede ir con --plain: quita una de las dos opciones.`,
};

export const PLAIN_TEXT: Translated<typeof en> = { en, es };

/** Names what was typed, unless the reason does. */
export function refusalLine(typed: string, why: string, language: Language): string {
  return why.includes(quote(typed)) ? why : `${PLAIN_TEXT[language].refused(typed)} ${why}`;
}

/** The words of every language are understood, whichever is spoken. */
export const COMMAND_WORDS: ReadonlyMap<string, PlainCommand> = new Map([
  ...[en, es].flatMap(({ commands }) =>
    Object.entries(commands).map(([command, word]) => [word, command as PlainCommand] as const),
  ),
  ['nuevo', 'new'],
  ['rendirme', 'resign'],
  ['exit', 'quit'],
  ['q', 'quit'],
  ['?', 'help'],
]);
