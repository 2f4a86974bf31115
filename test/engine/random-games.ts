import fc from 'fast-check';
import { startMatch } from '../../src/engine/match.js';
import { MODE_NAMES } from '../../src/games/tetris/engine/modes.js';
import { BASIC_ACTIONS } from '../../src/games/tetris/engine/move.js';
import { GAME_NAMES, gameNamed } from '../support/games.js';
import { successOf } from '../support/results.js';

const SHIFTS = ['wall', 'auto', 'rush'].flatMap((kind) => [`${kind}-left`, `${kind}-right`]);

/** For each game, set-ups to try and words to play, some of which a set-up refuses. */
const SAMPLES = {
  tetris: {
    options: [
      ...MODE_NAMES.map((mode) => ({ mode })),
      { mode: 'zen', level: 20 },
      { mode: 'versus', level: 12, field: new Array(8).fill('GGG....GGG'), queue: 'IIIIII' },
    ],
    words: [...BASIC_ACTIONS, ...SHIFTS, 'drop', 'drop', 'drop', 'bot:drop', 'bot:drop', 'bot:left'],
  },
  connect4: {
    options: [
      {},
      { cols: 4, rows: 4 },
      { cols: 8, rows: 7, opponent: 'hard', first: 'computer' },
      { cols: 7, opponent: 'perfect', opening: '4453', winIn: 4 },
    ],
    words: [...'0123456789'],
  },
  sixteen: {
    options: [
      {},
      { rows: 2, cols: 2 },
      { rows: 2, cols: 9, shuffle: 2 },
      { rows: 9, cols: 9 },
      { rows: 2, cols: 2, tiles: [2, 1, 3, 4] },
    ],
    words: [...'LRUD'].flatMap((direction) => [1, 1, 2, 9].map((line) => direction + line)),
  },
};

/** Every set-up of every game. A game without samples fails here. */
export const SET_UPS = GAME_NAMES.flatMap((game) => SAMPLES[game].options.map((options) => [game, options]));

const play = (word) => (match) => match.play(successOf(match.rules.parseMove(word)));

/** Steps are functions of a match, and print as what they do. */
const step = (name, act) => Object.assign(act, { [fc.toStringMethod]: () => name });

/** Moves and waits. With `isFree`, also undo, redo and help. */
export function stepsOf(game, isFree = false) {
  const moves = fc.constantFrom(...SAMPLES[game].words).map((word) => step(word, play(word)));
  const waits = fc
    .constantFrom(1, 7, 31, 200)
    .map((ticks) => step(`+${ticks}`, (match) => match.advance(ticks)));
  const others = fc.constantFrom(
    step('undo', (match) => match.undo()),
    step('undo 2', (match) => match.undo(2)),
    step('redo', (match) => match.redo()),
    step('hint', (match) => match.markAssist('hint')),
  );
  const any = fc.oneof(
    { arbitrary: moves, weight: 5 },
    { arbitrary: waits, weight: 2 },
    { arbitrary: others, weight: isFree ? 2 : 0 },
  );
  return fc.array(any, { maxLength: 70, size: 'max' });
}

export function playSteps(game, options, seed, steps = []) {
  const match = successOf(startMatch(gameNamed(game).rules, options, seed));
  for (const act of steps) act(match);
  return match;
}
