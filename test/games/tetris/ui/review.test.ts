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
  expect(arcade.screen).toContain('keep left, drop');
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

test('a hint says when it leads to a perfect clear', () => {
  const arcade = playGame('tetris', { mode: 'zen', field: openRight(4), queue: 'OI' })
    .press('i')
    .think();
  expect(arcade.screen).toContain(PERFECT_CLEAR_TEXT.en.hint(1, 'c'));
});
