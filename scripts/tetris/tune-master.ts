// npx tsx scripts/tetris/tune-master.ts [--minutes N] [--seed TEXT]
// Improves the master's weights by duels, and prints the table for src/games/tetris/solver/master/weights.ts.
import { unwrap } from '../../src/engine/result.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import { pendingLines, type Well } from '../../src/games/tetris/engine/state.js';
import { columnsOf, middleHeightOf } from '../../src/games/tetris/solver/columns.js';
import { createPlanner } from '../../src/games/tetris/solver/master/master.js';
import { DUELLING, type DuelWeights } from '../../src/games/tetris/solver/master/weights.js';
import { evolve } from './evolve.js';

/** A narrow search plays many times as many duels. */
const WIDTH = 6;
const MAX_PIECES = 400;

/** One win says little, so each piece played near the top counts as a part of a loss too: this much at the very top. */
const PERIL = { from: 11, to: 20, cost: 0.1 };

function perilOf(well: Well): number {
  const height = Math.min(PERIL.to, middleHeightOf(columnsOf(well.board)) + pendingLines(well));
  return PERIL.cost * (Math.max(0, height - PERIL.from) / (PERIL.to - PERIL.from)) ** 2;
}

/** 1 if the first weights win and -1 if they lose, with the difference in peril. The sides place a piece in turn. */
function duel(ahead: DuelWeights, behind: DuelWeights, seed: string): number {
  const planners = [createPlanner(WIDTH, ahead), createPlanner(WIDTH, behind)] as const;
  let state = tetrisRules.start({ mode: 'versus', level: 1, opponent: 'master' }, seed);
  let lead = 0;
  for (let turn = 0; turn < 2 * MAX_PIECES && !state.outcome; turn++) {
    const well = turn % 2 === 0 ? 0 : 1;
    lead += (well === 0 ? -1 : 1) * perilOf(state.wells[well] as Well);
    const plan = planners[well]({ state, well, level: 'master', seed });
    for (const move of plan?.moves ?? [{ well, action: 'drop' } as const]) {
      state = unwrap(tetrisRules.play(state, move));
    }
  }
  return lead + Number(state.outcome === 'won') - Number(state.outcome === 'lost');
}

evolve({
  start: DUELLING,
  sizes: {
    bumpSquared: 3,
    lid: 40,
    burntLine: 50,
    tetris: 150,
    spinSingle: 150,
    miniSpin: 150,
    attackSent: 120,
    cancelledLine: 60,
    garbageIn: 150,
    backToBackLost: 150,
    comboReady: 60,
    finish: 20,
    discount: 50,
    onTheWay: 120,
  },
  rate: 0.4,
  compare: duel,
});
