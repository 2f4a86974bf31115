import type { Friendly } from '../../controller/playable-game.js';
import { linesSent } from './engine/garbage.js';
import { garbageAction, isGarbage, type TetrisMove } from './engine/move.js';
import type { TetrisOptions } from './engine/options.js';
import type { TetrisState } from './engine/state.js';

/** Versus over a link. Each game is one round, and the tally of rematches counts them. */
export const FRIENDLY: Friendly<TetrisOptions, TetrisState, TetrisMove> = {
  options: ({ mode, level, garbage }) => ({
    mode: 'versus',
    opponent: 'friend',
    finesse: 'fair',
    ...(mode === 'versus' ? { level, garbage } : { garbage: 'delayed' }),
  }),
  lanes: {
    alone: (start) => ({ ...start, wells: [start.wells[0]] }),
    together: (own, friends) => ({ ...own, wells: [own.wells[0], friends.wells[0]], outcome: undefined }),
    attacks: {
      between(before, after) {
        const lines = linesSent(before.wells[0], after.wells[0]);
        return lines > 0 ? { well: 0, action: garbageAction(lines) } : undefined;
      },
      includes: ({ action }) => isGarbage(action),
    },
  },
};
