import type { RefusedMove, Result, SharedProblem } from '../../../engine/result.js';
import type { Player } from './board.js';

export type Connect4Problem =
  | { code: 'notAColumn'; text: string }
  | { code: 'missingColumn'; column: number; cols: number }
  | { code: 'fullColumn'; column: number }
  | { code: 'badOpening'; opening: string; number: number; cause: 'missing' | 'full' | 'finishes' }
  | { code: 'nothingToSolve'; number: number; winner: Player | null };

export type NoPuzzle = { code: 'noPuzzle'; cols: number; rows: number; winIn: number; tries: number };

export type Connect4Fault = SharedProblem | RefusedMove<Connect4Fault> | Connect4Problem;

export type Connect4Result<Value> = Result<Value, Connect4Fault>;
