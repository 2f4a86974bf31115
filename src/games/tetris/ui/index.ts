import { range } from '../../../engine/numbers.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { AppContext } from '../../../ui/context.js';
import type { Row } from '../../../ui/controls/rows.js';
import { settingRow, switchRow } from '../../../ui/dialogs/options.js';
import type { GameUi } from '../../../ui/game-ui.js';
import { MODE_NAMES, MODES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import type { TetrisState } from '../engine/state.js';
import { goalOf } from '../engine/variant.js';
import { tetrisKeys } from '../keys.js';
import { MAX_PREVIEWS, settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { SETUP_TEXT } from '../text/setup.js';
import { TetrisSetup } from './setup.js';
import { TetrisView } from './view.js';

/** Whole frames, as players count them, in milliseconds. */
const frames = (count: number): number => Math.round((count * 1000) / TICKS_PER_SECOND);

const STOPS = {
  das: range(1, 20).map(frames),
  arr: [0, 8, ...range(1, 6).map(frames)],
  softDrop: [2, 5, 10, 20, 30, 40],
  previews: range(0, MAX_PREVIEWS),
};

export function createUi(context: AppContext): GameUi<TetrisOptions, TetrisState, TetrisMove> {
  return {
    createView: (controller, animator) => new TetrisView(context, controller, animator),
    createSetup: (last) => new TetrisSetup(context.preferences, last),
    optionRows: () => optionRows(context),
    help() {
      const { preferences, hasKeyRelease } = context;
      const { help, choices } = textOf(preferences);
      const { modeNotes } = SETUP_TEXT[preferences.language];
      const { das, arr } = settingsOf(preferences);
      const handling = hasKeyRelease
        ? help.withRelease(das, arr)
        : help.withoutRelease(tetrisKeys(preferences).label('leftWall', 'rightWall'));
      const modes = MODE_NAMES.map(
        (mode) => `${choices[mode]}: ${modeNotes(goalOf(MODES[mode]) ?? 0)[mode]}`,
      ).join('\n');
      return [
        { title: help.goal.title, body: `${help.goal.body}\n${handling}` },
        { title: help.modes, body: modes },
        ...help.sections,
      ];
    },
  };
}

function optionRows(context: AppContext): Row[] {
  const text = textOf(context.preferences).options;
  const settings = settingsOf(context.preferences);
  // A value from the settings file may lie between the stops.
  const stops = (setting: keyof typeof STOPS): number[] =>
    [...new Set([...STOPS[setting], settings[setting]])].sort((a, b) => a - b);
  const handling = (
    setting: 'das' | 'arr' | 'softDrop',
    values: number[],
    name: (value: number) => string,
  ): Row => {
    const { label, note } = text[setting];
    return settingRow(context, setting, {
      label,
      note: context.hasKeyRelease ? note : text.needsKeyRelease,
      values,
      name,
    });
  };
  return [
    handling('das', stops('das'), text.milliseconds),
    handling('arr', stops('arr'), (arr) => (arr === 0 ? text.instant : text.milliseconds(arr))),
    handling('softDrop', [...stops('softDrop').filter(Boolean), 0], (factor) =>
      factor === 0 ? text.instant : `${factor}×`,
    ),
    switchRow(context, 'ghost', text.ghost),
    settingRow(context, 'previews', { ...text.previews, values: stops('previews'), name: String }),
  ];
}
