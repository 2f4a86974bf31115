import { range, wrapAround } from '../../../engine/numbers.js';
import { type Place, type ReadonlyBoard, sizeOf } from '../engine/board.js';
import {
  type Axis,
  lineLength,
  type SixteenMove,
  type Slide,
  shorterWay,
  slideOf,
  stepsOf,
} from '../engine/move.js';
import { type Cue, isTransposed, type Phase, type Stage, type Step } from './step.js';

/** What a cue points at: a cell, or wherever a tile is at that move. */
type Slot = Place | { readonly under: number };

interface Draft extends Step {
  readonly cues: Cue[];
}

/**
 * A board as a method sees it, and the steps taken on it. It is transposed where the method needs that, and a
 * tile is called by its home cell, from 0. The steps are in the terms of the real board.
 */
export class Workbench {
  readonly rows: number;
  readonly cols: number;
  /** Noted in each cue, for as long as it is set. */
  hand: Place | undefined;
  readonly #isTransposed: boolean;
  readonly #drafts: Draft[] = [];
  #tiles: number[];

  constructor(board: ReadonlyBoard) {
    const size = sizeOf(board);
    this.#isTransposed = isTransposed(size);
    [this.rows, this.cols] = this.#isTransposed ? [size.cols, size.rows] : [size.rows, size.cols];
    const cellOf = (real: number): number =>
      this.#cellOf(this.#flip({ row: Math.floor(real / size.cols), col: real % size.cols }));
    this.#tiles = new Array(size.rows * size.cols);
    for (const [real, number] of board.flat().entries()) this.#tiles[cellOf(real)] = cellOf(number - 1);
  }

  get steps(): Step[] {
    return this.#drafts.filter(({ cues }) => cues.length > 0);
  }

  /** The first tile of the last row. The one before it is the guest. */
  get lastRowStart(): number {
    return (this.rows - 1) * this.cols;
  }

  /** How many tiles are home, in reading order, before the first that is not. */
  get progress(): number {
    const first = this.#tiles.findIndex((tile, cell) => tile !== cell);
    return first < 0 ? this.#tiles.length : first;
  }

  /** Those tiles by their numbers, short of the guest, which the door moves. */
  get finished(): number[] {
    return range(0, Math.min(this.progress, this.lastRowStart - 1) - 1).map((tile) => this.#numberOf(tile));
  }

  at(place: Place): number {
    return this.#tiles[this.#cellOf(place)] as number;
  }

  homeOf(tile: number): Place {
    return { row: Math.floor(tile / this.cols), col: tile % this.cols };
  }

  placeOf(tile: number): Place {
    return this.homeOf(this.#tiles.indexOf(tile));
  }

  /** Answers a question about the board as a slide would leave it. */
  after<Answer>(slide: Slide, ask: () => Answer): Answer {
    const before = this.#tiles;
    this.#shift(slide);
    const answer = ask();
    this.#tiles = before;
    return answer;
  }

  /** Plays a move of the real board, as part of no step. */
  play(move: SixteenMove): void {
    this.#shift(this.fromReal(move));
  }

  fromReal(move: SixteenMove): Slide {
    const slide = slideOf(move);
    return { ...slide, axis: this.#flipAxis(slide.axis) };
  }

  /** Starts a step. A number for `finished` is that many tiles in reading order. */
  begin(stage: Stage, tile: number | undefined, finished: number | readonly number[]): void {
    const tiles = typeof finished === 'number' ? range(0, finished - 1) : finished;
    this.#drafts.push({
      stage,
      tile: tile === undefined ? undefined : this.#numberOf(tile),
      home: tile === undefined ? undefined : this.#flip(this.homeOf(tile)),
      finished: tiles.map((each) => this.#numberOf(each)),
      cues: [],
    });
  }

  /** Turns a line the shorter way, as a phase of the present step. */
  turn(phase: Phase, axis: Axis, line: number, by: number, slot?: Slot): void {
    const way = shorterWay(this, axis, by);
    const moves = stepsOf({ axis: this.#flipAxis(axis), line, offset: way });
    for (const [index, move] of moves.entries()) {
      this.#drafts.at(-1)?.cues.push({
        move,
        phase,
        times: moves.length - index,
        slot: slot && this.#flip('under' in slot ? this.placeOf(slot.under) : slot),
        hand: this.hand && this.#flip(this.hand),
      });
      this.#shift({ axis, line, offset: Math.sign(way) });
    }
  }

  #shift({ axis, line, offset }: Slide): void {
    const length = lineLength(this, axis);
    const cellAt = (index: number): number =>
      axis === 'row' ? line * this.cols + index : index * this.cols + line;
    const shifted = this.#tiles.slice();
    for (let index = 0; index < length; index++)
      shifted[cellAt(wrapAround(index + offset, length))] = this.#tiles[cellAt(index)] as number;
    this.#tiles = shifted;
  }

  #cellOf({ row, col }: Place): number {
    return row * this.cols + col;
  }

  #numberOf(tile: number): number {
    const { row, col } = this.homeOf(tile);
    return (this.#isTransposed ? col * this.rows + row : tile) + 1;
  }

  #flip(place: Place): Place {
    return this.#isTransposed ? { row: place.col, col: place.row } : place;
  }

  #flipAxis(axis: Axis): Axis {
    return this.#isTransposed === (axis === 'row') ? 'column' : 'row';
  }
}
