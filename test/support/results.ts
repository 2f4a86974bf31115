/** The value of a result that must have succeeded. */
export function successOf(result) {
  if (!result.ok) throw new Error(`expected success, got ${JSON.stringify(result.problem)}`);
  return result.value;
}

/** The problem of a result that must have failed. */
export function problemOf(result) {
  if (result.ok) throw new Error('expected a problem, got success');
  return result.problem;
}
