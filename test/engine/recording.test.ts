import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_TICKS } from '../../src/engine/limits.js';
import { formatRecording, parseRecording, toRecording } from '../../src/engine/recording.js';
import { playTimedMoves } from '../../src/engine/timed-moves.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { explain, restoreMatch } from '../../src/index.js';
import { problemOf, successOf } from '../support/results.js';
import { playSteps } from './random-games.js';

const OCCASION = { startedAt: '2027-01-31T10:00:00.000Z', daily: '2027-01-31' };

function recordingOf(game, options, moves, undone = 0) {
  const match = playSteps(game, options, 'daily-2027-01-31');
  successOf(playTimedMoves(match, moves));
  match.undo(undone);
  return toRecording(match, OCCASION);
}

function load(text) {
  const parsed = parseRecording(text);
  return parsed.ok ? restoreMatch(parsed.value) : parsed;
}

const SORTED_BY_L1 = { rows: 2, cols: 2, tiles: [2, 1, 3, 4], solution: 'L1' };

const WIN = recordingOf('connect4', {}, '+10 1 2 1 2 1 2 +20 1');
const SAMPLES = [
  WIN,
  recordingOf(
    'tetris',
    { opponent: 'easy', queue: 'IO', field: ['GG.GGGGGGG'] },
    'drop +9 bot:drop cw drop',
    1,
  ),
  recordingOf('sixteen', SORTED_BY_L1, 'U1 +60 D2 R2', 2),
];

describe('a recording', () => {
  it('holds the game as timed words, and its occasion', () => {
    expect(successOf(parseRecording(formatRecording(WIN)))).toMatchObject({
      ...OCCASION,
      version: 1,
      ticks: 30,
      moves: '+10 1 2 1 2 1 2 +20 1',
      result: { ending: 'won', figures: { discs: 4, moves: 7 } },
    });
  });

  it.each([
    ['a BOM and CRLF', `\ufeff${formatRecording(WIN).replaceAll('\n', '\r\n')}`],
    ['a field that it does not know', JSON.stringify({ ...WIN, comment: 'hello' })],
    ['a figure fewer', JSON.stringify({ ...WIN, result: { ending: 'won', figures: { moves: 7 } } })],
  ])('loads with %s', (_, text) => {
    expect(toRecording(successOf(load(text)), OCCASION)).toEqual(WIN);
  });

  it.each([
    [{ format: 'other' }, { code: 'notARecording' }],
    [
      { version: 4, moves: [] },
      { code: 'newerRecording', part: 'format', found: 4, known: 3 },
    ],
    [{ revision: 99 }, { code: 'newerRecording', part: 'rules', found: 99 }],
    [{ game: 'constructor' }, { code: 'unknownGame', value: 'constructor' }],
    [{ ticks: -1 }, { code: 'damagedRecording', field: 'ticks' }],
    [{ assists: ['luck'] }, { code: 'damagedRecording', field: 'assists.0' }],
    [{ daily: 'today' }, { code: 'damagedRecording', field: 'daily' }],
    [{ daily: '2027-02-01' }, { code: 'damagedRecording', field: 'daily' }],
    [{ redo: '3' }, { code: 'damagedRecording', field: 'redo' }],
    [{ options: { cols: 1e9 } }, { code: 'notInRange', option: 'cols' }],
    [{ moves: '1 +5 9' }, { code: 'refusedMove', number: 2, text: '9' }],
    [{ moves: `${WIN.moves} 3` }, { code: 'refusedMove', number: 8, cause: { code: 'gameOver' } }],
    [{ ticks: MAX_TICKS + 1 }, { code: 'recordingTooLong', hours: 24 }],
    [{ moves: `+${MAX_TICKS} +1` }, { code: 'recordingTooLong' }],
    [{ moves: `+${'9'.repeat(400)}` }, { code: 'recordingTooLong' }],
    [{ ticks: 5 }, { code: 'wrongResult', field: 'ticks', claimed: '5', actual: '30' }],
    [{ result: null }, { code: 'wrongResult', field: 'ending', actual: 'won' }],
    [{ moves: '1 2' }, { code: 'wrongResult', field: 'ending', claimed: 'won' }],
    [{ result: { ending: 'ended', figures: {} } }, { code: 'wrongResult', field: 'ending' }],
    [{ result: { ending: 'won', figures: { discs: 3 } } }, { code: 'wrongResult', field: 'discs' }],
  ])('is refused with %j', (change, problem) => {
    expect(problemOf(load(JSON.stringify({ ...WIN, ...change })))).toMatchObject(problem);
  });

  it('keeps undone turns that time alone ended, with the moves of the bot in them', () => {
    const options = { opponent: 'easy', level: 20 };
    const moves = 'drop +5 left bot:drop +40 cw +40';
    const match = successOf(load(JSON.stringify(recordingOf('tetris', options, moves, 2))));
    expect([match.log.length, match.redo(), match.redo(), match.redo()]).toEqual([1, true, true, false]);
    match.advance(85 - match.ticks);
    expect(match.state).toEqual(successOf(restoreMatch(recordingOf('tetris', options, moves))).state);
  });

  it('loads a game of Sixteen that was undone to a sorted board', () => {
    const match = successOf(load(JSON.stringify(recordingOf('sixteen', SORTED_BY_L1, 'L1 U1 +60', 1))));
    expect(match.ending).toBe('won');
  });

  it('is refused when it is cut short, wherever that is', () => {
    const text = JSON.stringify(WIN);
    const codes = Array.from(text, (_, length) => problemOf(load(text.slice(0, length))).code);
    expect(new Set(codes)).toEqual(new Set(['notARecording']));
  });

  it('is refused when its seed is longer than an option may be', () => {
    const text = JSON.stringify({ ...WIN, daily: undefined, seed: 'a'.repeat(2 ** 20 + 1) });
    expect(problemOf(load(text))).toEqual({ code: 'damagedRecording', field: 'seed' });
  });

  it('is refused when its options nest without end', () => {
    const text = JSON.stringify({ ...WIN, options: { cols: 'deep' } });
    const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
    expect(problemOf(load(text.replace('"deep"', deep))).code).toBe('notInRange');
  });
});

describe.each(SAMPLES)('a mangled recording of $game', (sample) => {
  /** A problem must be fit to print, and a game that loads must be fit to save. */
  function expectSafe(text) {
    const loaded = load(text);
    if (loaded.ok) successOf(load(formatRecording(toRecording(loaded.value))));
    else for (const language of LANGUAGES) expect(explain(loaded.problem, language)).toMatch(/^\P{Cc}+$/u);
  }

  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(50),
    fc.constantFrom('\x1b[2J', '+3 drop', 'L1 1'),
  );

  it('gives a problem and never an exception, whichever field is replaced', () => {
    const fields = fc.constantFrom(...Object.keys(sample));
    const options = fc.constantFrom(...Object.keys(sample.options));
    fc.assert(
      fc.property(fields, options, value, (field, option, other) => {
        expectSafe(JSON.stringify({ ...sample, [field]: other }));
        expectSafe(JSON.stringify({ ...sample, options: { ...sample.options, [option]: other } }));
      }),
      { numRuns: 100 },
    );
  });

  it('gives a problem and never an exception, whichever characters are changed', () => {
    const text = JSON.stringify(sample);
    const typed = fc.string({ unit: fc.constantFrom(...'019+- ,"L:'), maxLength: 3 });
    fc.assert(
      fc.property(fc.noBias(fc.nat(text.length)), fc.nat(3), typed, (at, cut, put) => {
        expectSafe(text.slice(0, at) + put + text.slice(at + cut));
      }),
      { numRuns: 200 },
    );
  });
});
