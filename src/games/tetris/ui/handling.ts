import { TICK_MS } from '../../../controller/tick-timer.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import type { TetrisAction } from '../engine/move.js';
import type { HandlingSettings } from '../settings.js';

export type HeldAction = 'left' | 'right' | 'down';

interface HeldKey {
  readonly id: string;
  readonly action: HeldAction;
  ticks: number;
}

/** Settings are whole milliseconds that stand for frames: 167 must mean ten ticks, not eleven. */
const ROUNDING_MS = 0.5;

/** Turns held keys into moves on our own clock, for terminals that report key release. */
export class Handling {
  /** In the order pressed. */
  #held: HeldKey[] = [];
  #rowsOwed = 0;

  get isIdle(): boolean {
    return this.#held.length === 0;
  }

  isHeld(id: string): boolean {
    return this.#held.some((key) => key.id === id);
  }

  /** Returns the move that the press itself makes. A key that has been down for `heldMs` already is charged by that much. */
  press(id: string, action: HeldAction, settings: HandlingSettings, heldMs: number = 0): TetrisAction {
    this.release(id);
    this.#held.push({
      id,
      action,
      ticks: Math.min(Math.floor(heldMs / TICK_MS), Math.ceil(ticksOf(settings.das))),
    });
    if (action !== 'down') return action;
    this.#rowsOwed = 0;
    return settings.softDrop === 0 ? 'floor' : 'down';
  }

  release(id: string): void {
    this.#held = this.#held.filter((key) => key.id !== id);
  }

  releaseAll(): void {
    this.#held = [];
  }

  /** The moves of one tick. The last direction pressed wins, while the other keeps its charge. */
  tick(settings: HandlingSettings, ticksPerRow: number): TetrisAction[] {
    for (const key of this.#held) key.ticks++;
    return [...this.#shifts(settings), ...this.#falls(settings, ticksPerRow)];
  }

  /** With no repeat delay, a charged shift follows every turn and every new piece at once. */
  rush({ das, arr }: HandlingSettings): TetrisAction[] {
    const shift = this.#shift;
    return shift && arr === 0 && shift.ticks >= ticksOf(das) ? [`rush-${shift.action}`] : [];
  }

  get #shift(): (HeldKey & { action: 'left' | 'right' }) | undefined {
    return this.#held.findLast((key): key is HeldKey & { action: 'left' | 'right' } => key.action !== 'down');
  }

  #shifts(settings: HandlingSettings): TetrisAction[] {
    const shift = this.#shift;
    if (!shift || settings.arr === 0) return this.rush(settings);
    const repeatsBy = (ticks: number): number =>
      Math.max(0, Math.floor((ticks - ticksOf(settings.das)) / ticksOf(settings.arr)) + 1);

    return new Array(repeatsBy(shift.ticks) - repeatsBy(shift.ticks - 1)).fill(`auto-${shift.action}`);
  }

  #falls({ softDrop }: HandlingSettings, ticksPerRow: number): TetrisAction[] {
    if (!this.#held.some((key) => key.action === 'down')) return [];
    const rowsPerTick = softDrop / ticksPerRow;
    if (softDrop === 0 || rowsPerTick >= VISIBLE_HEIGHT) return ['floor'];
    this.#rowsOwed += rowsPerTick;
    const rows = Math.floor(this.#rowsOwed + 1e-9);
    this.#rowsOwed -= rows;
    return new Array(rows).fill('down');
  }
}

function ticksOf(milliseconds: number): number {
  const whole = Math.round(milliseconds / TICK_MS);
  return Math.abs(whole * TICK_MS - milliseconds) <= ROUNDING_MS ? whole : milliseconds / TICK_MS;
}
