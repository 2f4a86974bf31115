import { expect, it } from 'vitest';
import { openApp } from '../../../support/arcade.js';

const at = (mode) => openApp({ game: 'tetris' }).press('down '.repeat(mode).trim());
const [SPRINT, ZEN, VERSUS, NES] = [1, 4, 6, 8];
const EASY = { mode: 'versus', level: 1, opponent: 'easy', garbage: 'delayed' };

it.each([
  [SPRINT, 'right down left enter', { mode: 'sprint', level: 1, goal: 20 }],
  [VERSUS, 'enter', { mode: 'versus', level: 1, opponent: 'easy', garbage: 'delayed' }],
  [VERSUS, 'right down right down down down right enter', { mode: 'versus', level: 1, opponent: 'medium' }],
  [
    VERSUS,
    'right down down left down right enter',
    { mode: 'versus', level: 1, opponent: 'easy', garbage: 'delayed', pace: 0.3, rounds: 2 },
  ],
  [SPRINT, 'right down 1 0 0 0 enter', { mode: 'sprint', level: 1, goal: 1000 }],
  [VERSUS, 'right down down 1 . 7 down 4 enter', { ...EASY, pace: 1.7, rounds: 4 }],
  [VERSUS, 'right down down 0 , 8 enter', { ...EASY, pace: 0.8 }],
  [NES, 'enter', { mode: 'nes', level: 0 }],
  [NES, '1 8 enter', { mode: 'nes', level: 18 }],
])('from mode %i, %s starts %o, and is remembered', (mode, keys, options) => {
  const arcade = at(mode).press(keys);
  const { match } = arcade;
  expect(match.options).toEqual({ ...options, finesse: 'fair' });
  expect(arcade.press('n enter').match.seed).not.toBe(match.seed);
  expect(arcade.match.options).toEqual(match.options);
});

it.each([
  [VERSUS, 'right down down 7', /‹ 0.5\/s ›.*Pace.*0.3.*5/s],
  [SPRINT, 'right down 0', /‹ 40 lines ›.*Goal.*1,?000/s],
  [NES, '1 .', /‹ 1 ›.*Level.*29/s],
])('from mode %i, %s is refused by name, and changes nothing', (mode, keys, said) => {
  expect(at(mode).press(keys).screen).toMatch(said);
});

it('shows only the rows that a mode has', () => {
  expect(at(SPRINT).screen).toMatch(/Goal +‹ 40 lines ›/);
  expect(at(ZEN).screen).not.toMatch(/Goal|Pace/);
});

it('keeps every row of versus and the buttons in view, by showing fewer modes', () => {
  expect(at(VERSUS).screen).toMatch(/▲ \w+.*► Versus +Fight.*Garbage +‹.*Start.*Daily/s);
});

it('starts a number afresh in a row that was clicked', () => {
  expect(at(SPRINT).press('5').click('Goal').press('2 0').screen).toMatch(/‹ 5 ›.*‹ 20 lines ›/s);
});

it('keeps a level to the mode that it was chosen for', () => {
  const arcade = openApp({ game: 'tetris' }).press('1 2');
  expect(arcade.click('Sprint').screen).toMatch(/Level +‹ 1 ›/);
  expect(arcade.click('Marathon').screen).toMatch(/Level +‹ 12 ›/);
});
