// npm run soak -- [--seconds N] [--seed TEXT] [--graphics both|pixels|24-bit] [--only EPISODE,...]
// The seed fixes the script's choices. The deals and the timing are the program's own, so two runs drift apart.

import { parseArgs } from 'node:util';
import { createRandom, newSeed, shuffled } from '../../src/engine/random.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { GAME_NAMES } from '../../test/support/games.js';
import { closePtys } from '../../test/support/pty.js';
import { showsPixels } from '../../test/support/pty-models.js';
import { positiveNumber } from '../positive-number.js';
import type { Aims } from './coverage.js';
import { checkResponds, EPISODES, REVIEWS } from './episodes.js';
import { reportGrowth } from './growth.js';
import { MEETING_EVENTS } from './meetings.js';
import { Monkey } from './monkey.js';
import { type Measures, ProbedProgram, RENDERERS, type Renderer, TERMINALS } from './probed-program.js';
import { EVENT_NAMES, SCREEN_NAMES } from './sights.js';

const INTERRUPTED = 130;
/** A renderer's growth is judged once it has these. With fewer, a part that loads late would look like a leak. */
const FEWEST_SAMPLES = 30;
/** A run of every episode for this long fails if it has missed anything. */
const LONG_RUN_SECONDS = 1200;

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    seed: { type: 'string' },
    graphics: { type: 'string', default: 'both' },
    only: { type: 'string' },
  },
});
const seconds = positiveNumber('--seconds', values.seconds);
const seed = values.seed ?? newSeed(Math.random);
const { graphics } = values;
if (!Object.hasOwn(TERMINALS, graphics))
  throw new Error(`--graphics must be both, pixels or 24-bit, not "${graphics}".`);

const episodes = values.only?.split(',') ?? Object.keys(EPISODES);
if (!episodes.every((name) => Object.hasOwn(EPISODES, name)))
  throw new Error(`--only takes some of ${Object.keys(EPISODES).join(',')}, not "${values.only}".`);
const isLong = seconds >= LONG_RUN_SECONDS && values.only === undefined;

const AIMS: Aims = {
  screens: [...SCREEN_NAMES, ...REVIEWS],
  events: [...EVENT_NAMES, ...MEETING_EVENTS],
  renderers: graphics === 'both' ? RENDERERS : [graphics === 'pixels' ? 'pixels' : 'cells'],
};

/** Sprites take memory, so each renderer is compared only with itself. */
const samples: Record<Renderer, Measures[]> = { pixels: [], cells: [] };

/** Plays the first round whole, however long that takes. Returns the number of whole rounds. */
async function soak(monkey: Monkey): Promise<number> {
  const deadline = performance.now() + seconds * 1000;
  let order = episodes;
  for (let round = 0; ; round++) {
    // A round changes the renderer once, so the same order twice plays each episode in both.
    if (round % 2 === 0) order = shuffled(monkey.random, episodes);
    for (const name of order) {
      if (round > 0 && performance.now() > deadline) return round;
      monkey.lastSteps.push(`episode: ${name}`);
      await EPISODES[name](monkey);
      if (monkey.chance(0.2)) await checkResponds(monkey);
      const measures = await monkey.program.measure();
      // The first round loads the solver and the dialogs, which is not growth.
      if (round > 0) samples[monkey.program.renderer].push(measures);
    }
  }
}

/** Returns the measures that grew. */
function judgeGrowth(renderer: Renderer): string[] {
  const { length } = samples[renderer];
  if (length < FEWEST_SAMPLES) {
    if (isLong) throw new Error(`Only ${length} measures were taken in ${renderer}.`);
    console.log(`Too short to judge growth in ${renderer}.`);
    return [];
  }
  console.log(`Measured ${length} times in ${renderer} (memory in MB):`);
  return reportGrowth(samples[renderer]);
}

function reportReach({ sent, coverage, program }: Monkey): void {
  console.log(`Sent: ${[...sent].map((entry) => entry.join(' ')).join(', ')}`);
  console.log(coverage.describe(AIMS));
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
  if (program.terminalHasPixels) await program.pty.waitFor(() => showsPixels(program.pty));
  const rounds = await soak(monkey);
  await checkResponds(monkey);
  program.pty.write('\x03');
  await program.pty.waitFor(() => !program.pty.isRunning);
  const [code, unrestored] = [await program.pty.exited, await program.pty.unrestored()];
  reportReach(monkey);
  const missed = monkey.coverage.missed(AIMS);
  console.log(`Whole rounds: ${rounds}. Aims missed: ${missed.length}.`);
  const grown = AIMS.renderers.flatMap(judgeGrowth);
  if (isLong && missed.length > 0) throw new Error(`Missed ${missed.join(', ')}.`);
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
// A failure may have left a friend's link open.
process.exit();
