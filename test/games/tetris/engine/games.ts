import { splitMoves } from '../../../../src/engine/notation.js';
import { visibleRows } from '../../../../src/games/tetris/engine/board.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { successOf } from '../../../support/results.js';

export function start(options = {}, seed = 'test') {
  return tetrisRules.start(successOf(tetrisRules.parseOptions(options)), seed);
}

/** Plays moves, where a word such as `+30` lets that many ticks pass. */
export function play(from, text) {
  let state = from;
  for (const word of splitMoves(tetrisRules, text)) {
    if (word.startsWith('+')) for (let tick = 0; tick < Number(word); tick++) state = tetrisRules.tick(state);
    else state = successOf(tetrisRules.play(state, successOf(tetrisRules.parseMove(word))));
  }
  return state;
}

/** The player's well after the moves. */
export function wellAfter(options, text) {
  return play(start(options), text).wells[0];
}

/** The visible rows that have a block in them. */
export function stackOf(well) {
  return visibleRows(well.board).filter((row) => row !== '..........');
}

export function withPlayer(state, changes) {
  return { ...state, wells: state.wells.with(0, { ...state.wells[0], ...changes }) };
}

export const rows = (count, row) => new Array(count).fill(row);

/** A stack that `I_DOWN_THE_RIGHT` clears four lines of. */
export const openRight = (count) => rows(count, 'GGGGGGGGG.');

export const I_DOWN_THE_RIGHT = ' cw wall-right drop ';

export const T_SLOT = ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'];
