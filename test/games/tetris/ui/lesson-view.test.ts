import { encoder, Field } from 'tetris-fumen';
import { expect, it } from 'vitest';
import { lessonsOf } from '../../../../src/controller/lesson.js';
import { course } from '../../../../src/games/tetris/lessons/course.js';
import { openCourse } from '../../../../src/ui/learn/course-scene.js';
import { openApp } from '../../../support/arcade.js';
import { lessonOf } from '../lessons/learner.js';

const learn = (id, setting) =>
  openApp({ visit: (host) => openCourse(host, course, lessonOf(id)), ...setting });

it('leads through a T-spin double key by key, and marks a slip until the next try', () => {
  const arcade = learn('t-spin-double');
  expect(arcade.press('space').screen).toMatch(/No spin.*\/\/ your last try.*\/\/\/\//s);
  expect(arcade.press('up').screen).not.toContain('//');
  expect(arcade.screen).toContain('Press ← to move left');
  expect(arcade.press('left').screen).toContain('Keep ↓ pressed');
  expect(arcade.press('v').press('up').press('space').screen).toContain('Well done');
});

it('offers undo for a piece that can no longer get to its place', () => {
  const arcade = learn('flat').press('right').press('v');
  expect(arcade.screen).toContain('Press u to go back');
  expect(arcade.press('u').screen).toContain('Press ← 2 times');
});

it('shows hold and the pieces to come only where they matter', () => {
  expect(learn('move').screen).not.toMatch(/HOLD|NEXT|c hold|pause|Esc menu/);
  expect(learn('combo').screen).toMatch(/^(?!.*HOLD).*NEXT/s);
  expect(learn('hold').screen).toMatch(/HOLD.*NEXT.*c hold/s);
});

it('goes on to the next piece of the finesse drill by itself', () => {
  const arcade = learn('finesse');
  const keys = { cw: 'x', ccw: 'z', 'wall-left': ',', 'wall-right': '.', drop: 'space' };
  for (const move of arcade.app.scene.controller.exercise.solution.split(' '))
    arcade.press(keys[move] ?? move);
  expect(arcade.screen).toContain('2 of 20');
  expect(arcade.app.scene.controller.isClockRunning).toBe(true);
});

it('says what an opener’s letters are', () => {
  expect(learn('tki').screen).toMatch(/Your piece.*outline.*letters/s);
});

it('asks for a fumen when the field is empty', () => {
  expect(learn().press('end enter').app.message.text).toBe('This field is empty. Paste into it first.');
});

it.each([256, 16, 0])('shows an opener’s letters through the ghost, with %i colours', (colours) => {
  const arcade = learn('tki', { colours });
  const letters = () =>
    arcade.lines.slice(17, 22).flatMap((line) => line.slice(14, 34).match(/[A-Z]/g) ?? []);
  for (const key of ['left', 'left', 'left', 'up', 'right']) {
    arcade.press(key);
    expect(letters()).toHaveLength(24);
  }
});

it.each(['en', 'es'])('keeps each task over the reason for a first slip at 80×24, in %s', (language) => {
  for (const { id } of lessonsOf(course)) {
    const arcade = learn(id, { settings: { language } });
    const firstLine = arcade.lines[5].slice(48).trim();
    expect(firstLine).not.toBe('');
    expect(arcade.press('space').screen, id).toContain(firstLine);
  }
});

it('pictures a sample beside the field for a fumen, and then the one that was given', () => {
  const arcade = learn().press('end');
  expect(arcade.screen).toMatch(/L L .*J J/);
  const square = encoder.encode([{ field: Field.create('OO________'.repeat(2)) }]);
  expect(arcade.paste(square).press('escape').screen).toMatch(/Paste a fumen.*▐(O O |\[\]\[\])/s);
  expect(arcade.screen).not.toContain('L L');
});
