import type { ProblemTable } from '../i18n/game-text.js';
import type { Language, Translated } from '../i18n/language.js';
import { printable, quote } from '../i18n/printable.js';
import type { AddressKind } from './addresses.js';
import { formatPlace } from './invite.js';
import type { LinkProblem } from './link.js';

type Table = ProblemTable<LinkProblem>;

const place = (where: { address: string; port: number }): string => printable(formatPlace(where));

/** What this side did, for the reasons that the link itself gives. The game layer words its own. */
const REFUSALS: Translated<ReadonlyMap<string, string>> = {
  en: new Map([
    ['garbledMessage', 'it could not read a message from yours'],
    ['oversizedLine', 'a message from yours was too long'],
    ['flood', 'yours sent too much too fast'],
    ['backlog', 'yours stopped taking its messages'],
  ]),
  es: new Map([
    ['garbledMessage', 'no pudo leer un mensaje del tuyo'],
    ['oversizedLine', 'un mensaje del tuyo era demasiado largo'],
    ['flood', 'el tuyo envió demasiado en muy poco tiempo'],
    ['backlog', 'el tuyo dejó de recibir sus mensajes'],
  ]),
};

const en: Table = {
  badInvite: ({ part, value }) => {
    const advice = 'paste the whole invite, which has the form ADDRESS:PORT/CODE.';
    if (part === 'whole')
      return value ? `${quote(value)} is not an invite: ${advice}` : `The invite is empty: ${advice}`;
    if (!value) return `The invite has no ${part}: ${advice}`;
    return {
      address: `The invite's address, ${quote(value)}, is not an IP address or a host name: copy the invite again.`,
      port: `The invite's port, ${quote(value)}, is not a number from 1 to 65535: copy the invite again.`,
      code: `The invite's code, ${quote(value)}, is cut short or mistyped: it should be 15 letters, with no vowel, L or digit.`,
    }[part];
  },
  twoInvites: () => 'The text holds more than one invite: paste only the newest.',
  inviteTooLong: ({ kilobytes }) => `The text is over the limit of ${kilobytes} KB: paste only the invite.`,
  portInUse: ({ port }) =>
    `Port ${port} is in use: close the other game that is hosting, or choose another port.`,
  portNotAllowed: ({ port }) => `You may not listen on port ${port}: choose one from 1024 to 65535.`,
  cannotBind: ({ address }) =>
    `This machine cannot listen on ${quote(address)}: choose one of its own addresses, such as 127.0.0.1.`,
  nobodyListening: (where) =>
    `Nobody is hosting at ${place(where)}: check that your friend is still waiting, on an address that you can reach.`,
  unreachable: ({ address }) =>
    `There is no way to ${printable(address)} from here: join your friend's network or VPN, or use an ssh tunnel.`,
  nameNotFound: ({ address }) =>
    `No machine called ${quote(address)} was found: check the name, or use its IP address.`,
  timedOut: (where) =>
    `No answer came from ${place(where)}: check that you share a network, and that no firewall blocks the port.`,
  cancelled: () => 'You stopped joining the game.',
  wrongCode: () =>
    'The code is wrong: each hosted game has a new one, so ask your friend for the latest invite.',
  hostWithoutCode: () =>
    "What answered there does not have the code, so it is not your friend's game: check the address and port.",
  gameTaken: () => 'That game already has a guest: ask your friend to host another.',
  silentHost: () => 'The host let you in, but offered no game in time: ask your friend to host again.',
  otherVersion: ({ older }) =>
    older === 'mine'
      ? 'Your friend has a newer pygames-tui: update yours, and try again.'
      : 'Your friend has an older pygames-tui: ask them to update it, and try again.',
  garbledMessage: () =>
    "Your friend's program sent a message that makes no sense here, so the link was closed: check that you have the same version.",
  oversizedLine: ({ kilobytes }) =>
    `Your friend's program sent a message over the limit of ${kilobytes} KB, so the link was closed: host or join again.`,
  flood: () => "Your friend's program sent too much too fast, so the link was closed: host or join again.",
  backlog: () => "Your friend's program stopped taking messages, so the link was closed: host or join again.",
  friendLeft: () => 'Your friend has left.',
  linkLost: () => 'The link was down for a minute: check the network, and host or join again.',
  hostGone: () => 'Your friend is now hosting another game: ask for the new invite.',
  refusedByFriend: ({ reason }) =>
    `Your friend's program closed the link, because ${REFUSALS.en.get(reason) ?? `it refused something from yours (${printable(reason)})`}: check that you have the same version.`,
};

const es: Table = {
  badInvite: ({ part, value }) => {
    const advice = 'pega la invitación entera, que tiene la forma DIRECCIÓN:PUERTO/CÓDIGO.';
    if (part === 'whole') {
      return value
        ? `${quote(value)} no es una invitación: ${advice}`
        : `La invitación está vacía: ${advice}`;
    }
    const name = { address: 'la dirección', port: 'el puerto', code: 'el código' }[part];
    if (!value) return `A la invitación le falta ${name}: ${advice}`;
    return {
      address: `La dirección de la invitación, ${quote(value)}, no es una IP ni un nombre de equipo: vuelve a copiarla.`,
      port: `El puerto de la invitación, ${quote(value)}, no es un número de 1 a 65535: vuelve a copiarla.`,
      code: `El código de la invitación, ${quote(value)}, está incompleto o mal escrito: son 15 letras, sin vocales, L ni cifras.`,
    }[part];
  },
  twoInvites: () => 'El texto contiene más de una invitación: pega solo la más reciente.',
  inviteTooLong: ({ kilobytes }) => `El texto supera el límite de ${kilobytes} KB: pega solo la invitación.`,
  portInUse: ({ port }) =>
    `El puerto ${port} está ocupado: cierra la otra partida que lo usa o elige otro puerto.`,
  portNotAllowed: ({ port }) => `No puedes escuchar en el puerto ${port}: elige uno de 1024 a 65535.`,
  cannotBind: ({ address }) =>
    `Este equipo no puede escuchar en ${quote(address)}: elige una de sus direcciones, como 127.0.0.1.`,
  nobodyListening: (where) =>
    `No hay ninguna partida en ${place(where)}: comprueba que tu amigo sigue esperando, en una dirección a tu alcance.`,
  unreachable: ({ address }) =>
    `No se puede llegar a ${printable(address)} desde aquí: entra en la red o la VPN de tu amigo, o usa un túnel ssh.`,
  nameNotFound: ({ address }) =>
    `No se encontró ningún equipo llamado ${quote(address)}: revisa el nombre o usa su dirección IP.`,
  timedOut: (where) =>
    `No hubo respuesta de ${place(where)}: comprueba que estás en su red y que ningún cortafuegos bloquea el puerto.`,
  cancelled: () => 'Cancelaste la conexión.',
  wrongCode: () =>
    'El código no es correcto: cada partida tiene uno nuevo, así que pide la última invitación.',
  hostWithoutCode: () =>
    'Lo que respondió no tiene el código, así que no es la partida de tu amigo: revisa la dirección y el puerto.',
  gameTaken: () => 'Esa partida ya tiene un invitado: pide a tu amigo que cree otra.',
  silentHost: () =>
    'El anfitrión te dejó entrar, pero no ofreció ningún juego a tiempo: pídele que cree otra partida.',
  otherVersion: ({ older }) =>
    older === 'mine'
      ? 'Tu amigo tiene un pygames-tui más reciente: actualiza el tuyo y vuelve a intentarlo.'
      : 'Tu amigo tiene un pygames-tui más antiguo: pídele que lo actualice y vuelve a intentarlo.',
  garbledMessage: () =>
    'El programa de tu amigo envió un mensaje sin sentido y se cerró la conexión: comprueba que tiene tu misma versión.',
  oversizedLine: ({ kilobytes }) =>
    `El programa de tu amigo envió un mensaje de más de ${kilobytes} KB y se cerró la conexión: empieza otra partida.`,
  flood: () =>
    'El programa de tu amigo envió demasiado en muy poco tiempo y se cerró la conexión: empieza otra partida.',
  backlog: () =>
    'El programa de tu amigo dejó de recibir mensajes y se cerró la conexión: empieza otra partida.',
  friendLeft: () => 'Tu amigo se ha ido.',
  linkLost: () => 'La conexión estuvo caída un minuto: revisa la red y empieza otra partida.',
  hostGone: () => 'Tu amigo ha creado otra partida: pídele la nueva invitación.',
  refusedByFriend: ({ reason }) =>
    `El programa de tu amigo cerró la conexión porque ${REFUSALS.es.get(reason) ?? `rechazó algo del tuyo (${printable(reason)})`}: comprueba que tiene tu misma versión.`,
};

const TABLES: Translated<Table> = { en, es };

export const ADDRESS_KINDS: Translated<Readonly<Record<AddressKind, string>>> = {
  en: { machine: 'this machine', local: 'local network', mesh: 'mesh VPN', other: 'other' },
  es: { machine: 'este equipo', local: 'red local', mesh: 'VPN de malla', other: 'otra' },
};

/** Puts a problem into one sentence that is safe to print. */
export function explainLink(problem: LinkProblem, language: Language): string {
  // The compiler cannot tie a code to its own entry of the table.
  return (TABLES[language][problem.code] as (problem: LinkProblem) => string)(problem);
}
