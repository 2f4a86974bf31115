export interface Closable {
  save(): void;
  /** `canAsk` is false when the terminal has gone, or the shell has it back and would get the reply. */
  restore(canAsk: boolean): void;
}

export const INTERRUPTED = 130;
const HUNG_UP = 129;
const SIGNAL_CODES = { SIGINT: INTERRUPTED, SIGQUIT: 131, SIGTERM: 143 };
const ORPHAN_CHECK_MS = 2000;

/** Makes every way out of the process save, then restore the terminal, once. Returns the way to quit. */
export function ownExitPaths(app: Closable): (code: number) => void {
  let isClosed = false;

  function close(canAsk: boolean): void {
    if (isClosed) return;
    isClosed = true;
    try {
      app.save();
    } finally {
      app.restore(canAsk);
    }
  }

  function quit(code: number): void {
    try {
      close(true);
    } catch (error) {
      crash(error);
    }
    process.exit(code);
  }

  /** The trace comes last, or leaving the alternate screen would erase it. */
  function crash(error: unknown): void {
    try {
      close(true);
    } catch (saveError) {
      console.error(saveError);
    }
    console.error(error);
    process.exit(1);
  }

  function hangUp(): void {
    if (isClosed) return;
    try {
      close(false);
    } finally {
      if (process.platform === 'win32') process.exit(HUNG_UP);
      // `process.exit` aborts Node when it cannot reset a closed terminal, so die of the signal instead.
      process.removeAllListeners('SIGHUP');
      process.kill(process.pid, 'SIGHUP');
    }
  }

  for (const [signal, code] of Object.entries(SIGNAL_CODES)) process.on(signal, () => quit(code));
  process.on('uncaughtException', crash);
  process.on('exit', () => close(true));
  process.on('SIGHUP', hangUp);
  process.stdin.on('end', hangUp).on('error', hangUp);
  process.stdout.on('error', hangUp);

  // Killing npx sends its child no signal.
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) hangUp();
  }, ORPHAN_CHECK_MS).unref();

  return quit;
}
