/** Why something was refused, as data. The message tables put it into words. Each game adds codes of its own. */
export interface Problem {
  readonly code: string;
}

/** Problems that any game can have. `value` and `text` hold input as given: clean them before showing them. */
export type SharedProblem =
  | { code: 'notInRange'; option: string; value: string; min: number; max: number }
  | { code: 'notAChoice'; option: string; value: string; choices: readonly string[] }
  | { code: 'badOption'; option: string; value: string }
  | { code: 'unknownOption'; option: string }
  | { code: 'doubtfulText'; taken: string; other?: string }
  | { code: 'ambiguousText'; taken: string; other?: string }
  | { code: 'pasteTooLong'; kilobytes: number }
  | { code: 'gameOver' }
  | { code: 'tooManyMoves'; max: number }
  | { code: 'notARecording' }
  | { code: 'damagedRecording'; field: string }
  | { code: 'newerRecording'; part: 'format' | 'rules'; found: number; known: number }
  | { code: 'unknownGame'; value: string }
  | { code: 'recordingTooLong'; hours: number }
  | { code: 'wrongResult'; field: string; claimed: string; actual: string };

/** One move of a list. `number` counts from 1. */
export interface RefusedMove<Cause = Problem> {
  code: 'refusedMove';
  number: number;
  text: string;
  cause: Cause;
}

/** Why a controller would not pass a move on to the rules. */
export type SeatProblem = { code: 'notYourTurn' } | { code: 'notInPlay' };

/** Expected failures are values. Exceptions are for bugs. */
export type Result<Value, Fault = Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Fault };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Fault>(problem: Fault): Result<never, Fault> {
  return { ok: false, problem };
}

/** For a result that only a bug could make fail. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected problem: ${JSON.stringify(result.problem)}`);
  return result.value;
}

/** Why a text is not the date of a daily game. */
export type DateProblem =
  { code: 'notADate'; value: string; today: string } | { code: 'futureDate'; value: string; today: string };
