import type { ReplayController } from '../../controller/replay-controller.js';
import { isAgainstFriend } from '../../engine/match.js';
import { formatTicks } from '../../i18n/numbers.js';
import { RACE_TEXT } from '../../i18n/race.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Canvas } from '../draw/canvas.js';
import type { ReviewStops } from '../game-ui.js';
import type { Hint } from '../keys/hints.js';
import { hint } from '../keys/hints.js';
import type { ActionIn } from '../keys/key-table.js';
import type { SceneParts } from './scene.js';
import { Scene } from './scene.js';
import { paintSeekBar } from './seek-bar.js';

export interface ReplayActions {
  takeOver(): void;
  /** Present if the game has a review, and this is not it. */
  readonly review: (() => void) | undefined;
  /** Present if the game has races. */
  readonly race: (() => void) | undefined;
  /** Present if the game has an analysis board. A review offers it. */
  readonly analyse: (() => void) | undefined;
  close(): void;
}

const SKIP_SHARE = 0.1;

/** A played game, to watch, step through or take over. */
export class ReplayScene extends Scene<ReplayController> {
  readonly #actions: ReplayActions;

  constructor(parts: SceneParts, controller: ReplayController, actions: ReplayActions) {
    super(parts, controller);
    this.#actions = actions;
    if (controller.role === 'review' && this.view.opensAt) controller.goToTurn(this.view.opensAt());
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { keymap } = this.parts.context.preferences;
    const action = keymap.actionIn('replay', event.name);
    const inMenu = keymap.actionIn('menu', event.name);
    if (action) this.#act(action);
    else if (inMenu === 'close') this.#actions.close();
    else if (inMenu === 'choose' && this.#analyse) this.#analyse();
    else return false;
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { replay, hints } = preferences.text.app;
    const pause = hint(preferences, this.controller.isPlaying ? replay.pause : replay.play, 'replay.pause');
    const step = hint(preferences, replay.step, 'replay.back', 'replay.forward');
    const takeOver = this.#canTakeOver ? [hint(preferences, replay.takeOver, 'replay.takeOver')] : [];
    const close = hint(preferences, hints.close, 'menu.close');
    const help = hint(preferences, hints.help, 'app.help');
    const share = hint(preferences, hints.share, 'game.share');
    if (this.controller.role === 'review') {
      return [
        step,
        hint(preferences, this.#stops.label ?? replay.mistakes, 'replay.skipBack', 'replay.skipForward'),
        ...(this.#analyse ? [hint(preferences, replay.tryMove, 'menu.choose')] : []),
        ...takeOver,
        close,
        pause,
        help,
        share,
      ];
    }
    const speed = hint(preferences, replay.speed, 'replay.faster', 'replay.slower');
    return [
      pause,
      step,
      speed,
      ...(this.#actions.review ? [hint(preferences, hints.review, 'replay.review')] : []),
      ...(this.#actions.race ? [hint(preferences, RACE_TEXT[preferences.language].hint, 'replay.race')] : []),
      ...takeOver,
      close,
      hint(preferences, replay.skip, 'replay.skipBack', 'replay.skipForward'),
      help,
      share,
    ];
  }

  override paintBar(canvas: Canvas): void {
    const { replay } = this.parts.context.preferences.text.app;
    const { match, whole, role, turn, lastTurn, isRealTime, isAtEnd, isPlaying, speed, share } =
      this.controller;
    const total = isRealTime ? formatTicks(whole.ticks) : String(lastTurn);
    const now = isRealTime ? formatTicks(match.ticks) : String(turn);
    paintSeekBar(canvas, {
      title: isAtEnd && whole.ending ? this.headline.text : replay[role === 'review' ? role : 'watch'],
      isPlaying,
      position: `${now.padStart(total.length)}/${total} ${`${speed}×`.padStart(5)}`,
      share,
      marks: this.#stops.mistakes.map((mark) =>
        isRealTime ? (whole.turnStarts[mark]?.tick ?? 0) / (whole.ticks || 1) : mark / lastTurn,
      ),
      seek: (point) => this.controller.goToShare(point),
    });
  }

  get #analyse(): (() => void) | undefined {
    return this.controller.role === 'review' ? this.#actions.analyse : undefined;
  }

  /** A practice board takes only the position, and so needs no friend. */
  get #canTakeOver(): boolean {
    const { whole, role } = this.controller;
    return !isAgainstFriend(whole.options) || (role === 'review' && this.parts.game.practice !== undefined);
  }

  get #stops(): ReviewStops {
    return this.view.stops?.() ?? { mistakes: [] };
  }

  #act(action: ActionIn<'replay'>): void {
    const replay = this.controller;
    const actions: Record<ActionIn<'replay'>, () => void> = {
      pause: () => replay.playOrPause(),
      back: () => replay.goToTurn(replay.turn - 1),
      forward: () => replay.stepForward(),
      faster: () => replay.changeSpeed(1),
      slower: () => replay.changeSpeed(-1),
      skipBack: () => this.#skip(-1),
      skipForward: () => this.#skip(1),
      start: () => replay.goToTurn(0),
      end: () => replay.goToTurn(replay.lastTurn),
      takeOver: () => this.#takeOver(),
      review: () => this.#actions.review?.(),
      race: () => this.#actions.race?.(),
      stops: () => this.view.changeStops?.(),
    };
    actions[action]();
  }

  /** A review skips to the nearest mistake or stage. */
  #skip(direction: 1 | -1): void {
    const { role, turn, lastTurn, share, isRealTime } = this.controller;
    if (role === 'review') {
      const { mistakes, others = [] } = this.#stops;
      const stops = [...mistakes, ...others].sort((a, b) => a - b);
      const next = direction > 0 ? stops.find((stop) => stop > turn) : stops.findLast((stop) => stop < turn);
      this.controller.goToTurn(next ?? (direction > 0 ? lastTurn : 0));
    } else {
      this.controller.goToShare(
        share + direction * Math.max(SKIP_SHARE, isRealTime ? 0 : 1 / (lastTurn || 1)),
      );
    }
  }

  #takeOver(): void {
    const { context } = this.parts;
    const { replay } = context.preferences.text.app;
    if (!this.#canTakeOver) context.say(replay.friendsGame, 'warn');
    else if (this.controller.match.ending) context.say(replay.nothingToTake, 'warn');
    else this.#actions.takeOver();
  }
}
