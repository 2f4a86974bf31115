import { describe, expect, it } from 'vitest';
import { TickTimer } from '../../src/controller/tick-timer.js';
import { createRandom } from '../../src/engine/random.js';
import { ManualClock } from '../support/arcade-clock.js';

/** A timer that asks again each time it wakes. `taken` lists what each wake-up found. */
function running(clock, every = 1) {
  const taken = [];
  const timer = new TickTimer(clock, () => {
    taken.push(timer.take());
    timer.wakeIn(every);
  });
  timer.wakeIn(every);
  return { timer, taken };
}

describe('the tick timer', () => {
  it('does not drift in an hour of late wake-ups', () => {
    const random = createRandom('late');
    const clock = new ManualClock(() => 40 * random());
    const { timer, taken } = running(clock);
    clock.advance(3600_000 + 1);
    expect(taken.reduce((sum, ticks) => sum + ticks, timer.take())).toBe(216_000);
  });

  it('wakes once a tick when its timers are on time', () => {
    const clock = new ManualClock();
    const { taken } = running(clock);
    clock.advance(10_002);
    expect(taken).toEqual(new Array(600).fill(1));
  });

  it('catches up after a short hitch', () => {
    const clock = new ManualClock();
    const { taken } = running(clock);
    clock.stall(205);
    expect(taken).toEqual([12]);
  });

  it('reports a long stall in place of its ticks, and then goes on', () => {
    const clock = new ManualClock();
    const { taken } = running(clock);
    clock.stall(60_001);
    clock.advance(35);
    expect(taken).toEqual(['stalled', 1, 1]);
  });

  it('takes no long sleep that it asked for as a stall', () => {
    const clock = new ManualClock();
    const { taken } = running(clock, 600);
    clock.advance(20_002);
    expect(taken).toEqual([600, 600]);
  });

  it('has no timer while nothing moves, and still counts the time', () => {
    const clock = new ManualClock();
    const { timer, taken } = running(clock);
    timer.wakeIn(Number.POSITIVE_INFINITY);
    expect(clock.timers).toBe(0);
    clock.advance(60_001);
    expect([taken, timer.take()]).toEqual([[], 3600]);
  });

  it('keeps only the latest wake-up asked for', () => {
    const clock = new ManualClock();
    const { timer, taken } = running(clock, 30);
    for (const ticks of [5, 5, 60, 10]) timer.wakeIn(ticks);
    expect(clock.timers).toBe(1);
    clock.advance(170);
    expect(taken).toEqual([10]);
  });
});
