import { describe, expect, it } from 'vitest';
import { MAX_LINE_BYTES } from '../../../../src/engine/limits.js';
import { ROTATIONS, SHAPES, shapeCells } from '../../../../src/games/tetris/engine/piece.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import {
  moveOf,
  readMessages,
  restingOf,
  situationOf,
  startOf,
} from '../../../../src/games/tetris/tbp/protocol.js';

const ORIENTATIONS = ['north', 'east', 'south', 'west'];

/** Each orientation, top row first, with the protocol's centre as `@`. */
const PICTURES = {
  I: ['#@##', '#/@/#/#', '##@#', '#/#/@/#'],
  O: ['##/@#', '@#/##', '#@/##', '##/#@'],
  T: ['.#./#@#', '#./@#/#.', '#@#/.#.', '.#/#@/.#'],
  L: ['..#/#@#', '#./@./##', '#@#/#..', '##/.@/.#'],
  J: ['#../#@#', '##/@./#.', '#@#/..#', '.#/.@/##'],
  S: ['.##/#@.', '#./@#/.#', '.@#/##.', '#./#@/.#'],
  Z: ['##./.@#', '.#/@#/#.', '#@./.##', '.#/#@/#.'],
};

const fromFirst = (cells) => cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]);

describe.each(SHAPES)('%s', (type) => {
  it.each(ROTATIONS)('turned %i times covers the cells of its picture, and reads back', (rotation) => {
    const marks = PICTURES[type][rotation]
      .split('/')
      .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [] : [{ mark, x, y }])));
    const centre = marks.find(({ mark }) => mark === '@');
    const location = { type, orientation: ORIENTATIONS[rotation], x: 4, y: 5 };
    const resting = restingOf({ location, spin: 'mini' });
    // Row 5 from the bottom is row 34 from the top.
    const cells = marks.map(({ x, y }) => [4 + x - centre.x, 34 + y - centre.y]);
    expect(resting).toEqual({ shape: type, cells, spin: 'mini' });
    expect(fromFirst(cells)).toEqual(fromFirst(shapeCells(type, rotation)));
    expect(restingOf(moveOf(resting))).toEqual(resting);
  });
});

describe('a start', () => {
  const options = { mode: 'versus', level: 1, field: ['T.........', 'GGGGGGGGG.'], hold: 'L' };
  const [well] = tetrisRules.start(options, 'start').wells;

  it('has the bottom row first, the piece in play first, and streaks from 0', () => {
    const start = startOf({ ...well, combo: 1, backToBack: 0 });
    expect(start).toMatchObject({ hold: 'L', combo: 2, back_to_back: true });
    expect(start.board.map((row) => row.map((cell) => cell ?? '.').join(''))).toEqual([
      'GGGGGGGGG.',
      'T.........',
      ...Array(38).fill('..........'),
    ]);
    expect(start.queue).toEqual([well.piece, ...well.previews].map(({ shape }) => shape));
    expect(startOf(well)).toMatchObject({ combo: 0, back_to_back: false });
    expect(situationOf(start)).toMatchObject({ hold: 'L', combo: 1, backToBack: 0, queue: start.queue });
  });

  it('tells what is in the bag, but not its order', () => {
    const bagOf = (letters) => startOf({ ...well, dealer: { letters } }).randomizer.bag_state.join('');
    expect(['ZIT', 'TZI', ''].map(bagOf)).toEqual(['ITZ', 'ITZ', 'IJLOSTZ']);
  });
});

it('reads the same lines however they are cut, and goes on after one that is too long', async () => {
  const bytes = Buffer.from(
    `\ufeff{"type":"é\u2028"}\r\n\n[]\n${'x'.repeat(MAX_LINE_BYTES + 1)}\n{"type":"last"}`,
  );
  for (const cuts of [[], [1, 13, 20, 100_000]]) {
    const chunks = [0, ...cuts].map((from, index) => bytes.subarray(from, cuts[index]));
    const read = [];
    for await (const message of readMessages(chunks)) read.push(message);
    expect(read).toEqual([{ type: 'é\u2028' }, 'unreadable', 'unreadable', 'tooLong', { type: 'last' }]);
  }
});
