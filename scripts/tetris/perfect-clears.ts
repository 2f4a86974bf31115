import { createRandom, shuffled } from '../../src/engine/random.js';
import { unwrap } from '../../src/engine/result.js';
import { parseFumen } from '../../src/games/tetris/engine/fumen.js';
import { SHAPES } from '../../src/games/tetris/engine/piece.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { TetrisState } from '../../src/games/tetris/engine/state.js';
import { dataLines } from '../known-answers.js';

export interface PerfectClearCase {
  readonly state: TetrisState;
  readonly pieces: number;
}

/** Its answer was found without the half turn. */
export interface KnownPerfectClear extends PerfectClearCase {
  readonly possible: boolean;
}

export function knownPerfectClears(): KnownPerfectClear[] {
  return dataLines('tetris', 'perfect-clears.jsonl').map((line) => {
    const { fumen, queue, pieces, possible } = JSON.parse(line);
    return { state: startWith(unwrap(parseFumen(fumen)).field, queue), pieces, possible };
  });
}

/** Four lines with room for `pieces` beside a sloping stack, or empty for ten, and queues from two bags. */
export function seededPerfectClears(pieces: number, count: number): PerfectClearCase[] {
  const random = createRandom(`bench:perfect-clear:${pieces}`);
  const slope = pieces < 10 ? [1, 0, 0, -1] : [];
  const field = slope.map((more) => '.'.repeat(pieces + more).padStart(10, 'G'));
  return Array.from({ length: count }, () => {
    const queue = [...shuffled(random, SHAPES), ...shuffled(random, SHAPES)].join('');
    return { state: startWith(field, queue), pieces };
  });
}

function startWith(field: readonly string[], queue: string): TetrisState {
  return tetrisRules.start(unwrap(tetrisRules.parseOptions({ mode: 'zen', field, queue })), 'perfect-clear');
}
