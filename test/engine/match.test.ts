import { afterAll, describe, expect, it, vi } from 'vitest';
import { MAX_MOVES, MAX_TICKS } from '../../src/engine/limits.js';
import { playMoves } from '../../src/engine/notation.js';
import { checkOptions, oneOf, optional, wholeNumber, withDefault } from '../../src/engine/options.js';
import { toRecording } from '../../src/engine/recording.js';
import { playTimedMoves } from '../../src/engine/timed-moves.js';
import { restoreMatch } from '../../src/index.js';
import { problemOf, successOf } from '../support/results.js';
import { playSteps } from './random-games.js';

// The real limit takes seconds to reach. Modules that see the small one are not shared with other files.
vi.hoisted(() => vi.resetModules());
afterAll(() => {
  vi.resetModules();
});
vi.mock('../../src/engine/limits.js', async (original) => ({ ...(await original()), MAX_MOVES: 5000 }));

function played(game, moves, options = {}) {
  const match = playSteps(game, options, 'seed');
  successOf(playTimedMoves(match, moves));
  return match;
}

describe('a match', () => {
  it('forgets what was undone at a new move, but not at a refused one', () => {
    const match = played('connect4', '1 2 3');
    match.undo(2);
    match.play(9);
    expect([match.redo(), match.state.moves]).toEqual([true, [1, 2]]);
    match.play(5);
    expect([match.redo(), match.state.moves]).toEqual([false, [1, 2, 5]]);
  });

  it('is marked by an undo only if that took something back', () => {
    const match = played('connect4', '1');
    expect([match.undo(2), match.undo(0), match.assists]).toEqual([false, false, []]);
    expect([match.undo(), match.assists]).toEqual([true, ['undo']]);
  });

  it('winds the clock back on undo only in a real-time game', () => {
    const matches = [played('connect4', '+5 1 +20 2 +7'), played('tetris', '+5 drop +20 drop +7')];
    expect(matches.map((match) => match.undo() && match.ticks)).toEqual([32, 5]);
  });

  it('does not log a move that changes nothing', () => {
    expect(played('tetris', 'wall-left left left').log).toHaveLength(1);
  });

  it('stands still once it is ended, and a finished game keeps its outcome', () => {
    const [ended, won] = [played('connect4', '1 2'), played('connect4', '1 2 1 2 1 2 1')];
    for (const match of [ended, won]) {
      match.end();
      match.advance(100);
      expect([problemOf(match.play(3)), match.ticks]).toEqual([{ code: 'gameOver' }, 0]);
    }
    expect([ended.ending, ended.undo(), won.ending]).toEqual(['ended', false, 'won']);
  });

  it('undoes and branches across the snapshots of a long game', () => {
    const match = played('sixteen', '');
    const states = [match.state];
    for (let turn = 0; turn < 4500; turn++) {
      states.push(successOf(match.play({ direction: turn % 3 ? 'left' : 'up', line: turn % 4 })));
    }
    const branch = match.branch(match.turnStarts[2000]);
    for (const turn of [4001, 4000, 3999, 1999, 0]) {
      match.undo(match.state.moves - turn);
      expect(match.state).toEqual(states[turn]);
    }
    while (match.redo());
    expect([match.state, branch.state]).toEqual([states[4500], states[2000]]);
  });

  it('ends at the limit of time', () => {
    const match = played('sixteen', 'L1');
    match.advance(2 * MAX_TICKS);
    expect([match.ticks, match.ending]).toEqual([MAX_TICKS, 'ended']);
  });

  it('ends at the limit of moves, and a recording with one more is refused', () => {
    const recording = toRecording(played('sixteen', 'L1 '.repeat(MAX_MOVES)));
    expect(successOf(restoreMatch(recording)).ending).toBe('ended');
    const longer = restoreMatch({ ...recording, moves: `${recording.moves} L1` });
    expect(problemOf(longer)).toMatchObject({ code: 'refusedMove', number: MAX_MOVES + 1 });
  });

  it('has limits within which any recording fits in a file', async () => {
    const limits = await vi.importActual('../../src/engine/limits.js');
    const longestMove = `+${Math.ceil(limits.MAX_TICKS / limits.MAX_MOVES)} bot:wall-right `;
    expect(limits.MAX_MOVES * longestMove.length).toBeLessThan(limits.MAX_FILE_BYTES);
  });
});

describe('a list of moves', () => {
  it.each(['4453', '4 4 5 3', '\ufeff4, 4;5\r\n3\r\n', '44\u00a05\u200b3'])('reads %j', (text) => {
    expect(successOf(playMoves(played('connect4', ''), text)).moves).toEqual([4, 4, 5, 3]);
  });

  it.each([
    ['connect4', '4453', '4'],
    ['sixteen', 'L1u12R3', 'L1'],
  ])('cuts a word of %s one move at a time', (game, word, first) => {
    const moves = played(game, '').rules.splitWord(word);
    expect([Array.isArray(moves), moves[Symbol.iterator]().next().value]).toEqual([false, first]);
  });

  it('stops at the first move refused, and names it', () => {
    const match = played('connect4', '');
    expect(problemOf(playMoves(match, '1 2 x 3'))).toMatchObject({
      code: 'refusedMove',
      number: 3,
      text: 'x',
    });
    expect(match.state.moves).toEqual([1, 2]);
  });
});

describe('options', () => {
  const TABLE = { size: withDefault(wholeNumber(2, 9), 4), level: optional(oneOf(['easy', 'hard'])) };

  it.each([
    [undefined, { size: 4 }],
    [
      { size: ' +07 ', level: ' HARD\r' },
      { size: 7, level: 'hard' },
    ],
    [{ size: 9, level: undefined, other: undefined }, { size: 9 }],
  ])('reads %j', (input, values) => {
    expect(successOf(checkOptions(TABLE, input))).toStrictEqual(values);
  });

  it.each([1, 10, 2.5, '', '0x4', '4 4', Number.NaN, null, true])('refuses a size of %j', (size) => {
    const problem = { code: 'notInRange', option: 'size', value: String(size), min: 2, max: 9 };
    expect(problemOf(checkOptions(TABLE, { size }))).toEqual(problem);
  });

  it.each([
    [{ level: 'evil' }, { code: 'notAChoice', value: 'evil', choices: ['easy', 'hard'] }],
    [{ constructor: 1 }, { code: 'unknownOption', option: 'constructor' }],
    [[], { code: 'badOption' }],
    [null, { code: 'badOption' }],
  ])('refuses %j', (input, problem) => {
    expect(problemOf(checkOptions(TABLE, input))).toMatchObject(problem);
  });
});
