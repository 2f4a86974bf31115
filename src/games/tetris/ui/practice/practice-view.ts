import type { Change } from '../../../../controller/game-controller.js';
import type { Animator } from '../../../../ui/animator.js';
import type { AppContext } from '../../../../ui/context.js';
import { type Hint, hint } from '../../../../ui/keys/hints.js';
import type { Status } from '../../../../ui/message-line.js';
import type { TetrisMove } from '../../engine/move.js';
import type { Point } from '../../engine/piece.js';
import { isPractice } from '../../engine/position.js';
import type { TetrisState } from '../../engine/state.js';
import { tetrisKeys } from '../../keys.js';
import { PRACTICE_TEXT } from '../../text/practice.js';
import type { TetrisController } from '../controls.js';
import { TetrisView } from '../view.js';
import { ClearGuide } from './clear-guide.js';

/** Zen in play, which leads to the practice board and the perfect-clear finder. */
export class PracticeView extends TetrisView {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #guide: ClearGuide;

  constructor(context: AppContext, controller: TetrisController, animator: Animator) {
    super(context, controller, animator);
    this.#context = context;
    this.#controller = controller;
    this.#guide = new ClearGuide(context, controller);
  }

  commands(): Record<string, () => void> {
    return this.#controller.can('hint') ? { perfectClear: () => this.#guide.toggle() } : {};
  }

  override onChange(change: Change<TetrisState, TetrisMove>): void {
    super.onChange(change);
    this.#guide.onChange(change);
  }

  override status(): Status | undefined {
    return this.#guide.status ?? super.status();
  }

  /** Whoever has set a position up knows how to move, and a narrow footer shows only the first few. */
  override hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = PRACTICE_TEXT[preferences.language];
    const keys = tetrisKeys(preferences);
    const own = [keys.hint(hints.edit, 'edit'), keys.hint(hints.perfectClear, 'perfectClear')];
    const usual = super.hints();
    const { isPaused, match } = this.#controller;
    if (isPaused || !(isPractice(match.options) || match.options.gravity)) return [...usual, ...own];
    const shared = preferences.text.app.hints;
    const first = [
      hint(preferences, isPractice(match.options) ? hints.retry : shared.restart, 'game.restart'),
      hint(preferences, shared.undo, 'game.undo'),
      ...own,
      hint(preferences, shared.hint, 'game.hint'),
      hint(preferences, shared.share, 'game.share'),
    ];
    return [...first, ...usual.filter(({ keys }) => !first.some((shown) => shown.keys === keys))];
  }

  protected override get outline(): readonly Point[] | undefined {
    return this.#guide.outline ?? super.outline;
  }
}
