import type { AppContext } from '../../../ui/context.js';
import { choiceOf, numberOf } from '../../../ui/controls/rows.js';
import { keysFor } from '../../../ui/keys/hints.js';
import type { GameScreen, SetupForm } from '../../../ui/scenes/game-screen.js';
import { MODE_NAMES, MODES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import { OPPONENTS, parseTetrisOptions, type TetrisOptions } from '../engine/options.js';
import type { TetrisState } from '../engine/state.js';
import { RACES } from './stats.js';
import { TetrisView } from './view.js';

export function tetrisScreen(context: AppContext): GameScreen<TetrisOptions, TetrisState, TetrisMove> {
  return {
    createView: (stage) => new TetrisView(context, stage),
    createSetup: (last) => createSetup(context, last),
    choices: ({ mode, level, opponent }) => ({ mode, level, opponent }),
    rematch: (options) => options,
    restartsFreely: ({ mode }) => RACES.includes(mode),
    help() {
      const { preferences, hasKeyRelease } = context;
      const { help, modeNotes } = preferences.text.tetris;
      const { das, arr } = preferences.settings;
      const handling = hasKeyRelease
        ? help.withRelease(das, arr)
        : help.withoutRelease(keysFor(preferences, 'tetris.leftWall', 'tetris.rightWall'));
      const modes = MODE_NAMES.map(
        (mode) => `${preferences.text.names.choices[mode]}: ${modeNotes[mode]}`,
      ).join('\n');
      return [
        { title: help.goal.title, body: `${help.goal.body}\n${handling}` },
        { title: help.modes, body: modes },
        ...help.sections,
      ];
    },
  };
}

function createSetup({ preferences }: AppContext, last: TetrisOptions): SetupForm {
  const chosen = { mode: last.mode, level: last.level, opponent: last.opponent ?? 'easy' };
  const hasOpponent = (): boolean => MODES[chosen.mode].wells === 2;
  const level = (): number => Math.min(chosen.level, MODES[chosen.mode].maxStartLevel);
  return {
    rows() {
      const { names, tetris: text } = preferences.text;
      chosen.level = level();
      return [
        choiceOf(chosen, 'mode', {
          label: text.setup.mode,
          note: text.modeNotes[chosen.mode],
          values: MODE_NAMES,
          name: (mode) => names.choices[mode],
        }),
        numberOf(chosen, 'level', {
          label: text.stats.level,
          note: text.setup.levelNote,
          min: 1,
          max: MODES[chosen.mode].maxStartLevel,
        }),
        ...(hasOpponent()
          ? [
              choiceOf(chosen, 'opponent', {
                label: text.bot,
                note: text.opponentNotes[chosen.opponent],
                values: OPPONENTS,
                name: (name) => names.choices[name],
              }),
            ]
          : []),
      ];
    },
    options: () =>
      parseTetrisOptions({
        ...chosen,
        level: level(),
        opponent: hasOpponent() ? chosen.opponent : undefined,
      }),
  };
}
