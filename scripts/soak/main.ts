// npm run soak -- [--seconds N] [--seed TEXT] [--graphics pixels|24-bit]
// The seed fixes the script's choices, the renderer among them. The deals and the timing are the program's own, so two runs drift apart.

import { parseArgs } from 'node:util';
import { createRandom, newSeed, pick, shuffled } from '../../src/engine/random.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { GAME_NAMES } from '../../test/support/games.js';
import { closePtys } from '../../test/support/pty.js';
import { MODELS, showsPixels } from '../../test/support/pty-models.js';
import { positiveNumber } from '../positive-number.js';
import { checkResponds, EPISODES } from './episodes.js';
import { reportGrowth } from './growth.js';
import { Monkey } from './monkey.js';
import { type Measures, ProbedProgram } from './probed-program.js';
import { SIGHT_NAMES } from './sights.js';

const INTERRUPTED = 130;
/** A run goes on past its time until it has these. */
const FEWEST_SAMPLES = 9;

const TERMINALS = { pixels: MODELS.kitty, '24-bit': MODELS.xterm };

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    seed: { type: 'string' },
    graphics: { type: 'string' },
  },
});
const seconds = positiveNumber('--seconds', values.seconds);
const seed = values.seed ?? newSeed(Math.random);
const graphics = values.graphics ?? pick(createRandom(`graphics ${seed}`), Object.keys(TERMINALS));
if (!Object.hasOwn(TERMINALS, graphics))
  throw new Error(`--graphics must be pixels or 24-bit, not "${graphics}".`);

async function soak(monkey: Monkey): Promise<Measures[]> {
  const deadline = performance.now() + seconds * 1000;
  const samples: Measures[] = [];
  for (let round = 0; ; round++) {
    for (const episode of shuffled(monkey.random, EPISODES)) {
      await episode(monkey);
      if (monkey.chance(0.2)) await checkResponds(monkey);
      // The first round loads the solver and the dialogs, which is not growth.
      if (round === 0) continue;
      samples.push(await monkey.program.measure());
      if (performance.now() > deadline && samples.length >= FEWEST_SAMPLES) return samples;
    }
  }
}

function reportReach({ counts, program }: Monkey): void {
  const listed = (names: readonly string[]): string =>
    names.map((name) => `${name} ${counts.get(name) ?? 0}`).join(', ');
  console.log(`Sent: ${listed([...counts.keys()].filter((name) => !SIGHT_NAMES.includes(name as never)))}`);
  console.log(`Reached: ${listed(SIGHT_NAMES)}`);
  const { records } = openStore({ PYGAMES_TUI_HOME: program.pty.home }, GAMES);
  for (const game of GAME_NAMES) {
    const summaries = records.summary(game);
    const games = summaries.flatMap(({ recent }) => recent);
    const stopped = games.filter(({ ending }) => ending === 'ended').length;
    console.log(
      `  ${game}: ${games.length - stopped} played to the end and ${stopped} stopped, in ${summaries.length} categories`,
    );
  }
}

console.log(`Soaking for ${seconds} seconds with --seed ${seed} --graphics ${graphics}`);
const program = new ProbedProgram(TERMINALS[graphics]);
const monkey = new Monkey(program, createRandom(seed));
try {
  await program.started();
  if (graphics === 'pixels') await program.pty.waitFor(() => showsPixels(program.pty));
  const samples = await soak(monkey);
  await checkResponds(monkey);
  program.pty.write('\x03');
  await program.pty.waitFor(() => !program.pty.isRunning);
  const [code, unrestored] = [await program.pty.exited, await program.pty.unrestored()];
  reportReach(monkey);
  console.log(`Measured ${samples.length} times (memory in MB):`);
  const grown = reportGrowth(samples);
  if (grown.length > 0) throw new Error(`Growth in ${grown.join(', ')}.`);
  if (code !== INTERRUPTED) throw new Error(`Ctrl+C gave exit code ${code}.`);
  if (unrestored.length > 0) throw new Error(`The terminal was not restored: ${unrestored.join(', ')}.`);
  console.log('Passed.');
} catch (error) {
  console.error(
    `The last steps:\n${monkey.lastSteps.join('\n')}\nThe screen:\n${program.pty.text().trimEnd()}`,
  );
  console.error(`Failed with --seed ${seed} --graphics ${graphics}:`, error);
  process.exitCode = 1;
} finally {
  await closePtys();
}
