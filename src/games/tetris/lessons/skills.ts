import { type Lesson, listingOf } from '../../../controller/lesson.js';
import { partOf } from '../../../i18n/language.js';
import { mirrored } from '../engine/position.js';
import { SKILL_TEXT, type SkillId } from '../text/skills.js';
import { speakerOf, type TetrisExercise } from './exercise.js';
import { goalExercise, type Marking, type Puzzle } from './goal-exercise.js';
import {
  BACK_TO_BACK,
  COMBO,
  clearRows,
  FILL_CAVE,
  type Goal,
  PERFECT_CLEAR,
  STACK_FLAT,
  tetrisIn,
  tSpin,
} from './goals.js';

/** Round by round. */
const MARKINGS: readonly Marking[] = ['guided', 'outlined', 'bare'];

const times = (count: number, row: string): string[] => new Array(count).fill(row);

function puzzle(goal: Goal, queue: string, ...field: string[]): Puzzle {
  return { goal, queue, field, pieces: queue.length, hasHold: false };
}

const clearing = (queue: string, ...field: string[]): Puzzle =>
  puzzle(clearRows(field.length), queue, ...field);

/** Its last piece is one to spare. */
const holding = (from: Puzzle): Puzzle => ({ ...from, pieces: from.pieces - 1, hasHold: true });

const mirror = (from: Puzzle): Puzzle => ({ ...from, ...mirrored(from) });

const SINGLE = puzzle(tSpin(1), 'T', 'GGG.......', 'GG...GGG..', 'GGG.GGGGGG');
const DOUBLE = puzzle(tSpin(2), 'T', 'GGG.......', 'GG...GGGGG', 'GGG.GGGGGG');
const TRIPLE = puzzle(tSpin(3), 'T', 'GG........', 'G.........', 'G.GGGGGGGG', 'G..GGGGGGG', 'G.GGGGGGGG');

const ROUNDS: Record<SkillId, readonly Puzzle[]> = {
  move: [clearing('O', ...times(2, 'GGGGGGG..G')), clearing('I', 'G....GGGGG'), clearing('L', 'GGGGGG...G')],
  turn: [
    clearing('L', 'GG..GGGGGG', ...times(2, 'GGG.GGGGGG')),
    clearing('T', 'GGGGG...GG', 'GGGGGG.GGG'),
    clearing('S', 'G..GGGGGGG', 'GG.GGGGGGG'),
  ],
  'soft-drop': [
    puzzle(FILL_CAVE, 'O', 'GGGG......', ...times(2, 'GG......GG')),
    puzzle(FILL_CAVE, 'J', '......GGGG', 'G......GGG'),
    puzzle(FILL_CAVE, 'I', 'GGGG......', 'G.......GG'),
  ],
  hold: [
    holding(clearing('SO', ...times(2, 'GG..GGGGGG'))),
    { ...clearing('Z', ...times(4, 'GGGGGGGG.G')), hold: 'I', hasHold: true },
    holding(clearing('IOS', ...times(2, 'GG..GGGGGG'), 'GGGGG....G')),
  ],
  flat: [
    puzzle(STACK_FLAT, 'OSL', 'G.......GG', 'GG..G..GGG'),
    puzzle(STACK_FLAT, 'ZTJO', 'GG.....G..', 'GGG..GGGG.'),
    puzzle(STACK_FLAT, 'SZOL', '....GG....', 'G..GGGG.GG'),
  ],
  tetris: [
    puzzle(tetrisIn(9), 'OI', ...times(2, 'GGGGG..GG.'), ...times(2, 'GGGGGGGGG.')),
    puzzle(tetrisIn(9), 'LJI', '...GGG....', '.GGGGGGG..', ...times(2, 'GGGGGGGGG.')),
    puzzle(tetrisIn(0), 'TSI', '.G...GG..G', '.GG.GGGG.G', ...times(2, '.GGGGGGGGG')),
  ],
  dig: [
    clearing('JL', 'GG.GGGGGGG', 'GGGGGGG.GG'),
    clearing('LI', 'GGG.GGGGGG', 'GGGG.GGGGG'),
    clearing('TJL', 'GGGGGGGG.G', 'GGGG.GGGGG', 'G.GGGGGGGG'),
  ],
  combo: [
    puzzle(COMBO, 'LJT', ...times(4, 'GGGGGGG...')),
    puzzle(COMBO, 'OTZJ', ...times(7, '..GGGGGGGG')),
    puzzle(COMBO, 'JIT', ...times(3, 'GGG....GGG'), 'GGGGGG.GGG'),
  ],
  't-spin-single': [SINGLE, mirror(SINGLE), puzzle(tSpin(1), 'T', 'GG........', 'G...GGGGGG', 'GG.GGGG.GG')],
  't-spin-double': [
    DOUBLE,
    mirror(DOUBLE),
    puzzle(tSpin(2), 'T', 'GGGGGG....', 'GGGGGGG..G', 'GGGGGG...G', 'GGGGGGG.GG'),
  ],
  't-slot': [
    puzzle(tSpin(2), 'JT', 'GGG...GGGG', 'GGGG.GGGGG'),
    puzzle(tSpin(2), 'OT', 'GGGGG...GG', 'GGGGGG.GGG'),
    puzzle(tSpin(2), 'ZT', 'GGG.....GG', 'GGGG.GGGGG'),
  ],
  't-spin-triple': [
    TRIPLE,
    mirror(TRIPLE),
    puzzle(tSpin(3), 'T', 'GGGG......', 'GGG.......', 'GGG.GGGGGG', 'GGG..GGGGG', 'GGG.GGGGGG'),
  ],
  'back-to-back': [
    puzzle(BACK_TO_BACK, 'TI', 'GGG.......', 'GG...GGGGG', 'GGG.GGGGGG', ...times(4, 'GGGGGGGGG.')),
    puzzle(BACK_TO_BACK, 'IOI', ...times(8, '.GGGGGGGGG')),
    puzzle(BACK_TO_BACK, 'IT', ...times(4, 'GGGGGGGGG.'), 'GGGGG..GGG', 'GGGGG...GG', 'GGGGGG.GGG'),
  ],
  'perfect-clear': [
    puzzle(PERFECT_CLEAR, 'LL', ...times(2, 'GGGGGG....')),
    puzzle(PERFECT_CLEAR, 'JIJ', ...times(3, 'GGG....GGG')),
    puzzle(PERFECT_CLEAR, 'TSJ', 'GGGG....GG', 'GGGG...GGG', 'GGGG..GGGG', 'GGGG...GGG'),
  ],
};

export function skillLesson(id: SkillId): Lesson<TetrisExercise> {
  const text = partOf(SKILL_TEXT, (skills) => skills[id]);
  const say = speakerOf(text);
  return {
    id,
    ...listingOf(text),
    rounds: ROUNDS[id].length,
    deal({ past: { length: round } }) {
      const script = {
        task: say(({ task, again }, keys) => (round === 0 ? task : again)(keys)),
        idea: say(({ idea }, keys) => idea(keys)),
        praise: say(({ praise }) => praise),
      };
      return goalExercise(ROUNDS[id][round] as Puzzle, script, MARKINGS[round] as Marking);
    },
  };
}
