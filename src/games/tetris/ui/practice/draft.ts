import type { Store } from '../../../../storage/store.js';
import { parseTetrisOptions, type TetrisOptions } from '../../engine/options.js';
import type { Position } from '../../engine/position.js';

/** All that the practice board sets. */
export interface Setting extends Position {
  readonly gravity: 'on' | 'off';
}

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
  readonly #steps = { undo: [] as Setting[], redo: [] as Setting[] };
  #setting: Setting;

  /** It starts as it was last left. */
  constructor(memory: Store['memory']) {
    const stored = parseTetrisOptions(memory.get('tetris', 'practice'));
    this.#memory = memory;
    this.#setting = stored.ok ? settingOf(stored.value) : { field: [], queue: '', gravity: 'off' };
  }

  get setting(): Setting {
    return this.#setting;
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
    this.#memory.set('tetris', 'practice', { mode: 'zen', ...setting });
  }
}
