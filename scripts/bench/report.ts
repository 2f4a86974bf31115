export type Target = { atMost: number } | { atLeast: number };

export interface BenchSettings {
  /** Smaller samples, for a first look. */
  quick: boolean;
  /** For Tetris: only the long match between master and expert. */
  duels?: boolean;
  /** For Tetris: only duels of master against this outside bot, and its milliseconds for each piece. */
  bot?: string;
  think?: string;
  /** The command of another Connect Four solver to time beside ours. */
  rival?: string;
  /** A built checkout of another version, to time in turns with this one. */
  against?: string;
}

export interface BenchSuite {
  run(settings: BenchSettings): void | Promise<void>;
}

function format(value: number): string {
  return value.toLocaleString(
    'en',
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints a measured figure, beside its target if it has one. */
export function figure(name: string, value: number, unit = '', target?: Target): void {
  const measured = `  ${name.padEnd(52)}${format(value).padStart(12)} ${unit.padEnd(9)}`;
  console.log(target ? `${measured}${verdict(value, target)}` : measured.trimEnd());
}

function verdict(value: number, target: Target): string {
  const [isMet, wanted] =
    'atMost' in target
      ? [value <= target.atMost, `at most ${format(target.atMost)}`]
      : [value >= target.atLeast, `at least ${format(target.atLeast)}`];
  return `${isMet ? 'met   ' : 'MISSED'} ${wanted}`;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The value that `fraction` of the others do not exceed: 0.5 is the median. */
export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)] ?? Number.NaN;
}
