/** A `Clock` that moves only when it is told to. Each timer fires `lateness()` milliseconds after it is due. */
export class ManualClock {
  #now = 1000;
  #timers = new Set();
  #lateness;

  constructor(lateness = () => 0.01) {
    this.#lateness = lateness;
  }

  get timers() {
    return this.#timers.size;
  }

  now() {
    return this.#now;
  }

  after(milliseconds, callback) {
    const timer = { at: this.#now + milliseconds + this.#lateness(), callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Lets time pass, firing each timer at its own moment. */
  advance(milliseconds) {
    const end = this.#now + milliseconds;
    for (let timer = this.#next; timer && timer.at <= end; timer = this.#next) {
      this.#timers.delete(timer);
      this.#now = Math.max(this.#now, timer.at);
      timer.callback();
    }
    this.#now = end;
  }

  /** Lets time pass with the process frozen, so that its timers fire only afterwards. */
  stall(milliseconds) {
    this.#now += milliseconds;
    this.advance(0);
  }

  get #next() {
    return [...this.#timers].sort((a, b) => a.at - b.at)[0];
  }
}
