import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';

/**
 * Runs the command in `$0` beside a guard, which waits on a pipe that only we hold.
 * However we die, the pipe closes, and the guard kills the whole process group.
 */
const GUARDED = '{ read -r _ <&3; kill -s KILL 0; } >/dev/null & exec /bin/sh -c "$0" 3<&-';

/** Starts a command as the shell would, out of reach of our terminal and its signals. Its standard error is dropped. */
export function startChild(command: string): Child {
  return IS_WINDOWS
    ? spawn(command, { shell: true, windowsHide: true, stdio: ['pipe', 'pipe', 'ignore'] })
    : (spawn('/bin/sh', ['-c', GUARDED, command], {
        detached: true,
        stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
      }) as Child);
}

/** Kills it, with all that it has started. Call it once: its number may then be given to another process. */
export function killChild({ pid, exitCode }: Child): void {
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
  } catch {
    // They have all ended already.
  }
}
