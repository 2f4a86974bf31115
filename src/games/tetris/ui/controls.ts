import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import type { ActionIn } from '../../../ui/keys/scopes.js';
import { MODES } from '../engine/modes.js';
import type { TetrisAction } from '../engine/move.js';
import { ticksPerRow } from '../engine/rule-sets.js';
import { Handling } from './handling.js';
import type { TetrisMatch } from './stage.js';

export type PieceKey = Exclude<ActionIn<'tetris'>, 'pause' | 'bot'>;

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

/** The player's hands on the piece. */
export class Controls {
  readonly #context: AppContext;
  readonly #match: TetrisMatch;
  readonly #handling = new Handling();

  constructor(context: AppContext, match: TetrisMatch) {
    this.#context = context;
    this.#match = match;
  }

  get isIdle(): boolean {
    return this.#handling.isIdle;
  }

  press(key: PieceKey, { id, phase }: KeyEvent): void {
    const { hasKeyRelease, preferences } = this.#context;
    const move = MOVES[key];
    if (hasKeyRelease && (move === 'left' || move === 'right' || move === 'down')) {
      // The repeat of a key that went down before this game began stands in for its press.
      if (phase === 'press' || !this.#handling.isHeld(id))
        this.#play([this.#handling.press(id, move, preferences.settings)]);
    } else if (phase === 'press') {
      this.#play([move, ...this.#handling.rush(preferences.settings)]);
    }
  }

  release({ id }: KeyEvent): void {
    this.#handling.release(id);
  }

  releaseAll(): void {
    this.#handling.releaseAll();
  }

  tick(): void {
    const { mode, wells } = this.#match.state;
    this.#play(
      this.#handling.tick(
        this.#context.preferences.settings,
        ticksPerRow(MODES[mode].ruleSet, wells[0].level),
      ),
    );
  }

  #play(actions: readonly TetrisAction[]): void {
    for (const action of actions) this.#match.play({ well: 0, action });
  }
}
