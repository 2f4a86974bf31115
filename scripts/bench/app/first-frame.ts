import { launch, playTetris, quit, tetris } from '../../../test/e2e/arcade.js';
import { BIN, Pty, type PtyOptions } from '../../../test/support/pty.js';
import { type BenchSettings, figure, heading, percentile } from '../report.js';
import { fillWithGames } from '../storage/stored-games.js';
import { FRAME_END, HAS_VITETRIS, type Renderer, timeUntil, VITETRIS, VITETRIS_ENV } from './programs.js';

const STORED_GAMES = 10_000;
const PLACEMENT = '\x1b_Ga=p';

/** The shell waits for a line, so that setting up the pty is not timed. */
const STARTER = ['sh', '-c', 'echo ready; read line; "$@"; echo exited', 'sh'];

export async function timeStart(
  command: readonly string[],
  mark: string,
  options: PtyOptions = {},
): Promise<number> {
  const pty = new Pty({ command: [...STARTER, ...command], bare: true, ...options });
  await pty.waitFor('ready');
  const elapsed = await timeUntil(pty, '\n', mark);
  await pty.close();
  return elapsed;
}

export async function homeWithSave(options: PtyOptions = {}): Promise<string> {
  const pty = await launch('tetris --seed bench --mode marathon', tetris.hints.turn, {
    bare: true,
    ...options,
  });
  playTetris(pty, 'home', 'space', 'end', 'space', 'up', 'space');
  await quit(pty);
  return pty.home;
}

export async function benchFirstFrame(
  { name, hasPixels, terminal }: Renderer,
  { quick }: BenchSettings,
): Promise<void> {
  const runs = quick ? 5 : 31;
  const [saved, crowded] = [await homeWithSave(), await homeWithSave()];
  fillWithGames(crowded, STORED_GAMES);
  const arcade =
    (home?: string, mark = FRAME_END) =>
    (): Promise<number> =>
      timeStart([process.execPath, BIN], mark, { ...terminal, home });
  const starts = [
    () => timeStart([process.execPath, '-e', '0'], 'exited'),
    arcade(),
    arcade(saved),
    arcade(crowded),
    ...(HAS_VITETRIS ? [() => timeStart([VITETRIS], 'Highscores', { env: VITETRIS_ENV })] : []),
  ];
  const times = starts.map((): number[] => []);
  // In turns, so that a change in the machine's load falls on all alike.
  for (let run = 0; run < runs; run++)
    for (const [index, start] of starts.entries()) times[index]?.push(await start());
  const [node = 0, fresh = 0, resumed = 0, withRecords = 0, vitetris] = times.map((list) =>
    percentile(list, 0.5),
  );

  heading(`First frame, ${name} (medians of ${runs}, taken in turns)`);
  figure('node -e 0', node, 'ms');
  if (vitetris) figure('vitetris', vitetris, 'ms');
  figure('a first start', fresh, 'ms');
  figure('  against node -e 0', fresh / node, 'times', { atMost: 2 });
  figure('resuming a saved game of Tetris', resumed, 'ms');
  figure('  against node -e 0', resumed / node, 'times', { atMost: 2 });
  figure(`the same with ${STORED_GAMES.toLocaleString('en')} stored games`, withRecords, 'ms');
  figure('  which adds', 100 * (withRecords / resumed - 1), '%', { atMost: 20 });
  if (!hasPixels) return;
  const untilPixels: number[] = [];
  for (let run = 0; run < runs; run++) untilPixels.push(await arcade(saved, PLACEMENT)());
  figure('resuming Tetris, until pixels take over from cells', percentile(untilPixels, 0.5), 'ms');
}
