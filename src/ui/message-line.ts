import type { Tone } from './draw/theme.js';

export interface Status {
  readonly text: string;
  readonly tone: Tone;
  /** It is cut rather than wrapped over the board. */
  readonly isOneLine?: boolean;
}

/** A message that the player did not cause must outlast the keys of a game in full flow. */
const NOTICE_MS = 5000;

/** The one message on show, and how long it stays. */
export class MessageLine {
  #message: Status | undefined;
  /** Undefined for the answer to a key, which goes with the next one. */
  #keptUntil: number | undefined;
  #scene: object | undefined;

  get message(): Status | undefined {
    return this.#message;
  }

  answer(message: Status): void {
    this.#message = message;
    this.#keptUntil = undefined;
    this.#scene = undefined;
  }

  announce(message: Status, now: number): void {
    this.answer(message);
    this.#keptUntil = now + NOTICE_MS;
  }

  /** For a key or a click. */
  dismiss(now: number): void {
    if (now >= (this.#keptUntil ?? now)) this.#message = undefined;
  }

  /** For time passing. Returns whether the message went. */
  expire(now: number): boolean {
    const isOver = this.#message !== undefined && this.#keptUntil !== undefined && now >= this.#keptUntil;
    if (isOver) this.#message = undefined;
    return isOver;
  }

  /** When `expire` is next worth calling. On a still screen a warning waits to be read. */
  millisecondsLeft(now: number): number {
    const isTimed = this.#message && this.#message.tone !== 'warn';
    return isTimed && this.#keptUntil !== undefined ? this.#keptUntil - now : Number.POSITIVE_INFINITY;
  }

  /** A message belongs to the scene that it first appears over. */
  follow(scene: object): void {
    this.#scene ??= scene;
    if (this.#scene !== scene) this.#message = undefined;
  }
}
