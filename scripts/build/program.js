// How the program is divided, so that a start reads little more than its first frame runs.
import { bundleProgram } from './bundle.js';

const within = (folder, names) => names.map((name) => `src/${folder}/${name}.ts`);

/** Small modules that a first frame shares with later screens. Each would be a chunk, which takes longer to open than to read. */
const SHARED = [
  ...within('controller', ['countdown']),
  ...within('ui', ['figures/banner', 'figures/graphs', 'scenes/match-scene', 'tally']),
  ...within('games/tetris', ['solver/review/keys', 'text/perfect-clear']),
];

/** Modules that start-up imports and may not use. What only they import goes with them. */
const DEFERRED = {
  spanish: [
    ...within('i18n/es', ['cli', 'screen']),
    ...within('games', ['connect4/text/es', 'sixteen/text/es', 'tetris/text/es']),
  ],
  'live-game': [
    'node_modules/@noble/hashes/sha2.js',
    ...within('controller', ['live-controller', 'game-keeper', 'try-marks']),
    ...within('ui/scenes', ['play-scene']),
  ],
  later: [
    ...within('i18n', ['problems']),
    ...within('storage', ['averages', 'settings-editor', 'summary', 'wording']),
    ...within('terminal', ['decoder', 'scanner']),
    ...within('ui/dialogs', ['confirm']),
    ...within('ui/scenes', ['finish', 'replay-scene', 'result-blocks', 'result-card']),
    ...within('games/tetris/solver', ['pilot', 'route']),
  ],
  'tetris-views': within('games/tetris/ui', [
    'lesson-view',
    'nes-pad',
    'option-rows',
    'pair/view',
    'practice/practice-view',
    'review-view',
    'summary',
    'trial-well',
  ]),
};

export function bundleArcade(outfile) {
  return bundleProgram('src/main.ts', outfile, ['src/ui/arcade.ts', ...SHARED], DEFERRED);
}
