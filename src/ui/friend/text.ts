import type { Translated } from '../../i18n/language.js';
import type { AddressKind } from '../../link/addresses.js';
import type { Preferences } from '../preferences.js';

type Question = Record<'title' | 'body' | 'yes' | 'no', string>;

const en = {
  form: {
    name: 'Your name',
    noName: '(none)',
    nameNote: 'Your friend sees it, and it is remembered.',
    hosting: 'Invite a friend',
    reach: 'Open to',
    reachNotes: {
      machine: 'Another terminal on this machine, or an ssh tunnel to it. Choose another to let others in.',
      local: 'A friend on the same Wi-Fi or wired network.',
      mesh: 'A friend on your VPN, wherever they are.',
      other: 'Whoever can reach this address. Only the invite lets them in.',
    } satisfies Record<AddressKind, string>,
    port: 'Port',
    portNote: 'Change it if this one is in use. 0 takes any free one.',
    host: 'Host a game',
    hostNote: (game: string): string => `${game}.\nYou get an invite to send.`,
    joining: 'Were you invited?',
    invite: 'Invite',
    pasteHere: 'paste it here',
    join: 'Join',
    joinNote: 'Paste the invite that your friend sent. It may be for any game.',
    connecting: 'Connecting...',
  },
  lobby: {
    send: 'Send your friend this line, to run or to paste into pygames-tui:',
    copied: 'Copied, if your terminal allows it. If not, click it and select it.',
    copiedAgain: 'Copied again.',
    selecting: 'The mouse now selects text. Any key takes it back.',
    onlyThisMachine:
      'Only this machine can join. To let others in, host again with another address in "Open to" or --bind, or give them an ssh tunnel.',
    waiting: 'Waiting for your friend...',
    waitingFor: (name: string): string => `Waiting for ${name} to be ready...`,
    wrongCodes: (tries: number): string =>
      `A wrong code was tried ${tries === 1 ? 'once' : `${tries} times`}: check that your friend has this invite.`,
    awaited: (name: string): string => `${name} is here. The game begins when you are back in this window.`,
    copy: 'Copy the invite',
    copyHint: 'copy',
    stop: 'Stop hosting',
  },
  badge: {
    hosting: 'Hosting',
    you: 'You',
    broken: 'reconnecting',
    over: 'link closed',
    turn: 'your turn',
    live: 'in play',
    here: 'is here',
  },
  news: {
    here: (name: string, key: string): string =>
      `${name} is here. The game begins when you are back (${key}).`,
    turn: (name: string, key: string): string => `${name} has moved: it is your turn (${key}).`,
    ended: (name: string, key: string): string => `Your game with ${name} is over (${key}).`,
  },
  holdUp: {
    link: (seconds: number): string => `The link is broken. Reconnecting, for ${seconds} s more...`,
    friend: (name: string): string => `Waiting for ${name} to catch up...`,
    result: 'Waiting for the result...',
    banner: ['No link', 'Reconnecting...'],
  },
  left: (name: string): string => `${name} has left.`,
  help: {
    title: 'With a friend',
    body:
      'There is no pause, undo, hint or other aid, and a game goes on behind this page. ' +
      'If the link breaks, play stops, and goes on if it is back within a minute. ' +
      'After a game, a rematch begins once you have both asked for it.',
  },
  refusals: {
    pause: 'A game against a friend cannot be paused.',
    restart: (key: string): string => `Finish this game or resign (${key}), and then ask for a rematch.`,
    elsewhere: 'Finish your game against your friend first.',
  },
  hints: { resign: 'resign', leave: 'leave', rematch: 'rematch' },
  result: {
    rematch: 'Rematch',
    leave: 'Leave',
    tally: (name: string, won: number, lost: number, draws: number): string =>
      `You ${won}-${lost} ${name}${draws > 0 ? `, ${draws} drawn` : ''}`,
    wantsRematch: (name: string): string => `${name} wants a rematch.`,
    kept: 'The game is kept in your records.',
  },
  resign: (name: string): Question => ({
    title: 'Resign?',
    body: `${name} wins this game. It goes on while you decide.`,
    yes: 'Resign',
    no: 'Keep playing',
  }),
  leaveGame: (name: string): Question => ({
    title: 'Leave this game?',
    body: `The link to ${name} will close, and the game is kept as it stands. It goes on while you decide.`,
    yes: 'Leave',
    no: 'Keep playing',
  }),
  leaveMeeting: {
    title: 'Close the link?',
    body: 'To play your friend after this, you will need a new invite.',
    yes: 'Close it',
    no: 'Stay',
  },
};

export type FriendText = typeof en;

const es: FriendText = {
  form: {
    name: 'Tu nombre',
    noName: '(ninguno)',
    nameNote: 'Tu amigo lo ve, y queda guardado.',
    hosting: 'Invita a un amigo',
    reach: 'Abierta a',
    reachNotes: {
      machine: 'Otra terminal de este equipo, o un túnel ssh hasta él. Elige otra para dejar entrar a otros.',
      local: 'Un amigo en la misma red, wifi o de cable.',
      mesh: 'Un amigo en tu VPN, esté donde esté.',
      other: 'Quien llegue a esta dirección. Solo se entra con la invitación.',
    },
    port: 'Puerto',
    portNote: 'Cámbialo si está ocupado. Con 0 se toma uno libre.',
    host: 'Crear la partida',
    hostNote: (game) => `${game}.\nTendrás una invitación para enviar.`,
    joining: '¿Te han invitado?',
    invite: 'Invitación',
    pasteHere: 'pégala aquí',
    join: 'Unirse',
    joinNote: 'Pega la invitación que te envió tu amigo. Puede ser de cualquier juego.',
    connecting: 'Conectando...',
  },
  lobby: {
    send: 'Envía esta línea a tu amigo, para ejecutarla o pegarla en pygames-tui:',
    copied: 'Copiada, si tu terminal lo permite. Si no, haz clic y selecciónala.',
    copiedAgain: 'Copiada de nuevo.',
    selecting: 'Ahora el ratón selecciona texto. Cualquier tecla lo recupera.',
    onlyThisMachine:
      'Solo puede unirse este equipo. Para dejar entrar a otros, crea la partida con otra dirección en "Abierta a" o --bind, o dales un túnel ssh.',
    waiting: 'Esperando a tu amigo...',
    waitingFor: (name) => `Esperando a ${name}...`,
    wrongCodes: (tries) =>
      `Se probó un código incorrecto ${tries === 1 ? 'una vez' : `${tries} veces`}: comprueba que tu amigo tiene esta invitación.`,
    awaited: (name) => `${name} ya está aquí. La partida empieza cuando vuelvas a esta ventana.`,
    copy: 'Copiar la invitación',
    copyHint: 'copiar',
    stop: 'Dejar de esperar',
  },
  badge: {
    hosting: 'Esperando',
    you: 'Tú',
    broken: 'reconectando',
    over: 'sin conexión',
    turn: 'te toca',
    live: 'en juego',
    here: 'ya está',
  },
  news: {
    here: (name, key) => `${name} ya está aquí. La partida empieza cuando vuelvas (${key}).`,
    turn: (name, key) => `${name} ha jugado: te toca (${key}).`,
    ended: (name, key) => `Tu partida con ${name} ha terminado (${key}).`,
  },
  holdUp: {
    link: (seconds) => `Se cortó la conexión. Reconectando, durante ${seconds} s más...`,
    friend: (name) => `Esperando a que ${name} se ponga al día...`,
    result: 'Esperando el resultado...',
    banner: ['Sin conexión', 'Reconectando...'],
  },
  left: (name) => `${name} se ha ido.`,
  help: {
    title: 'Con un amigo',
    body:
      'No hay pausa, deshacer, pistas ni otras ayudas, y la partida sigue detrás de esta página. ' +
      'Si se corta la conexión, el juego se detiene, y continúa si vuelve antes de un minuto. ' +
      'Tras una partida, la revancha empieza cuando ambos la piden.',
  },
  refusals: {
    pause: 'Una partida con un amigo no se puede pausar.',
    restart: (key) => `Termina la partida o ríndete (${key}), y luego pide la revancha.`,
    elsewhere: 'Termina antes la partida con tu amigo.',
  },
  hints: { resign: 'rendirse', leave: 'irse', rematch: 'revancha' },
  result: {
    rematch: 'Revancha',
    leave: 'Irse',
    tally: (name, won, lost, draws) => `Tú ${won}-${lost} ${name}${draws > 0 ? `, ${draws} en empate` : ''}`,
    wantsRematch: (name) => `${name} quiere la revancha.`,
    kept: 'La partida queda en tus récords.',
  },
  resign: (name) => ({
    title: '¿Rendirse?',
    body: `${name} gana esta partida. Sigue en marcha mientras decides.`,
    yes: 'Rendirse',
    no: 'Seguir jugando',
  }),
  leaveGame: (name) => ({
    title: '¿Dejar la partida?',
    body: `Se cerrará la conexión con ${name} y la partida se guardará como está. Sigue en marcha mientras decides.`,
    yes: 'Dejarla',
    no: 'Seguir jugando',
  }),
  leaveMeeting: {
    title: '¿Cerrar la conexión?',
    body: 'Para jugar después con tu amigo hará falta otra invitación.',
    yes: 'Cerrarla',
    no: 'Quedarse',
  },
};

const TEXT: Translated<FriendText> = { en, es };

export function friendText({ language }: Pick<Preferences, 'language'>): FriendText {
  return TEXT[language];
}
