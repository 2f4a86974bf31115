const FAILURES_SHOWN = 5;

/** Runs sets of known answers and counts the agreements. */
export class Checker {
  passed = 0;
  failed = 0;

  /** `disagree` says what is wrong with a case, or nothing if it is right. A set with no cases fails. */
  check<Case>(name: string, cases: readonly Case[], disagree: (known: Case) => string | undefined): void {
    const started = performance.now();
    const failures = cases.flatMap((known, index) => {
      const failure = disagree(known);
      return failure === undefined ? [] : [`case ${index + 1}: ${failure}`];
    });
    const agreed = cases.length - failures.length;
    if (cases.length === 0) failures.push('no cases found: is PYGAMES_TUI_DATA set?');
    this.passed += agreed;
    this.failed += failures.length;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(
      `${failures.length ? 'FAIL' : 'ok  '} ${name}: ${agreed} of ${cases.length} agree (${seconds} s)`,
    );
    for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`     ${failure}`);
  }
}

export interface ConformanceSuite {
  /** With `full`, no set is sampled unless it would take hours. */
  run(checker: Checker, settings: { full: boolean }): void | Promise<void>;
}
