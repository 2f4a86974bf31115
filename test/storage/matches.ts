import { startMatch } from '../../src/engine/match.js';
import { playMoves } from '../../src/engine/notation.js';
import { formatRecording, toRecording } from '../../src/engine/recording.js';
import { gameNamed } from '../support/games.js';
import { successOf } from '../support/results.js';

export function played(game, moves, options = {}, seed = 'seed') {
  const match = successOf(startMatch(gameNamed(game).rules, options, seed));
  successOf(playMoves(match, moves));
  return match;
}

/** A win over the computer with four discs, unless the moves say otherwise. */
export function connect4Game({ moves = '1212121', ticks = 600, seed = 'seed', options = {} } = {}) {
  const match = played('connect4', '', { opponent: 'easy', ...options }, seed);
  match.advance(ticks);
  successOf(playMoves(match, moves));
  return match;
}

export function textOf(match, changes = {}) {
  return formatRecording({ ...toRecording(match), ...changes });
}

/** Saves a match in a new slot, and leaves the slot open. */
export function startSaving(store, match, occasion = {}) {
  const slot = store.saves.create(match.rules.name);
  slot.save(() => toRecording(match, occasion));
  return slot;
}

export function savedMoves(store, game = 'connect4') {
  return store.saves.list(game).map((saved) => saved.recording.moves);
}
