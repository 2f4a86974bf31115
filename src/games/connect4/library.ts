// Connect Four as the library gives it: the engine and the solver, behind checks of their arguments.

import { fail, ok } from '../../engine/result.js';
import {
  asNumber,
  checkOptionsObject,
  isGrid,
  isList,
  isObject,
  isWhole,
  optionalCallback,
  outOfRange,
  refusal,
  wrongType,
} from '../../library/arguments.js';
import { type Checks, checkRules } from '../../library/checked-rules.js';
import type { Result, Rules } from '../../library/contract.js';
import { type Connect4Options, openingColumns } from './engine/options.js';
import { positionAfter } from './engine/position.js';
import type { Connect4Move, Connect4State } from './engine/rules.js';
import * as engine from './engine/rules.js';
import type { Connect4Line, Connect4Solution, Connect4SolveSettings } from './solver/solution.js';
import * as solver from './solver/solve.js';

/** `start` plays on boards that no recording or solver takes. */
const MAX_SIDE = 10_000;

const CHECKS: Checks<Connect4Move> = {
  moveExample: '4',
  readMove: (value) => (typeof value === 'number' ? value : undefined),
  isState: ({ stacks, moves, toMove }) => isGrid(stacks) && isList(moves) && (toMove === 1 || toMove === 2),
  heededOptions: ({ cols, rows, opponent, first, opening, winIn }) => ({
    cols,
    rows,
    opponent,
    // Without a word on it, `start` seats you second.
    first: first === 'you' ? 'you' : 'computer',
    opening: isList(opening) && opening.every(Number.isInteger) ? opening.join('') : opening,
    winIn,
  }),
  isPlayable: ({ cols, rows, opening = '' }) =>
    isWhole(cols, 1, MAX_SIDE) &&
    isWhole(rows, 1, MAX_SIDE) &&
    typeof opening === 'string' &&
    positionAfter({ cols, rows }, openingColumns({ opening })).ok,
};

export const connect4Rules: Rules<Connect4Options, Connect4State, Connect4Move> = checkRules(
  engine.connect4Rules,
  CHECKS,
);

/** Solves a position exactly. It blocks until done, and keeps its table for the next call. */
export function solveConnect4(
  line: Connect4Line,
  options: Connect4SolveSettings = {},
): Result<Connect4Solution> {
  if (!isObject(line)) throw wrongType('line', 'a position such as { cols: 7, rows: 6, moves: [4] }', line);
  const { cols, rows } = line;
  const size = connect4Rules.parseOptions({ cols, rows });
  if (!size.ok) return size;
  const moves = readColumns(line.moves);
  if (!moves.ok) return moves;
  checkOptionsObject('options', options);
  const { all, book } = options;
  const seconds = options.seconds === undefined ? undefined : asNumber('options.seconds', options.seconds);
  if (Number.isNaN(seconds)) throw outOfRange('options.seconds', 'a number', options.seconds);
  const onProgress = optionalCallback('options.onProgress', options.onProgress);
  return solver.solveConnect4({ cols, rows, moves: moves.value }, { all, book, seconds, onProgress });
}

function readColumns(given: unknown): Result<Connect4Move[]> {
  if (!isObject(given) || !(Symbol.iterator in given) || typeof given.entries !== 'function') {
    throw wrongType('line.moves', 'a list of columns such as [4, 4, 5]', given);
  }
  const columns: Connect4Move[] = [];
  for (const item of given as Iterable<unknown>) {
    if (typeof item !== 'number') {
      const cause = refusal('move', item);
      return fail({ code: 'refusedMove', number: columns.length + 1, text: cause.value, cause });
    }
    columns.push(item);
  }
  return ok(columns);
}
