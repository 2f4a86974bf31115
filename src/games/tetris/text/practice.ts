// What play and the set-up say of practice. The practice board's own words are loaded with it.

import type { Translated } from '../../../i18n/language.js';

const en = {
  label: 'Practice board',
  note: 'Paint a position and play it. Or paste a fumen here.',
  gravity: {
    label: 'Gravity',
    note: 'Without it, a piece waits until you drop it.',
    names: { on: 'On', off: 'Off' },
  },
  hints: { edit: 'edit', retry: 'retry', perfectClear: 'perfect clear' },
  guide: {
    found: (shapes: string): string => `Perfect clear: ${shapes}.`,
    hold: (key: string): string => `Hold (${key}) first.`,
    drop: (shape: string): string => `Drop the ${shape} in the outline.`,
    tuck: (shape: string): string => `Lower the ${shape}, then slide or turn it in.`,
    none: 'The pieces in view have no perfect clear within four lines.',
  },
  help: (edit: string, solve: string, retry: string): string =>
    `Open it from the set-up, or with ${edit} in Zen, to paint cells, set the queue and hold, mirror, and turn gravity off. A fumen can be pasted there, in the set-up or in Zen. In play, ${retry} retries the position with the same pieces, and ${solve} shows a perfect clear piece by piece, if the pieces in view have one. Taking over from a review leads here too.`,
};

const es: typeof en = {
  label: 'Practicar',
  note: 'Pinta una posición y juégala. O pega aquí un fumen.',
  gravity: {
    label: 'Gravedad',
    note: 'Sin ella, la pieza espera hasta que la sueltes.',
    names: { on: 'Sí', off: 'No' },
  },
  hints: { edit: 'editar', retry: 'repetir', perfectClear: 'limpieza total' },
  guide: {
    found: (shapes) => `Limpieza total: ${shapes}.`,
    hold: (key) => `Primero reserva (${key}).`,
    drop: (shape) => `Suelta la ${shape} en el contorno.`,
    tuck: (shape) => `Baja la ${shape} y deslízala o gírala.`,
    none: 'Con las piezas a la vista no hay limpieza total en cuatro líneas o menos.',
  },
  help: (edit, solve, retry) =>
    `Ábrelo desde la pantalla inicial, o con ${edit} en Zen, para pintar casillas, elegir la cola y la reserva, reflejar y quitar la gravedad. Puedes pegar un fumen allí, en la pantalla inicial o en Zen. Al jugar, ${retry} repite la posición con las mismas piezas, y ${solve} muestra pieza a pieza una limpieza total, si la hay con las piezas a la vista. Tomar el control en una revisión también lleva aquí.`,
};

export const PRACTICE_TEXT: Translated<typeof en> = { en, es };
