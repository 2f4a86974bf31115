import type { Translated } from '../../../i18n/language.js';

const en = {
  title: 'Finesse',
  about: 'Place each piece in the fewest key presses. What you miss comes back.',
  task: 'Finesse is using the fewest presses. Put the piece on its outline.',
  withRelease: 'A key held to the wall counts as one.',
  withoutRelease: (walls: string): string => `A key held to the wall counts as one, and so does ${walls}.`,
  count: (presses: number): string =>
    presses === 0
      ? 'It is over its place already.'
      : `It takes ${presses === 1 ? 'one press' : `${presses} presses`} before the drop.`,
  fromWall: 'Go all the way to the wall with one press, and work from there.',
  fromMiddle:
    'This one is near the middle, so there is no need for the wall. The two turn keys end in different columns.',
  keys: 'This is the shortest way.',
  cue: (keys: string): string => `Keys: ${keys}`,
  missed: 'That is not the outline.',
  fault: (extra: number): string =>
    `The right place, with ${extra === 1 ? 'one press' : `${extra} presses`} too many.`,
};

const es: typeof en = {
  title: 'Finesse',
  about: 'Coloca cada pieza con el mínimo de teclas. Lo que falles volverá a salir.',
  task: 'Finesse es usar el mínimo de pulsaciones. Lleva la pieza a su silueta.',
  withRelease: 'Mantener una tecla hasta la pared cuenta como una.',
  withoutRelease: (walls) => `Mantener una tecla hasta la pared cuenta como una, igual que ${walls}.`,
  count: (presses) =>
    presses === 0
      ? 'Ya está encima de su sitio.'
      : `${presses === 1 ? 'Basta una pulsación' : `Bastan ${presses} pulsaciones`} antes de soltar.`,
  fromWall: 'Ve hasta la pared con una sola pulsación y ajusta desde ahí.',
  fromMiddle:
    'Está cerca del centro, así que no hace falta la pared. Cada tecla de giro acaba en una columna distinta.',
  keys: 'Este es el camino más corto.',
  cue: (keys) => `Teclas: ${keys}`,
  missed: 'Esa no es la silueta.',
  fault: (extra) =>
    `Es el sitio, pero ${extra === 1 ? 'sobra una pulsación' : `sobran ${extra} pulsaciones`}.`,
};

export const FINESSE_TEXT: Translated<typeof en> = { en, es };
