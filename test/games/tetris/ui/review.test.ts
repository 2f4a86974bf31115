import { expect, test } from 'vitest';
import { reviewPieces } from '../../../../src/games/tetris/solver/review/review.js';
import { PERFECT_CLEAR_TEXT } from '../../../../src/games/tetris/text/perfect-clear.js';
import { REVIEW_TEXT } from '../../../../src/games/tetris/text/review.js';
import { matchOf, openApp, playGame } from '../../../support/arcade.js';
import { openRight } from '../engine/games.js';

const text = REVIEW_TEXT.en;

function openReview() {
  const watch = matchOf(
    'tetris',
    { mode: 'zen', queue: 'ISLOJ' },
    'left left left drop right right drop wall-left drop',
  );
  const arcade = openApp({ watch, role: 'review' });
  arcade.worker.report([...reviewPieces(arcade.worker.waiting[0].input)]);
  return arcade;
}

test('a review gives each piece its keys, and the fewest', () => {
  const arcade = openReview();
  expect([text.pressed, text.fewest].map((label) => arcade.figure(label))).toEqual(['4', '2']);
  expect(arcade.screen).toContain('left (3), drop');
  expect(arcade.screen).toContain('left to wall, drop');
});

test('a review jumps to a mistake, marks it, says why, and hands over there', () => {
  const arcade = openReview().press('pagedown');
  expect(arcade.screen).toContain(text.reasons.hole('S', '×'));
  expect(arcade.screen).toContain('[]');
  expect(arcade.screen).toContain('××');
  expect(arcade.press('t').match.state.wells[0].piece.shape).toBe('S');
});

test('the review of a sprint stops at a finesse fault too', () => {
  const watch = matchOf(
    'tetris',
    { mode: 'sprint', queue: 'OOO' },
    'wall-right drop left left left left drop',
  );
  const arcade = openApp({ watch, role: 'review' });
  arcade.worker.report([...reviewPieces(arcade.worker.waiting[0].input)]);
  expect(arcade.press('pagedown').screen).toContain('left (4), drop');
  expect([text.fewest, text.mistakes].map((label) => arcade.figure(label))).toEqual(['2', '0']);
});

test('a review stops at mistakes, at finesse faults or at both, and says which', () => {
  const arcade = openReview();
  const stops = () => arcade.press('end pageup').figure(text.piece);
  expect([arcade.screen.includes(text.stops.mistakes), stops()]).toEqual([true, '2/3']);
  expect([arcade.press('m').screen.includes(text.stops.faults), stops()]).toEqual([true, '1/3']);
  expect(arcade.lines.at(-1)).toContain(text.stops.faults);
  expect(arcade.press('m').screen).toContain(text.stops.both);
  expect([stops(), arcade.press('pageup').figure(text.piece)]).toEqual(['2/3', '1/3']);
  expect(arcade.figure(text.faults)).toBe('2');
});

test("a review's keys are in view at a mistake, and come first in its help", () => {
  const arcade = openReview().press('pagedown');
  expect(arcade.screen).toMatch(/PgUp\/PgDn to mistakes.*t take over.*made a hole/s);
  expect(arcade.press('?').screen).toContain('Take over from here');
});

test('a hint says when it leads to a perfect clear', () => {
  const arcade = playGame('tetris', { mode: 'zen', field: openRight(4), queue: 'OI' })
    .press('i')
    .think();
  expect(arcade.screen).toContain(PERFECT_CLEAR_TEXT.en.hint(1, 'c'));
});
