import type { Player, Seat } from '../../controller/playable-game.js';
import type { SolverLink } from '../../worker/query.js';
import { SolverQuery } from '../../worker/query.js';
import { otherPlayer, winningColumns } from './engine/board.js';
import type { Connect4Level, Connect4Options } from './engine/options.js';
import type { Connect4Move, Connect4State } from './engine/rules.js';
import { isComputersTurn } from './engine/rules.js';
import { columnsFromCentre } from './engine/threats.js';
import type { Connect4Jobs } from './solver/jobs.js';

type Connect4Seat = Seat<Connect4Options, Connect4State, Connect4Move>;

/** Plays the computer's side of a match. */
export class Computer implements Player<Connect4Options, Connect4State, Connect4Move> {
  readonly #query: SolverQuery<Connect4Jobs>;
  readonly #level: Connect4Level;
  #seat: Connect4Seat | undefined;

  constructor(solver: SolverLink, level: Connect4Level) {
    this.#query = new SolverQuery(solver, 'connect4');
    this.#level = level;
  }

  start(seat: Connect4Seat): void {
    this.#seat = seat;
    this.onChange();
  }

  /** Starts thinking if it is the computer's turn, and stops if it is not. */
  onChange(): void {
    const { match, submit, reportSolverDown } = this.#seat as Connect4Seat;
    const { state, seed } = match;
    if (!isComputersTurn(state)) {
      this.stop();
      return;
    }
    const { cols, rows, moves } = state;
    const play = (column: number, isProven: boolean): unknown =>
      submit(column, this.#level === 'perfect' && !isProven ? 'guess' : 'player');
    this.#query.ask(
      state,
      'move',
      { cols, rows, moves, level: this.#level, seed },
      {
        onAnswer: ({ column, proven }) => play(column, proven),
        onGiveUp() {
          reportSolverDown();
          play(moveWithoutSolver(state), false);
        },
      },
    );
  }

  stop(): void {
    this.#query.stop();
  }
}

/** Lets the game go on when no worker will run: win, or block, or play near the middle. */
function moveWithoutSolver(state: Connect4State): number {
  const [column] = [
    ...winningColumns(state, state.toMove),
    ...winningColumns(state, otherPlayer(state.toMove)),
    ...columnsFromCentre(state),
  ];
  return column as number;
}
