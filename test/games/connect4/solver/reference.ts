// A plain minimax that shares nothing with the solver, and positions to try it on.

import { pick } from '../../../../src/engine/random.js';
import { openColumns, winningColumns } from '../../../../src/games/connect4/engine/board.js';
import { dropDisc, emptyPosition, positionAfter } from '../../../../src/games/connect4/engine/position.js';
import { successOf } from '../../../support/results.js';

export const SIZES = [4, 5, 6, 7, 8].flatMap((cols) => [4, 5, 6, 7].map((rows) => ({ cols, rows })));

export function positionOf(moves, cols = 7, rows = 6) {
  return successOf(positionAfter({ cols, rows }, [...moves].map(Number)));
}

/** The score of each column, or null where it is full. */
export function minimaxColumns({ cols, rows, stacks: start, moves }) {
  const stacks = start.map((stack) => [...stack]);
  const known = new Map();
  // Each free cell is a digit in base 3, so a number names any position that follows from this one.
  let place = 1;
  const places = stacks.map((stack) =>
    Array.from({ length: rows }, (_, row) => {
      if (row >= stack.length) place *= 3;
      return place / 3;
    }),
  );

  function run(column, row, right, up, player) {
    return stacks[column + right]?.[row + up] === player
      ? 1 + run(column + right, row + up, right, up, player)
      : 0;
  }

  function scoreColumn(column, discs, key) {
    const row = stacks[column].length;
    if (row === rows) return null;
    const player = 1 + (discs % 2);
    const wins = (right, up) =>
      run(column, row, right, up, player) + run(column, row, -right, -up, player) >= 3;
    if (wins(1, 0) || wins(0, 1) || wins(1, 1) || wins(1, -1))
      return Math.floor((cols * rows + 1 - discs) / 2);
    stacks[column].push(player);
    const reply = scorePosition(discs + 1, key + player * places[column][row]);
    stacks[column].pop();
    return 0 - reply;
  }

  function scorePosition(discs, key) {
    if (discs === cols * rows) return 0;
    if (!known.has(key))
      known.set(key, Math.max(...stacks.map((_, column) => scoreColumn(column, discs, key) ?? -99)));
    return known.get(key);
  }

  return stacks.map((_, column) => scoreColumn(column, moves.length, 0));
}

/** A random position with `free` empty cells, in which the side to move has no win in one. */
export function quietPosition(size, free, random) {
  let position = emptyPosition(size);
  for (;;) {
    const wins = winningColumns(position, position.toMove);
    const isDeepEnough = position.moves.length === size.cols * size.rows - free;
    if (isDeepEnough && wins.length === 0) return position;
    const choices = isDeepEnough ? [] : openColumns(position).filter((column) => !wins.includes(column));
    // At a dead end, go back some way, now and then to the start.
    const back = () =>
      positionAfter(size, position.moves.slice(0, -1 - Math.floor(position.moves.length * random() ** 2)));
    position = successOf(choices.length > 0 ? dropDisc(position, pick(random, choices)) : back());
  }
}
