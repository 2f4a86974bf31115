import type { Store } from '../../../../storage/store.js';
import { parseTetrisOptions, type TetrisOptions } from '../../engine/options.js';
import type { Position } from '../../engine/position.js';

/** All that the practice board sets. */
export interface Setting extends Position {
  readonly gravity: 'on' | 'off';
}

/** Steps to undo are stored too, but few and small, since the file is read at every start. */
const STORED = { steps: 10, longestQueue: 1000 };

export function settingOf({ field = [], queue = '', hold, gravity }: TetrisOptions): Setting {
  return { field, queue, hold, gravity: gravity ?? 'on' };
}

function isSame(one: Setting, other: Setting): boolean {
  const spell = ({ field, queue, hold, gravity }: Setting): string => [field, queue, hold, gravity].join(' ');
  return spell(one) === spell(other);
}

/** The position on the practice board. Every change is stored at once, and can be taken back. */
export class Draft {
  readonly #memory: Store['memory'];
  readonly #steps: Record<'undo' | 'redo', Setting[]>;
  #setting: Setting;

  /** It starts as it was last left. */
  constructor(memory: Store['memory']) {
    const stored = [memory.get('tetris', 'practice') ?? []].flat().map(parseTetrisOptions);
    const undo = stored.flatMap((read) => (read.ok ? [settingOf(read.value)] : []));
    this.#memory = memory;
    this.#setting = undo.pop() ?? { field: [], queue: '', gravity: 'off' };
    this.#steps = { undo, redo: [] };
  }

  get setting(): Setting {
    return this.#setting;
  }

  /** Starts from another position, which is not stored until it is changed. */
  borrow(setting: Setting): void {
    if (!isSame(setting, this.#setting)) this.#steps.undo.push(this.#setting);
    this.#setting = setting;
  }

  /** Returns whether that was any change. With `isSameStep`, one undo takes back both it and the last. */
  change(parts: Partial<Setting>, isSameStep = false): boolean {
    const changed = { ...this.#setting, ...parts };
    if (isSame(changed, this.#setting)) return false;
    if (!isSameStep) this.#steps.undo.push(this.#setting);
    this.#steps.redo = [];
    this.#keep(changed);
    return true;
  }

  /** Returns whether there was a step to take. */
  travel(way: 'undo' | 'redo'): boolean {
    const setting = this.#steps[way].pop();
    if (!setting) return false;
    this.#steps[way === 'undo' ? 'redo' : 'undo'].push(this.#setting);
    this.#keep(setting);
    return true;
  }

  #keep(setting: Setting): void {
    this.#setting = setting;
    const earlier = this.#steps.undo
      .slice(-STORED.steps)
      .filter(({ queue }) => queue.length <= STORED.longestQueue);
    this.#memory.set(
      'tetris',
      'practice',
      [...earlier, setting].map((step) => ({ mode: 'zen', ...step })),
    );
  }
}
