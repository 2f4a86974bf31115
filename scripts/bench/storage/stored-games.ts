import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Match, startMatch } from '../../../src/engine/match.js';
import { playMoves } from '../../../src/engine/notation.js';
import { formatRecording, toRecording } from '../../../src/engine/recording.js';
import { unwrap } from '../../../src/engine/result.js';
import { GAMES } from '../../../src/games/index.js';
import { MODE_NAMES } from '../../../src/games/tetris/engine/modes.js';
import { datedName } from '../../../src/storage/file-names.js';
import { openStore } from '../../../src/storage/store.js';
import { gameNamed } from '../../../test/support/games.js';

const FIRST_GAME = Date.UTC(2024, 0, 1);
const HOUR_MS = 3600 * 1000;

/** Leaves `home` as it would be after `count` finished games: the replays, and their caches up to date. */
export function fillWithGames(home: string, count: number): void {
  const store = openStore({ PYGAMES_TUI_HOME: home }, GAMES);
  const recordings = sampleGames().map((match) => toRecording(match));
  mkdirSync(store.paths.replays, { recursive: true });
  for (let number = 0; number < count; number++) {
    const time = new Date(FIRST_GAME + number * HOUR_MS);
    const recording = recordings[number % recordings.length] as (typeof recordings)[number];
    const text = formatRecording({ ...recording, startedAt: time.toISOString() });
    writeFileSync(join(store.paths.replays, datedName(recording.game, time)), text);
  }
  store.records.countedDaily('tetris', '2024-01-01');
}

/** Short games will do, because no replay is opened once it is in the index. */
export function sampleGames(): Match[] {
  return [
    ...MODE_NAMES.map((mode) => finished('tetris', { mode }, 'left drop right drop cw drop')),
    finished('connect4', { opponent: 'easy' }, '1212121'),
    finished('sixteen', { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }, 'L1'),
  ];
}

function finished(game: string, options: unknown, moves: string): Match {
  const match = unwrap(startMatch(gameNamed(game).rules, options, 'bench'));
  unwrap(playMoves(match, moves));
  match.end();
  return match;
}
