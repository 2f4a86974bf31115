import { benchLevels } from './connect4-levels.js';
import { benchPuzzles } from './connect4-puzzles.js';
import { benchSearch } from './connect4-search.js';
import { type BenchSettings, figure, heading } from './report.js';

export function run(settings: BenchSettings): void {
  benchSearch(settings);
  benchLevels(settings);
  benchPuzzles(settings);
  heading('Connect Four memory');
  figure('peak resident size of this process', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 200 });
}
