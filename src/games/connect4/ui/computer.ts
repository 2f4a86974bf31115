import type { AppContext } from '../../../ui/context.js';
import { Thinker } from '../../../ui/scenes/thinker.js';
import { openColumns, otherPlayer, winningColumns } from '../engine/board.js';
import { type Connect4State, isComputersTurn } from '../engine/rules.js';
import type { Connect4Match } from '../engine/takeback.js';

/** Plays the computer's side of a match. */
export class Computer {
  readonly #thinker: Thinker<'connect4'>;
  #unprovenIn: Connect4State | undefined;

  constructor(context: AppContext) {
    this.#thinker = new Thinker(context, 'connect4');
  }

  /** Whether `perfect` had to guess the move that led to this position. */
  hasGuessed(state: Connect4State): boolean {
    return state === this.#unprovenIn;
  }

  /** Starts thinking if it is the computer's turn, and stops if it is not. */
  settle(match: Connect4Match, isInView: boolean): void {
    const { state, seed, options } = match;
    if (!isInView || match.ending || !isComputersTurn(state) || options.opponent === 'human') {
      this.#thinker.stop();
      return;
    }
    const play = (column: number, isProven: boolean): void => {
      match.play(column);
      if (options.opponent === 'perfect' && !isProven) this.#unprovenIn = match.state;
    };
    const { cols, rows, moves } = state;
    this.#thinker.ask(
      state,
      'move',
      { cols, rows, moves, level: options.opponent, seed },
      {
        onAnswer: ({ column, proven }) => play(column, proven),
        onGiveUp: () => play(moveWithoutSolver(state), false),
      },
    );
  }
}

/** Lets the game go on when no worker will run: win, or block, or play near the middle. */
function moveWithoutSolver(state: Connect4State): number {
  const offCentre = (column: number): number => Math.abs(2 * column - state.cols - 1);
  const [column] = [
    ...winningColumns(state, state.toMove),
    ...winningColumns(state, otherPlayer(state.toMove)),
    ...openColumns(state).sort((a, b) => offCentre(a) - offCentre(b)),
  ];
  return column as number;
}
