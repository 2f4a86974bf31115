// The library. Everything here is a promise: see docs/library.md.

export type { Assist, Ending } from './engine/match.js';
export type { Random } from './engine/random.js';
export type { Recording } from './engine/recording.js';
export type { Figures, Outcome } from './engine/rules.js';
export type { TimedMove } from './engine/timeline.js';
export type { Connect4Options } from './games/connect4/engine/options.js';
export type { Connect4Move, Connect4State } from './games/connect4/engine/rules.js';
export { connect4Rules, solveConnect4 } from './games/connect4/library.js';
export type {
  Connect4Line,
  Connect4Progress,
  Connect4Solution,
  Connect4SolveSettings as Connect4SolveOptions,
} from './games/connect4/solver/solution.js';
export type { Board as SixteenBoard } from './games/sixteen/engine/board.js';
export type { SixteenMove, SixteenOptions, SixteenState } from './games/sixteen/engine/rules.js';
export {
  createBoard,
  formatSixteenId,
  formatSixteenSave,
  isSorted,
  parseSixteenId,
  parseSixteenSave,
  rotateDown,
  rotateLeft,
  rotateRight,
  rotateUp,
  shuffleBoard,
  sixteenRules,
  solveSixteen,
} from './games/sixteen/library.js';
export type { SixteenPlan as SixteenSolution } from './games/sixteen/solver/plan.js';
export type { SixteenSolveOptions } from './games/sixteen/solver/solve.js';
export type { Board as TetrisBoard, Cell as TetrisCell } from './games/tetris/engine/board.js';
export type { FumenPosition } from './games/tetris/engine/fumen.js';
export type { TetrisMove } from './games/tetris/engine/move.js';
export type { TetrisOptions } from './games/tetris/engine/options.js';
export type { Piece, Rotation, Shape } from './games/tetris/engine/piece.js';
export type { TetrisState, Well } from './games/tetris/engine/state.js';
export {
  addToBoard,
  createBlankBoard,
  createPiece,
  formatFumen,
  isLineComplete,
  isOnBoard,
  isValidPosition,
  parseFumen,
  removeCompleteLines,
  solveTetris,
  tetrisRules,
} from './games/tetris/library.js';
export type { TetrisSolution, TetrisSolveOptions } from './games/tetris/solver/solve.js';
export { createRandom, explain, type Problem, type Result, type Rules } from './library/contract.js';
export { Match, playMoves, startMatch } from './library/match.js';
export type { Occasion } from './library/recordings.js';
export { formatRecording, parseRecording, restoreMatch, toRecording } from './library/recordings.js';
