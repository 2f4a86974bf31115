import { resolve } from 'node:path';
import { BIN } from '../../../test/support/pty.js';
import { type BenchSettings, figure, heading, percentile } from '../report.js';
import { homeWithSave, timeStart } from './first-frame.js';
import { shiftEachPiece } from './keys.js';
import { playLive } from './load.js';
import { FRAME_END, type Renderer, startTetris } from './programs.js';

type Command = readonly string[];

/** Takes samples of two programs in turns, each going first as often, and prints their medians. */
async function compare(
  name: string,
  unit: string,
  commands: readonly Command[],
  rounds: number,
  sample: (command: Command) => Promise<number[]>,
  hasTarget = true,
): Promise<void> {
  const samples = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 === 0 ? [0, 1] : [1, 0])
      samples[index]?.push(...(await sample(commands[index] as Command)));
  }
  const [ours = 0, theirs = 0] = samples.map((list) => percentile(list, 0.5));
  figure(`${name}, median of ${samples[0]?.length}`, ours, unit);
  figure('  the other version', theirs, unit);
  figure('  against it', ours / theirs, 'times', hasTarget ? { atMost: 1 } : undefined);
}

export async function benchAgainst(
  checkout: string,
  renderer: Renderer,
  { quick }: BenchSettings,
): Promise<void> {
  const commands = [BIN, resolve(checkout, 'bin/pygames-tui.js')].map((bin) => [process.execPath, bin]);
  const { terminal } = renderer;
  // The other version may have no pixels to wait for.
  const marathon = (command: Command) =>
    startTetris('--mode marathon', command === commands[0] ? renderer : { ...renderer, hasPixels: false }, {
      command,
    });
  // An older version cannot read a newer one's save.
  const home = await homeWithSave({ command: commands[1] });
  const starts = quick ? 10 : 60;
  heading(`In turns with ${checkout}, ${renderer.name}`);
  await compare('first frame', 'ms', commands, starts, async (command) => [
    await timeStart(command, FRAME_END, terminal),
  ]);
  await compare('resuming Tetris', 'ms', commands, starts, async (command) => [
    await timeStart(command, FRAME_END, { ...terminal, home }),
  ]);
  await compare('key to paint', 'ms', commands, quick ? 2 : 6, async (command) =>
    (await shiftEachPiece(await marathon(command), 12)).map(({ ms }) => ms),
  );
  await compare(
    'CPU in live Tetris',
    '% core',
    commands,
    quick ? 1 : 3,
    async (command) => [(await playLive(await marathon(command), 8)).cpuPercent],
    false,
  );
}
