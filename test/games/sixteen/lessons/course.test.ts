import { describe, expect, it } from 'vitest';
import { lessonsOf } from '../../../../src/controller/lesson.js';
import { formatMove, inverseOf } from '../../../../src/games/sixteen/engine/move.js';
import { parseSolution } from '../../../../src/games/sixteen/engine/options.js';
import { sixteen } from '../../../../src/games/sixteen/game.js';
import { course } from '../../../../src/games/sixteen/lessons/course.js';
import { doorOf } from '../../../../src/games/sixteen/method/door.js';
import { openCourse } from '../../../../src/ui/learn/course-scene.js';
import { openApp } from '../../../support/arcade.js';
import { describeCourse, Learner } from '../../../support/course.js';

const lessonNamed = (name) => lessonsOf(course).find(({ id }) => id === name);
const listener = { language: 'en', keys: (action) => `<${action}>` };
const said = ({ controller }) => (controller.feedback?.remark ?? controller.task).say(listener);

/** To and fro on the top row, or else on the first column, until the round has had enough. */
function dither({ solution }) {
  const [move] = parseSolution(solution.startsWith('L1') || solution.startsWith('R1') ? 'D1' : 'R1');
  return `${formatMove(move)} ${formatMove(inverseOf(move))} `.repeat(300);
}

function atRound(name, round, seed = 'a') {
  const learner = new Learner(sixteen, lessonNamed(name));
  learner.past = Array.from({ length: round - 1 }, () => ({ isClean: true }));
  return learner.deal(seed);
}

describeCourse(sixteen, course, dither, ['a']);

describe('a round that gives only the goal', () => {
  it('takes another way, even one that scatters finished tiles for a while', async () => {
    const learner = await atRound('lift', 4);
    const { solution } = learner.controller.exercise;
    await learner.play('D1 R2');
    expect(said(learner)).toMatch(/^Careful! 1★ was finished.*<game.undo>/s);
    expect((await learner.play(`L2 U1 ${solution}`)).phase).toBe('passed');
    expect(said(learner)).toBe('You took 7 moves. The method takes 3.');
  });

  it('is lost when they stay scattered, and names the tile', async () => {
    const learner = await (await atRound('lift', 4)).play('D1 R2 L3 L3 L3 L3 L3 L3 L3');
    expect(learner.phase).toBe('trying');
    expect((await learner.play('L3')).phase).toBe('lost');
    expect(said(learner)).toContain('1★ was finished. It was carried off 8 moves ago');
  });

  it('drops its warning when the move is taken back', async () => {
    const learner = await (await atRound('lift', 4)).play('D1 R2');
    learner.controller.run('undo');
    expect(said(learner)).toMatch(/^Bring 5 home/);
  });

  it('warns of a door that goes the wrong way', async () => {
    expect(said(await (await atRound('last-row', 2)).play('U5'))).toContain(
      'The door has gone the wrong way',
    );
  });
});

it.each([
  ['en', /door|hand|guest/],
  ['es', /puerta|mano|invitada/],
])('no task or help in %s speaks of the door before its lesson', async (language, words) => {
  const lessons = lessonsOf(course);
  for (const { id, rounds } of lessons.slice(0, lessons.indexOf(lessonNamed('door')))) {
    for (let round = 1; round <= rounds; round++) {
      const learner = await atRound(id, round);
      await learner.takeAllHelp();
      await learner.play(learner.controller.exercise.solution);
      // What is said at a pass may announce the next lesson.
      const heard = learner.heard.flatMap(({ task, remark }) => (task ? [task, remark ?? task] : []));
      for (const each of heard) expect(each.say({ ...listener, language })).not.toMatch(words);
    }
  }
});

/** Plays the last row by the rule that the cards give, with no plan. */
function nextByTheRule(board) {
  const side = board.length;
  const guest = side * (side - 1);
  const isOpen = board[0].at(-1) !== side;
  const held = board[isOpen ? 0 : side - 2].at(-1);
  const row = board.at(-1);
  const placeOf = (tile) => (row.indexOf(guest + 1) + tile - guest - 1) % side;
  const col = held === guest ? row.findIndex((tile, at) => placeOf(tile) !== at) : placeOf(held);
  if (col >= 0) return `${`R${side} `.repeat(side - 1 - col)}${isOpen ? 'U' : 'D'}${side}`;
  return isOpen ? 'U4 L4 D4 L4 U4 L4 D4 L4 U4' : `L${side} `.repeat(row.indexOf(guest + 1));
}

it.each([
  ['last-row', 3],
  ['spot-parity', 2],
  ['spot-parity', 3],
])('the rule on the cards passes %s, round %i', async (name, round) => {
  for (const seed of 'abcdefgh') {
    const learner = await atRound(name, round, seed);
    for (let steps = 0; steps < 10 && learner.phase === 'trying'; steps++)
      await learner.play(nextByTheRule(learner.controller.match.state.board));
    expect(learner.phase).toBe('passed');
  }
});

it('finds the hand and the places of an open door', () => {
  const board = [
    [1, 2, 3, 14],
    [5, 6, 7, 4],
    [9, 10, 11, 8],
    [15, 13, 16, 12],
  ];
  expect(doorOf(board)).toEqual({
    isOpen: true,
    hand: { row: 0, col: 3 },
    held: 14,
    places: [16, 13, 14, 15],
  });
});

describe('on screen', () => {
  const learn = (name, setting) =>
    openApp({ game: 'sixteen', visit: (host) => openCourse(host, course, lessonNamed(name)), ...setting });

  it('corrects a wrong line, and asks nothing of the solver', () => {
    const arcade = learn('moves').press('down shift+left');
    expect(arcade.screen).toContain('That was row 2 left.');
    expect(arcade.press('up shift+left').screen).toContain('Well done!');
    expect(arcade.worker.waiting).toEqual([]);
  });

  it('names each move, and its key only once the cursor is where the key makes it', () => {
    const arcade = learn('parity');
    expect(arcade.screen).toContain('▲ column 4 up: take the cursor there');
    expect(arcade.press('left').screen).toContain('▲ column 4 up: Shift+↑');
    expect(arcade.press('shift+up').screen).toContain('◄ row 4 left: take the cursor there');
    expect(arcade.press('up').screen).toContain('◄ row 4 left: Shift+←');
  });

  it('shows the door, the hand and the places, by number whatever the labels', () => {
    const { screen } = learn('parity', { settings: { tileLetters: true } });
    expect(screen).toContain('Door open, next ▲ · ◆ Hand: 12, the guest');
    expect(screen.match(/1[3-6]✓/g)).toHaveLength(4);
  });

  it("counts a drill's moves beside the method's", () => {
    expect(learn('drill-middle').press('up shift+left').screen).toMatch(/Moves: 1 · Method: \d+/);
  });
});
