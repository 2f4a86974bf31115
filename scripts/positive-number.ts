/** Reads a script's option, or throws. */
export function positiveNumber(flag: string, text: string): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1)
    throw new Error(`${flag} cannot be "${text}": use a whole number from 1.`);
  return value;
}
