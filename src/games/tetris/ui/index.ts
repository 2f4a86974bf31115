import { range } from '../../../engine/numbers.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { AppContext } from '../../../ui/context.js';
import type { Row } from '../../../ui/controls/rows.js';
import { choiceOf, GAP, list, numberOf } from '../../../ui/controls/rows.js';
import { settingRow, switchRow } from '../../../ui/dialogs/options.js';
import type { GameUi, SetupForm } from '../../../ui/game-ui.js';
import { MODE_NAMES, MODES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import { OPPONENTS, parseTetrisOptions, type TetrisOptions } from '../engine/options.js';
import type { TetrisState } from '../engine/state.js';
import { tetrisKeys } from '../keys.js';
import { MAX_PREVIEWS, settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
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
    createSetup: (last) => createSetup(context, last),
    optionRows: () => optionRows(context),
    help() {
      const { preferences, hasKeyRelease } = context;
      const { help, modeNotes, choices } = textOf(preferences);
      const { das, arr } = settingsOf(preferences);
      const handling = hasKeyRelease
        ? help.withRelease(das, arr)
        : help.withoutRelease(tetrisKeys(preferences).label('leftWall', 'rightWall'));
      const modes = MODE_NAMES.map((mode) => `${choices[mode]}: ${modeNotes[mode]}`).join('\n');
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
  // Going past a mode with fewer levels does not lose the one chosen.
  const shown = {
    get level(): number {
      return level();
    },
    set level(typed: number) {
      chosen.level = typed;
    },
  };
  return {
    rows() {
      const text = textOf(preferences);
      return [
        list({
          label: text.setup.mode,
          note: text.modeNotes[chosen.mode],
          values: MODE_NAMES,
          name: (mode) => text.choices[mode],
          describe: (mode) => text.modeLines[mode],
          current: chosen.mode,
          set(mode) {
            chosen.mode = mode;
          },
        }),
        GAP,
        numberOf(shown, 'level', {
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
                name: (name) => text.choices[name],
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
