import type { Language, Translated } from '../i18n/language.js';
import { explainLink } from '../link/text.js';
import type { MeetingFault } from './meeting.js';
import { REFUSALS, type Refusal } from './messages.js';

/** For the side that refused, and for the side that was refused. */
type Sentences = Record<Refusal, readonly [own: string, friends: string]>;

const en: Sentences = {
  unknownGame: [
    'The host offers a game that this version does not have: update pygames-tui.',
    "Your friend's version does not have this game: ask them to update pygames-tui.",
  ],
  olderRules: [
    "The host has an older version of this game's rules: ask them to update pygames-tui.",
    "Your friend has a newer version of this game's rules: update pygames-tui.",
  ],
  newerRules: [
    "The host has a newer version of this game's rules: update pygames-tui.",
    "Your friend has an older version of this game's rules: ask them to update pygames-tui.",
  ],
  badOptions: [
    'The host offers options that the rules here refuse: check that you have the same version.',
    "Your friend's program refused these options: check that you have the same version.",
  ],
  needsScreen: [
    'The host offers a real-time game, which line mode cannot play: join without --plain.',
    'Your friend joined in line mode, which cannot play a real-time game.',
  ],
  outOfPlace: [
    "Your friend's program sent a message out of place, so the link was ended.",
    "Your friend's program ended the link over a message out of place.",
  ],
  illegalMove: [
    "Your friend's program sent a move that the rules do not allow, so the link was ended.",
    "Your friend's program ended the link over a move that its rules do not allow.",
  ],
  outOfTurn: [
    "Your friend's program moved out of turn, so the link was ended.",
    "Your friend's program ended the link over a move out of turn.",
  ],
  badClock: [
    "Your friend's program reported an impossible time, so the link was ended.",
    "Your friend's program ended the link over an impossible time.",
  ],
  falseAttack: [
    "Your friend's program logged an attack that the moves do not bear out, so the link was ended.",
    "Your friend's program ended the link over an attack that the moves do not bear out.",
  ],
  missedAttack: [
    "Your friend's program left out one of your attacks, so the link was ended.",
    "Your friend's program ended the link over an attack that was left out.",
  ],
};

const es: Sentences = {
  unknownGame: [
    'El anfitrión ofrece un juego que esta versión no tiene: actualiza pygames-tui.',
    'La versión de tu amigo no tiene este juego: pídele que actualice pygames-tui.',
  ],
  olderRules: [
    'El anfitrión tiene unas reglas más antiguas de este juego: pídele que actualice pygames-tui.',
    'Tu amigo tiene unas reglas más nuevas de este juego: actualiza pygames-tui.',
  ],
  newerRules: [
    'El anfitrión tiene unas reglas más nuevas de este juego: actualiza pygames-tui.',
    'Tu amigo tiene unas reglas más antiguas de este juego: pídele que actualice pygames-tui.',
  ],
  badOptions: [
    'El anfitrión ofrece opciones que estas reglas no admiten: comprueba que sea la misma versión.',
    'El programa de tu amigo no admite estas opciones: comprueba que sea la misma versión.',
  ],
  needsScreen: [
    'El anfitrión ofrece un juego en tiempo real, que no cabe en líneas de texto: únete sin --plain.',
    'Tu amigo se unió con líneas de texto, donde no cabe un juego en tiempo real.',
  ],
  outOfPlace: [
    'El programa de tu amigo envió un mensaje fuera de lugar, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por un mensaje fuera de lugar.',
  ],
  illegalMove: [
    'El programa de tu amigo envió una jugada que las reglas no permiten, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por una jugada que sus reglas no permiten.',
  ],
  outOfTurn: [
    'El programa de tu amigo jugó fuera de turno, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por una jugada fuera de turno.',
  ],
  badClock: [
    'El programa de tu amigo dio un tiempo imposible, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por un tiempo imposible.',
  ],
  falseAttack: [
    'El programa de tu amigo anotó un ataque que las jugadas no respaldan, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por un ataque que las jugadas no respaldan.',
  ],
  missedAttack: [
    'El programa de tu amigo omitió uno de tus ataques, así que se cerró la conexión.',
    'El programa de tu amigo cerró la conexión por un ataque omitido.',
  ],
};

const SENTENCES: Translated<Sentences> = { en, es };

/** One sentence that says why a meeting is over, or never began. */
export function explainFault(fault: MeetingFault, language: Language): string {
  if (fault.code === 'refused') return SENTENCES[language][fault.reason][0];
  const refusal = fault.code === 'refusedByFriend' && REFUSALS.find((known) => known === fault.reason);
  return refusal ? SENTENCES[language][refusal][1] : explainLink(fault, language);
}
