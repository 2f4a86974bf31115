import { expect, test } from 'vitest';
import { T_SLOT, wellAfter } from './games.js';

test.each([
  ['O', 'drop', 0],
  ['O', 'cw drop', 1],
  ['O', 'left right drop', 2],
  ['O', 'left left left left drop', 3],
  ['O', 'wall-left drop', 0],
  ['O', 'left auto-left auto-left auto-left drop', 0],
  ['O', 'left rush-left right drop', 0],
  ['O', 'rush-left drop', 0],
  ['O', 'left left left drop', 1],
  ['O', 'wall-left left left drop', 0],
  ['T', 'cw cw cw drop', 2],
  ['T', '180 drop', 0],
  ['T', 'cw cw drop', 1],
  ['S', 'ccw drop', 0],
  ['S', 'left cw drop', 1],
  ['I', 'wall-left ccw drop', 0],
  ['TO', 'left right hold drop', 0],
  ['T', 'left right floor +30', 2],
])('%s played %s wastes %i presses', (queue, moves, faults) => {
  expect(wellAfter({ queue }, moves)).toMatchObject({
    finesseFaults: faults,
    lastLock: { finesseFaults: faults },
  });
});

test.each([
  ['a tuck', { queue: 'I', field: ['GG........', '..........'] }, 'floor left left left drop'],
  ['a spin', { queue: 'T', field: T_SLOT }, 'cw floor cw drop'],
  ['play at 20G', { queue: 'O', mode: 'zen', level: 20 }, 'left left left drop'],
])('%s is not faulted', (_, options, moves) => {
  expect(wellAfter(options, moves)).toMatchObject({ pieces: 1, finesseFaults: 0 });
});

test.each([
  ['T', 'cw cw drop', 0],
  ['TT', '180 wall-left drop cw cw drop', 1],
  ['T', '180 180 cw cw drop', 3],
  ['O', 'left left left left drop', 3],
  ['O', 'left left repeat-left repeat-left drop', 0],
  ['O', 'left +30 left +60 repeat-left +2 repeat-left drop', 0],
  ['O', 'left repeat-left repeat-left repeat-left drop', 0],
  ['O', 'left left left left repeat-left repeat-left drop', 2],
  ['O', 'right left repeat-left repeat-left repeat-left repeat-left drop', 1],
  ['T', 'left cw left repeat-left repeat-left drop', 1],
])('counted fairly, %s played %s wastes %i presses', (queue, moves, faults) => {
  expect(wellAfter({ queue, finesse: 'fair' }, moves).finesseFaults).toBe(faults);
});

test("the strict count takes each of the keyboard's repeats for a press", () => {
  expect(wellAfter({ queue: 'O' }, 'left left repeat-left repeat-left drop').finesseFaults).toBe(3);
});
