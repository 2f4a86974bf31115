import { lessonsOf } from '../../../../src/controller/lesson.js';
import { tetris } from '../../../../src/games/tetris/game.js';
import { course } from '../../../../src/games/tetris/lessons/course.js';
import { Learner } from '../../../support/course.js';

export const listener = { language: 'en', hasKeyRelease: false, keys: (...actions) => `<${actions}>` };

export const lessonOf = (id) => lessonsOf(course).find((lesson) => lesson.id === id);

/** Rounds that were passed, each cleanly or not. */
export const pastOf = (...rounds) => rounds.map((isClean) => ({ isClean }));

export function begin(lesson, past = [], seed = 'a') {
  const learner = new Learner(tetris, typeof lesson === 'string' ? lessonOf(lesson) : lesson);
  learner.past = past;
  return learner.deal(seed);
}

export const said = ({ controller }) => controller.feedback.remark.say(listener);

export const wellOf = ({ controller }) => controller.match.state.wells[0];

/** Cells as a column and a row from the floor, both from 0. */
export const fromFloor = (cells) => cells.map(([x, y]) => [x, 39 - y]);
