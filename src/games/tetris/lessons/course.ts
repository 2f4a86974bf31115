import type { Chapter, Course } from '../../../controller/lesson.js';
import { partOf } from '../../../i18n/language.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { FINESSE_DRILL } from './finesse-drill.js';
import { OPENER_IDS, openerLesson } from './openers.js';
import { OWN_FUMEN } from './own-fumen.js';
import { skillLesson } from './skills.js';

function chapter(name: keyof typeof COACHING_TEXT.en.chapters, lessons: Chapter['lessons']): Chapter {
  return { title: partOf(COACHING_TEXT, ({ chapters }) => chapters[name]), lessons };
}

export const course: Course = {
  chapters: [
    chapter('first', (['move', 'turn', 'soft-drop', 'hold'] as const).map(skillLesson)),
    chapter('stacking', (['flat', 'tetris', 'dig', 'combo'] as const).map(skillLesson)),
    chapter(
      'spins',
      (
        [
          't-spin-single',
          't-spin-double',
          't-slot',
          't-spin-triple',
          'back-to-back',
          'perfect-clear',
        ] as const
      ).map(skillLesson),
    ),
    chapter('openers', OPENER_IDS.map(openerLesson)),
    chapter('drills', [FINESSE_DRILL]),
  ],
  own: OWN_FUMEN,
};
