import { Bests } from './bests.js';
import { Disk, type NoticeListener } from './disk.js';
import { History } from './history.js';
import { Memory } from './memory.js';
import { findPaths, type Paths } from './paths.js';
import { Progress } from './progress.js';
import { Records } from './records.js';
import { Replays } from './replays.js';
import { Saves } from './saves.js';
import type { StoredGame } from './settings.js';
import { settingTable } from './settings.js';
import { type DescribeSettings, SettingsFile } from './settings-file.js';

/** Everything that the arcade keeps. No fault of a file or a disk throws: it comes as a notice. */
export interface Store {
  readonly paths: Paths;
  readonly settings: Pick<SettingsFile, 'current' | 'update'>;
  readonly memory: Pick<Memory, 'lastGame' | 'setLastGame' | 'get' | 'set'>;
  readonly saves: Pick<Saves, 'list' | 'resume' | 'create' | 'remove' | 'countUnsaved'>;
  readonly progress: Pick<Progress, 'isPassed' | 'pass'>;
  readonly history: Pick<History, 'read' | 'add'>;
  readonly records: Pick<
    Records,
    | 'add'
    | 'list'
    | 'summary'
    | 'best'
    | 'fileOfBest'
    | 'averages'
    | 'daily'
    | 'countedDaily'
    | 'latest'
    | 'open'
  >;
  /** The listener also gets the notices raised before it was set. Each is raised once. */
  onNotice(listener: NoticeListener): void;
  /** Writes every pending save before it returns. */
  flush(): void;
}

/**
 * Reads nothing but the settings, and creates nothing until there is something to write.
 * `describeSettings` words the comments of a new settings file.
 */
export function openStore(
  env: NodeJS.ProcessEnv,
  games: readonly StoredGame[],
  describeSettings?: DescribeSettings,
): Store {
  const paths = findPaths(env);
  const disk = new Disk();
  const history = new History(disk, paths.history);
  const replays = new Replays(disk, paths, history, games);
  const bests = new Bests(disk, paths.bests, replays, games);
  const saves = new Saves(disk, paths.saves, replays, games);
  return {
    paths,
    settings: new SettingsFile(disk, paths.settings, settingTable(games), describeSettings),
    memory: new Memory(disk, paths.state),
    progress: new Progress(disk, paths.lessons),
    saves,
    history,
    records: new Records(replays, bests, games, (recording) => saves.keepFinished(recording)),
    onNotice: (listener) => disk.onNotice(listener),
    flush: () => saves.flush(),
  };
}
