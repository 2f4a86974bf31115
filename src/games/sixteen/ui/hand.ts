import type { GameController } from '../../../controller/game-controller.js';
import type { Place } from '../engine/board.js';
import type { Direction, SixteenMove } from '../engine/move.js';
import type { SixteenOptions } from '../engine/options.js';
import type { SixteenState } from '../engine/rules.js';
import type { SixteenKey } from '../keys.js';
import { directionTowards, moveThrough, stepFrom } from './cursor.js';

export type SixteenController = GameController<SixteenOptions, SixteenState, SixteenMove>;

export type HandKey = Exclude<SixteenKey, 'solution' | 'step' | 'shortest' | 'done'>;

type Gesture = readonly ['move' | 'rotate' | 'carry', Direction];

const GESTURES: Readonly<Record<Exclude<HandKey, 'grab'>, Gesture>> = {
  left: ['move', 'left'],
  right: ['move', 'right'],
  up: ['move', 'up'],
  down: ['move', 'down'],
  rotateLeft: ['rotate', 'left'],
  rotateRight: ['rotate', 'right'],
  rotateUp: ['rotate', 'up'],
  rotateDown: ['rotate', 'down'],
  carryLeft: ['carry', 'left'],
  carryRight: ['carry', 'right'],
  carryUp: ['carry', 'up'],
  carryDown: ['carry', 'down'],
};

export function isHandKey(key: SixteenKey): key is HandKey {
  return key === 'grab' || key in GESTURES;
}

/** The cursor, and the tile that it may be holding: turns keys and drags into rotations. */
export class Hand {
  place: Place = { row: 0, col: 0 };
  isHolding = false;
  readonly #controller: SixteenController;
  /** The grab key while it is down, where its release is reported, and whether it has carried the tile. */
  #grip: { readonly keyId: string; hasCarried: boolean } | undefined;

  constructor(controller: SixteenController) {
    this.#controller = controller;
  }

  press(key: HandKey, keyId: string): void {
    if (key === 'grab') {
      this.isHolding = !this.isHolding;
      this.#grip = { keyId, hasCarried: false };
      return;
    }
    const [kind, direction] = GESTURES[key];
    if (kind === 'carry' || (kind === 'move' && this.isHolding)) this.#carry(direction);
    else if (kind === 'rotate') this.rotate(moveThrough(this.place, direction));
    else this.place = stepFrom(this.place, direction, this.#controller.match.options);
  }

  /** A grab key that was held while carrying lets go with it. One that was only tapped keeps its tile. */
  release(keyId: string): void {
    if (this.#grip?.keyId !== keyId) return;
    if (this.#grip.hasCarried) this.isHolding = false;
    this.#grip = undefined;
  }

  point(place: Place): void {
    this.place = place;
    this.isHolding = false;
  }

  /** Leaves the cursor where it is, so any tile held is let go. */
  rotate(move: SixteenMove): void {
    this.isHolding = false;
    this.#controller.submit(move);
  }

  dragTo(target: Place): void {
    for (let step = directionTowards(this.place, target); step; step = directionTowards(this.place, target)) {
      this.#carry(step);
    }
  }

  #carry(direction: Direction): void {
    if (this.#grip) this.#grip.hasCarried = true;
    this.#controller.submit(moveThrough(this.place, direction));
    this.place = stepFrom(this.place, direction, this.#controller.match.options);
  }
}
