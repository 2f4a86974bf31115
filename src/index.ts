// The library. Everything here is a promise: see docs/library.md.

export type { Assist, Ending } from './engine/match.js';
export { createRandom, type Random } from './engine/random.js';
export {
  formatRecording,
  type Occasion,
  parseRecording,
  type Recording,
  toRecording,
} from './engine/recording.js';
export type { Figures, Outcome } from './engine/rules.js';
export type { TimedMove } from './engine/timeline.js';
export type { Connect4Options } from './games/connect4/engine/options.js';
export { type Connect4Move, type Connect4State, connect4Rules } from './games/connect4/engine/rules.js';
export {
  type Connect4Line,
  type Connect4Progress,
  type Connect4Solution,
  type Connect4SolveSettings as Connect4SolveOptions,
  solveConnect4,
} from './games/connect4/solver/solve.js';
export {
  type Board as SixteenBoard,
  createBoard,
  isSorted,
  rotateDown,
  rotateLeft,
  rotateRight,
  rotateUp,
} from './games/sixteen/engine/board.js';
export { shuffleBoard } from './games/sixteen/engine/deal.js';
export { formatId as formatSixteenId } from './games/sixteen/engine/description.js';
export { parseId as parseSixteenId } from './games/sixteen/engine/id.js';
export {
  type SixteenMove,
  type SixteenOptions,
  type SixteenState,
  sixteenRules,
} from './games/sixteen/engine/rules.js';
export {
  formatSave as formatSixteenSave,
  parseSave as parseSixteenSave,
} from './games/sixteen/engine/save.js';
export type { SixteenPlan as SixteenSolution } from './games/sixteen/solver/plan.js';
export { type SixteenSolveOptions, solveSixteen } from './games/sixteen/solver/solve.js';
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
} from './games/tetris/engine/board.js';
export { type FumenPosition, formatFumen, parseFumen } from './games/tetris/engine/fumen.js';
export type { TetrisMove } from './games/tetris/engine/move.js';
export type { TetrisOptions } from './games/tetris/engine/options.js';
export type { Piece, Rotation, Shape } from './games/tetris/engine/piece.js';
export { tetrisRules } from './games/tetris/engine/rules.js';
export type { TetrisState, Well } from './games/tetris/engine/state.js';
export { solveTetris, type TetrisSolution, type TetrisSolveOptions } from './games/tetris/solver/solve.js';
export {
  explain,
  Match,
  type Problem,
  playMoves,
  type Result,
  type Rules,
  restoreMatch,
  startMatch,
} from './library/contract.js';
