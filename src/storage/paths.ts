import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Paths {
  readonly settings: string;
  /** The folder of unfinished games. */
  readonly saves: string;
  /** The folder of finished games. */
  readonly replays: string;
  /** The folder of notes on which deals have been played, and with what help. */
  readonly history: string;
  /** The lessons that have been passed. */
  readonly lessons: string;
  /** The last game played and the last set-up choices. */
  readonly state: string;
  /** A cache of the replays' results. */
  readonly index: string;
  /** A cache of the best of those results. */
  readonly bests: string;
}

/** `PYGAMES_TUI_HOME` comes from `env`; the platform's folders come from the process's own environment. */
export function findPaths(env: NodeJS.ProcessEnv): Paths {
  const home = env.PYGAMES_TUI_HOME?.trim() ? expand(env.PYGAMES_TUI_HOME) : undefined;
  const { config, data, log } = home
    ? { config: home, data: home, log: home }
    : envPaths('pygames-tui', { suffix: '' });
  // env-paths gives the XDG state folder as `log`. On other systems that really is a folder of logs.
  const state = process.platform === 'darwin' || process.platform === 'win32' ? data : log;
  return {
    settings: join(config, 'settings.json'),
    saves: join(data, 'saves'),
    replays: join(data, 'replays'),
    history: join(data, 'history'),
    lessons: join(data, 'lessons.json'),
    state: join(state, 'state.json'),
    index: join(state, 'records.jsonl'),
    bests: join(state, 'bests.json'),
  };
}

/** A shell leaves `~` as it is inside quotes. */
function expand(folder: string): string {
  return resolve(folder.replace(/^~(?=$|[/\\])/, homedir));
}
