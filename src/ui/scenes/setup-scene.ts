import type { NewGame } from '../../controller/current-game.js';
import { lastChoices, raceAgainst } from '../../controller/current-game.js';
import { dealDaily, utcDate } from '../../controller/daily.js';
import { previewOf } from '../../controller/replay-controller.js';
import { startMatch } from '../../engine/match.js';
import { newSeed } from '../../engine/random.js';
import type { Result } from '../../engine/result.js';
import { ok } from '../../engine/result.js';
import { explain } from '../../i18n/problems.js';
import type { SavedGame } from '../../storage/autosave.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Subject } from '../analysis/analysis-scene.js';
import { Menu } from '../controls/menu.js';
import { button, GAP, inColumns, type Row } from '../controls/rows.js';
import { SavesList } from '../dialogs/saves.js';
import type { Canvas } from '../draw/canvas.js';
import type { SetupForm } from '../game-ui.js';
import { type Hint, hint } from '../keys/hints.js';
import { raceBestRows } from './race-button.js';
import type { SceneParts } from './scene.js';
import { Scene } from './scene.js';
import { paintTitle } from './title.js';

export interface SetupActions {
  start(wanted: NewGame): void;
  resume(saved: SavedGame): void;
  /** Opens the list, or else the lesson with this id. */
  learn(id?: string): void;
  analyse(subject: Subject): void;
  edit(): void;
  playFriend(options: unknown): void;
  /** Present if there is a game to go back to. */
  readonly back: (() => void) | undefined;
}

/** A game's title screen. It asks what to play, beside the very game that will be dealt. */
export class SetupScene extends Scene {
  readonly #actions: SetupActions;
  readonly #form: SetupForm;
  readonly #saves: SavesList;
  readonly #menu: Menu;
  /** The date of the daily game that is awaited. */
  #dealing: string | undefined;

  constructor(parts: SceneParts, actions: SetupActions) {
    const { context, game, ui } = parts;
    const last = lastChoices(game, context.store);
    super(parts, previewOf(game.rules, last, newSeed(Math.random)));
    this.#actions = actions;
    this.#form = ui.createSetup?.(last) ?? { rows: () => [], options: () => ok(last) };
    this.#saves = new SavesList(context, game, (saved) => actions.resume(saved));
    this.#menu = new Menu(
      context,
      () => this.#rows(),
      () => this.#startChosen(),
    );
  }

  override get menu(): Menu {
    return this.#menu;
  }

  override paint(canvas: Canvas): void {
    const { context, game } = this.parts;
    paintTitle(canvas, {
      title: game.text[context.preferences.language].title,
      menu: this.#menu,
      view: this.view,
    });
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (this.#menu.handle(event)) return true;
    if (event.type === 'paste' && this.parts.game.analyst) {
      this.#analyse(event.text);
      return true;
    }
    const isClose =
      event.type === 'key' && this.parts.context.preferences.keymap.actionIn('menu', event.name) === 'close';
    if (isClose) this.#actions.back?.();
    return isClose && this.#actions.back !== undefined;
  }

  /** A key, a click or a paste may have changed the form. */
  override attend(isInView: boolean): void {
    if (!isInView) this.#dealing = undefined;
    const options = this.#form.options();
    if (options.ok && JSON.stringify(options.value) !== JSON.stringify(this.controller.match.options))
      this.changeBoard(previewOf(this.parts.game.rules, options.value, this.#seed));
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const kind = this.#menu.selected?.kind;
    return [
      hint(preferences, kind === 'button' ? hints.choose : hints.start, 'menu.choose'),
      hint(preferences, hints.select, 'menu.up', 'menu.down'),
      ...(kind === 'list' ? [hint(preferences, hints.adjust, 'menu.right')] : []),
      ...(kind === 'choice' ? [hint(preferences, hints.change, 'menu.left', 'menu.right')] : []),
      ...(this.#actions.back ? [hint(preferences, hints.back, 'menu.close')] : []),
      ...(this.parts.game.course ? [hint(preferences, hints.learn, 'game.learn')] : []),
      hint(preferences, hints.options, 'app.options'),
      hint(preferences, hints.records, 'app.records'),
    ];
  }

  get #seed(): string {
    return this.controller.match.seed;
  }

  #rows(): Row[] {
    const { context, game } = this.parts;
    const { preferences } = context;
    const { setup } = preferences.text.app;
    const choices = this.#form.rows();
    const editor = this.parts.ui.editor?.words();
    const featured = this.parts.ui.featuredLesson?.();
    const past = button(setup.pastDailies, () => this.#choosePastDaily(), {
      note: this.#dealing ? setup.dealing : setup.pastNote,
    });
    const playFriend = (): void => this.#actions.playFriend(this.controller.match.options);
    const dailyNote = (): string => this.#describeDaily();
    const daily = {
      ...button(setup.daily, () => this.#startDaily(utcDate(new Date()))),
      // A getter, so that the records are read only once this row is selected.
      get note(): string {
        return dailyNote();
      },
    };
    return [
      ...(choices.length > 0 ? [...choices, GAP] : []),
      ...inColumns([
        button(setup.start, () => this.#startChosen()),
        ...raceBestRows(this.parts, this.controller.match, (rival) =>
          this.#actions.start(raceAgainst(rival)),
        ),
        ...(game.course ? [button(setup.learn, () => this.#actions.learn(), { note: setup.learnNote })] : []),
        ...(game.friendly ? [button(setup.friend, playFriend, { note: setup.friendNote })] : []),
        ...(featured
          ? [button(featured.label, () => this.#actions.learn(featured.id), { note: featured.note })]
          : []),
        ...(game.analyst
          ? [button(setup.analysis, () => this.#analyse(), { note: setup.analysisNote })]
          : []),
        ...(editor ? [button(editor.label, this.#actions.edit, { note: editor.note })] : []),
        ...(game.daily ? [daily, past] : []),
      ]),
      ...this.#saves.setupRows(),
    ];
  }

  #describeDaily(): string {
    const { context, game } = this.parts;
    const today = utcDate(new Date());
    const { streak, doneToday } = context.store.records.daily(game.rules.name, today);
    const { setup, streak: describeStreak } = context.preferences.text.app;
    if (this.#dealing) return setup.dealing;
    return [setup.dailyNote(today), doneToday && setup.doneToday, streak > 0 && describeStreak(streak)]
      .filter(Boolean)
      .join('\n');
  }

  #startChosen(): void {
    this.#start(this.#form.options(), this.#seed);
  }

  #start(options: Result<unknown>, seed: string, daily?: string): void {
    const { context, game } = this.parts;
    const started = options.ok ? startMatch(game.rules, options.value, seed) : options;
    if (started.ok) this.#actions.start({ match: started.value, daily });
    else context.say(explain(started.problem, context.preferences), 'bad');
  }

  #analyse(pasted?: string): void {
    this.#actions.analyse({ options: this.controller.match.options, pasted });
  }

  #choosePastDaily(): void {
    const { context } = this.parts;
    context.load(import('../dialogs/past-dailies.js'), ({ askForPastDate }) =>
      askForPastDate(context, (date) => this.#startDaily(date)),
    );
  }

  #startDaily(date: string): void {
    const { context, game } = this.parts;
    const ifStillWanted = (react: () => void): void =>
      context.update(() => {
        if (this.#dealing !== date) return;
        this.#dealing = undefined;
        react();
      });
    this.#dealing = date;
    dealDaily(game, date, context.solver.client).then(
      ({ options, seed }) => ifStillWanted(() => this.#start(ok(options), seed, date)),
      () => ifStillWanted(() => context.say(context.preferences.text.app.solverDown, 'warn')),
    );
  }
}
