import type { PlacedDisc } from '../../../ui/figures/slab-plan.js';
import type { Cell } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import type { FallingDiscs } from './falling-discs.js';

/** Colours and the tally follow the person, whoever moves first. */
export type Side = 'you' | 'other';

/** Which of the theme's two discs each side plays. */
export const DISC_OF = { you: 0, other: 1 } as const;

export function sideOf(state: Connect4State, player: number): Side {
  return player === state.you ? 'you' : 'other';
}

/** The disc above the board, of whoever is to move. */
export function discInHand(state: Connect4State, column: number): PlacedDisc {
  return { column, row: state.rows + 1, side: DISC_OF[sideOf(state, state.toMove)] };
}

/** `starred` are marked as those of a winning line are. */
export function discsOf(state: Connect4State, falling: FallingDiscs, starred: readonly Cell[]): PlacedDisc[] {
  const lit = [...state.line.slice(0, falling.badgesLit), ...starred];
  return state.stacks.flatMap((stack, index) =>
    stack.flatMap((player, below): PlacedDisc[] => {
      const [column, row] = [index + 1, below + 1];
      const height = falling.heightOf(column, row);
      if (height === Number.POSITIVE_INFINITY) return [];
      const isHere = (cell: readonly number[] | null): boolean => cell?.[0] === column && cell[1] === row;
      const dot = isHere(state.lastDisc) && height === undefined ? 'dot' : undefined;
      const mark = lit.some(isHere) ? 'star' : dot;
      return [{ column, row: row + (height ?? 0), side: DISC_OF[sideOf(state, player)], mark }];
    }),
  );
}
