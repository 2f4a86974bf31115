export interface Ranked {
  readonly value: number;
  /** Equal for two ways of reaching the same position. */
  readonly key: number;
}

/** Not minus infinity, which would make every value a heap number. */
const WORST = -(2 ** 30);

/** The best few of the positions offered, each one once, best first. */
export class Beam<Entry extends Ranked> {
  readonly entries: Entry[] = [];
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  /** The value to beat. Most positions do not, so they need never be built. */
  get floor(): number {
    return this.entries.length < this.#width ? WORST : this.entries[this.#width - 1]!.value;
  }

  /** `entry` must be above the floor. */
  add(entry: Entry): void {
    const { entries } = this;
    // It takes the place of its double if it has one, and otherwise of the worst if the beam is full.
    let place = 0;
    while (place < entries.length && entries[place]!.key !== entry.key) place++;
    if (place < entries.length && entries[place]!.value >= entry.value) return;
    place = Math.min(place, this.#width - 1);
    // From there it rises past every worse one.
    while (place > 0 && entries[place - 1]!.value < entry.value) {
      entries[place] = entries[place - 1]!;
      place--;
    }
    entries[place] = entry;
  }
}
