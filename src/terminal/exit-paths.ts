import { constants } from 'node:os';

export interface Closable {
  /** A promise is for last words on a socket. A quit gives them a moment, once the terminal is restored. */
  save(): Promise<void> | undefined;
  /** `canAsk` is false when the terminal has gone, or the shell has it back and would get the reply. */
  restore(canAsk: boolean): void;
}

export const INTERRUPTED = 130;
const HUNG_UP = 129;
const LAST_WORDS_MS = 500;
const ORPHAN_CHECK_MS = 2000;

const QUIT_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'];

/** SIGSEGV, SIGBUS, SIGFPE and SIGILL are left out: with a listener, a real fault would repeat without end. */
const OTHER_FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGABRT',
  'SIGALRM',
  'SIGIO',
  'SIGPROF',
  'SIGPWR',
  'SIGSTKFLT',
  'SIGSYS',
  'SIGTRAP',
  'SIGUSR2',
  'SIGVTALRM',
  'SIGXCPU',
];

function isFreeToHandle(signal: NodeJS.Signals): boolean {
  // V8's profiler samples by this one.
  if (signal === 'SIGPROF') return !/prof|inspect/.test(`${process.execArgv} ${process.env.NODE_OPTIONS}`);
  // On other processors a real trap repeats, as a fault does.
  if (signal === 'SIGTRAP') return process.arch === 'x64';
  // Only Linux ends a process for this one.
  if (signal === 'SIGIO' && process.platform !== 'linux') return false;
  // One that has a listener already, as with --heapsnapshot-signal, is not fatal.
  return process.listenerCount(signal) === 0;
}

/** Makes every way out of the process save, then restore the terminal, once. Returns the way to quit. */
export function ownExitPaths(app: Closable): (code: number) => void {
  let isClosed = false;

  function close(canAsk: boolean): Promise<void> | undefined {
    if (isClosed) return undefined;
    isClosed = true;
    try {
      return app.save();
    } finally {
      app.restore(canAsk);
    }
  }

  function quit(code: number): void {
    const exit = (): never => process.exit(code);
    try {
      const lastWords = close(true) ?? exit();
      setTimeout(exit, LAST_WORDS_MS);
      void lastWords.then(exit);
    } catch (error) {
      crash(error);
    }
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

  for (const signal of [...QUIT_SIGNALS, ...OTHER_FATAL_SIGNALS.filter(isFreeToHandle)]) {
    process.on(signal, () => quit(128 + constants.signals[signal]));
  }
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
