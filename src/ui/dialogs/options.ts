import type { Settings } from '../../storage/settings.js';
import { GRAPHICS_CHOICES, KEY_PRESETS, LANGUAGE_CHOICES, THEME_NAMES } from '../../storage/settings.js';
import { rungOf } from '../../terminal/capabilities.js';
import type { AppContext } from '../context.js';
import type { Control, Row } from '../controls/rows.js';
import { button, choice, GAP, heading, line } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import { drawMeter } from '../figures/graphs.js';
import { explainKeyMistake } from '../keys/action-names.js';
import type { SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { keyBindingsDialog } from './key-bindings.js';
import { MenuDialog } from './menu-dialog.js';

const SWATCH_HUES = ['cyan', 'blue', 'orange', 'yellow', 'green', 'purple', 'red'] as const;

/** Every change takes effect at once, so the app behind is the preview. */
export function optionsDialog(context: AppContext, games: readonly SceneParts[]): Dialog {
  const { preferences } = context;
  return new MenuDialog(context, {
    width: 52,
    noteRows: 2,
    title: () => preferences.text.options.title,
    rows: () => [...sharedRows(context), ...games.flatMap(gameRows)],
  });
}

interface SettingChoices<Value> {
  readonly label: string;
  readonly note: string;
  readonly values: readonly Value[];
  name(value: Value): string;
}

/** A row that goes round the values of a setting. */
export function settingRow<Value>(
  context: AppContext,
  setting: string,
  choices: SettingChoices<Value>,
): Control {
  const current = context.preferences.settings[setting] as Value;
  return choice({ ...choices, current, set: (value) => change(context, { [setting]: value }) });
}

export function switchRow(
  context: AppContext,
  setting: string,
  words: { label: string; note: string },
): Control {
  const { on, off } = context.preferences.text.options;
  return settingRow(context, setting, { ...words, values: [true, false], name: (isOn) => (isOn ? on : off) });
}

function sharedRows(context: AppContext): Row[] {
  const { preferences } = context;
  const text = preferences.text.options;
  return [
    settingRow(context, 'language', {
      ...text.language,
      values: LANGUAGE_CHOICES,
      name: (language) => text.languages[language],
    }),
    settingRow(context, 'theme', {
      label: text.theme.label,
      note: preferences.capabilities.colours < 256 ? text.fewColours : text.theme.note,
      values: THEME_NAMES,
      name: (theme) => text.themes[theme],
    }),
    preferences.theme.palette ? line(paintSwatch) : GAP,
    settingRow(context, 'graphics', {
      label: text.graphics.label,
      note: text.graphics.note(text.rungs[rungOf(preferences.capabilities)]),
      values: GRAPHICS_CHOICES,
      name: (rung) => text.rungs[rung],
    }),
    switchRow(context, 'animation', text.animation),
    switchRow(context, 'mouse', text.mouse),
    settingRow(context, 'keyPreset', {
      ...text.keyPreset,
      values: KEY_PRESETS,
      name: (preset) => text.presets[preset],
    }),
    button(text.keys.label, () => context.open(keyBindingsDialog(context)), {
      note: text.keys.note,
      value: '›',
    }),
  ];
}

function gameRows({ context, game, ui }: SceneParts): Row[] {
  return ui.optionRows
    ? [GAP, heading(game.text[context.preferences.language].title), ...ui.optionRows()]
    : [];
}

function change(context: AppContext, settings: Partial<Settings>): void {
  const { preferences } = context;
  preferences.change(settings);
  const [mistake] = settings.keyPreset ? preferences.keymap.mistakes : [];
  if (mistake) context.say(explainKeyMistake(preferences, mistake), 'warn');
}

function paintSwatch(canvas: Canvas): void {
  const left = canvas.width - 3 * SWATCH_HUES.length + 1;
  for (const [index, hue] of SWATCH_HUES.entries()) {
    drawMeter(canvas, {
      area: { x: left + 3 * index, y: 0, width: 2, height: 1 },
      share: 1,
      colour: canvas.theme.colourOf(hue),
    });
  }
}
