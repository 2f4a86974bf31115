// The library. Everything here is a promise: see docs/library.md.

export type { Connect4Options } from './engine/connect4/options.js';
export { type Connect4Move, type Connect4State, connect4Rules } from './engine/connect4/rules.js';
export { type Assist, type Ending, Match, startMatch } from './engine/match.js';
export { playMoves } from './engine/notation.js';
export type { Problem } from './engine/problem.js';
export { createRandom, type Random } from './engine/random.js';
export {
  formatRecording,
  type Occasion,
  parseRecording,
  type Recording,
  toRecording,
} from './engine/recording.js';
export { restoreMatch } from './engine/restore.js';
export type { Result } from './engine/result.js';
export type { Figures, Outcome, Rules } from './engine/rules.js';
export {
  type Board as SixteenBoard,
  createBoard,
  isSorted,
  rotateDown,
  rotateLeft,
  rotateRight,
  rotateUp,
} from './engine/sixteen/board.js';
export { formatId as formatSixteenId } from './engine/sixteen/description.js';
export { parseId as parseSixteenId } from './engine/sixteen/id.js';
export {
  type SixteenMove,
  type SixteenOptions,
  type SixteenState,
  sixteenRules,
} from './engine/sixteen/rules.js';
export { formatSave as formatSixteenSave, parseSave as parseSixteenSave } from './engine/sixteen/save.js';
export { shuffleBoard } from './engine/sixteen/shuffle.js';
export {
  addToBoard,
  type Board as TetrisBoard,
  type Cell as TetrisCell,
  createBlankBoard,
  createPiece,
  isLineComplete,
  isOnBoard,
  isValidPosition,
  removeCompleteLines,
} from './engine/tetris/board.js';
export { type FumenPosition, formatFumen, parseFumen } from './engine/tetris/fumen.js';
export type { TetrisMove } from './engine/tetris/move.js';
export type { TetrisOptions } from './engine/tetris/options.js';
export type { Piece, Rotation, Shape } from './engine/tetris/piece.js';
export { tetrisRules } from './engine/tetris/rules.js';
export type { TetrisState, Well } from './engine/tetris/state.js';
export type { TimedMove } from './engine/timeline.js';
export { explain } from './i18n/explain.js';
export {
  type Connect4Line,
  type Connect4Progress,
  type Connect4Solution,
  type Connect4SolveSettings as Connect4SolveOptions,
  solveConnect4,
} from './solvers/connect4/solve.js';
export type { SixteenPlan as SixteenSolution } from './solvers/sixteen/plan.js';
export { type SixteenSolveOptions, solveSixteen } from './solvers/sixteen/solve.js';
export { solveTetris, type TetrisSolution, type TetrisSolveOptions } from './solvers/tetris/solve.js';
