import type { AppContext } from '../../../ui/context.js';
import type { GameUi } from '../../../ui/game-ui.js';
import { keysFor } from '../../../ui/keys/hints.js';
import { Tally } from '../../../ui/tally.js';
import { MODE_NAMES, MODES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import type { TetrisState } from '../engine/state.js';
import { goalOf } from '../engine/variant.js';
import { tetrisKeys } from '../keys.js';
import { settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { PRACTICE_TEXT } from '../text/practice.js';
import { SEATS_TEXT } from '../text/seats.js';
import { SETUP_TEXT } from '../text/setup.js';
import { LessonView } from './lesson-view.js';
import { optionRows } from './option-rows.js';
import { PairView } from './pair/view.js';
import { PracticeView } from './practice/practice-view.js';
import { ReviewView } from './review-view.js';
import { TetrisSetup } from './setup.js';
import { createTrialWell } from './trial-well.js';
import { TetrisView } from './view.js';

export function createUi(context: AppContext): GameUi<TetrisOptions, TetrisState, TetrisMove> {
  const tally = new Tally(context.store.memory, 'tetris');
  return {
    hasReview: true,
    createView(controller, animator) {
      const { role, match } = controller;
      if (match.options.opponent === 'human' && (role === 'play' || role === 'watch'))
        return new PairView(context, controller, animator, tally);
      if (role === 'review') return new ReviewView(context, controller, animator);
      if (role === 'lesson') return new LessonView(context, controller, animator);
      const isZen = role === 'play' && match.options.mode === 'zen';
      return new (isZen ? PracticeView : TetrisView)(context, controller, animator);
    },
    createSetup: (last) => new TetrisSetup(context.preferences, last),
    optionRows: () => optionRows(context),
    createTrial: () => createTrialWell(context),
    editor: {
      action: 'edit',
      words: () => PRACTICE_TEXT[context.preferences.language],
      async load() {
        const { PracticeEditor } = await import('./practice/editor.js');
        return (actions) => new PracticeEditor(context, actions);
      },
    },
    soloActions: ['pause', 'bot', 'edit', 'perfectClear'],
    help(isForPair) {
      const { preferences, hasKeyRelease } = context;
      const { help, choices } = textOf(preferences);
      const { modeNotes } = SETUP_TEXT[preferences.language];
      const [practice, keys] = [PRACTICE_TEXT[preferences.language], tetrisKeys(preferences)];
      const { das, arr } = settingsOf(preferences);
      const handling = hasKeyRelease
        ? help.withRelease(das, arr)
        : help.withoutRelease(keys.label('leftWall', 'rightWall'));
      const { title, help: pair } = SEATS_TEXT[preferences.language];
      if (isForPair)
        return [
          { title, body: `${pair.body}\n${hasKeyRelease ? pair.withRelease : pair.withoutRelease}` },
          ...help.sections,
        ];
      const modes = MODE_NAMES.map(
        (mode) => `${choices[mode]}: ${modeNotes(goalOf(MODES[mode]) ?? 0)[mode]}`,
      ).join('\n');
      return [
        { title: help.goal.title, body: `${help.goal.body}\n${handling}` },
        { title: help.modes, body: modes },
        {
          title: practice.label,
          body: practice.help(
            keys.label('edit'),
            keys.label('perfectClear'),
            keysFor(preferences, 'game.restart'),
          ),
        },
        ...help.sections,
      ];
    },
  };
}
