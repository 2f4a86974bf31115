import type { Connect4State } from '../engine/rules.js';
import type { FallingDiscs } from './falling-discs.js';

/** Colours and the tally follow the person, whoever moves first. */
export type Side = 'you' | 'other';

export function sideOf(state: Connect4State, player: number): Side {
  return player === state.you ? 'you' : 'other';
}

export interface Disc {
  readonly column: number;
  /** From 1 at the bottom, with a fraction while it falls. */
  readonly row: number;
  readonly side: Side;
  readonly role: 'plain' | 'last' | 'winning' | 'faded';
}

/** What there is to draw of the board, however it is drawn. */
export interface BoardPicture {
  readonly cols: number;
  readonly rows: number;
  readonly discs: readonly Disc[];
  /** The disc above the board, if a person is to move. */
  readonly inHand: Pick<Disc, 'column' | 'side'> | undefined;
}

export function discsOf(state: Connect4State, falling: FallingDiscs): Disc[] {
  const isWon = state.line.length > 0 && !falling.isMoving;
  return state.stacks.flatMap((stack, index) =>
    stack.flatMap((player, below): Disc[] => {
      const [column, row] = [index + 1, below + 1];
      const height = falling.heightOf(column, row);
      if (!Number.isFinite(height)) return [];
      const isHere = (cell: readonly number[] | null): boolean => cell?.[0] === column && cell[1] === row;
      const whileWon = state.line.some(isHere) ? 'winning' : 'faded';
      const whilePlaying = isHere(state.lastDisc) && height === 0 ? 'last' : 'plain';
      return [
        { column, row: row + height, side: sideOf(state, player), role: isWon ? whileWon : whilePlaying },
      ];
    }),
  );
}
