import type { Translated } from '../../../i18n/language.js';

const en = {
  piece: 'Piece',
  mistakes: 'Mistakes',
  faults: 'Finesse faults',
  stops: { both: 'to any slip', mistakes: 'to mistakes', faults: 'to faults' },
  changeStops: 'mistakes or faults',
  pressed: 'Keys pressed',
  fewest: 'Fewest keys',
  keys: {
    left: 'left',
    right: 'right',
    'wall-left': 'left to wall',
    'wall-right': 'right to wall',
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
  faults: 'Fallos de finesse',
  stops: { both: 'a todos', mistakes: 'a errores', faults: 'a fallos' },
  changeStops: 'errores o fallos',
  pressed: 'Teclas pulsadas',
  fewest: 'Teclas mínimas',
  keys: {
    left: 'izq.',
    right: 'der.',
    'wall-left': 'pared izq.',
    'wall-right': 'pared der.',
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
