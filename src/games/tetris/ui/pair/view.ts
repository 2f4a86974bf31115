import type { Change } from '../../../../controller/game-controller.js';
import type { KeyEvent } from '../../../../terminal/events.js';
import type { Animator } from '../../../../ui/animator.js';
import type { AppContext } from '../../../../ui/context.js';
import type { Canvas } from '../../../../ui/draw/canvas.js';
import type { Size } from '../../../../ui/draw/geometry.js';
import type { GameView, Summary } from '../../../../ui/game-ui.js';
import { type Hint, hint, labelOfActions } from '../../../../ui/keys/hints.js';
import { pairScopeOf } from '../../../../ui/keys/key-table.js';
import type { Status } from '../../../../ui/message-line.js';
import type { Tally } from '../../../../ui/tally.js';
import type { TetrisMove } from '../../engine/move.js';
import { isBetweenRounds } from '../../engine/rounds.js';
import type { TetrisState, Well } from '../../engine/state.js';
import { SeatKeys } from '../../keys.js';
import { tetrisStandings } from '../../rule-book.js';
import { textOf } from '../../text/index.js';
import { SEATS_TEXT } from '../../text/seats.js';
import { Callouts } from '../callouts.js';
import { Controls, type TetrisController } from '../controls.js';
import { pairSummary } from '../summary.js';
import { WellEffects } from '../well-effects.js';
import { PULSE_STEP_TICKS } from '../well-painter.js';
import { measurePair } from './layout.js';
import { paintPair, WELLS } from './painter.js';

const SCOPE = pairScopeOf('tetris');

interface Seat {
  readonly keys: SeatKeys;
  readonly controls: Controls;
  readonly callouts: Callouts;
  readonly effects: WellEffects;
  /** To play on, in a pause. */
  isReady: boolean;
}

/** Two people at one keyboard, live or in a replay. */
export class PairView implements GameView<TetrisState, TetrisMove> {
  /** The headroom. */
  readonly trimRows = 1;
  readonly isForPair: boolean;
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #tally: Tally;
  readonly #seats: readonly Seat[];

  constructor(context: AppContext, controller: TetrisController, animator: Animator, tally: Tally) {
    const { options, state } = controller.match;
    this.#context = context;
    this.#controller = controller;
    this.#tally = tally;
    this.isForPair = controller.role === 'play';
    if (this.isForPair) {
      tally.join(JSON.stringify(tetrisStandings.category(options)), controller.isResumed);
      // A pause shows the keys, which nobody could read during a count. By a second match they are known.
      if (!this.#matches?.some(Boolean)) controller.run('pause');
    }
    this.#seats = WELLS.map((well) => ({
      keys: new SeatKeys(context.preferences, well),
      controls: new Controls(context, controller, well),
      callouts: new Callouts(state.wells[well] as Well),
      effects: new WellEffects(animator),
      isReady: false,
    }));
  }

  measure(room: Size): Size {
    return measurePair(room, this.#context.preferences.theme);
  }

  paint(canvas: Canvas): void {
    const { preferences } = this.#context;
    const { match, isPaused, isClockRunning, count } = this.#controller;
    paintPair(canvas, {
      preferences,
      match,
      isPaused,
      count,
      isLively: isClockRunning && preferences.settings.animation,
      matches: this.#matches,
      seats: this.#seats.map((seat) => ({
        effects: seat.effects,
        isReady: seat.isReady,
        getReady: () => this.#ready(seat),
        callout: seat.callouts.at(match.ticks, preferences, true),
      })),
    });
  }

  press(event: KeyEvent): boolean {
    if (this.#controller.isPaused) return this.#pressInPause(event);
    // Each sees every key, since one player's key ends the other's repeats.
    const owners = this.#seats.filter(({ controls }) => controls.press(event));
    if (event.phase === 'press') for (const { effects } of owners) effects.dropOldRows();
    return owners.length > 0;
  }

  release(event: KeyEvent): void {
    for (const { controls } of this.#seats) controls.release(event);
  }

  onChange(change: Change<TetrisState, TetrisMove>): void {
    const { kind, before, after } = change;
    if (kind === 'finish' && this.isForPair) this.#tally.add(this.#controller.match.ending, 1);
    for (const [index, seat] of this.#seats.entries()) {
      const [old, well] = [before.wells[index] as Well, after.wells[index] as Well];
      seat.effects.notice(old, well, kind);
      seat.callouts.notice(old, well, after.ticks, kind === 'seek');
      seat.controls.onChange(change);
      if (!this.#controller.isPaused) seat.isReady = false;
    }
  }

  /** The pulse of danger has the shortest step, and the clock's is a multiple of it. */
  showsTick({ before, after }: Change<TetrisState, TetrisMove>): boolean {
    return (
      after.wells !== before.wells ||
      isBetweenRounds(before) ||
      after.ticks % PULSE_STEP_TICKS === 0 ||
      this.#seats.some(({ callouts }) => callouts.ticksUntilChange(before.ticks) === 1)
    );
  }

  status(): Status | undefined {
    const { preferences, hasKeyRelease } = this.#context;
    const { isPaused, match } = this.#controller;
    // Only at the start, since in a low window it hides the footer.
    const isDue = isPaused && match.ticks === 0 && !hasKeyRelease;
    return isDue ? { text: SEATS_TEXT[preferences.language].noRelease, tone: 'warn' } : undefined;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = textOf(preferences);
    const { isPaused } = this.#controller;
    const pause = {
      keys: labelOfActions(preferences, [`${SCOPE}.pause1`, `${SCOPE}.pause2`]),
      key: preferences.keymap.keysOf(`${SCOPE}.pause2`)[0],
      label: isPaused ? hints.resume : hints.pause,
    };
    if (!isPaused) {
      const [left = [], right = []] = this.#seats.map(({ keys }) => [
        { keys: keys.label('leftWall', 'rightWall'), label: hints.wall },
        { keys: keys.label('hardDrop'), label: hints.drop },
      ]);
      return [...left, pause, ...right];
    }
    const shared = preferences.text.app.hints;
    const others = [
      hint(preferences, shared.restart, 'game.restart'),
      hint(preferences, shared.new, 'game.new'),
      hint(preferences, shared.end, 'game.end'),
      hint(preferences, shared.options, 'app.options'),
    ];
    return [pause, ...others.filter(({ key = '' }) => !preferences.keymap.actionIn(SCOPE, key))];
  }

  summary(): Summary {
    return pairSummary(this.#context.preferences, this.#controller.match, this.#matches);
  }

  get #matches(): number[] | undefined {
    return this.isForPair ? [this.#tally.of('won'), this.#tally.of('lost')] : undefined;
  }

  #pressInPause({ name, phase }: KeyEvent): boolean {
    const seat = this.#seats.find(({ keys }) => keys.actionOf(name));
    if (!seat || phase !== 'press') return seat !== undefined;
    const action = seat.keys.actionOf(name);
    if (action === 'hardDrop') this.#ready(seat);
    else if (action === 'pause') this.#controller.run('resume');
    return true;
  }

  /** It takes both, since one who drops in a pause may only be late to stop. */
  #ready(seat: Seat): void {
    seat.isReady = true;
    if (this.#seats.every(({ isReady }) => isReady)) this.#controller.run('resume');
  }
}
