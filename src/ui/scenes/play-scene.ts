import type { LiveController } from '../../controller/live-controller.js';
import { unwrap } from '../../engine/result.js';
import { rulesFor } from '../../engine/rule-book.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Menu } from '../controls/menu.js';
import type { Canvas } from '../draw/canvas.js';
import { fits } from '../draw/geometry.js';
import type { Hint } from '../keys/hints.js';
import { hint } from '../keys/hints.js';
import type { ActionIn } from '../keys/key-table.js';
import type { ResultActions } from './finish.js';
import { Finish } from './finish.js';
import type { SceneParts } from './scene.js';
import { Scene } from './scene.js';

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
      if (controller.can('end') && this.view.wantsRestart?.()) actions.restart();
    });
  }

  override get menu(): Menu | undefined {
    return this.#finish?.isShown ? this.#finish.menu : undefined;
  }

  override paint(canvas: Canvas): void {
    const { view } = this;
    if (!this.#finish?.isShown) {
      super.paint(canvas);
      return;
    }
    // A view that keeps no place for the result gives it the whole screen.
    const hasBoard = view.resultArea !== undefined && fits(this.needed, canvas);
    if (hasBoard) view.paint(canvas, 'result');
    const summary = view.summary();
    const shout = this.controller.match.ending === 'ended' ? undefined : summary.shout;
    this.#finish.paint(
      canvas,
      hasBoard ? view.resultArea?.(canvas) : undefined,
      { ...summary, headline: this.headline, shout },
      this.#category,
    );
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { context } = this.parts;
    const { keymap } = context.preferences;
    const isShadowed = this.shadows(event.name);
    const command = isShadowed ? undefined : keymap.actionIn('game', event.name);
    this.controller.notePresence();
    if (!this.#finish || command === 'undo') return this.view.press(event) || this.#help(command);
    // One of a pair is still playing when the other tops out.
    if (!isShadowed && (command || keymap.actionIn('app', event.name)))
      return this.view.isForPair === true && event.name.length === 1 && this.#finish.holdsKeyBack();
    return this.#finish.handle(event);
  }

  hints(): Hint[] {
    if (!this.#finish) return this.view.hints();
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const isAcross = this.#finish.isAcross ?? !this.view.resultArea;
    const shared = [
      hint(preferences, hints.restart, 'game.restart'),
      hint(preferences, hints.new, 'game.new'),
      hint(preferences, hints.records, 'app.records'),
      hint(preferences, hints.share, 'game.share'),
    ];
    return [
      isAcross
        ? hint(preferences, hints.select, 'menu.left', 'menu.right')
        : hint(preferences, hints.select, 'menu.up', 'menu.down'),
      hint(preferences, hints.choose, 'menu.choose'),
      ...shared.filter(({ key = '' }) => !this.shadows(key)),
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

  #finishOf(controller: LiveController): Finish | undefined {
    const { standing } = controller;
    return standing && new Finish(this.parts, standing, controller, this.animator, this.#actions);
  }

  get #category(): string {
    const { context, game } = this.parts;
    const { rules, options } = this.controller.match;
    const { standings } = unwrap(rulesFor([game], rules.name, rules.revision));
    return game.text[context.preferences.language].category(standings.category(options));
  }
}
