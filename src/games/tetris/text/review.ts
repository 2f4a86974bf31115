import type { Translated } from '../../../i18n/language.js';

const en = {
  piece: 'Piece',
  mistakes: 'Mistakes',
  pressed: 'Keys pressed',
  fewest: 'Fewest keys',
  keys: {
    left: 'left',
    right: 'right',
    'wall-left': 'keep left',
    'wall-right': 'keep right',
    cw: 'turn right',
    ccw: 'turn left',
    '180': '180',
    floor: 'soft drop',
    drop: 'drop',
    hold: 'hold',
  },
  reasons: {
    hole: (shape: string, mark: string) => `The ${shape} made a hole (${mark}).`,
    coveredWell: (shape: string, mark: string) => `The ${shape} covered the well (${mark}).`,
    missedTSpin: () => 'A T-spin was there to play.',
    missedPerfectClear: () => 'A perfect clear was there to play.',
  },
  better: (shape: string, holds: boolean): string =>
    `Better: ${holds ? 'hold, and ' : ''}put the ${shape} in the outline.`,
};

const es: typeof en = {
  piece: 'Pieza',
  mistakes: 'Errores',
  pressed: 'Teclas pulsadas',
  fewest: 'Teclas mínimas',
  keys: {
    left: 'izq.',
    right: 'der.',
    'wall-left': 'mantener izq.',
    'wall-right': 'mantener der.',
    cw: 'giro der.',
    ccw: 'giro izq.',
    '180': '180',
    floor: 'bajar',
    drop: 'soltar',
    hold: 'reservar',
  },
  reasons: {
    hole: (shape, mark) => `La ${shape} dejó un hueco (${mark}).`,
    coveredWell: (shape, mark) => `La ${shape} tapó el pozo (${mark}).`,
    missedTSpin: () => 'Había un T-spin.',
    missedPerfectClear: () => 'Había una limpieza total.',
  },
  better: (shape, holds) => `Mejor: ${holds ? 'reserva y ' : ''}pon la ${shape} en el contorno.`,
};

export const REVIEW_TEXT: Translated<typeof en> = { en, es };
