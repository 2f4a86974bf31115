import type { Change, GameController } from '../../../controller/game-controller.js';
import { TICK_MS } from '../../../controller/tick-timer.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import { pairScopeOf } from '../../../ui/keys/key-table.js';
import { MODES } from '../engine/modes.js';
import type { TetrisAction, TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import { isBetweenRounds } from '../engine/rounds.js';
import { ticksPerRow } from '../engine/rule-sets.js';
import type { TetrisState, Well, WellIndex } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import type { TetrisKey } from '../keys.js';
import { SeatKeys, tetrisKeys } from '../keys.js';
import { type HandlingSettings, seatHandlingOf, settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { Handling } from './handling.js';
import { KeyRepeats, type Stroke } from './key-repeats.js';
import { NesPad } from './nes-pad.js';

export type TetrisController = GameController<TetrisOptions, TetrisState, TetrisMove>;

type ControlKey = Exclude<TetrisKey, 'edit' | 'perfectClear'>;

type PieceKey = Exclude<ControlKey, 'pause' | 'bot'>;

const MOVES = {
  left: 'left',
  right: 'right',
  softDrop: 'down',
  hardDrop: 'drop',
  turnRight: 'cw',
  turnLeft: 'ccw',
  turnHalf: '180',
  hold: 'hold',
  leftWall: 'wall-left',
  rightWall: 'wall-right',
  toFloor: 'floor',
} as const satisfies Record<PieceKey, TetrisAction>;

/** Of keys held until go, these act first, as they would have to be pressed. */
const FIRST_AT_GO: readonly PieceKey[] = ['hold', 'turnRight', 'turnLeft', 'turnHalf'];

/** The player's hands: turns keys, pressed and held, into moves and commands. */
export class Controls {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  /** For one of two people at the keyboard, who has a well, keys and handling apart. */
  readonly #seat: WellIndex | undefined;
  readonly #handling = new Handling();
  /** On the NES, in its place. */
  readonly #pad: NesPad | undefined;
  /** For terminals without key release. */
  readonly #repeats = new KeyRepeats();
  /** Moves that wait, since their keys may yet turn out to be the keyboard's repeats. */
  #doubtful: TetrisAction[] = [];
  /** Without key release, a turn that was held until go. The rest of its repeats would spin the piece. */
  #spentKey: string | undefined;
  /** Until it has heard that the opening count is over. */
  #isOpening: boolean;
  /** Between two people, neither may cut short the count after a pause. */
  #isCounting = false;

  constructor(context: AppContext, controller: TetrisController, seat?: WellIndex) {
    this.#seat = seat;
    this.#context = context;
    this.#controller = controller;
    this.#isOpening = controller.isOpening;
    if (modeOf(controller.match.state).ruleSet.isNes)
      this.#pad = new NesPad({
        well: () => controller.match.state.wells[0],
        play: (move) => this.#play([move]),
      });
  }

  get isIdle(): boolean {
    return (this.#pad ?? this.#handling).isIdle && this.#doubtful.length === 0;
  }

  /** Returns whether the key was used. */
  press(event: KeyEvent): boolean {
    const controller = this.#controller;
    const key = this.#keyOf(event);
    const stroke = this.#strokeOf(event);
    if (stroke === 'repeat') this.#doubtful = [];
    else if (stroke === 'tap') this.#play(this.#doubtful.splice(0));
    if (!key) return false;
    const isPress = key === 'hardDrop' ? stroke !== 'repeat' : event.phase === 'press';
    if (key === 'pause' || (controller.isPaused && key === 'hardDrop')) {
      if (isPress) controller.run(controller.isPaused ? 'resume' : 'pause');
    } else if (key === 'bot') {
      if (isPress && !controller.run('handOver')) this.#warn(this.#botRefusal);
    } else if (this.#isOpening) {
      if (isPress && key === 'hardDrop') controller.skipCount();
    } else if (!this.#isCounting) this.#movePiece(key, event, stroke);
    return true;
  }

  release({ id }: KeyEvent): void {
    (this.#pad ?? this.#handling).release(id);
  }

  onChange({ kind, before, after }: Change<TetrisState, TetrisMove>): void {
    const { isClockRunning } = this.#controller;
    if (!isClockRunning) (this.#pad ?? this.#handling).releaseAll();
    const hasLocked = this.#wellIn(after).pieces !== this.#wellIn(before).pieces;
    if (hasLocked) this.#pad?.lock();
    // A waiting move was meant for the piece that has just locked by itself.
    if (!isClockRunning || (hasLocked && kind === 'tick')) this.#doubtful = [];
    const wasCounting = this.#isCounting;
    this.#isCounting = this.#seat !== undefined && this.#controller.count > 0;
    if ((this.#isOpening && !this.#controller.isOpening) || (wasCounting && !this.#isCounting)) {
      this.#isOpening = false;
      if (isClockRunning) this.#go();
    } else if (kind === 'tick' && isBetweenRounds(before) && !isBetweenRounds(after)) {
      // Taking up a held key moves the piece, which is enough for one tick.
      if (this.#controller.role === 'play') this.#go();
      return;
    }
    if (kind !== 'tick' || this.isIdle) return;
    if (!this.#repeats.isInDoubt(this.#context.now())) this.#play(this.#doubtful.splice(0));
    // The mode's usual gravity, so that soft drop works where it is turned off.
    const gravity = ticksPerRow(MODES[after.mode].ruleSet, this.#wellIn(after).level);
    if (this.#pad) this.#pad.tick();
    else this.#play(this.#handling.tick(this.#settings, gravity));
  }

  get #settings(): HandlingSettings {
    const { preferences } = this.#context;
    return this.#seat === undefined ? settingsOf(preferences) : seatHandlingOf(preferences, this.#seat);
  }

  get #botRefusal(): string {
    const { preferences } = this.#context;
    return this.#controller.match.friend
      ? RIVALS_TEXT[preferences.language].noHelp
      : textOf(preferences).helpRefused;
  }

  #wellIn({ wells }: TetrisState): Well {
    return wells[this.#seat ?? 0] as Well;
  }

  #keyOf(event: KeyEvent): ControlKey | undefined {
    const key = this.#actionOf(event);
    return key === 'edit' || key === 'perfectClear' ? undefined : key;
  }

  #actionOf({ name }: KeyEvent): TetrisKey | undefined {
    const { preferences } = this.#context;
    // Shift is often still down from going to the wall.
    const unshifted = name.replace(/^shift\+/, '');
    if (this.#seat !== undefined) {
      const isBound = preferences.keymap.actionIn(pairScopeOf('tetris'), name) !== undefined;
      return new SeatKeys(preferences, this.#seat).actionOf(isBound ? name : unshifted);
    }
    const keys = tetrisKeys(preferences);
    const own = keys.actionOf(name);
    if (own || preferences.keymap.actionIn('game', name)) return own;
    if (name === 'enter' && this.#controller.isPaused) return 'pause';
    return keys.actionOf(unshifted);
  }

  /** It must see every key, since any other ends a run of repeats. */
  #strokeOf(event: KeyEvent): Stroke {
    if (this.#context.hasKeyRelease) return event.phase === 'press' ? 'tap' : 'repeat';
    const stroke = this.#repeats.read(event, this.#context.now());
    if (stroke === 'tap') this.#spentKey = undefined;
    return stroke;
  }

  /** A count is over, before a game or a round. What is held acts now, and what was tapped never does. */
  #go(): void {
    this.#doubtful = [];
    if (this.#context.hasKeyRelease) this.#takeUpHeldKeys();
    else this.#takeUpLastKey();
  }

  #takeUpHeldKeys(): void {
    const context = this.#context;
    const place = (key: PieceKey): number =>
      FIRST_AT_GO.includes(key) ? FIRST_AT_GO.indexOf(key) : FIRST_AT_GO.length;
    const keys = context.keysDown.all.flatMap(({ press, since }) => {
      const key = this.#keyOf(press);
      return !key || key === 'hardDrop' || key === 'pause' || key === 'bot' ? [] : [{ key, press, since }];
    });
    for (const { key, press, since } of keys.sort((a, b) => place(a.key) - place(b.key)))
      this.#movePiece(key, press, 'tap', context.now() - since);
  }

  /** Without key release a held shift goes on by itself, and a held turn or hold must act just once. */
  #takeUpLastKey(): void {
    const last = this.#repeats.keyStillDown(this.#context.now());
    const key = FIRST_AT_GO.find((first) => last && first === this.#keyOf(last));
    if (!last || !key) return;
    this.#play([MOVES[key]]);
    this.#spentKey = last.id;
  }

  #movePiece(key: PieceKey, { id, phase }: KeyEvent, stroke: Stroke, heldMs: number = 0): void {
    const { hasKeyRelease, preferences } = this.#context;
    const text = textOf(preferences);
    if (this.#controller.isPaused) {
      this.#warn(text.isPaused(tetrisKeys(preferences).label('pause')));
      return;
    }
    if (key === 'hold' && !modeOf(this.#controller.match.state).ruleSet.hasHold) this.#warn(text.noHold);
    const move = MOVES[key];
    const settings = this.#settings;
    if (this.#pad) {
      if (!NesPad.hasButtonFor(move)) this.#warn(text.notOnNes);
      else if (hasKeyRelease) this.#pad.press(id, move, stroke === 'repeat', Math.floor(heldMs / TICK_MS));
      else this.#pad.strike(move, id === this.#spentKey || this.#isRepeatOnPad(move, stroke));
    } else if (!hasKeyRelease) {
      if (stroke === 'tap' || (move !== 'drop' && id !== this.#spentKey))
        this.#play([this.#withoutRelease(move)]);
      else if (stroke === 'doubtful') this.#doubtful.push(move);
    } else if (move === 'left' || move === 'right' || move === 'down') {
      // The repeat of a key that was down over a pause stands in for its press.
      if (phase === 'press' || !this.#handling.isHeld(id))
        this.#play([this.#handling.press(id, move, settings, heldMs)]);
      if (heldMs > 0) this.#play(this.#handling.rush(settings));
    } else if (phase === 'press') this.#play([move, ...this.#handling.rush(settings)]);
  }

  /** The pad drops repeats, so it is told only of sure ones. Players tap a direction as fast as slow keyboards repeat. */
  #isRepeatOnPad(move: TetrisAction, stroke: Stroke): boolean {
    return move === 'left' || move === 'right' ? this.#repeats.isBeyondAFinger : stroke === 'repeat';
  }

  #withoutRelease(move: TetrisAction): TetrisAction {
    const isRepeat = this.#repeats.isRepeating && modeOf(this.#controller.match.state).isFinesseFair;
    if (isRepeat && (move === 'left' || move === 'right')) return `repeat-${move}`;
    return move === 'down' && this.#settings.softDrop === 0 ? 'floor' : move;
  }

  #play(actions: readonly TetrisAction[]): void {
    for (const action of actions) this.#controller.submit({ well: this.#seat ?? 0, action });
  }

  #warn(message: string): void {
    this.#context.say(message, 'warn');
  }
}
