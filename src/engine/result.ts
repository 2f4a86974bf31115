import type { Problem } from './problem.js';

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
