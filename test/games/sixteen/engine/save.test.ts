import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../../../src/engine/match.js';
import { createBoard } from '../../../../src/games/sixteen/engine/board.js';
import { formatMove } from '../../../../src/games/sixteen/engine/move.js';
import { sixteenRules } from '../../../../src/games/sixteen/engine/rules.js';
import { formatSave, parseSave } from '../../../../src/games/sixteen/engine/save.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { mangled, sizeAndMoves } from './arbitraries.js';

function save(history, changes = {}) {
  const header = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: 'Sixteen',
    PARAMS: '3x2',
    CPARAMS: '3x2',
    DESC: '6,5,4,3,2,1',
    NSTATES: history.length + 1,
    STATEPOS: history.length + 1,
    ...changes,
  };
  const records = history.map((record) => (record.includes(' ') ? record.split(' ') : ['MOVE', record]));
  return [...Object.entries(header), ...records]
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key.padEnd(8)}:${Buffer.byteLength(String(value))}:${value}\n`)
    .join('');
}

/** The board, then the moves played, then those to redo. */
function load(file) {
  const match = successOf(parseSave(file));
  const board = match.state.board.join(' ');
  const played = match.log.length;
  while (match.redo());
  const moves = match.log.map(({ move }) => formatMove(move));
  return [board, moves.slice(0, played).join(' '), moves.slice(played).join(' ')];
}

describe('parseSave', () => {
  it.each([
    [[], 1, ['6,5,4 3,2,1', '', '']],
    [['R0,1', 'C2,-1', 'R1,-1', 'C0,+1'], 3, ['4,6,1 3,2,5', 'R1 U3', 'L2 D1']],
    [['R0,2', 'R1,0', 'R1,-2'], 3, ['5,4,6 3,2,1', 'R1 R1', 'L2 L2']],
    [['R0,-2000000002'], 2, ['5,4,6 3,2,1', 'L1', '']],
    [['R0,1', 'SOLVE S', 'R1,1'], 4, ['1,2,3 6,4,5', 'R2', '']],
    [['R0,1', 'RESTART 2,1,3,4,5,6', 'R1,1'], 3, ['2,1,3 4,5,6', '', 'R2']],
    [['R0,1', 'SOLVE S', 'R1,1'], 1, ['6,5,4 3,2,1', '', 'R1']],
  ])('reads the history %j at state %i', (history, position, expected) => {
    expect(load(save(history, { STATEPOS: position }))).toEqual(expected);
  });

  it('skips a BOM, CRLF and unknown keys, and counts lengths in bytes', () => {
    const file = `\ufeff${save(['R0,1'], { SEED: 'ñ\n雪' }).replace(/(?<!ñ)\n/g, '\r\n')}\r\n`;
    for (const form of [file, new TextEncoder().encode(file), file.trimEnd()]) {
      expect(load(form)).toEqual(['4,6,5 3,2,1', 'R1', '']);
    }
  });

  it('says that a file is cut short, wherever it is cut', () => {
    const file = save(['R0,1', 'C1,-1']).trimEnd();
    for (let length = 1; length < file.length; length++) {
      expect(problemOf(parseSave(file.slice(0, length))).code, `at ${length}`).toBe('saveCutShort');
    }
  });

  it.each([
    ['not a save file', ''],
    ['not a save file', '{"game":"sixteen"}'],
    ['another puzzle, "Fifteen"', save([], { GAME: 'Fifteen', DESC: '0' })],
    ['version "2"', save([], { VERSION: '2' })],
    ['cannot have "12" columns', save([], { CPARAMS: '12x2' })],
    ['CPARAMS cannot be "big"', save([], { CPARAMS: 'big' })],
    ['unsolvable', save([], { CPARAMS: '3x3', DESC: '2,1,3,4,5,6,7,8,9' })],
    ['no DESC record', save([], { DESC: undefined })],
    ['cut short', save([], { NSTATES: '9'.repeat(400) })],
    ['NSTATES cannot be "1"', save(['R0,1'], { NSTATES: 1 })],
    ['STATEPOS cannot be "3"', save(['R0,1'], { STATEPOS: 3 })],
    ['STATEPOS cannot be "0"', save([], { STATEPOS: 0 })],
    ['MOVE cannot be "R2,1"', save(['R2,1'])],
    ['at line 6', save([]).replace('DESC    :11', 'DESC    :9')],
    ['too long', save(new Array(150_000).fill('R0,9'), { CPARAMS: '9x2', DESC: createBoard(2, 9).join() })],
  ])('refuses a file with the words: %s', (message, file) => {
    expect(explain(problemOf(parseSave(file)))).toContain(message);
  });

  it('gives a match or a sentence for any mangled file', () => {
    const file = save(['R0,1', 'RESTART 6,5,4,3,2,1', 'C1,-1', 'SOLVE S'], { STATEPOS: 4 });
    fc.assert(
      fc.property(mangled(file, ['0', '7', ':', '\n', '99999999999', '-']), (text) => {
        const result = parseSave(text);
        if (result.ok) successOf(sixteenRules.parseOptions(result.value.options));
        else
          for (const language of ['en', 'es'])
            expect(explain(result.problem, language)).toMatch(/^\P{Cc}+\.$/u);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('formatSave', () => {
  it("writes Tatham's layout", () => {
    const file = save(['R0,1', 'C2,-1', 'R1,-1'], { STATEPOS: 2 });
    expect(formatSave(successOf(parseSave(file)))).toBe(file);
  });

  it('keeps any game, with its moves to redo', () => {
    fc.assert(
      fc.property(sizeAndMoves, fc.nat(5), ([size, moves], undos) => {
        const match = new Match(sixteenRules, { ...size, shuffle: 5 }, 'seed');
        for (const move of moves) match.play(move);
        for (let undo = 0; undo < undos; undo++) match.undo();
        const loaded = successOf(parseSave(formatSave(match)));
        expect([loaded.state, loaded.log, loaded.undone]).toEqual([match.state, match.log, match.undone]);
      }),
    );
  });
});
