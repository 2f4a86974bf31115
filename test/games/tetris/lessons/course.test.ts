import { tetris } from '../../../../src/games/tetris/game.js';
import { course } from '../../../../src/games/tetris/lessons/course.js';
import { describeCourse } from '../../../support/course.js';

// Piled upright at one wall with presses to spare, no lesson's pieces do what it asks.
describeCourse(tetris, course, () => 'left right cw wall-right drop '.repeat(4), ['a']);
