import type { GameController } from '../../controller/game-controller.js';
import type { Standing } from '../../controller/match-files.js';
import type { ReadonlyMatch } from '../../engine/match.js';
import { standingsOf } from '../../engine/rule-book.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Menu } from '../controls/menu.js';
import type { Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import { fits } from '../draw/geometry.js';
import { type Hint, hint } from '../keys/hints.js';
import type { Status } from '../message-line.js';
import { Finish } from './finish.js';
import { Scene, type SceneParts } from './scene.js';

/** A game that goes into the records, and then its result. */
export abstract class MatchScene<
  Controller extends GameController & { readonly standing: Standing | undefined },
> extends Scene<Controller> {
  #finish: Finish | undefined;

  constructor(parts: SceneParts, controller: Controller) {
    super(parts, controller);
    this.#noteStanding();
    controller.onChange(({ kind }) => {
      // Undo can bring a finished game back.
      if (kind === 'finish' || kind === 'undo') this.#noteStanding();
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
    this.#finish.paint(canvas, hasBoard ? view.resultArea?.(canvas) : undefined, {
      summary: { ...summary, headline: this.headline, shout },
      category: categoryOf(this.parts, this.controller.match),
      notes: this.resultNotes(),
    });
  }

  /** For the result's keys. Those of play are for each kind of game to take first. */
  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key' || !this.#finish) return false;
    const { keymap } = this.parts.context.preferences;
    const isShared = keymap.actionIn('game', event.name) ?? keymap.actionIn('app', event.name);
    // One of a pair is still playing when the other tops out.
    if (isShared && !this.shadows(event.name))
      return this.view.isForPair === true && event.name.length === 1 && this.#finish.holdsKeyBack();
    return this.#finish.handle(event);
  }

  /** The buttons of the result's card. */
  protected abstract resultRows(): Row[];

  /** What the card says just above its buttons. */
  protected resultNotes(): Status[] {
    return [];
  }

  /** `onward` are the keys that lead on to another game. */
  protected resultHints(onward: readonly Hint[]): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const isAcross = this.#finish?.isAcross ?? !this.view.resultArea;
    const shared = [
      ...onward,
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

  #noteStanding(): void {
    const { controller, parts, animator } = this;
    const { standing } = controller;
    this.#finish =
      standing && new Finish(parts.context, standing, controller, animator, () => this.resultRows());
  }
}

/** The name of the records that a game with these options goes into. */
export function categoryOf(
  { context, game }: SceneParts,
  { rules, options }: Pick<ReadonlyMatch, 'rules' | 'options'>,
): string {
  return game.text[context.preferences.language].category(standingsOf(game, { rules }).category(options));
}
