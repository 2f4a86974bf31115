import type { NewGame } from '../../controller/current-game.js';
import { lastChoices } from '../../controller/current-game.js';
import { dealDaily, utcDate } from '../../controller/daily.js';
import type { GameController } from '../../controller/game-controller.js';
import { ReplayController } from '../../controller/replay-controller.js';
import { Match, startMatch } from '../../engine/match.js';
import { newSeed } from '../../engine/random.js';
import type { Result } from '../../engine/result.js';
import { ok } from '../../engine/result.js';
import type { RuleBook } from '../../engine/rule-book.js';
import { explain } from '../../i18n/problems.js';
import type { SavedGame } from '../../storage/autosave.js';
import type { DailyStreak } from '../../storage/summary.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { button, GAP, type Row } from '../controls/rows.js';
import { MenuDialog } from '../dialogs/menu-dialog.js';
import { SavesList } from '../dialogs/saves.js';
import type { SetupForm } from '../game-ui.js';
import { type Hint, hint, keysFor } from '../keys/hints.js';
import type { SceneParts } from './scene.js';
import { PANEL_WIDTH, Scene } from './scene.js';

export interface SetupActions {
  start(wanted: NewGame): void;
  resume(saved: SavedGame): void;
  /** Present if there is a game to go back to. */
  readonly back: (() => void) | undefined;
}

/** Asks what to play, beside a preview of the board. */
export class SetupScene extends Scene {
  readonly #actions: SetupActions;
  readonly #form: SetupForm;
  readonly #saves: SavesList;
  readonly #panel: MenuDialog;
  #daily: (DailyStreak & { readonly today: string }) | undefined;
  #isDealingDaily = false;

  constructor(parts: SceneParts, actions: SetupActions) {
    const { context, game, ui } = parts;
    const last = lastChoices(game, context.store);
    super(parts, previewOf(game, last));
    this.#actions = actions;
    this.#form = ui.createSetup?.(last) ?? { rows: () => [], options: () => ok(last) };
    this.#saves = new SavesList(context, game, (saved) => actions.resume(saved));
    this.#panel = new MenuDialog(context, {
      width: PANEL_WIDTH,
      noteRows: 4,
      title: () => game.text[context.preferences.language].title,
      rows: () => this.#rows(),
      submit: () => this.#startChosen(),
    });
  }

  override get panel(): MenuDialog {
    return this.#panel;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (this.panel.handle(event)) return true;
    const isClose =
      event.type === 'key' && this.parts.context.preferences.keymap.actionIn('menu', event.name) === 'close';
    if (isClose) this.#actions.back?.();
    return isClose && this.#actions.back !== undefined;
  }

  /** A key, a click or a paste may have changed the form. */
  override attend(isInView: boolean): void {
    this.#isDealingDaily &&= isInView;
    const options = this.#form.options();
    if (options.ok && JSON.stringify(options.value) !== JSON.stringify(this.controller.match.options))
      this.changeBoard(previewOf(this.parts.game, options.value));
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const isOnButton = this.panel.menu.selected?.kind === 'button';
    return [
      hint(preferences, isOnButton ? hints.choose : hints.start, 'menu.choose'),
      hint(preferences, hints.select, 'menu.up', 'menu.down'),
      hint(preferences, hints.change, 'menu.left', 'menu.right'),
      ...(this.#actions.back ? [hint(preferences, hints.back, 'menu.close')] : []),
      hint(preferences, hints.options, 'app.options'),
      hint(preferences, hints.records, 'app.records'),
    ];
  }

  #rows(): Row[] {
    const { context, game } = this.parts;
    const { preferences } = context;
    const { setup } = preferences.text.app;
    const choices = this.#form.rows();
    const dailyNote = (): string => this.#describeDaily();
    const daily = {
      ...button(setup.daily, () => this.#startDaily()),
      // A getter, so that the records are read only once this row is selected.
      get note(): string {
        return dailyNote();
      },
    };
    return [
      ...(choices.length > 0 ? [...choices, GAP] : []),
      button(setup.start, () => this.#startChosen(), { value: keysFor(preferences, 'menu.choose') }),
      ...(game.daily ? [daily] : []),
      ...this.#saves.setupRows(),
    ];
  }

  #describeDaily(): string {
    const { context, game } = this.parts;
    if (!this.#daily) {
      const today = utcDate(new Date());
      this.#daily = { ...context.store.records.daily(game.rules.name, today), today };
    }
    const { today, streak, doneToday } = this.#daily;
    const { setup, streak: describeStreak } = context.preferences.text.app;
    if (this.#isDealingDaily) return setup.dealing;
    return [setup.dailyNote(today), doneToday && setup.doneToday, streak > 0 && describeStreak(streak)]
      .filter(Boolean)
      .join('\n');
  }

  #startChosen(): void {
    this.#start(this.#form.options(), newSeed(Math.random));
  }

  #start(options: Result<unknown>, seed: string, daily?: string): void {
    const { context, game } = this.parts;
    const started = options.ok ? startMatch(game.rules, options.value, seed) : options;
    if (started.ok) this.#actions.start({ match: started.value, daily });
    else context.say(explain(started.problem, context.preferences), 'bad');
  }

  #startDaily(): void {
    const { context, game } = this.parts;
    const date = utcDate(new Date());
    const ifStillWanted = (react: () => void): void =>
      context.update(() => {
        if (this.#isDealingDaily) react();
        this.#isDealingDaily = false;
      });
    this.#isDealingDaily = true;
    dealDaily(game, date, context.solver.client).then(
      ({ options, seed }) => ifStillWanted(() => this.#start({ ok: true, value: options }, seed, date)),
      () => ifStillWanted(() => context.say(context.preferences.text.app.solverDown, 'warn')),
    );
  }
}

function previewOf({ rules }: RuleBook, options: unknown): GameController {
  return new ReplayController(new Match(rules, options, 'preview'), 'preview');
}
