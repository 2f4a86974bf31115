// What is said of the two sides of versus, and to two people at one keyboard.

import type { Friend } from '../../../engine/match.js';
import type { Outcome } from '../../../engine/rules.js';
import type { KeysText } from '../../../i18n/game-text.js';
import type { Language, Translated } from '../../../i18n/language.js';
import { friendInCells } from '../../../i18n/names.js';
import { isBot, type TetrisOptions } from '../engine/options.js';

const en = {
  title: 'Tetris for two',
  player: (number: number): string => `Player ${number}`,
  initials: (number: number): string => `P${number}`,
  you: 'You',
  bot: 'Bot',
  wins: (name: string): string => `${name} wins`,
  shout: (initials: string): string[] => [`${initials} wins`],
  roundOf: (name: string): string => `Round to ${name}`,
  matches: 'Matches',
  keys: {
    move: 'move',
    wall: 'to the wall',
    turn: 'turn',
    turnHalf: 'turn 180',
    soft: 'soft drop',
    floor: 'to the floor',
    drop: 'drop',
    hold: 'hold',
    pause: 'pause',
  },
  whenReady: (key: string): string => `${key} when ready`,
  ready: 'Ready',
  noRelease: 'Only the last key pressed repeats here, so use the wall keys.',
  reviewOf: (name: string): string => `This review is of ${name}'s well.`,
  handling: { label: 'Handling for two', note: 'The DAS, ARR and soft drop of two people at one keyboard.' },
  help: {
    body: "Outlast the other player. Both get the same pieces, and your clears send garbage across. The app's letters and Tab are off while you play, and a player's key is never the app's: Esc opens the menu. Options has each player's keys and handling.",
    withRelease: "This terminal reports key release, so both players' held keys work at once.",
    withoutRelease:
      "This terminal does not report key release, so one player's key stops the other's repeat. Use the keys that go to the wall and to the floor.",
  },
};

const es: typeof en = {
  title: 'Tetris para dos',
  player: (number) => `Jugador ${number}`,
  initials: (number) => `J${number}`,
  you: 'Tú',
  bot: 'Bot',
  wins: (name) => `Gana ${name}`,
  shout: (initials) => [`Gana ${initials}`],
  roundOf: (name) => `Ronda de ${name}`,
  matches: 'Partidas',
  keys: {
    move: 'mover',
    wall: 'a la pared',
    turn: 'girar',
    turnHalf: 'giro de 180',
    soft: 'bajar',
    floor: 'al fondo',
    drop: 'soltar',
    hold: 'reservar',
    pause: 'pausa',
  },
  whenReady: (key) => `${key}: a jugar`,
  ready: 'A punto',
  noRelease: 'Aquí solo se repite la última tecla pulsada: usa las de pared.',
  reviewOf: (name) => `Esta revisión es del pozo de ${name}.`,
  handling: {
    label: 'Control para dos',
    note: 'El DAS, el ARR y la caída suave de dos personas en un teclado.',
  },
  help: {
    body: 'Aguanta más que la otra persona. Las piezas son las mismas, y tus líneas le envían basura. Las letras de la aplicación y Tab no actúan durante el juego, y las teclas de cada jugador son solo suyas: Esc abre el menú. En Opciones están las teclas y el control de cada uno.',
    withRelease: 'Esta terminal avisa al soltar una tecla, así que los dos pueden mantener teclas a la vez.',
    withoutRelease:
      'Esta terminal no avisa al soltar una tecla, así que la de un jugador corta la repetición del otro. Usa las que van a la pared y al fondo.',
  },
};

export const SEATS_TEXT: Translated<typeof en> = { en, es };

export type SeatNames = readonly [string, string];

/** Who plays each well. */
export function seatNames(language: Language, { opponent }: TetrisOptions, friend?: Friend): SeatNames {
  const { player, you, bot } = SEATS_TEXT[language];
  return opponent === 'human'
    ? [player(1), player(2)]
    : [you, isBot(opponent) ? bot : friendInCells(friend?.name, language)];
}

/** An outcome is told from the first well's side. */
export function winnerOf(outcome: Exclude<Outcome, 'draw'>): 0 | 1 {
  return outcome === 'won' ? 0 : 1;
}

/** Each of one player's names, for both of two: `left1` and `left2`. */
export function forBoth(language: Language, names: KeysText['actions']): KeysText['actions'] {
  const { initials } = SEATS_TEXT[language];
  return Object.fromEntries(
    [1, 2].flatMap((number) =>
      Object.entries(names).map(([name, words]) => [name + number, `${initials(number)}: ${words}`]),
    ),
  );
}
