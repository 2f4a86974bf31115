import type { Result, SharedProblem } from '../../../engine/result.js';

export type TetrisProblem =
  | { code: 'unknownTetrisMove'; text: string; choices: readonly string[] }
  | { code: 'noBotWell'; mode: string }
  | { code: 'opponentNeedsVersus'; option: string; opponent: string; mode: string }
  | { code: 'notInMode'; option: string; value: string; mode: string; modes: readonly string[] }
  | { code: 'badPace'; option: string; value: string; min: number; max: number }
  | { code: 'paceNeedsBot'; option: string; value: string }
  | { code: 'badQueue'; option: string; text: string; letter: string; choices: readonly string[] }
  | { code: 'badFieldRow'; row: number; text: string }
  | { code: 'fieldTooTall'; rows: number; max: number }
  | { code: 'notAFumen'; text: string }
  | { code: 'brokenFumen'; text: string }
  | { code: 'fumenHasNoPieces' }
  | { code: 'fumenTooManyPieces'; pieces: number; max: number }
  | { code: 'fumenNotPieces'; shape: string }
  | { code: 'fumenRedrawn'; page: number }
  | { code: 'fumenOverlaps'; page: number; shape: string }
  | { code: 'fumenUnbuildable'; shape: string; column: number }
  | { code: 'fumenSearchStopped'; shape: string; column: number }
  | { code: 'fumenTooLong'; length: number; max: number }
  | { code: 'badFumenRange'; range: string; pages: number }
  | { code: 'pageOutsideRange'; option: string; value: string; range: string }
  | { code: 'noSuchFumenPage'; option: string; value: string; pages: number };

export type TetrisFault = SharedProblem | TetrisProblem;

export type TetrisResult<Value> = Result<Value, TetrisFault>;
