import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import { OPPONENTS, type Opponent } from '../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import { findPerfectClear } from '../../src/games/tetris/solver/perfect-clear/find.js';
import { solveTetris } from '../../src/games/tetris/solver/solve.js';
import { sample } from '../known-answers.js';
import { playLive } from '../tetris/live-play.js';
import { knownPerfectClears, type PerfectClearCase, seededPerfectClears } from '../tetris/perfect-clears.js';
import { type BenchSettings, figure, heading, mean } from './report.js';

/** The tuning script's seeds all start with `tune:`. */
const SEEDS = ['bench:1', 'bench:2', 'bench:3', 'bench:4', 'bench:5'];
const MINUTE = 60 * TICKS_PER_SECOND;
const THINKING_TICKS = 4;

export function run({ quick }: BenchSettings): void {
  perfectClears(quick);
  fullStrength(quick ? 300 : 5000);
  heading('Tetris: each level alone, against a simulated clock');
  for (const opponent of OPPONENTS) attackRate(opponent, 1, quick ? 1 : 4);
  attackRate('expert', 20, quick ? 1 : 4);
  heading('Tetris: each level against the one below');
  for (const [index, opponent] of OPPONENTS.slice(1).entries()) {
    duel(opponent, OPPONENTS[index] as Opponent, quick ? SEEDS.slice(0, 1) : SEEDS);
  }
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

function fullStrength(pieces: number): void {
  heading(`Tetris: the full-strength bot, ${pieces} pieces on each of ${SEEDS.length} seeds`);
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

function attackRate(opponent: Opponent, level: number, minutes: number): void {
  const seed = SEEDS[0] as string;
  const { state } = playLive(tetrisRules.start({ mode: 'zen', level }, seed), {
    seed,
    levels: [opponent],
    maxTicks: minutes * MINUTE,
    thinkingTicks: THINKING_TICKS,
  });
  const name = `${opponent} at level ${level}${state.outcome ? ', until it topped out' : ''}`;
  figure(name, (state.wells[0].attack * MINUTE) / state.ticks, 'attack/min');
}

function duel(stronger: Opponent, weaker: Opponent, seeds: readonly string[]): void {
  const wins = seeds.filter((seed) => {
    const start = tetrisRules.start({ mode: 'versus', level: 1, opponent: weaker }, seed);
    const settings = {
      seed,
      levels: [stronger, weaker],
      maxTicks: 10 * MINUTE,
      thinkingTicks: THINKING_TICKS,
    };
    return playLive(start, settings).state.outcome === 'won';
  });
  figure(`${stronger} beats ${weaker}, of ${seeds.length} games`, wins.length, 'wins');
}
