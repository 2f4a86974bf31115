import type { TetrisAction } from '../engine/move.js';
import type { Well } from '../engine/state.js';

/** In frames. A shift comes when the charge is full, and takes some of it. */
const FULL_CHARGE = 16;
const SHIFT_FRAMES = 6;
const SOFT_DROP_FRAMES = 2;

type Side = 'left' | 'right';

/** The game that a pad is plugged into. */
interface PadPort {
  well(): Well;
  play(action: TetrisAction): void;
}

/** A wall key is only another way to hold a direction. */
const SIDES: Partial<Record<TetrisAction, Side>> = {
  left: 'left',
  right: 'right',
  'wall-left': 'left',
  'wall-right': 'right',
};

/** The NES's own handling, which no setting changes. Its DAS is one charge, that outlasts both the key and the piece. */
export class NesPad {
  readonly #game: PadPort;
  /** In the order pressed. One with no id is held for the player, until the piece locks. */
  #held: { readonly id?: string; readonly side: Side }[] = [];
  #charge = 0;
  /** A soft drop ends with its piece. */
  #down: { readonly id?: string; frames: number } | undefined;
  /** Without key release: the frames until a key's next repeat may act. */
  #rest = 0;
  /** Without key release: the piece that soft drop was last tapped for. */
  #droppedPiece: number | undefined;

  constructor(game: PadPort) {
    this.#game = game;
  }

  static hasButtonFor(move: TetrisAction): boolean {
    return move !== 'drop' && move !== 'hold' && move !== '180';
  }

  get isIdle(): boolean {
    return this.#held.length === 0 && !this.#down && this.#rest === 0;
  }

  /** Where keys report release. One that has been down for `frames` already is charged by that much. */
  press(id: string, move: TetrisAction, isRepeat: boolean, frames: number = 0): void {
    const side = SIDES[move];
    // The repeat of a key that was down over a pause stands in for its press.
    if (isRepeat && (!side || this.#held.some((key) => key.id === id))) return;
    if (side) {
      this.#held.push({ id, side });
      this.#tap(side);
      this.#charge = Math.max(this.#charge, Math.min(frames, FULL_CHARGE));
    } else if (move === 'down' || move === 'floor') this.#startDrop(id);
    else this.#game.play(move);
  }

  /** Where they do not. The keyboard's repeats are slowed to the console's, and the wall and floor keys hold a button down. */
  strike(move: TetrisAction, isRepeat: boolean): void {
    const side = SIDES[move];
    if (move === 'cw' || move === 'ccw') {
      if (!isRepeat) this.#game.play(move);
      return;
    }
    const isLatch = move !== side && move !== 'down';
    if (isRepeat && (isLatch || this.#rest > 0)) return;
    this.releaseAll();
    if (move === 'floor') this.#startDrop(undefined);
    else if (!side) this.#dropOneRow(isRepeat);
    else {
      this.#tap(side);
      this.#rest = SHIFT_FRAMES;
      if (!isLatch) return;
      this.#held = [{ side }];
      this.#charge = Math.max(this.#charge, FULL_CHARGE - SHIFT_FRAMES);
    }
  }

  release(id: string): void {
    this.#held = this.#held.filter((key) => key.id !== id);
    if (this.#down?.id === id) this.#down = undefined;
  }

  releaseAll(): void {
    this.#held = [];
    this.#down = undefined;
  }

  /** Hears that a piece has locked. */
  lock(): void {
    this.#held = this.#held.filter((key) => key.id !== undefined);
    this.#down = undefined;
  }

  /** One frame. Between pieces the charge neither grows nor is lost. */
  tick(): void {
    this.#rest = Math.max(0, this.#rest - 1);
    if (!this.#game.well().piece) return;
    const side = this.#held.at(-1)?.side;
    if (side) {
      if (++this.#charge >= FULL_CHARGE) this.#shift(`auto-${side}`, FULL_CHARGE - SHIFT_FRAMES);
    } else if (this.#down && ++this.#down.frames % SOFT_DROP_FRAMES === 0) this.#game.play('push');
  }

  #tap(side: Side): void {
    if (this.#game.well().piece) this.#shift(side, 0);
  }

  #shift(action: TetrisAction, chargeLeft: number): void {
    const before = this.#game.well().piece;
    this.#game.play(action);
    this.#charge = this.#game.well().piece === before ? FULL_CHARGE : chargeLeft;
  }

  #startDrop(id: string | undefined): void {
    this.#down = { id, frames: 0 };
    if (this.#held.length === 0) this.#game.play('push');
  }

  #dropOneRow(isRepeat: boolean): void {
    const { pieces } = this.#game.well();
    if (isRepeat && pieces !== this.#droppedPiece) return;
    this.#droppedPiece = pieces;
    this.#rest = SOFT_DROP_FRAMES;
    this.#game.play('push');
  }
}
