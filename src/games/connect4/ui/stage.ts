import type { Stage } from '../../../ui/scenes/game-screen.js';
import type { Connect4Options } from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';

export type Connect4Stage = Stage<Connect4Options, Connect4State, Connect4Move>;

/** Colours and the tally follow the person, whoever moves first. */
export type Side = 'you' | 'other';

export function sideOf(state: Connect4State, player: number): Side {
  return player === state.you ? 'you' : 'other';
}
