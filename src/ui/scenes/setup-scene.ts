import { dealDaily, utcDate } from '../../controller/daily.js';
import { GAMES } from '../../engine/games.js';
import { Match, startMatch } from '../../engine/match.js';
import { newSeed } from '../../engine/random.js';
import { type Result, unwrap } from '../../engine/result.js';
import { explain } from '../../i18n/explain.js';
import { formatLocalTime, formatTicks } from '../../i18n/numbers.js';
import type { SavedGame } from '../../storage/store.js';
import type { DailyStreak } from '../../storage/streak.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { button, type Control, GAP, heading, type Row } from '../controls/rows.js';
import { MenuDialog } from '../dialogs/menu-dialog.js';
import { type Hint, hint, keysFor } from '../keys/hints.js';
import type { GameView, SetupForm } from './game-screen.js';
import { type NewGame, PANEL_WIDTH, type Scene, type SceneParts } from './scene.js';

export interface SetupActions {
  start(deal: NewGame): void;
  resume(saved: SavedGame): void;
  /** Present if there is a game to go back to. */
  readonly back: (() => void) | undefined;
}

const SAVES_OFFERED = 9;

/** Asks what to play, beside a preview of the board. */
export class SetupScene implements Scene {
  readonly panel: MenuDialog;
  readonly #parts: SceneParts;
  readonly #actions: SetupActions;
  readonly #form: SetupForm;
  readonly #saves: SavedGame[];
  #preview: { key: string; view: GameView };
  #daily: (DailyStreak & { readonly today: string }) | undefined;
  #isDealingDaily = false;

  constructor(parts: SceneParts, actions: SetupActions) {
    const { context, name, game } = parts;
    const { rules } = GAMES[name];
    this.#parts = parts;
    this.#actions = actions;
    const remembered = rules.parseOptions(context.store.memory.get(name, 'setup'));
    const last = remembered.ok ? remembered.value : unwrap(rules.parseOptions({}));
    this.#form = game.createSetup(last);
    this.#preview = this.#previewOf(last);
    this.#saves = context.store.saves.list(name).slice(0, SAVES_OFFERED);
    this.panel = new MenuDialog(context, {
      width: PANEL_WIDTH,
      noteRows: 4,
      title: () => context.preferences.text.names.games[name],
      rows: () => this.#rows(),
      submit: () => this.#startChosen(),
    });
  }

  get view(): GameView {
    return this.#preview.view;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (this.panel.handle(event)) return true;
    const isClose =
      event.type === 'key' && this.#parts.context.preferences.keymap.actionIn('menu', event.name) === 'close';
    if (isClose) this.#actions.back?.();
    return isClose && this.#actions.back !== undefined;
  }

  pass(): boolean {
    return false;
  }

  ticksUntilDue(): number {
    return Number.POSITIVE_INFINITY;
  }

  settle(isInView: boolean): void {
    this.#isDealingDaily &&= isInView;
    const options = this.#form.options();
    if (options.ok && JSON.stringify(options.value) !== this.#preview.key)
      this.#preview = this.#previewOf(options.value);
  }

  hints(): Hint[] {
    const { preferences } = this.#parts.context;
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

  #previewOf(options: unknown): { key: string; view: GameView } {
    const { name, game } = this.#parts;
    const match = new Match(GAMES[name].rules, options, 'preview');
    return { key: JSON.stringify(options), view: game.createView({ role: 'preview', match }) };
  }

  #rows(): Row[] {
    const { preferences } = this.#parts.context;
    const { setup } = preferences.text.app;

    const dailyNote = (): string => this.#describeDaily();
    return [
      ...this.#form.rows(),
      GAP,
      button(setup.start, () => this.#startChosen(), { value: keysFor(preferences, 'menu.choose') }),
      {
        ...button(setup.daily, () => this.#startDaily()),
        // A getter, so that the records are read only once this row is selected.
        get note(): string {
          return dailyNote();
        },
      },
      ...(this.#saves.length > 0 ? [GAP, heading(setup.resume)] : []),
      ...this.#saves.map((saved) => this.#savedRow(saved)),
    ];
  }

  #savedRow(saved: SavedGame): Control {
    const { context, name } = this.#parts;
    const { app, names } = context.preferences.text;
    const { rules, standings } = GAMES[name];
    const options = rules.parseOptions(saved.recording.options);
    const category = options.ok ? names.categories[name](standings.category(options.value)) : '';
    const { ticks, daily, startedAt } = saved.recording;
    const note = app.setup.resumeNote(category, startedAt ? formatLocalTime(startedAt) : '');
    return button(daily ? app.setup.daily : category, () => this.#actions.resume(saved), {
      value: formatTicks(ticks),
      note,
    });
  }

  #describeDaily(): string {
    const { context, name } = this.#parts;
    if (!this.#daily) {
      const today = utcDate(new Date());
      this.#daily = { ...context.store.records.daily(name, today), today };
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
    const { context, name } = this.#parts;
    const started = options.ok ? startMatch(GAMES[name].rules, options.value, seed) : options;
    if (started.ok) this.#actions.start({ match: started.value, daily });
    else context.say(explain(started.problem, context.preferences.language), 'bad');
  }

  #startDaily(): void {
    const { context, name } = this.#parts;
    const date = utcDate(new Date());
    const ifStillWanted = (react: () => void): void =>
      context.update(() => {
        if (this.#isDealingDaily) react();
        this.#isDealingDaily = false;
      });
    this.#isDealingDaily = true;
    dealDaily(name, date, context.solver).then(
      ({ options, seed }) => ifStillWanted(() => this.#start({ ok: true, value: options }, seed, date)),
      () => ifStillWanted(() => context.say(context.preferences.text.app.solverDown, 'warn')),
    );
  }
}
