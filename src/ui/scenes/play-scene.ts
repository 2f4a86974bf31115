import type { LiveController } from '../../controller/live-controller.js';
import type { Played } from '../../controller/race.js';
import { RACE_TEXT } from '../../i18n/race.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { button, type Row } from '../controls/rows.js';
import { type Hint, hint, keysFor } from '../keys/hints.js';
import type { ActionIn } from '../keys/key-table.js';
import { MatchScene } from './match-scene.js';
import { raceBestRows } from './race-button.js';
import type { SceneParts } from './scene.js';

export interface ResultActions {
  playAgain(): void;
  restart(): void;
  race(rival: Played): void;
  watch(role: 'watch' | 'review'): void;
  openSetup(): void;
}

/** A game being played on this machine, and then its result. */
export class PlayScene extends MatchScene<LiveController> {
  readonly #actions: ResultActions;

  constructor(parts: SceneParts, controller: LiveController, actions: ResultActions) {
    super(parts, controller);
    this.#actions = actions;
    controller.onChange(() => {
      if (controller.can('end') && this.view.wantsRestart?.()) actions.restart();
    });
  }

  override handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { keymap } = this.parts.context.preferences;
    const command = this.shadows(event.name) ? undefined : keymap.actionIn('game', event.name);
    this.controller.notePresence();
    if (!this.controller.standing || command === 'undo') return this.view.press(event) || this.#help(command);
    return super.handle(event);
  }

  hints(): Hint[] {
    if (!this.controller.standing) return this.view.hints();
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    return this.resultHints([
      hint(preferences, hints.restart, 'game.restart'),
      hint(preferences, hints.new, 'game.new'),
    ]);
  }

  protected resultRows(): Row[] {
    const { context, ui } = this.parts;
    const { preferences } = context;
    const { match, race } = this.controller;
    const actions = this.#actions;
    const { result } = preferences.text.app;
    const playAgain = button(result.playAgain, actions.playAgain);
    return [
      race ? button(RACE_TEXT[preferences.language].again, actions.restart) : playAgain,
      ...(ui.hasReview ? [button(result.review, () => actions.watch('review'))] : []),
      button(result.watch, () => actions.watch('watch')),
      ...(race ? [playAgain] : raceBestRows(this.parts, match, actions.race)),
      button(result.newSetup, actions.openSetup, { value: keysFor(preferences, 'game.new') }),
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
}
