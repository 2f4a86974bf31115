import { range } from '../../src/engine/numbers.js';
import { unwrap } from '../../src/engine/result.js';
import { PUZZLE_SIZE, PUZZLE_WINS } from '../../src/games/connect4/engine/options.js';
import { dealPuzzle } from '../../src/games/connect4/solver/puzzle.js';
import { sharedSearcher } from '../../src/games/connect4/solver/searcher.js';
import { benchLevels } from './connect4-levels.js';
import { benchSearch } from './connect4-search.js';
import { type BenchSettings, figure, heading, mean } from './report.js';

export function run(settings: BenchSettings): void {
  benchSearch(settings);
  benchLevels(settings);
  benchPuzzles(settings);
  heading('Connect Four memory');
  figure('peak resident size of this process', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 200 });
}

function benchPuzzles({ quick }: BenchSettings): void {
  const count = quick ? 10 : 200;
  heading(`Connect Four puzzles on ${PUZZLE_SIZE.cols}x${PUZZLE_SIZE.rows}: ${count} seeds for each length`);
  for (const winIn of range(PUZZLE_WINS.shortest, PUZZLE_WINS.longest)) {
    const times = range(1, count).map((seed) => timeDeal(winIn, String(seed)));
    figure(`win in ${winIn}, mean`, mean(times), 'ms', { atMost: 1000 });
    figure(`win in ${winIn}, worst`, Math.max(...times), 'ms', { atMost: 1000 });
  }
}

function timeDeal(winIn: number, seed: string): number {
  // A player's first puzzle finds nothing in the table.
  sharedSearcher().clearTable();
  const started = performance.now();
  unwrap(dealPuzzle({ ...PUZZLE_SIZE, winIn }, seed));
  return performance.now() - started;
}
