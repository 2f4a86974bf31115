// What every game says of a game against a friend.

import type { Translated } from './language.js';

const en = {
  category: 'with a friend',
  you: 'You',
  noHelp: 'A game with a friend has no undo, hints or other aids.',
  headlines: { won: 'You win!', lost: (name: string): string => `${name} wins`, draw: 'Draw' },
  resignations: {
    won: (name: string): string => `${name} resigned`,
    lost: 'You resigned',
    draw: 'Both resigned',
  },
  shouts: { won: ['YOU', 'WIN'], lost: ['YOU', 'LOSE'], draw: ['DRAW'] },
};

const es: typeof en = {
  category: 'con un amigo',
  you: 'Tú',
  noHelp: 'Con un amigo no se puede deshacer, ni hay pistas u otras ayudas.',
  headlines: { won: '¡Ganaste!', lost: (name) => `Gana ${name}`, draw: 'Empate' },
  resignations: { won: (name) => `${name} se rindió`, lost: 'Te rendiste', draw: 'Ambos se rindieron' },
  shouts: { won: ['TÚ', 'GANAS'], lost: ['PIERDES'], draw: ['NADIE', 'GANA'] },
};

export const RIVALS_TEXT: Translated<typeof en> = { en, es };
