import { describe, expect, it } from 'vitest';
import { openApp, playGame } from '../support/arcade.js';

const sprint = (settings, hasKeyRelease = true) =>
  playGame('tetris', { mode: 'sprint', queue: 'TTT' }, { hasKeyRelease, settings });

describe('a modifier alone', () => {
  const keys = { 'tetris.hold': ['shift'], 'tetris.turnHalf': ['ctrl'] };

  it('is a key, and is stripped from the others in play', () => {
    const arcade = sprint({ keys })
      .hold('shift')
      .press('shift+left')
      .hold('ctrl')
      .press('ctrl+shift+right ctrl+z');
    expect(arcade.moves).toBe('hold left 180 right ccw');
  });

  it('is stripped from a symbol, unless that leaves it no use', () => {
    const typed = (name, id) => ({ type: 'key', phase: 'press', name, id, text: name });
    const arcade = sprint({ keys }).hold('shift').send(typed('<', ','), typed('?', '/'));
    expect([arcade.moves, arcade.app.dialog.title()]).toEqual(['hold wall-left', 'How to play Tetris']);
  });

  it('is left on other keys where it is not bound, or not reported', () => {
    expect(sprint().hold('shift').press('shift+left').moves).toBe('wall-left');
    expect(sprint({ keys }, false).press('shift+left').moves).toBe('wall-left');
  });

  it('takes Ctrl+Z from the terminal only in play', () => {
    const event = { type: 'key', phase: 'press', name: 'ctrl+z', id: 'z' };
    const takes = (arcade) => arcade.app.takesKey(event);
    expect([sprint({ keys }), sprint({ keys }).press('o'), sprint()].map(takes)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('is bound when it comes up with no other key, and Ctrl with a warning', () => {
    const arcade = openApp({ hasKeyRelease: true }).press('o').choose('Keys').choose('Hold');
    const bound = () => arcade.app.preferences.keymap.keysOf('tetris.hold');
    arcade.hold('ctrl').press('ctrl+g').release('ctrl');
    expect(bound()).toEqual(['ctrl+g']);
    arcade.press('enter ctrl');
    expect([bound(), arcade.app.message.text]).toEqual([
      ['ctrl'],
      expect.stringContaining('Ctrl+C still quits'),
    ]);
  });
});

describe('a key that leaves the game', () => {
  const standing = (arcade) => [arcade.match?.ending, arcade.match && arcade.moves, arcade.terminal.exitCode];

  it.each([
    ['e', { keyPreset: 'wasd' }, 'left'],
    ['r', { keyPreset: 'wasd' }, 'left'],
    ['q', { keyPreset: 'wasd' }, 'left'],
    ['n', { keyPreset: 'wasd' }, 'left'],
    ['n', { keyPreset: 'vim' }, 'left'],
    ['r', { keys: { 'tetris.hold': ['d'] } }, 'left'],
    ['q', {}, 'a'],
  ])('is asked about if it is beside the controls: %s with %j', (key, settings, played) => {
    const arcade = sprint(settings).press(played);
    const before = standing(arcade);
    arcade.press(key);
    expect([standing(arcade), arcade.app.scene.controller.isPaused]).toEqual([before, false]);
    expect(arcade.screen).toContain(`? Press ${key} again.`);
    expect(standing(arcade.press(key))).not.toEqual(before);
  });

  it('is asked about afresh after another key, or a while', () => {
    const arcade = sprint({ keyPreset: 'wasd' }).press('e a e').wait(2500).press('e');
    expect(arcade.match.ending).toBe(undefined);
  });

  it('acts at once away from the controls, in a pause, or where the player put it', () => {
    expect(sprint().press('left r').moves).toBe('');
    expect(sprint({ keyPreset: 'wasd' }).press('a p r').moves).toBe('');
    expect(sprint({ keyPreset: 'wasd', keys: { 'game.restart': ['r', 'f4'] } }).press('a r').moves).toBe('');
  });
});
