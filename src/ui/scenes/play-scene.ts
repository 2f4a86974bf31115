import type { LiveController } from '../../controller/live-controller.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Animation } from '../animator.js';
import type { Dialog } from '../dialogs/dialog.js';
import type { Summary } from '../game-ui.js';
import type { Hint } from '../keys/hints.js';
import { hint } from '../keys/hints.js';
import type { ActionIn } from '../keys/key-table.js';
import type { ResultActions } from './result-panel.js';
import { DismissGuard, resultPanel } from './result-panel.js';
import type { SceneParts } from './scene.js';
import { Scene } from './scene.js';

/** Lets the last move land before the board makes room for the result. */
const RESULT_DELAY_TICKS = 30;

interface Finish {
  readonly panel: Dialog;
  readonly guard: DismissGuard;
  readonly delay: Animation;
}

/** A game being played, and then its result. */
export class PlayScene extends Scene<LiveController> {
  readonly #actions: ResultActions;
  #finish: Finish | undefined;

  constructor(parts: SceneParts, controller: LiveController, actions: ResultActions) {
    super(parts, controller);
    this.#actions = actions;
    this.#finish = this.#finishOf(controller);
    controller.onChange(({ kind }) => {
      // Undo can bring a finished game back.
      if (kind === 'finish' || kind === 'undo') this.#finish = this.#finishOf(controller);
    });
  }

  override get panel(): Dialog | undefined {
    return this.#finish?.delay.isOver ? this.#finish.panel : undefined;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { context } = this.parts;
    const { keymap } = context.preferences;
    const command = keymap.actionIn('game', event.name);
    this.controller.notePresence();
    if (!this.#finish || command === 'undo') return this.view.press(event) || this.#help(command);
    if (command || keymap.actionIn('app', event.name)) return false;
    return !this.#finish.guard.allows(context.now()) || this.#finish.panel.handle(event);
  }

  hints(): Hint[] {
    if (!this.#finish) return this.view.hints();
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    return [
      hint(preferences, hints.select, 'menu.up', 'menu.down'),
      hint(preferences, hints.choose, 'menu.choose'),
      hint(preferences, hints.restart, 'game.restart'),
      hint(preferences, hints.new, 'game.new'),
      hint(preferences, hints.records, 'app.records'),
      hint(preferences, hints.share, 'game.share'),
    ];
  }

  /** Returns whether the command is one that asks for help. */
  #help(command: ActionIn<'game'> | undefined): boolean {
    if (command !== 'undo' && command !== 'redo' && command !== 'hint') return false;
    const { context, game } = this.parts;
    const { text, language } = context.preferences;
    if (!this.controller.can(command))
      context.say(game.text[language].helpRefused ?? text.app.noHelp, 'warn');
    else if (command === 'hint') this.view.hint?.();
    else if (!this.controller.run(command)) context.say(text.app.nothingTo[command], 'warn');
    return true;
  }

  #finishOf({ standing, match }: LiveController): Finish | undefined {
    if (!standing) return undefined;
    const summarise = (): Summary => ({ ...this.view.summary(), headline: this.headline });
    return {
      panel: resultPanel(this.parts, summarise, standing, this.#actions),
      guard: new DismissGuard(this.parts.context.now()),
      delay: this.animator.start(match.ending === 'ended' ? 0 : RESULT_DELAY_TICKS),
    };
  }
}
