import type { Connect4Problem } from '../games/connect4/engine/problem.js';
import type { SixteenProblem } from '../games/sixteen/engine/problem.js';
import type { TetrisProblem } from '../games/tetris/engine/problem.js';

/** Problems that any game can have. `value` and `text` hold input as given: clean them before showing them. */
type SharedProblem =
  | { code: 'notInRange'; option: string; value: string; min: number; max: number }
  | { code: 'notAChoice'; option: string; value: string; choices: readonly string[] }
  | { code: 'badOption'; option: string; value: string }
  | { code: 'unknownOption'; option: string }
  | { code: 'gameOver' }
  | { code: 'tooManyMoves'; max: number }
  | { code: 'refusedMove'; number: number; text: string; cause: Problem }
  | { code: 'notARecording' }
  | { code: 'damagedRecording'; field: string }
  | { code: 'newerRecording'; part: 'format' | 'rules'; found: number; known: number }
  | { code: 'unknownGame'; value: string }
  | { code: 'recordingTooLong'; hours: number }
  | { code: 'wrongResult'; field: string; claimed: string; actual: string };

/** Why something was refused, as data. The message tables put it into words. */
export type Problem = SharedProblem | TetrisProblem | Connect4Problem | SixteenProblem;
