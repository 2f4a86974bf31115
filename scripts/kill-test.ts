// npm run kill-test -- [--kills N] [--seed TEXT]
// Kills the program with SIGKILL while it is being played. It must resume, having lost at most the last second.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { below, createRandom, newSeed, pick } from '../src/engine/random.js';
import type { Recording } from '../src/engine/recording.js';
import { TICKS_PER_SECOND } from '../src/engine/rules.js';
import {
  app,
  connect4,
  figureOn,
  launch,
  movesOf,
  names,
  quit,
  recordingsIn,
  tetris,
} from '../test/e2e/arcade.js';
import { figureIn } from '../test/support/big-numbers.js';
import { GAME_NAMES } from '../test/support/games.js';
import { BIN, closePtys, Pty } from '../test/support/pty.js';
import { positiveNumber } from './positive-number.js';
import { FENCE } from './soak/probed-program.js';

const MAX_LOSS_MS = 1000;
const LONGEST_RUN_MS = 3000;
const POLL_MS = 10;
/** A refused move shows no progress, so the next is sent after this long. */
const PATIENCE_MS = 300;

/** Progress is a number that only rises, and that both the screen and a recording give. */
interface Player {
  readonly newGame: readonly string[];
  nextKeys(): string[];
  /** NaN if the screen does not show it. `last` is the progress before. */
  progressOn(screen: string, last: number): number;
  progressIn(recording: Recording): number;
}

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, seed: { type: 'string' } },
});
const kills = positiveNumber('--kills', values.kills);
const seed = values.seed ?? newSeed(Math.random);
const plan = createRandom(seed);
// The number of keys depends on timing, so they must not draw from the plan.
const hands = createRandom(`${seed}:keys`);
const home = mkdtempSync(join(tmpdir(), 'pygames-tui-kill-'));
// Every kill is to fall in play, not in a count.
writeFileSync(join(home, 'settings.json'), JSON.stringify({ countdown: 0 }));

const PLAYERS: Record<string, Player> = {
  tetris: {
    // A race, since its clock shows tenths.
    newGame: ['--mode', 'sprint'],
    nextKeys: () => [pick(hands, ['left', 'right', 'home', 'end', 'up', 'space'])],
    progressOn(screen) {
      const [minutes, seconds] = figureIn(screen.split('\n'), tetris.stats.ticks)?.split(':') ?? [];
      // A result shows hundredths, which must not round up to a tenth that was never played.
      return Math.round(600 * Number(minutes) + 10 * Number(seconds?.slice(0, 'ss.t'.length)));
    },
    progressIn: ({ ticks }) => Math.floor((10 * ticks) / TICKS_PER_SECOND),
  },
  connect4: {
    newGame: ['--opponent', 'human'],
    nextKeys: () => [String(1 + below(hands, 6))],
    progressOn(screen, last) {
      const seat = Object.values(connect4.people).findIndex((name) =>
        screen.includes(connect4.turn.of(name)),
      );
      return seat < 0 ? Number.NaN : last + ((last + seat) % 2);
    },
    progressIn: (recording) => movesOf(recording).length,
  },
  sixteen: {
    newGame: ['--rows', '4'],
    nextKeys: () => [pick(hands, ['left', 'down']), `shift+${pick(hands, ['left', 'right', 'up', 'down'])}`],
    progressOn: (screen) => figureOn(screen, names.figures.moves),
    progressIn: (recording) => movesOf(recording).length,
  },
};

/** Returns how long before the kill the screen showed each step of progress. */
async function playUntilKilled(pty: Pty, player: Player, start: number): Promise<Map<number, number>> {
  const killAt = performance.now() + plan() * LONGEST_RUN_MS;
  const shownAt = new Map<number, number>();
  let progress = start;
  let nextKeysAt = 0;
  for (let now = performance.now(); now < killAt; now = performance.now()) {
    const screen = await pty.waitFor(() => true);
    const shown = player.progressOn(screen, progress);
    if (shown > progress) {
      progress = shown;
      shownAt.set(progress, performance.now());
      nextKeysAt = now + below(hands, 60);
    }
    if (now >= nextKeysAt && screen.includes(app.hints.quit)) {
      pty.press(...(screen.includes(tetris.paused) ? ['p'] : []), ...player.nextKeys());
      nextKeysAt = now + PATIENCE_MS;
    }
    await sleep(Math.min(POLL_MS, killAt - now));
  }
  const killedAt = performance.now();
  await pty.close();
  return new Map([...shownAt].map(([step, time]) => [step, killedAt - time]));
}

async function checkResumes(game: string, saved: Recording | undefined): Promise<void> {
  const pty = await launch(game, app.hints.quit, { home, bare: true });
  const screen = pty.text();
  await quit(pty);
  const fail = (reason: string): never => {
    throw new Error(`${reason}. The screen:\n${screen}`);
  };
  const damaged = readdirSync(home, { recursive: true }).find((name) => name.includes('.damaged'));
  if (damaged || screen.includes(app.notices)) fail(`There was a notice, or a damaged file (${damaged})`);
  if (!saved || saved.result) return;
  const progress = PLAYERS[game].progressIn(saved);
  if (PLAYERS[game].progressOn(screen, progress) !== progress) fail(`It did not resume at ${progress}`);
  if (game === 'tetris' && !screen.includes(tetris.paused)) fail('It did not resume paused');
}

/** Returns the milliseconds of play that were lost. */
async function killOnce(game: string, newGameSeed: string): Promise<number> {
  const player = PLAYERS[game];
  const [before, ...extra] = recordingsIn(home, 'saves', game);
  if (extra.length > 0) throw new Error(`One game of ${game} has left ${extra.length + 1} saves.`);
  const start = before ? player.progressIn(before) : 0;
  const args = before ? [game] : [game, ...player.newGame, '--seed', newGameSeed];
  // After a result, random keys could find their way to hosting a game.
  const pty = new Pty({ command: [process.execPath, FENCE, BIN], args, home, bare: true });
  const ages = await playUntilKilled(pty, player, start);
  const isThisGame = (recording: Recording): boolean => recording.seed === (before?.seed ?? newGameSeed);
  // A kill between writing a replay and removing its save leaves both, and the next start drops the save.
  const after =
    recordingsIn(home, 'replays', game).find(isThisGame) ??
    recordingsIn(home, 'saves', game).find(isThisGame);
  const kept = after ? player.progressIn(after) : 0;
  if (kept < start) throw new Error(`The save of ${game} went back from ${start} to ${kept}.`);
  await checkResumes(game, after);
  return Math.max(0, ...[...ages].filter(([step]) => step > kept).map(([, age]) => age));
}

console.log(`Killing the program ${kills} times with --seed ${seed}`);
try {
  const losses: number[] = [];
  for (let count = 0; count < kills; count++) {
    const game = GAME_NAMES[count % GAME_NAMES.length] as string;
    const loss = Math.round(await killOnce(game, `${seed}-${count}`));
    if (loss > MAX_LOSS_MS) throw new Error(`Kill ${count + 1} lost the last ${loss} ms of ${game}.`);
    losses.push(loss);
  }
  console.log(
    `It resumed every time. ${losses.filter(Boolean).length} kills lost some play, and the worst lost ${Math.max(...losses)} ms.`,
    `Games finished on the way: ${recordingsIn(home, 'replays').length}.`,
  );
  rmSync(home, { recursive: true });
} catch (error) {
  console.error(`Failed with --seed ${seed}. Its files are in ${home}.`, error);
  process.exitCode = 1;
} finally {
  await closePtys();
}
