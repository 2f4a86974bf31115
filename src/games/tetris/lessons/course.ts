import type { Chapter, Course } from '../../../controller/lesson.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { FINESSE_DRILL } from './finesse-drill.js';
import { OPENER_IDS, openerLesson } from './openers.js';
import { OWN_FUMEN } from './own-fumen.js';
import { skillLesson } from './skills.js';

const { en, es } = COACHING_TEXT;

function chapter(name: keyof typeof en.chapters, lessons: Chapter['lessons']): Chapter {
  return { title: { en: en.chapters[name], es: es.chapters[name] }, lessons };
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
