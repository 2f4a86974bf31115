import { expect, test } from 'vitest';
import { PRACTICE_TEXT } from '../../../../../src/games/tetris/text/practice.js';
import { playGame } from '../../../../support/arcade.js';
import { rows } from '../../engine/games.js';

const { guide } = PRACTICE_TEXT.en;

const practise = (queue, setting = {}) =>
  playGame('tetris', { mode: 'zen', gravity: 'off', field: rows(2, 'GGGGGG....'), queue }, setting);

test('it leads through a perfect clear piece by piece, hold included', () => {
  const arcade = practise('SOOSSS').press('s').think();
  expect(arcade.screen).toContain(`${guide.found('O O')} ${guide.hold('c')}`);
  expect(arcade.press('c').screen).toContain(`${guide.found('O O')} ${guide.drop('O')}`);
  const isAtWall = arcade.find('[][]').x > arcade.findAll('▌').at(-1).x - 5;
  arcade.press(isAtWall ? 'end space' : 'right right space');
  expect(arcade.screen).toContain(`${guide.found('O')} ${guide.drop('O')}`);
  arcade.press(isAtWall ? 'right right space' : 'end space');
  expect(arcade.match.state.wells[0].clears.perfectClear).toBe(1);
  expect(arcade.screen).not.toContain(guide.none);
  expect(arcade.match.assists).toEqual(['hint']);
});

test('it says when there is none, and looks again after an undo', () => {
  const arcade = practise('OOSSSSS').press('s').think().press('home space').think();
  expect(arcade.screen).toContain(guide.none);
  expect(arcade.press('u').think().screen).toContain(guide.found('O O'));
  expect(arcade.press('s').screen).not.toContain(guide.found('O O'));
});

test('play goes on while it thinks', () => {
  const arcade = practise('OO').press('s left');
  expect([arcade.moves, arcade.worker.waiting.length]).toEqual(['left', 1]);
});

test('its key yields to a preset, and the menu has it', () => {
  const arcade = practise('OOSSSS', { settings: { keyPreset: 'wasd' } }).press('s');
  expect(arcade.moves).toBe('down');
  arcade.press('escape').choose(arcade.words.tetris.actions.perfectClear).think();
  expect(arcade.screen).toContain(guide.found('O O'));
});

test('only Zen has it', () => {
  const arcade = playGame('tetris', { mode: 'sprint' }).press('s g');
  expect([arcade.moves, arcade.match.assists, arcade.worker.starts]).toEqual(['', [], 0]);
});
