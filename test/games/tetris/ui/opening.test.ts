import { describe, expect, it } from 'vitest';
import { playGame } from '../../../support/arcade.js';

const COUNT_TICKS = 72;

const open = ({ options, settings, hasKeyRelease = true } = {}) =>
  playGame(
    'tetris',
    { mode: 'sprint', queue: 'TLJO', ...options },
    { hasKeyRelease, settings: { countdown: 1200, ...settings } },
  );
const timed = ({ match }) => match.log.map(({ tick, move }) => `${tick} ${move.action}`).join();

describe('the opening count', () => {
  it('shows the queue, keeps the clock still, takes no tap, and ends in a go', () => {
    const arcade = open().press('left x c');
    expect(arcade.screen).toMatch(/NEXT[\s\S]*Ready/);
    expect([arcade.waitTicks(COUNT_TICKS).match.ticks, arcade.moves]).toEqual([0, '']);
    expect(arcade.screen).not.toContain('Ready');
    expect(timed(arcade.waitTicks(3).press('left'))).toBe('3 left');
  });

  it('is skipped by a hard drop, which places nothing', () => {
    const arcade = open().hold('space').waitTicks(5).repeat('space');
    expect([arcade.match.ticks, arcade.moves]).toEqual([5, '']);
  });

  it('cannot be skipped against the bot, which waits too', () => {
    const arcade = open({ options: { mode: 'versus', opponent: 'expert' } })
      .press('space')
      .think();
    expect([arcade.waitTicks(COUNT_TICKS).match.ticks, arcade.moves]).toEqual([0, '']);
    expect(arcade.think().waitTicks(60).moves).toContain('bot:');
  });

  it('comes again with a restart', () => {
    expect(
      open()
        .press('space space r')
        .waitTicks(COUNT_TICKS + 6).match.ticks,
    ).toBe(6);
  });

  it('gives way to the usual count after a pause', () => {
    expect(open().press('p p left').moves).toBe('left');
  });
});

describe('a key held until go', () => {
  it('is charged', () => {
    expect(
      timed(
        open()
          .hold('left')
          .waitTicks(COUNT_TICKS + 4),
      ),
    ).toBe('0 left,2 auto-left,4 auto-left');
    expect(
      timed(
        open({ settings: { arr: 0 } })
          .hold('right')
          .waitTicks(COUNT_TICKS),
      ),
    ).toBe('0 right,0 rush-right');
  });

  it('is charged only for as long as it has been down', () => {
    const arcade = open()
      .waitTicks(COUNT_TICKS - 4)
      .hold('left')
      .wait(1);
    expect(timed(arcade.waitTicks(11))).toMatch(/^0 left,[67] auto-left$/);
  });

  it('holds and turns the first piece before it shifts', () => {
    const arcade = open().hold('left').hold('x').hold('c').waitTicks(COUNT_TICKS).repeat('c');
    expect(timed(arcade)).toBe('0 hold,0 cw,0 left');
  });

  it.each([0, 1200])('stays charged across a restart, with a count of %i ms', (countdown) => {
    const arcade = open({ settings: { countdown, arr: 0 } })
      .hold('left')
      .wait(2000)
      .press('r')
      .wait(countdown + 20);
    expect(timed(arcade)).toBe('0 left,0 rush-left');
  });

  it('does nothing once it has been let go, though a dialog had the keys', () => {
    const arcade = open().hold('left').press('?').release('left').press('escape r').wait(1500);
    expect(arcade.moves).toBe('');
  });

  it.each([100, 900])('turns once without key release, if pressed %i ms into the count', (delay) => {
    const arcade = open({ hasKeyRelease: false }).wait(delay).press('x').wait(500);
    for (let repeat = 0; repeat < 30; repeat++) arcade.press('x').wait(33);
    expect(timed(arcade.wait(200))).toBe('0 cw');
  });
});

it.each([
  [2, false],
  [500, true],
])('after %i ms without the focus, a game is paused: %s', (milliseconds, isPaused) => {
  const arcade = open().send({ type: 'focus', focused: false });
  expect(arcade.screen).toContain('Paused');
  arcade.wait(milliseconds).send({ type: 'focus', focused: true });
  expect(arcade.waitTicks(2 * COUNT_TICKS).match.ticks === 0).toBe(isPaused);
});

it("keeps the player's own pause through a blink of the focus", () => {
  const arcade = open().press('p').send({ type: 'focus', focused: false }, { type: 'focus', focused: true });
  expect(arcade.screen).toContain('Paused');
});
