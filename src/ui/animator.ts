/** Something that the eye is still following, though the rules are done with it. Times are in ticks. */
export class Animation {
  readonly duration: number;
  /** Negative while it waits to begin. */
  age: number;

  constructor(duration: number, age: number) {
    this.duration = duration;
    this.age = age;
  }

  get isOver(): boolean {
    return this.age >= this.duration;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.isOver ? 1 : Math.max(0, this.age / this.duration);
  }

  finish(): void {
    this.age = this.duration;
  }
}

/** Quick at first, and gentle at the end. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 2;
}

/** The one clock of a scene's animations. While any is running, every tick is painted. */
export class Animator {
  readonly #isOn: () => boolean;
  #running: Animation[] = [];

  constructor(isOn: () => boolean) {
    this.#isOn = isOn;
  }

  get isMoving(): boolean {
    return this.#running.some((animation) => !animation.isOver);
  }

  /** With animation off, it is over at once. */
  start(duration: number, age = 0): Animation {
    const animation = new Animation(duration, this.#isOn() ? age : duration);
    this.#running.push(animation);
    return animation;
  }

  tick(ticks: number): void {
    for (const animation of this.#running) animation.age += ticks;
    this.#running = this.#running.filter((animation) => !animation.isOver);
  }

  finishAll(): void {
    for (const animation of this.#running.splice(0)) animation.finish();
  }
}
