import type { Standings } from '../../../engine/standings.js';
import type { SixteenOptions } from './options.js';

export const sixteenStandings: Standings<SixteenOptions> = {
  category: ({ rows, cols, shuffle }) => ({ rows, cols, ...(shuffle === undefined ? {} : { shuffle }) }),
  measures: () => [
    { figure: 'moves', best: 'lowest', needsWin: true },
    { figure: 'ticks', best: 'lowest', needsWin: true },
  ],
  isSetUp: ({ tiles }) => tiles !== undefined,
};
