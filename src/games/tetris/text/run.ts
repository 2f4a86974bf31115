import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';

const en = {
  splits: 'SPLITS',
  splitAt: (lines: number): string => countOf(lines, 'line', 'lines'),
  rival: 'Replay',
  lead: { ahead: 'Ahead by', behind: 'Behind by', level: 'Tied' },
  beat: (gap: string): string => `You beat the replay by ${gap}`,
  lostTo: (gap: string): string => `The replay won by ${gap}`,
  tied: 'A tie with the replay',
  outlasted: 'You reached the goal, and the replay did not',
  faults: (count: number): string =>
    `${countOf(count, 'finesse fault', 'finesse faults')}: review the game to see each`,
};

const es: typeof en = {
  splits: 'PARCIALES',
  splitAt: (lines) => countOf(lines, 'línea', 'líneas'),
  rival: 'Rival',
  lead: { ahead: 'Ganas por', behind: 'Pierdes por', level: 'Empate' },
  beat: (gap) => `Ganas a la repetición por ${gap}`,
  lostTo: (gap) => `La repetición gana por ${gap}`,
  tied: 'Empate con la repetición',
  outlasted: 'Llegaste a la meta, y la repetición no',
  faults: (count) => `${countOf(count, 'fallo', 'fallos')} de finesse: repasa la partida para ver dónde`,
};

/** What is said of splits, and of a race beside a recording. */
export const RUN_TEXT: Translated<typeof en> = { en, es };
