import type { Recording } from '../../engine/recording.js';
import type { Category, RuleBook } from '../../engine/rule-book.js';
import { rulesFor } from '../../engine/rule-book.js';
import type { NamedGame } from '../../i18n/game-text.js';
import { formatLocalTime, formatNumber, formatTicks } from '../../i18n/numbers.js';
import type { SavedGame } from '../../storage/autosave.js';
import type { AppContext } from '../context.js';
import { button, type Control, GAP, heading, type Row } from '../controls/rows.js';
import { hint, labelOfKey } from '../keys/hints.js';
import { confirm } from './confirm.js';
import { MenuDialog } from './menu-dialog.js';

const SAVES_OFFERED = 3;

/** A Mac's only such key sends Backspace. */
const DELETE_KEYS = ['delete', 'backspace'] as const;

/** One game's unfinished matches: the latest as rows for its set-up, and all of them in a dialog. */
export class SavesList {
  readonly #context: AppContext;
  readonly #game: NamedGame;
  readonly #resume: (saved: SavedGame) => void;
  #saves: { readonly saved: SavedGame; readonly category: Category | undefined }[] = [];

  constructor(context: AppContext, game: NamedGame, resume: (saved: SavedGame) => void) {
    this.#context = context;
    this.#game = game;
    this.#resume = resume;
    this.#read();
  }

  /** None if there are no saves. */
  setupRows(): Row[] {
    const { text, language } = this.#context.preferences;
    const { setup, saves } = text.app;
    if (this.#saves.length === 0) return [];
    const latest = this.#saves.slice(0, SAVES_OFFERED).map(({ saved, category }) => {
      const name = this.#nameOf(category);
      const { daily, ticks } = saved.recording;
      return button(daily ? saves.daily(daily) : name, () => this.#resume(saved), {
        value: formatTicks(ticks),
        note: setup.resumeNote(name, startOf(saved.recording)),
      });
    });
    const value = formatNumber(this.#saves.length, language);
    const all = button(saves.all, () => this.#openDialog(), { value, note: saves.allNote });
    return [GAP, heading(setup.resume), ...latest, all];
  }

  #read(): void {
    this.#saves = this.#context.store.saves
      .list(this.#game.rules.name)
      .map((saved) => ({ saved, category: categoryOf(saved.recording, this.#game) }));
  }

  #nameOf(category: Category | undefined): string {
    return category ? this.#game.text[this.#context.preferences.language].category(category) : '';
  }

  #openDialog(): void {
    const context = this.#context;
    const { preferences } = context;
    const { saves, hints } = preferences.text.app;
    // Made once for each reading, since a menu asks for its rows at every key and there may be thousands.
    let rows: Control[] = [];
    const refresh = (): void => {
      this.#read();
      rows = this.#saves.map(({ saved, category }) => {
        const { daily, ticks } = saved.recording;
        const resume = (): void => {
          context.close(dialog);
          this.#resume(saved);
        };
        const label = `${startOf(saved.recording)}  ${daily ? saves.daily(daily) : this.#nameOf(category)}`;
        return button(label.trim(), resume, { value: formatTicks(ticks) });
      });
      if (rows.length === 0) context.close(dialog);
    };
    const askToDelete = (index: number): void => {
      const { saved } = this.#saves[index] as { saved: SavedGame };
      confirm(context, saves.confirm(rows[index]?.label ?? ''), () => {
        if (!context.store.saves.remove(saved)) context.say(saves.notDeleted, 'bad');
        refresh();
      });
    };
    const dialog: MenuDialog = new MenuDialog(context, {
      width: 66,
      title: () => `${saves.all} (${formatNumber(rows.length, preferences.language)})`,
      rows: () => rows,
      intercept({ name, phase }) {
        const isDelete =
          DELETE_KEYS.some((key) => key === name) && !preferences.keymap.actionIn('menu', name);
        if (isDelete && phase === 'press') askToDelete(dialog.menu.selectedIndex);
        return isDelete;
      },
      hints: () => [
        hint(preferences, hints.select, 'menu.up', 'menu.down'),
        hint(preferences, saves.resume, 'menu.choose'),
        { keys: labelOfKey(preferences, DELETE_KEYS[0]), label: saves.delete, key: DELETE_KEYS[0] },
        hint(preferences, hints.close, 'menu.close'),
      ],
    });
    context.open(dialog);
    refresh();
  }
}

function startOf({ startedAt }: Recording): string {
  return startedAt ? formatLocalTime(startedAt) : '';
}

function categoryOf(recording: Recording, game: RuleBook): Category | undefined {
  const revision = rulesFor([game], recording.game, recording.revision);
  if (!revision.ok) return undefined;
  const options = revision.value.rules.parseOptions(recording.options);
  return options.ok ? revision.value.standings.category(options.value) : undefined;
}
