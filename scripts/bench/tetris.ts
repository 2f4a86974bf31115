import { OPPONENT_PACES, OPPONENTS, type Opponent } from '../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import { findPerfectClear } from '../../src/games/tetris/solver/perfect-clear/find.js';
import { solveTetris } from '../../src/games/tetris/solver/solve.js';
import { sample } from '../known-answers.js';
import { levelPlayer, playLive } from '../tetris/live-play.js';
import { knownPerfectClears, type PerfectClearCase, seededPerfectClears } from '../tetris/perfect-clears.js';
import { type BenchSettings, figure, heading, mean, percentile } from './report.js';
import { levelSide, MINUTE, playDuels, type SideTotals, THINKING_TICKS } from './tetris-duels.js';
import { duelOutsider } from './tetris-outside.js';

/** The tuning scripts' seeds all start with `tune:`. */
const SEEDS = ['bench:1', 'bench:2', 'bench:3', 'bench:4', 'bench:5'];
const LONG_MATCH_SEEDS = Array.from({ length: 60 }, (_, index) => `duel:${index + 1}`);

export async function run({ quick, duels, bot, think }: BenchSettings): Promise<void> {
  if (bot) return duelOutsider(bot, duels ? LONG_MATCH_SEEDS : SEEDS.slice(0, quick ? 1 : undefined), think);
  if (duels) return longMatch();
  perfectClears(quick);
  expertAlone(quick ? 300 : 5000);
  heading('Tetris: each level alone, against a simulated clock');
  for (const opponent of OPPONENTS) await attackRate(opponent, 1, quick ? 1 : 4);
  await attackRate('expert', 20, quick ? 1 : 4);
  heading('Tetris: each level against the one below');
  for (const [index, opponent] of OPPONENTS.slice(1).entries()) {
    const below = OPPONENTS[index] as Opponent;
    const seeds = quick ? SEEDS.slice(0, 1) : SEEDS;
    const { wins } = await playDuels([levelSide(opponent), levelSide(below)], seeds);
    figure(`${opponent} beats ${below}, of ${seeds.length} games`, wins, 'wins');
  }
}

async function longMatch(): Promise<void> {
  const games = LONG_MATCH_SEEDS.length;
  heading(`Tetris: master against expert, ${games} games`);
  const sides = [levelSide('master'), levelSide('expert')] as const;
  const tally = await playDuels(sides, LONG_MATCH_SEEDS, (line) => console.log(`  ${line}`));
  figure('games that master won', (100 * tally.wins) / games, '%', { atLeast: 70 });
  for (const [index, { name }] of sides.entries()) {
    const { pieces, attack, planMs } = tally.totals[index] as SideTotals;
    figure(`${name}: attack a piece, over ${pieces} pieces`, attack / pieces);
    figure('  CPU time a plan, mean', mean(planMs), 'ms');
    figure('  99th percentile', percentile(planMs, 0.99), 'ms', { atMost: 1000 / OPPONENT_PACES.master });
  }
  figure('peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 200 });
}

function perfectClears(quick: boolean): void {
  const known = knownPerfectClears();
  const all: PerfectClearCase[] =
    known.length > 0 ? known : [3, 4, 5, 6, 7, 10].flatMap((pieces) => seededPerfectClears(pieces, 50));
  const cases = quick ? sample(all, 100) : all;
  heading(
    `Tetris: the perfect-clear finder, on ${cases.length} ${known.length > 0 ? 'known' : 'seeded'} cases`,
  );
  const times = cases.map((request) => {
    const started = performance.now();
    findPerfectClear(request);
    return performance.now() - started;
  });
  figure('time a case, mean', mean(times), 'ms', { atMost: 100 });
  figure('time a case, worst', Math.max(...times), 'ms');
  figure('peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 200 });
}

function expertAlone(pieces: number): void {
  heading(`Tetris: expert, ${pieces} pieces on each of ${SEEDS.length} seeds`);
  const games = SEEDS.map((seed) => {
    const started = performance.now();
    const [well] = solveTetris(tetrisRules.start({ mode: 'zen', level: 1 }, seed), { pieces }).state.wells;
    const seconds = (performance.now() - started) / 1000;
    figure(`attack a piece, seed ${seed}`, well.attack / well.pieces, '', { atLeast: 0.5 });
    return { well, speed: well.pieces / seconds };
  });
  figure('attack a piece, mean', mean(games.map(({ well }) => well.attack / well.pieces)), '', {
    atLeast: 0.5,
  });
  figure('top-outs', games.filter(({ well }) => well.topOut).length, '', { atMost: 0 });
  figure('speed on the slowest seed', Math.min(...games.map(({ speed }) => speed)), 'pieces/s', {
    atLeast: 20,
  });
}

async function attackRate(opponent: Opponent, level: number, minutes: number): Promise<void> {
  const seed = SEEDS[0] as string;
  const { state } = await playLive(tetrisRules.start({ mode: 'zen', level }, seed), {
    players: [levelPlayer(opponent, seed)],
    maxTicks: minutes * MINUTE,
    thinkingTicks: THINKING_TICKS,
  });
  const name = `${opponent} at level ${level}${state.outcome ? ', until it topped out' : ''}`;
  figure(name, (state.wells[0].attack * MINUTE) / state.ticks, 'attack/min');
}
