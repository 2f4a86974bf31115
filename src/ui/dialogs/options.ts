import { LANGUAGES } from '../../i18n/language.js';
import { KEY_PRESETS, SETTING_RANGES, type Settings, THEME_NAMES } from '../../storage/settings.js';
import type { AppContext } from '../context.js';
import { button, type Control, choice, GAP, heading, line, type Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import { explainKeyMistake } from '../keys/mistakes.js';
import { range } from '../numbers.js';
import type { Dialog } from './dialog.js';
import { keyBindingsDialog } from './key-bindings.js';
import { MenuDialog } from './menu-dialog.js';

/** Whole frames, as players count them, in milliseconds. */
const frames = (count: number): number => Math.round((count * 1000) / 60);

const STOPS = {
  das: range(1, 20).map(frames),
  arr: [0, 8, ...range(1, 6).map(frames)],
  softDrop: [2, 5, 10, 20, 30, 40],
  previews: range(SETTING_RANGES.previews.min, SETTING_RANGES.previews.max),
};

const SWATCH_HUES = ['cyan', 'blue', 'orange', 'yellow', 'green', 'purple', 'red'] as const;

/** Every change takes effect at once, so the app behind is the preview. */
export function optionsDialog(context: AppContext): Dialog {
  const { preferences } = context;
  return new MenuDialog(context, {
    width: 52,
    noteRows: 2,
    title: () => preferences.text.options.title,
    rows: () => optionRows(context),
  });
}

function optionRows(context: AppContext): Row[] {
  const { preferences } = context;
  const { settings, capabilities } = preferences;
  const text = preferences.text.options;
  const setting = <Name extends Exclude<keyof Settings, 'keys'>>(
    name: Name,
    values: readonly Settings[Name][],
    describe: (value: Settings[Name]) => string,
  ): Control =>
    choice({
      ...text[name],
      values,
      current: settings[name],
      name: describe,
      set: (value) => change(context, { [name]: value }),
    });
  const toggle = (name: 'animation' | 'mouse' | 'ghost'): Control =>
    setting(name, [true, false], (isOn) => (isOn ? text.on : text.off));
  // A value from the settings file may lie between the stops.
  const stops = (name: keyof typeof STOPS): number[] =>
    [...new Set([...STOPS[name], settings[name]])].sort((a, b) => a - b);
  const handling = (row: Control): Control =>
    context.hasKeyRelease ? row : { ...row, note: text.needsKeyRelease };
  const theme = setting('theme', THEME_NAMES, (name) => text.themes[name]);
  return [
    setting('language', ['auto', ...LANGUAGES], (language) => text.languages[language]),
    capabilities.colours < 256 ? { ...theme, note: text.fewColours } : theme,
    preferences.theme.palette ? line(paintSwatch) : GAP,
    toggle('animation'),
    toggle('mouse'),
    setting('keyPreset', KEY_PRESETS, (preset) => text.presets[preset]),
    button(text.keys.label, () => context.open(keyBindingsDialog(context)), {
      note: text.keys.note,
      value: '›',
    }),
    GAP,
    heading(preferences.text.names.games.tetris),
    handling(setting('das', stops('das'), text.milliseconds)),
    handling(setting('arr', stops('arr'), (arr) => (arr === 0 ? text.instant : text.milliseconds(arr)))),
    handling(
      setting('softDrop', [...stops('softDrop').filter(Boolean), 0], (factor) =>
        factor === 0 ? text.instant : `${factor}×`,
      ),
    ),
    toggle('ghost'),
    setting('previews', stops('previews'), String),
  ];
}

function change(context: AppContext, settings: Partial<Settings>): void {
  const { preferences } = context;
  preferences.change(settings);
  const [mistake] = settings.keyPreset ? preferences.keymap.mistakes : [];
  if (mistake) context.say(explainKeyMistake(preferences, mistake), 'warn');
}

function paintSwatch(canvas: Canvas): void {
  const left = canvas.width - 3 * SWATCH_HUES.length + 1;
  for (const [index, hue] of SWATCH_HUES.entries())
    canvas.text(left + 3 * index, 0, '▀▀', canvas.theme.ink(hue));
}
