import type { Outcome } from '../engine/rules.js';
import type { Translated } from '../i18n/language.js';
import { quote } from '../i18n/printable.js';

type Tally = Readonly<Record<Outcome, number>>;

const en = {
  help: [
    'Type one move or several on a line, or a command.',
    'board: hear the whole board.',
    'resign: give up this game.',
    'new: ask for a rematch, once the game is over.',
    'quit: leave. An unfinished game ends with no winner.',
  ],
  needsScreen: (game: string): string =>
    `${game} against a friend is played in real time, which --plain cannot do: leave out --plain, or host another game.`,
  awaitingFriend: 'Waiting for your friend to join.',
  wrongCode: 'Someone tried to join with a wrong code.',
  joined: {
    host: (friend: string): string => `${friend} has joined.`,
    guest: (friend: string): string => `You have joined ${friend}.`,
  },
  awaitingReady: (friend: string): string => `The game begins when ${friend} is ready.`,
  race: 'It is a race: you both get the same board, and the first to finish wins.',
  awaitingGo: 'The board comes at go.',
  go: 'Go.',
  early: (move: string): string =>
    `${quote(move)} will be played once you may move. Type undo to take it back.`,
  earlyDropped: 'The moves typed after it were skipped.',
  broken: 'The link is broken. The game waits for up to a minute while it reconnects.',
  mended: 'The link is back.',
  awaitingResult: 'Waiting for the result.',
  resigned: {
    won: 'Your friend resigned. You won.',
    lost: 'You resigned. Your friend won.',
    draw: 'You both resigned, so it is a draw.',
  },
  unfinished: 'The game ended unfinished, with no winner.',
  tally: (friend: string, { won, lost, draw }: Tally): string =>
    `Games won: you ${won}, ${friend} ${lost}.${draw > 0 ? ` Drawn: ${draw}.` : ''}`,
  offerRematch: 'Type new for a rematch, or quit.',
  rematchOffered: (friend: string): string => `${friend} asks for a rematch. Type new to accept.`,
  awaitingRematch: (friend: string): string => `You asked for a rematch. Waiting for ${friend} to accept.`,
  parted: 'The link is closed. Type quit to leave.',
  finishFirst: 'This game is not over: finish it, or type resign.',
  nothingToResign: 'There is no game to resign.',
  noHelp: 'Hints and undo are not on offer against a friend.',
  oneGame: 'The game cannot be changed against a friend: quit, and host another.',
};

const es: typeof en = {
  help: [
    'Escribe una o varias jugadas en una línea, o una orden.',
    'tablero: describe todo el tablero.',
    'rendirse: da esta partida por perdida.',
    'nueva: pide la revancha, una vez acabada la partida.',
    'salir: termina. Una partida sin acabar queda sin ganador.',
  ],
  needsScreen: (game) =>
    `${game} contra un amigo se juega en tiempo real, y --plain no puede: quita --plain, o elige otro juego.`,
  awaitingFriend: 'Esperando a que se una tu amigo.',
  wrongCode: 'Alguien intentó unirse con un código incorrecto.',
  joined: {
    host: (friend) => `${friend} se ha unido.`,
    guest: (friend) => `Te has unido a la partida de ${friend}.`,
  },
  awaitingReady: (friend) => `La partida empieza cuando ${friend} lo confirme.`,
  race: 'Es una carrera: los dos tienen el mismo tablero, y gana quien termine antes.',
  awaitingGo: 'El tablero llega con la salida.',
  go: 'Ya.',
  early: (move) => `${quote(move)} se jugará en cuanto puedas mover. Escribe deshacer para retirarla.`,
  earlyDropped: 'Se omitieron las jugadas escritas después.',
  broken: 'Se cortó la conexión. La partida espera hasta un minuto mientras se recupera.',
  mended: 'Volvió la conexión.',
  awaitingResult: 'Esperando el resultado.',
  resigned: {
    won: 'Tu amigo se rindió. Ganaste.',
    lost: 'Te rendiste. Ganó tu amigo.',
    draw: 'Los dos se rindieron, así que es empate.',
  },
  unfinished: 'La partida quedó sin acabar, y sin ganador.',
  tally: (friend, { won, lost, draw }) =>
    `Partidas ganadas: tú ${won}, ${friend} ${lost}.${draw > 0 ? ` Empates: ${draw}.` : ''}`,
  offerRematch: 'Escribe nueva para pedir la revancha, o salir.',
  rematchOffered: (friend) => `${friend} pide la revancha. Escribe nueva para aceptar.`,
  awaitingRematch: (friend) => `Pediste la revancha. Esperando a que ${friend} acepte.`,
  parted: 'La conexión está cerrada. Escribe salir para terminar.',
  finishFirst: 'Esta partida no ha acabado: termínala, o escribe rendirse.',
  nothingToResign: 'No hay ninguna partida en la que rendirse.',
  noHelp: 'Contra un amigo no hay pistas ni se puede deshacer.',
  oneGame: 'Contra un amigo no se puede cambiar de juego: sal, y crea otra partida.',
};

export const FRIEND_TEXT: Translated<typeof en> = { en, es };
