import { encoder, Field } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { OPENER_IDS } from '../../../../src/games/tetris/lessons/openers.js';
import { OWN_FUMEN } from '../../../../src/games/tetris/lessons/own-fumen.js';
import { successOf } from '../../../support/results.js';
import { begin, fromFloor, lessonOf, pastOf, said, wellOf } from './learner.js';

const PAY_OFFS = {
  tki: { tSpinDouble: 1 },
  mko: { tSpinDouble: 1 },
  albatross: { tSpinDouble: 1 },
  pelican: { tSpinDouble: 1 },
  pco: { perfectClear: 1 },
  hachispin: { tSpinSingle: 1, tSpinTriple: 1 },
  'dt-cannon': { tSpinDouble: 1, tSpinTriple: 1 },
};

/** One coloured page of 32 pieces, dropped at random. */
const TANGLED =
  'v115@Pfh0Gewhg0Aej0AewwAewhg0Aej0ywwhi0Q4h0zwg0?Q4g0R4ywQ4whg0R4AeQ4RpwwR4RpQ4TpwwglQ4RpAeRpQ4x?wglBewhilR4wwhlAewhglywQ4h0BewhhlwwQ4Aeg0RpxhAt?glS4g0RpwhBtglS4BtAewhAtRpilwwBtwhAeRpglQ4ywKeA?gH';

const solve = (learner) => learner.play(learner.controller.exercise.solution);
const coloured = (...rows) => encoder.encode([{ field: Field.create(rows.join('').replaceAll('.', '_')) }]);
const page = (type, rotation, x, y) => ({ operation: { type, rotation, x, y } });

/** The first seed whose deal starts so. */
function seedFor(id, start) {
  for (let seed = 0; ; seed++)
    if (start.test(lessonOf(id).deal({ seed: `${seed}`, past: [] }).options.queue)) return `${seed}`;
}

describe.each(OPENER_IDS)('the opener %s', (id) => {
  it.each([0, 3])('is dealt in whole bags that reach its pay-off, after %i rounds', async (rounds) => {
    const queues = new Set();
    for (const seed of ['a', 'b', 'c']) {
      const learner = await solve(await begin(id, pastOf(...new Array(rounds).fill(true)), seed));
      const { queue } = learner.controller.match.options;
      queues.add(queue);
      for (const bag of queue.match(/.{1,7}/g)) expect([...bag].sort().join('')).toBe('IJLOSTZ');
      expect(learner.phase).toBe('passed');
      expect(wellOf(learner).clears).toMatchObject(PAY_OFFS[id]);
    }
    expect(queues.size).toBe(3);
  });
});

describe('TKI', () => {
  it('takes a piece now or after a hold, when both can finish', async () => {
    const seed = seedFor('tki', /^(IO|OI)/);
    const moves = { I: 'drop', O: 'wall-right drop' };
    for (const holds of [0, 1]) {
      const learner = await begin('tki', [], seed);
      await learner.play(`${'hold '.repeat(holds)}${moves[learner.controller.match.options.queue[holds]]}`);
      expect(learner.controller.feedback.kind).toBe('fine');
    }
  });

  it('takes back a wrong hold at once, and a piece that has no place yet', async () => {
    const held = await (await begin('tki', [], seedFor('tki', /^IT/))).play('hold');
    expect(said(held)).toContain('play the T now');
    expect(wellOf(held).hold).toBeUndefined();
    const early = await (await begin('tki', [], seedFor('tki', /^TI/))).play('drop');
    expect(said(early)).toBe('The place for the T is not ready. Hold it with <tetris.hold>, and play the I.');
  });

  it('gives a reason that agrees with the key that it names', async () => {
    // The S could go in now, but the I would then need a tuck.
    const learner = await (await begin('tki', [], seedFor('tki', /^SLI/))).play('drop');
    expect(learner.controller.exercise.solution).toMatch(/^hold /);
    expect(said(learner)).toContain('Hold it with <tetris.hold>, and play the L.');
  });

  it.each([0, 1, 3])(
    'needs no soft drop but for its T-spin while it is marked, after %i rounds',
    (rounds) => {
      for (const seed of 'abcdefghijkl') {
        const { solution } = lessonOf('tki').deal({ seed, past: pastOf(...new Array(rounds).fill(true)) });
        expect(solution.match(/floor|down/g), solution).toEqual(['floor']);
      }
    },
  );

  it('fades with clean rounds alone, comes back with help, and is then mirrored', async () => {
    const marksAfter = async (...past) => (await begin('tki', pastOf(...past))).controller.task.marks;
    expect((await marksAfter()).targets).toHaveLength(7);
    expect((await marksAfter(true)).dots).toHaveLength(28);
    expect(await marksAfter(true, true)).toEqual({ dots: [] });
    expect((await marksAfter(false, false, false)).targets).toHaveLength(7);
    expect((await marksAfter(true, false, false)).dots).toHaveLength(28);
    expect(await marksAfter(...new Array(6).fill(true))).toEqual({ dots: [] });
    const square = (await marksAfter(true, true, true)).targets.find(({ shape }) => shape === 'O');
    expect(fromFloor(square.cells)).toEqual([
      [0, 1],
      [1, 1],
      [0, 0],
      [1, 0],
    ]);
    const { controller } = await begin('tki', pastOf(true, true));
    controller.help();
    expect(controller.feedback.remark.marks.targets).toHaveLength(7);
  });
});

describe('a fumen of one’s own', () => {
  const train = async (fumen) => solve(await begin(successOf(OWN_FUMEN.read(fumen))));

  it('trains its placements, through a line clear and with more of a piece than a bag has', async () => {
    const learner = await train(
      encoder.encode([
        page('I', 'spawn', 1, 0),
        page('I', 'spawn', 5, 0),
        page('O', 'spawn', 8, 0),
        page('I', 'spawn', 1, 0),
      ]),
    );
    expect(learner.phase).toBe('passed');
    expect(wellOf(learner).board.at(-1).join('')).toBe('IIII....OO');
  });

  it('trains a coloured page, and asks for its T-spin', async () => {
    const learner = await train(coloured('OO........', 'OO........', 'XTTTXXXXXX', 'XXTXXXXXXX'));
    expect(wellOf(learner).clears.tSpinDouble).toBe(1);
  });

  it('reads a piece that lies across a cleared line', async () => {
    const learner = await train(coloured('OOXXXXXX..', 'XXXXXXIIII', 'OOXXXXXX.X'));
    expect(learner.phase).toBe('passed');
    expect(wellOf(learner).lines).toBe(1);
  });

  it('refuses a placement that shuts another piece out', async () => {
    const lesson = successOf(OWN_FUMEN.read(coloured('IIII......', 'XOOX......', 'XOOX......')));
    const learner = await begin(lesson);
    const holds = learner.controller.match.options.queue[0] === 'I' ? '' : 'hold';
    await learner.play(`${holds} wall-left drop`);
    expect(learner.controller.feedback.kind).toBe('wrong');
    expect(wellOf(learner).pieces).toBe(0);
  });

  it.each([
    ['hello', { code: 'notAFumen' }],
    ['v115@vhF', { code: 'brokenFumen' }],
    [coloured('XXXX......'), { code: 'fumenHasNoPieces' }],
    [coloured('LLL.......'), { code: 'fumenNotPieces', shape: 'L' }],
    [coloured(...new Array(20).fill('TTTTTTTTT.'), 'T.........'), { code: 'fumenNotPieces', shape: 'T' }],
    // This one can be built, so no piece may be blamed.
    [TANGLED, { code: 'fumenSearchStopped' }],
    [coloured(...new Array(20).fill('TTTTTTTTTT')), { code: 'fumenSearchStopped', shape: 'T' }],
    [coloured('...IIII...', '..........'), { code: 'fumenUnbuildable', shape: 'I', column: 4 }],
    [
      encoder.encode([page('O', 'spawn', 0, 0), page('O', 'spawn', 1, 0)]),
      { code: 'fumenOverlaps', page: 2 },
    ],
    [
      encoder.encode([page('O', 'spawn', 0, 0), { ...page('O', 'spawn', 4, 0), field: Field.create() }]),
      { code: 'fumenRedrawn', page: 2 },
    ],
    [
      encoder.encode(Array.from({ length: 145 }, (_, index) => page('O', 'spawn', 2 * (index % 5), 0))),
      { code: 'fumenTooManyPieces', pieces: 145 },
    ],
  ])('refuses %s', (text, problem) => {
    expect(OWN_FUMEN.read(text)).toMatchObject({ ok: false, problem });
  });
});
