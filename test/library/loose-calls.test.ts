// Calls that the types or the manual do not quite allow, and what each gives.
import { describe, expect, test } from 'vitest';
import {
  connect4Rules,
  createBoard,
  createPiece,
  createRandom,
  explain,
  formatFumen,
  formatRecording,
  formatSixteenId,
  formatSixteenSave,
  Match,
  parseRecording,
  parseSixteenSave,
  playMoves,
  restoreMatch,
  shuffleBoard,
  sixteenRules,
  solveConnect4,
  solveTetris,
  startMatch,
  tetrisRules,
  toRecording,
} from '../../src/index.js';
import { successOf } from '../support/results.js';
import { stoppingHangs } from './junk.js';

const start = (rules, options = {}, seed = 'a') => successOf(startMatch(rules, options, seed));
const reread = (match, occasion) => successOf(parseRecording(formatRecording(toRecording(match, occasion))));
const reloaded = (match) => successOf(restoreMatch(reread(match)));
const byColumns = (cell) => Array.from({ length: 10 }, () => [...'.'.repeat(19), cell]);
const zen = () => start(tetrisRules, { mode: 'zen' }).state;

describe('a call that played in the first release keeps its game, and records', () => {
  // The boards and pieces are those that the first release dealt.
  test.each([
    [42, '541872936', 'IZLOT'],
    [undefined, '183942657', 'SOILT'],
  ])('a seed of %s', (seed, board, pieces) => {
    const sixteen = successOf(startMatch(sixteenRules, { rows: 3, cols: 3 }, seed));
    const tetris = successOf(startMatch(tetrisRules, {}, seed));
    for (const { state } of [sixteen, reloaded(sixteen)]) expect(state.board.flat().join('')).toBe(board);
    for (const { state } of [tetris, reloaded(tetris)]) {
      expect(state.wells[0].previews.map(({ shape }) => shape).join('')).toBe(pieces);
    }
  });

  test.each([
    [tetrisRules, 16.7, 170],
    [tetrisRules, NaN, 0],
    [connect4Rules, 16.7, 167],
    [sixteenRules, 0.1, 1],
    [sixteenRules, NaN, 0],
  ])('ten advances by part of a tick (%#)', (rules, ticks, total) => {
    const match = start(rules);
    for (let frame = 0; frame < 10; frame++) match.advance(ticks);
    expect([match.ticks, reloaded(match).ticks]).toEqual([total, total]);
  });

  test.each([
    ['ours', sixteenRules],
    ["a program's own", { ...sixteenRules }],
  ])('a move object that is used again, with %s rules', (_, rules) => {
    const match = start(rules);
    const move = { direction: 'left', line: 0 };
    for (; move.line < 3; move.line++) match.play(move);
    match.undo();
    expect(toRecording(match)).toMatchObject({ moves: 'L1 L2', redo: 'L3' });
    expect(reloaded(match).state).toEqual(match.state);
  });

  test('a parsed move that is changed', () => {
    successOf(tetrisRules.parseMove('left')).action = 'drop';
    expect(successOf(tetrisRules.parseMove('left'))).toEqual({ well: 0, action: 'left' });
  });

  test('options that were never parsed, and are used again', () => {
    const options = { cols: 7, rows: 6, title: 'mine' };
    const match = new Match(connect4Rules, options, '');
    options.cols = 5;
    playMoves(match, '1212121');
    expect([match.ending, reloaded(match).ending, reloaded(match).state.cols]).toEqual(['lost', 'lost', 7]);
  });

  test.each([new Date(0), 1, '1970-01-01'])('a start at %o', (startedAt) => {
    expect(reread(start(sixteenRules), { startedAt }).startedAt).toMatch(/^1970-01-01T00:00:00/);
  });

  test('a board past the limits plays, and says why it has no recording', () => {
    const match = new Match(connect4Rules, { cols: 10, rows: 10, opponent: 'human', first: 'you' }, '');
    expect(successOf(match.play(10)).stacks[9]).toEqual([1]);
    expect(() => toRecording(match)).toThrow(/^match\.options cannot be recorded: cols cannot be "10"/);
  });

  test('every match is a Match, with the exported rules and their checks', () => {
    const match = start(sixteenRules);
    const saved = successOf(parseSixteenSave(formatSixteenSave(match)));
    for (const each of [match, reloaded(match), saved, match.branch({ moves: 0, tick: 0 })]) {
      expect(each).toBeInstanceOf(Match);
      expect(each.rules).toBe(sixteenRules);
      expect(each.play('L1')).toEqual({
        ok: false,
        problem: { code: 'badOption', option: 'move', value: 'L1' },
      });
    }
  });
});

test.each([
  [() => shuffleBoard(createBoard(4, 4), () => 0.5, 10), RangeError, 'random must give numbers that vary.'],
  [
    () => solveConnect4({ cols: 8, rows: 7, moves: [] }, { seconds: NaN }),
    RangeError,
    'options.seconds must',
  ],
  [
    () => solveConnect4({ cols: 7, rows: 6, moves: '4455' }),
    TypeError,
    'line.moves must be a list of columns',
  ],
  [
    () => solveTetris(zen(), { level: 'Hard' }),
    RangeError,
    "options.level must be 'easy', 'medium', 'hard', 'expert' or",
  ],
  [
    () => solveTetris(zen(), { pieces: Infinity }),
    RangeError,
    'options.pieces must be at most 1300000 in zen',
  ],
  [() => explain({ code: 'gameOver' }, 'es-MX'), RangeError, "language must be 'en' or 'es', not 'es-MX'."],
  [() => sixteenRules.start({ rows: 2, cols: 2, shuffle: 0 }, ''), RangeError, 'shuffle cannot be "0"'],
  [
    () => playMoves(startMatch(sixteenRules, {}, ''), 'L1'),
    TypeError,
    'match must be a Match, not { ok: true',
  ],
  [() => formatFumen(byColumns('T')), TypeError, 'board must be a list of lines'],
  [
    () =>
      formatSixteenId([
        [1, 1],
        [1, 1],
      ]),
    RangeError,
    'board must be at least 2 by 2, with each tile',
  ],
  [() => formatSixteenId([[1, 2], [3]]), RangeError, 'board must be'],
  [() => formatSixteenId([]), RangeError, 'board must be'],
  [() => [4].forEach(start(connect4Rules).play), TypeError, 'this must be a Match'],
  [() => startMatch({ ...sixteenRules, play: 1 }, {}, ''), TypeError, 'rules.play must be a function'],
])('a call that cannot be answered names its argument (%#)', (call, kind, message) => {
  expect(() => stoppingHangs(call)).toThrow(kind);
  expect(call).toThrow(message);
});

test('an odd board is still written where the result is of use', () => {
  expect(formatFumen(byColumns('.'))).toBe('v115@vhAAgH');
  const unsolvable = createBoard(3, 3).with(0, [2, 1, 3]);
  expect(formatSixteenId(unsolvable)).toBe('3x3:2,1,3,4,5,6,7,8,9');
});

test("what a program's callback throws reaches it unchanged", () => {
  const stop = () => {
    throw new EvalError('stop');
  };
  expect(() => solveTetris(zen(), { onProgress: stop })).toThrow(EvalError);
  expect(() => shuffleBoard(createBoard(2, 2), stop)).toThrow(EvalError);
});

test('the bot plays without a limit where the game has an end', () => {
  const { state } = solveTetris(start(tetrisRules, { mode: 'dig' }).state, {
    pieces: Infinity,
    level: 'medium',
  });
  expect(state.outcome).toBe('won');
});

test('random is Math.random unless given', ({ onTestFinished }) => {
  const { random } = Math;
  onTestFinished(() => {
    Math.random = random;
  });
  Math.random = createRandom('same');
  const same = createRandom('same');
  const [board, expected] = [createBoard(3, 3), createBoard(3, 3)];
  shuffleBoard(board);
  shuffleBoard(expected, same);
  expect([board, createPiece()]).toEqual([expected, createPiece(same)]);
});

test.each([42, 'mine', 'x'.repeat(101), null])("a program's own id does not harm a recording (%#)", (id) => {
  const [match, startedAt] = [start(tetrisRules, { mode: 'zen' }), '2026-01-31T12:00:00Z'];
  const recording = toRecording(match, { startedAt });
  expect(reread(match, { id, startedAt })).toEqual(recording);
  expect(successOf(parseRecording(JSON.stringify({ ...recording, id })))).toMatchObject(recording);
});

test.each([{ goal: 40 }, { hold: true }, { gravity: 1 }, { finesse: false }, { rounds: 3 }])(
  "start ignores a program's own %j beside the options of Tetris",
  (own) => {
    const options = { mode: 'zen', level: 1 };
    expect(tetrisRules.start({ ...options, ...own }, 'a')).toEqual(tetrisRules.start(options, 'a'));
  },
);

test('start reads the options of Tetris as parseOptions does, beside a level that only it takes', () => {
  const { variant, wells } = tetrisRules.start({ mode: 'marathon', level: 18, goal: '20', hold: 't' }, 'a');
  expect([variant, wells[0].hold.shape]).toEqual([{ goal: 20 }, 'T']);
  expect(tetrisRules.start({ opponent: 'hard', pace: 0.9 }, 'a').variant).toEqual({ pace: 0.9 });
});

test("Sixteen ignores a program's own event and isDone", () => {
  const state = sixteenRules.start({ event: 'cup' }, 'a');
  const move = { direction: 'left', line: 0 };
  expect(state).toEqual(sixteenRules.start({}, 'a'));
  expect(sixteenRules.play(state, { ...move, isDone: true })).toEqual(sixteenRules.play(state, move));
  expect(sixteenRules.formatMove({ ...move, isDone: true })).toBe('L1');
});

test('a blind solve of Sixteen ends with the move that parseMove gives', () => {
  const match = new Match(sixteenRules, { event: 'blind' }, 'a');
  successOf(match.play(successOf(sixteenRules.parseMove('done'))));
  expect(match.ending).toBe('lost');
});
