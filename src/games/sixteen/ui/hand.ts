import type { ActionIn } from '../../../ui/keys/scopes.js';
import type { Direction, SixteenMove } from '../engine/move.js';
import { directionTowards, moveThrough, type Place, stepFrom } from './cursor.js';
import type { SixteenStage } from './stage.js';

export type HandKey = Exclude<ActionIn<'sixteen'>, 'solution' | 'step'>;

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

/** The cursor, and the tile that it may be holding: turns keys and drags into rotations. */
export class Hand {
  place: Place = { row: 0, col: 0 };
  isHolding = false;
  readonly #stage: SixteenStage;

  constructor(stage: SixteenStage) {
    this.#stage = stage;
  }

  press(key: HandKey): void {
    if (key === 'grab') {
      this.isHolding = !this.isHolding;
      return;
    }
    const [kind, direction] = GESTURES[key];
    if (kind === 'carry' || (kind === 'move' && this.isHolding)) this.#carry(direction);
    else if (kind === 'rotate') this.rotate(moveThrough(this.place, direction));
    else this.place = stepFrom(this.place, direction, this.#stage.match.options);
  }

  point(place: Place): void {
    this.place = place;
    this.isHolding = false;
  }

  /** Leaves the cursor where it is, so any tile held is let go. */
  rotate(move: SixteenMove): void {
    this.isHolding = false;
    this.#play(move);
  }

  dragTo(target: Place): void {
    for (let step = directionTowards(this.place, target); step; step = directionTowards(this.place, target)) {
      this.#carry(step);
    }
  }

  #carry(direction: Direction): void {
    this.#play(moveThrough(this.place, direction));
    this.place = stepFrom(this.place, direction, this.#stage.match.options);
  }

  /** The rules take moves on a sorted board. It is the screen that stops. */
  #play(move: SixteenMove): void {
    const { match } = this.#stage;
    if (!match.ending) match.play(move);
  }
}
