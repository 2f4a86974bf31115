// The board as a list of moves, read by trying every four cells in a line. It shares nothing with the engine.

import { pick } from '../../../../src/engine/random.js';

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const upTo = (count) => [1, 2, 3, 4, 5, 6, 7, 8].slice(0, count);

/** The sixteen fours that pass through a cell, as steps from it. */
const FOURS = STEPS.flatMap(([right, up]) =>
  upTo(4).map((place) => upTo(4).map((at) => [(at - place) * right, (at - place) * up])),
);

export class PlainBoard {
  constructor({ cols, rows }, moves = [], toMove = 1, discs = Array(256).fill(0)) {
    Object.assign(this, { cols, rows, moves, toMove, discs });
  }

  get open() {
    return upTo(this.cols).filter((column) => this.landing(column)[1] <= this.rows);
  }

  get empty() {
    return this.open.flatMap((column) =>
      upTo(this.rows).flatMap((row) => (this.discs[16 * column + row] ? [] : [[column, row]])),
    );
  }

  /** The columns in which the side to move makes four. */
  get wins() {
    return this.open.filter((column) => this.fours(this.landing(column), this.toMove).length > 0);
  }

  /** The same board with the other side to move. */
  get passed() {
    return new PlainBoard(this, this.moves, 3 - this.toMove, this.discs);
  }

  landing(column) {
    return [column, this.moves.filter((move) => move === column).length + 1];
  }

  play(column) {
    const discs = this.discs.with(16 * column + this.landing(column)[1], this.toMove);
    return new PlainBoard(this, [...this.moves, column], 3 - this.toMove, discs);
  }

  /** Each four that a disc of `player` on this cell would be part of. */
  fours([column, row], player) {
    const isOwn = ([right, up]) =>
      (right === 0 && up === 0) || this.discs[16 * (column + right) + row + up] === player;
    return FOURS.filter((four) => four.every(isOwn)).map((four) =>
      four.map(([x, y]) => [column + x, row + y]),
    );
  }

  /** It threatens four, and every answer loses at once. */
  forks(column) {
    if (this.wins.includes(column)) return false;
    const next = this.play(column);
    const isLost = (reply) => next.play(reply).wins.length > 0;
    return next.passed.wins.length > 0 && next.wins.length === 0 && next.open.every(isLost);
  }

  get hasFork() {
    return this.open.some((column) => this.forks(column));
  }
}

/** The unfinished boards of a game whose players put off winning, and block more often than not. */
export function sloppyGame(size, random) {
  const boards = [];
  for (let board = new PlainBoard(size); board.open.length > 0; ) {
    boards.push(board);
    const { wins, open, passed } = board;
    const quiet = open.filter((column) => !wins.includes(column));
    const blocks = passed.wins.filter((column) => quiet.includes(column));
    if (quiet.length === 0) break;
    board = board.play(pick(random, blocks.length > 0 && random() < 0.9 ? blocks : quiet));
  }
  return boards;
}
