import type { Game } from '../../cli/cli-game.js';
import { Computer } from './computer.js';
import type { Connect4Options } from './engine/options.js';
import { isComputer, openingColumns, withoutPosition } from './engine/options.js';
import { positionAfter } from './engine/position.js';
import type { Connect4Move, Connect4State } from './engine/rules.js';
import { CONNECT4_KEYS } from './keys.js';
import { connect4RuleBook } from './rule-book.js';
import type { Connect4Jobs } from './solver/jobs.js';

export const connect4: Game<Connect4Options, Connect4State, Connect4Move> = {
  ...connect4RuleBook,
  keys: CONNECT4_KEYS,
  seatToMove: ({ toMove, you }) => (toMove === you ? 0 : 1),
  opponent: ({ opponent }, solver) => (isComputer(opponent) ? new Computer(solver, opponent) : undefined),
  friendly: {
    options: ({ cols, rows }, goesFirst) => ({
      cols,
      rows,
      opponent: 'friend',
      first: goesFirst ? 'you' : 'computer',
    }),
  },
  dealOf,
  choices: withoutPosition,
  rematch: (options) => ({
    ...withoutPosition(options),
    first: options.first === 'you' && !options.winIn ? 'computer' : 'you',
  }),
  daily: (date, solver) => solver.answer<Connect4Jobs['dailyPuzzle']>('connect4', 'dailyPuzzle', { date }),
  course: () => import('./lessons/course.js'),
  analyst: () => import('./analysis/analyst.js'),
  ui: () => import('./ui/index.js'),
  cli: () => import('./cli/commands.js'),
};

/** A starting position is one deal however it was reached. Moves given on top of a puzzle are a try at that puzzle. */
function dealOf(options: Connect4Options, seed: string, given: readonly Connect4Move[]): unknown {
  const columns = [...openingColumns(options), ...(options.winIn ? [] : given)];
  const start = positionAfter(options, columns);
  return start.ok && columns.length > 0 ? [options.rows, start.value.stacks] : seed;
}
