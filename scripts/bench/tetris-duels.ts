import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import type { Opponent } from '../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { Well } from '../../src/games/tetris/engine/state.js';
import { type LivePlayer, levelPlayer, playLive } from '../tetris/live-play.js';

export interface Side {
  readonly name: string;
  /** A player for one game. */
  join(seed: string): LivePlayer;
}

export interface SideTotals {
  pieces: number;
  attack: number;
  /** The CPU time that this process spent on each of its plans. */
  readonly planMs: number[];
}

export interface Tally {
  /** The first side's. A game that is drawn, or that runs out of time, is neither. */
  wins: number;
  losses: number;
  readonly totals: readonly [SideTotals, SideTotals];
}

export const MINUTE = 60 * TICKS_PER_SECOND;
export const THINKING_TICKS = 4;

/** Gravity is at its heaviest by then. */
const MAX_TICKS = 20 * MINUTE;

export function levelSide(level: Opponent): Side {
  return { name: level, join: (seed) => levelPlayer(level, seed) };
}

/**
 * A game of versus for each seed. The sides change wells each game,
 * since an attack from the first well reaches the second before a piece that locks on the same tick.
 */
export async function playDuels(
  sides: readonly [Side, Side],
  seeds: readonly string[],
  report?: (line: string) => void,
): Promise<Tally> {
  const noTotals = (): SideTotals => ({ pieces: 0, attack: 0, planMs: [] });
  const tally: Tally = { wins: 0, losses: 0, totals: [noTotals(), noTotals()] };
  for (const [game, seed] of seeds.entries()) {
    const seating = game % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const players = seating.map((side) => timed(sides[side].join(seed), tally.totals[side].planMs));
    const start = tetrisRules.start({ mode: 'versus', level: 1 }, seed);
    const { state } = await playLive(start, { players, maxTicks: MAX_TICKS, thinkingTicks: THINKING_TICKS });
    for (const [index, side] of seating.entries()) {
      const { pieces, attack } = state.wells[index] as Well;
      tally.totals[side].pieces += pieces;
      tally.totals[side].attack += attack;
    }
    const isDecided = state.outcome === 'won' || state.outcome === 'lost';
    const winner = isDecided ? seating[state.outcome === 'won' ? 0 : 1] : undefined;
    tally.wins += Number(winner === 0);
    tally.losses += Number(winner === 1);
    const result = winner === undefined ? 'nobody' : sides[winner].name;
    report?.(`${seed}: ${result} won after ${state.wells[0].pieces} pieces, ${tally.wins}-${tally.losses}`);
  }
  return tally;
}

function timed(player: LivePlayer, times: number[]): LivePlayer {
  return {
    level: player.level,
    async plan(state, well) {
      const before = process.cpuUsage();
      const placement = await player.plan(state, well);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return placement;
    },
  };
}
