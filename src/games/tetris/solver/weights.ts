/** What each feature of a stack, and each kind of placement, is worth. Higher is better. */
export interface Weights {
  /** For each row of the tallest column. */
  readonly height: number;
  /** For the square of the rows by which the stack, with the garbage on its way, passes half way. */
  readonly danger: number;
  /** For each empty cell under a filled one. */
  readonly hole: number;
  /** For each row that has such a cell. */
  readonly holedRow: number;
  /** For each such cell that is open from one side, so that a tuck can fill it. */
  readonly overhang: number;
  /** For each run of such cells in a column, since one piece can fill a shaft however deep it is. */
  readonly cavity: number;
  /** For each row that covers the highest hole of all, which is the next to dig for. */
  readonly lid: number;
  /** For each filled cell over a column's highest hole. */
  readonly cover: number;
  /** For each change from filled to empty along a row. */
  readonly rowTransition: number;
  /** For each row of difference between neighbouring columns, leaving out the well, and for its square. */
  readonly bump: number;
  readonly bumpSquared: number;
  /** For each row, up to four, that lacks only the well's cell. */
  readonly wellDepth: number;
  /** For a well against a wall, and one column from it: a T-slot needs room on both sides. */
  readonly wellAtWall: number;
  readonly wellByWall: number;
  /** For a T-slot, by the lines that it would clear. */
  readonly slot0: number;
  readonly slot1: number;
  readonly slot2: number;
  readonly slot3: number;
  readonly backToBackReady: number;
  readonly spareT: number;
  readonly spareI: number;
  /** The rest are earned by a placement, and add up along a line of play. */
  readonly attack: number;
  readonly landingHeight: number;
  /** For a plain clear of one to three lines, and for each of its lines. */
  readonly burn: number;
  readonly burntLine: number;
  readonly tetris: number;
  /** For a T-spin that clears one line. */
  readonly spinSingle: number;
  /** For a T that is not spun into a clear. */
  readonly wastedT: number;
}

/** Plays for attack. Tuned with `scripts/tetris/tune.ts`. */
export const AGGRESSIVE: Weights = {
  height: -21,
  danger: -21,
  hole: -116,
  holedRow: -137,
  overhang: 41,
  cavity: 0,
  lid: 0,
  cover: -29,
  rowTransition: -32,
  bump: -13,
  bumpSquared: -1,
  wellDepth: 54,
  wellAtWall: -72,
  wellByWall: -65,
  slot0: 77,
  slot1: 449,
  slot2: 190,
  slot3: 524,
  backToBackReady: 41,
  spareT: 55,
  spareI: 38,
  attack: 137,
  landingHeight: -5,
  burn: -280,
  burntLine: 22,
  tetris: -19,
  spinSingle: -41,
  wastedT: -135,
};

/** Keeps the stack low and whole, and takes any line that it can. */
export const CAUTIOUS: Weights = {
  height: -10,
  danger: -10,
  hole: -250,
  holedRow: -250,
  overhang: 60,
  cavity: 0,
  lid: 0,
  cover: -20,
  rowTransition: -60,
  bump: -15,
  bumpSquared: -4,
  wellDepth: 0,
  wellAtWall: 20,
  wellByWall: 0,
  slot0: 0,
  slot1: 0,
  slot2: 0,
  slot3: 0,
  backToBackReady: 0,
  spareT: 0,
  spareI: 0,
  attack: 10,
  landingHeight: -40,
  burn: 0,
  burntLine: 30,
  tetris: 120,
  spinSingle: 0,
  wastedT: 0,
};
