import type { Change, GameController } from '../../../controller/game-controller.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import { AUTO_REPEAT_MS } from '../../../ui/keys/key-table.js';
import { MODES } from '../engine/modes.js';
import type { TetrisAction, TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import { ticksPerRow } from '../engine/rule-sets.js';
import type { TetrisState } from '../engine/state.js';
import type { TetrisKey } from '../keys.js';
import { tetrisKeys } from '../keys.js';
import { settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { Handling } from './handling.js';

export type TetrisController = GameController<TetrisOptions, TetrisState, TetrisMove>;

type PieceKey = Exclude<TetrisKey, 'pause' | 'bot'>;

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

/** The player's hands: turns keys, pressed and held, into moves and commands. */
export class Controls {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #handling = new Handling();
  #lastDropAt: number | undefined;

  constructor(context: AppContext, controller: TetrisController) {
    this.#context = context;
    this.#controller = controller;
  }

  get isIdle(): boolean {
    return this.#handling.isIdle;
  }

  /** Returns whether the key was used. */
  press(event: KeyEvent): boolean {
    const controller = this.#controller;
    const key = this.#keyOf(event);
    const counts = this.#context.hasKeyRelease || !this.#isHeldDrop(key);
    const isPress = counts && event.phase === 'press';
    if (!key) return false;
    if (key === 'pause' || (controller.isPaused && key === 'hardDrop')) {
      if (isPress) controller.run(controller.isPaused ? 'resume' : 'pause');
    } else if (key === 'bot') {
      if (isPress && !controller.run('handOver')) this.#warn(textOf(this.#context.preferences).helpRefused);
    } else if (counts) this.#movePiece(key, event);
    return true;
  }

  release({ id }: KeyEvent): void {
    this.#handling.release(id);
  }

  onChange({ kind }: Change<TetrisState, TetrisMove>): void {
    if (!this.#controller.isClockRunning) this.#handling.releaseAll();
    if (kind !== 'tick' || this.isIdle) return;
    const { mode, wells } = this.#controller.match.state;
    const gravity = ticksPerRow(MODES[mode].ruleSet, wells[0].level);
    this.#play(this.#handling.tick(settingsOf(this.#context.preferences), gravity));
  }

  #keyOf({ name }: KeyEvent): TetrisKey | undefined {
    const { preferences } = this.#context;
    const keys = tetrisKeys(preferences);
    const own = keys.actionOf(name);
    if (own || preferences.keymap.actionIn('game', name)) return own;
    if (name === 'enter' && this.#controller.isPaused) return 'pause';
    // Shift is often still down from going to the wall.
    return keys.actionOf(name.replace(/^shift\+/, ''));
  }

  /** Without key release, a held hard drop can be told from a tapped one only by its pace. It must see every key. */
  #isHeldDrop(key: TetrisKey | undefined): boolean {
    const [last, now] = [this.#lastDropAt, this.#context.now()];
    this.#lastDropAt = key === 'hardDrop' ? now : undefined;
    return key === 'hardDrop' && last !== undefined && now - last < AUTO_REPEAT_MS;
  }

  #movePiece(key: PieceKey, { id, phase }: KeyEvent): void {
    const { hasKeyRelease, preferences } = this.#context;
    const text = textOf(preferences);
    if (this.#controller.isPaused) {
      this.#warn(text.isPaused(tetrisKeys(preferences).label('pause')));
      return;
    }
    if (key === 'hold' && !MODES[this.#controller.match.state.mode].ruleSet.hasHold) this.#warn(text.noHold);
    const move = MOVES[key];
    const settings = settingsOf(preferences);
    if (hasKeyRelease && (move === 'left' || move === 'right' || move === 'down')) {
      // The repeat of a key that went down before this game began stands in for its press.
      if (phase === 'press' || !this.#handling.isHeld(id))
        this.#play([this.#handling.press(id, move, settings)]);
    } else if (phase === 'press') this.#play([move, ...this.#handling.rush(settings)]);
  }

  #play(actions: readonly TetrisAction[]): void {
    for (const action of actions) this.#controller.submit({ well: 0, action });
  }

  #warn(message: string): void {
    this.#context.say(message, 'warn');
  }
}
