import { GRAPHICS_CHOICES, KEY_PRESETS, LANGUAGE_CHOICES, THEME_NAMES } from '../../storage/settings.js';
import { rungOf } from '../../terminal/capabilities.js';
import type { AppContext } from '../context.js';
import type { Row } from '../controls/rows.js';
import { button, GAP, heading, line } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import { drawMeter } from '../figures/graphs.js';
import { keyboardText } from '../keys/text.js';
import type { SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { keyBindingsDialog } from './key-bindings.js';
import { MenuDialog } from './menu-dialog.js';
import { NumberEntry, numberRow, settingRow, switchRow } from './setting-rows.js';

const SWATCH_HUES = ['cyan', 'blue', 'orange', 'yellow', 'green', 'purple', 'red'] as const;

const COUNTDOWNS = [0, 600, 1200, 2000, 3000];

/** Every change takes effect at once, so the app behind is the preview. */
export function optionsDialog(context: AppContext, games: readonly SceneParts[]): Dialog {
  const entry = new NumberEntry(context);
  const dialog: MenuDialog = new MenuDialog(context, {
    width: 52,
    noteRows: 2,
    title: () => context.preferences.text.options.title,
    rows: () => [...sharedRows(context), ...games.flatMap(gameRows)].map((row) => entry.shown(row)),
    intercept: (event) => entry.handle(event, dialog.menu.selected),
  });
  return dialog;
}

function gameRows({ context, game, ui }: SceneParts): Row[] {
  return ui.optionRows
    ? [GAP, heading(game.text[context.preferences.language].title), ...ui.optionRows()]
    : [];
}

function sharedRows(context: AppContext): Row[] {
  const { preferences } = context;
  const text = preferences.text.options;
  const { countdown } = keyboardText(preferences);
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
    numberRow(context, 'countdown', {
      label: countdown.label,
      note: countdown.note,
      values: COUNTDOWNS,
      name: (milliseconds) => (milliseconds === 0 ? countdown.none : `${milliseconds} ms`),
    }),
  ];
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
