import { GRAPHICS_CHOICES, KEY_PRESETS, LANGUAGE_CHOICES, THEME_NAMES } from '../../storage/settings.js';
import { rungOf } from '../../terminal/capabilities.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import type { Menu } from '../controls/menu.js';
import type { Row } from '../controls/rows.js';
import { button, GAP, heading, line } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import { drawMeter } from '../figures/graphs.js';
import type { Trial } from '../game-ui.js';
import { type Hint, hint } from '../keys/hints.js';
import { MODIFIERS } from '../keys/key-names.js';
import { keyboardText } from '../keys/text.js';
import type { SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { keyBindingsDialog } from './key-bindings.js';
import { MenuDialog } from './menu-dialog.js';
import { isNumberRow, NumberEntry, numberRow, settingRow, switchRow } from './setting-rows.js';

const SWATCH_HUES = ['cyan', 'blue', 'orange', 'yellow', 'green', 'purple', 'red'] as const;

const COUNTDOWNS = [0, 600, 1200, 2000, 3000];
const MENU_WIDTH = 52;
/** Beside a trial, the menu can do with this. */
const NARROW_MENU_WIDTH = 44;

export function optionsDialog(context: AppContext, games: readonly SceneParts[]): Dialog {
  return new OptionsDialog(context, games);
}

interface GameTrial {
  readonly game: string;
  readonly trial: Trial;
}

/** Every change takes effect at once, so the app behind is the preview, and so is a game's trial beside the menu. */
class OptionsDialog implements Dialog {
  readonly #context: AppContext;
  readonly #list: MenuDialog;
  readonly #entry: NumberEntry;
  readonly #trials: readonly GameTrial[];
  #shown: GameTrial | undefined;
  /** The trial on show, while it has the keys. */
  #played: GameTrial | undefined;
  #isTrialBeside = false;

  constructor(context: AppContext, games: readonly SceneParts[]) {
    this.#context = context;
    this.#entry = new NumberEntry(context);
    this.#trials = games.flatMap(({ game, ui }) =>
      ui.createTrial ? [{ game: game.rules.name, trial: ui.createTrial() }] : [],
    );
    this.#shown = this.#trials[0];
    this.#list = new MenuDialog(context, {
      width: MENU_WIDTH,
      noteRows: 2,
      title: () => context.preferences.text.options.title,
      rows: () =>
        [...sharedRows(context), ...games.flatMap((parts) => this.#gameRows(parts))].map((row) =>
          this.#entry.shown(row),
        ),
    });
  }

  get menu(): Menu {
    return this.#list.menu;
  }

  get playedGame(): string | undefined {
    return this.#played?.game;
  }

  title(): string {
    return this.#list.title();
  }

  size(room: Size): Size {
    const beside = this.#shown ? this.#shown.trial.size.width + 2 : 0;
    this.#isTrialBeside = room.width >= NARROW_MENU_WIDTH + beside;
    const extra = this.#isTrialBeside ? beside : 0;
    const { width, height } = this.#list.size({ ...room, width: room.width - extra });
    return { width: width + extra, height };
  }

  /** In a narrow window a trial takes the menu's place while it is played. */
  paint(canvas: Canvas): void {
    const shown = this.#isTrialBeside ? this.#shown : this.#played;
    const x = shown && this.#isTrialBeside ? canvas.width - shown.trial.size.width - 2 : 0;
    if (x > 0 || !shown) {
      const list = canvas.region({ ...canvas.whole, width: x || canvas.width });
      this.#list.paint(list);
      if (this.#played) list.onMouse(list.whole, { press: () => this.#play(undefined) });
    }
    if (shown) this.#paintTrial(canvas.region({ ...canvas.whole, x }), shown);
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (this.#played) {
      if (event.type === 'key') this.#pressInTrial(this.#played, event);
      return true;
    }
    // Some keyboards need Shift for a digit.
    if (event.type === 'key' && MODIFIERS.includes(event.name)) return true;
    return this.#entry.handle(event, this.menu.selected) || this.#list.handle(event);
  }

  release(event: KeyEvent): void {
    this.#played?.trial.release(event);
  }

  tick(ticks: number): boolean {
    return this.#played?.trial.tick(ticks) ?? false;
  }

  ticksUntilDue(): number {
    return this.#played?.trial.ticksUntilDue() ?? Number.POSITIVE_INFINITY;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    if (this.#played)
      return [
        hint(preferences, preferences.text.app.hints.back, 'menu.close'),
        ...this.#played.trial.hints(),
      ];
    const hints = this.#list.hints();
    const typing = { keys: '0-9', label: keyboardText(preferences).typeNumber };
    return isNumberRow(this.menu.selected) ? [...hints.slice(0, -1), typing, ...hints.slice(-1)] : hints;
  }

  #gameRows({ game, ui }: SceneParts): Row[] {
    if (!ui.optionRows) return [];
    const rows = [GAP, heading(game.text[this.#context.preferences.language].title), ...ui.optionRows()];
    const own = this.#trials.find((trial) => trial.game === game.rules.name);
    if (!own) return rows;
    const { label, note } = own.trial.words();
    return [...rows, button(label, () => this.#play(own), { note, value: '›' })];
  }

  #pressInTrial({ game, trial }: GameTrial, event: KeyEvent): void {
    const { keymap } = this.#context.preferences;
    const action = keymap.actionIn(game, event.name) ? undefined : keymap.actionIn('menu', event.name);
    if (event.name !== 'escape' && action !== 'choose') trial.press(event);
    else if (event.phase === 'press') this.#play(undefined);
  }

  #play(played: GameTrial | undefined): void {
    this.#played?.trial.attend(false);
    this.#played = played;
    this.#shown = played ?? this.#shown;
    played?.trial.attend(true);
  }

  #paintTrial(canvas: Canvas, shown: GameTrial): void {
    const { theme } = canvas;
    const { trial } = shown;
    const { label } = trial.words();
    const y = Math.max(0, (canvas.height - trial.size.height - 2) >> 1);
    canvas.centred(y, this.#played ? `► ${label}` : label, this.#played ? theme.accent : theme.dim);
    const board = canvas.region({ ...trial.size, x: (canvas.width - trial.size.width) >> 1, y: y + 2 });
    trial.paint(board.above());
    board.onMouse(board.whole, { press: () => this.#play(shown) });
  }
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
