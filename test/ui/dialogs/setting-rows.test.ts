import { describe, expect, it } from 'vitest';
import { openApp, playGame } from '../../support/arcade.js';

const DAS = 'Shift delay (DAS)';

describe('a number in Options', () => {
  const atDas = () => openApp().press('o').select(DAS);
  const dasOf = (arcade) => arcade.app.preferences.settings.das;

  it.each([
    ['9 5 enter', 95],
    ['1 0 0 0 escape', 1000],
    ['1 2 backspace 1 7 down', 117],
    ['5 backspace', 167],
    ['9 5 enter 8 0', 80],
    ['9 5 right', 100],
  ])('is typed: %s', (keys, das) => {
    expect(dasOf(atDas().press(keys).reopen())).toBe(das);
  });

  it.each(['1001', '-5', '8.5'])('is refused as %s, and the old one kept', (text) => {
    const arcade = atDas().press([...text].join(' '));
    expect([dasOf(arcade), arcade.app.message.text]).toEqual([
      167,
      `${DAS} cannot be "${text}": use a whole number from 0 to 1000.`,
    ]);
  });

  it('can be pasted', () => {
    expect(dasOf(atDas().paste(' 83 ms\n'))).toBe(83);
  });
});

describe('the well in Options', () => {
  const trying = (setting) =>
    playGame('tetris', { mode: 'sprint' }, { hasKeyRelease: true, ...setting })
      .press('o')
      .select(DAS)
      .press('5 0 0')
      .choose('Try the handling');

  it("moves by the player's keys and the handling just set, and leaves the game alone", () => {
    const arcade = trying({ settings: { keys: { 'tetris.left': ['g'] } } });
    const start = arcade.screen;
    const tapped = arcade.hold('g').screen;
    expect(tapped).not.toBe(start);
    expect(arcade.wait(480).screen).toBe(tapped);
    expect(arcade.wait(40).screen).not.toBe(tapped);
    expect([arcade.moves, arcade.match.ticks]).toEqual(['', 0]);
  });

  it('names the hold key, which is the one most often moved', () => {
    expect(trying({ settings: { keys: { 'tetris.hold': ['j'] } } }).lines.at(-1)).toContain('j hold');
  });

  it('starts afresh when it is full, and gives the keys back on Esc', () => {
    const arcade = trying();
    const start = arcade.screen;
    const screens = Array.from({ length: 12 }, () => arcade.press('space').screen);
    expect(screens.indexOf(start)).toBeGreaterThan(2);
    expect(arcade.press('escape up').app.dialog.menu.selected.label).toBe('Soft drop');
  });

  it("takes the menu's place in a narrow window", () => {
    const arcade = trying({ size: [50, 24] });
    expect([arcade.screen.includes(DAS), arcade.press('enter').screen.includes(DAS)]).toEqual([false, true]);
  });
});
