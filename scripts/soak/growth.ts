import type { Measures } from './probed-program.js';

/**
 * How far the lowest value of the last third of a run may lie above the highest of the first third.
 * Memos, a solver's tables, and the timer and file of a save in flight are not leaks.
 */
const ALLOWANCES: Measures = { heap: 4, resident: 50, listeners: 0, handles: 4, nodes: 0 };

/** Prints each measure, and returns those that grew. A leak raises the floor, which a passing peak does not. */
export function reportGrowth(samples: readonly Measures[]): string[] {
  const third = Math.ceil(samples.length / 3);
  return (Object.keys(ALLOWANCES) as (keyof Measures)[]).filter((name) => {
    const values = samples.map((sample) => Math.round(sample[name] * 10) / 10);
    const [early, late] = [values.slice(0, third), values.slice(-third)];
    const span = (part: number[]): string => `${Math.min(...part)} to ${Math.max(...part)}`;
    console.log(`  ${name.padEnd(10)} first third ${span(early).padEnd(16)} last third ${span(late)}`);
    return Math.min(...late) > Math.max(...early) + ALLOWANCES[name];
  });
}
