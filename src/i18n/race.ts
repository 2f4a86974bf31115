import type { Translated } from './language.js';
import { printable } from './printable.js';

const en = {
  hint: 'race',
  best: 'Race your best',
  again: 'Race again',
  bestNote: (best: string): string =>
    `Play beside the replay of your best (${best}), on its deal. Sets no record.`,
  noRecord: 'A race sets no record: its deal is known.',
  flag: 'play beside a recording, on its deal; "best" for your best',
  noBest: (game: string, category: string | undefined): string =>
    `You have no best in ${category ? `${game} (${category})` : game} to race yet: finish a game without help first.`,
  friendsGame: (file: string): string =>
    `A game with a friend cannot be raced: give another recording, or "best". File: ${printable(file)}`,
  otherGame: (file: string, found: string, wanted: string): string =>
    `This is a game of ${found}: give a recording of ${wanted}, or "best". File: ${printable(file)}`,
};

const es: typeof en = {
  hint: 'competir',
  best: 'Retar a tu récord',
  again: 'Repetir carrera',
  bestNote: (best) => `Juega junto a la repetición de tu récord (${best}), con su reparto. No puntúa.`,
  noRecord: 'Una carrera no puntúa: su reparto ya se conoce.',
  flag: 'juega junto a una grabación, con su reparto; "best" para tu récord',
  noBest: (game, category) =>
    `Aún no tienes récord de ${category ? `${game} (${category})` : game} al que retar: termina antes una partida sin ayuda.`,
  friendsGame: (file) =>
    `No se puede correr contra una partida con un amigo: da otra grabación, o "best". Archivo: ${printable(file)}`,
  otherGame: (file, found, wanted) =>
    `Es una partida de ${found}: da una grabación de ${wanted}, o "best". Archivo: ${printable(file)}`,
};

export const RACE_TEXT: Translated<typeof en> = { en, es };
