export type { AllowedValues, StorageProblem } from '../engine/storage-problem.js';

/** The system's code for a failed file operation. Anything else is a bug, and is thrown on. */
export function errnoOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') throw error;
  return code;
}

/** For a file operation whose failure needs no explanation: gives undefined if it fails. */
export function attempt<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch (error) {
    errnoOf(error);
    return undefined;
  }
}
