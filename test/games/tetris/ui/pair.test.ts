import { describe, expect, it } from 'vitest';
import { openApp, playGame } from '../../../support/arcade.js';

const COUNT_TICKS = 60;

const waiting = (setting, options) => playGame('tetris', { opponent: 'human', ...options }, setting);
const playing = (setting, options) => waiting(setting, options).press('space enter').waitTicks(COUNT_TICKS);
const timed = ({ match }, well) =>
  match.log.filter(({ move }) => move.well === well).map(({ tick, move }) => `${tick} ${move.action}`);
const isPaused = (arcade) => arcade.app.scene.controller.isPaused;

/** Drops pieces in the middle until the round is over. */
function topOut(arcade, key) {
  const isOver = () => arcade.match.ending || arcade.match.state.round?.end;
  for (let drops = 0; drops < 30 && !isOver(); drops++) arcade.press(key).wait(130);
  return arcade;
}

describe('before the start', () => {
  it("shows each player's keys in their own well, and waits for both", () => {
    const arcade = waiting().wait(5000);
    expect(arcade.screen).toMatch(/to the wall +q e .* to the wall +, \./);
    expect(arcade.screen).toMatch(/Space when ready.*Enter when ready/);
    expect(arcade.press('space space').screen).toMatch(/Ready.*Enter when ready/);
    expect(isPaused(arcade)).toBe(true);
    expect(isPaused(arcade.click('Enter when ready'))).toBe(false);
  });

  it('lets neither cut the count short', () => {
    const arcade = waiting()
      .press('space enter a space left enter')
      .waitTicks(COUNT_TICKS - 1);
    expect([arcade.match.ticks, arcade.moves]).toEqual([0, '']);
  });

  it('speaks of the wall keys only without key release', () => {
    expect(waiting().screen).toContain('use the wall keys');
    expect(waiting({ hasKeyRelease: true }).screen).not.toContain('use the wall keys');
  });

  it('is reached from the set-up, which has no pace for it and remembers it', () => {
    const arcade = openApp({ game: 'tetris' }).press('down down down down down down right down left');
    expect(arcade.screen).toMatch(/Opponent +‹ Two players ›/);
    expect(arcade.screen).not.toContain('Pace');
    expect(arcade.press('enter').match.options.opponent).toBe('human');
    expect(arcade.press('n').screen).toContain('Two players');
  });
});

describe('the keys', () => {
  it.each([
    ['a d s w z x q e v c space', ''],
    ['left right down up l k , . j m enter', 'bot:'],
  ])('%s work one well', (keys, prefix) => {
    const moves = 'left right down cw ccw 180 wall-left wall-right floor hold drop'.split(' ');
    expect(playing({}, { queue: 'T' }).press(keys).moves).toBe(moves.map((move) => prefix + move).join(' '));
  });

  it('are held by both at once, each with their own handling', () => {
    const settings = { das: 500, das1: 100, arr1: 50, das2: 50, arr2: 100 };
    const arcade = playing({ hasKeyRelease: true, settings }, { queue: 'T' }).hold('d').hold('left');
    arcade.waitTicks(9).release('d').waitTicks(10);
    expect(timed(arcade, 0)).toEqual(['0 right', '6 auto-right', '9 auto-right']);
    expect(timed(arcade, 1)).toEqual(['0 left', '3 auto-left', '9 auto-left']);
  });

  it('act at go if they were held through the count', () => {
    const arcade = waiting({ hasKeyRelease: true }, { queue: 'T' }).press('space enter').hold('w').hold('m');
    expect(arcade.waitTicks(COUNT_TICKS).moves).toBe('cw bot:hold');
  });

  it("lose no drop that waits to be told from a repeat when the other's key comes", () => {
    expect(playing().press('space').wait(300).press('space left').moves).toBe('drop drop bot:left');
  });

  it('can be bound in the settings, even to a letter of the app', () => {
    const settings = { keys: { 'tetris-2p.hold1': ['r'], 'tetris-2p.left2': ['n'] } };
    const arcade = playing({ settings }).press('r n');
    expect(arcade.moves).toBe('hold bot:left');
    expect(arcade.waitTicks(1).press('p').lines.at(-1).trim()).toBe('t p resume  o options');
  });

  it("cannot be both players'", () => {
    const { keymap } = waiting({ settings: { keys: { 'tetris-2p.hold1': ['m'] } } }).app.preferences;
    expect(keymap.mistakes).toMatchObject([{ code: 'takenKey', other: 'tetris-2p.hold2' }]);
  });

  it('are rebound, and the handling changed, in Options', async () => {
    const arcade = waiting().press('o').choose('Handling for two');
    await arcade.idle();
    arcade.press('down down down 8 0 escape');
    expect(arcade.app.preferences.settings).toMatchObject({ das: 167, das1: 167, das2: 80 });
    arcade.choose(arcade.words.options.keys.label).choose('P2: Hold').press('h escape escape');
    expect(arcade.screen).toMatch(/hold +c .* hold +h/);
  });

  it("keep the app's letters from acting in play, and the bar from offering them", () => {
    const arcade = playing();
    const { scene } = arcade.app;
    arcade.press('q q e e r r n n o b f u i ` [ tab');
    expect(arcade.app.scene).toBe(scene);
    expect([arcade.app.dialog, arcade.app.message, arcade.match.ending]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(arcade.terminal.exitCode).toBeUndefined();
    expect(arcade.lines[0]).toMatch(/\? help {2}Esc menu $/);
  });

  it("are still the players' in a pause, when the other letters work", () => {
    const arcade = playing().press('t q e');
    expect([arcade.terminal.exitCode, arcade.match.ending]).toEqual([undefined, undefined]);
    expect(arcade.press('escape').choose('Quit').terminal.exitCode).toBe(0);
    expect(playing().press('t n').match).toBeUndefined();
  });

  it('are listed in help, without the shared keys that they hide', () => {
    const { screen } = playing({ size: [80, 120] }).press('?');
    expect(screen).toMatch(/q +P1: To the left wall +, +P2: To the left wall/);
    expect(screen).not.toMatch(/Quit|Zen\)/);
  });
});

describe('the screen', () => {
  it.each([
    [68, 22],
    [80, 24],
    [110, 30],
    [160, 48],
  ])('gives both a name, hold and next at %i×%i', (...size) => {
    const arcade = playing({ size });
    for (const label of [/Player \d/, 'HOLD', 'NEXT']) {
      const [left, right] = arcade.findAll(label);
      expect(left.y).toBe(right.y);
      expect([left.x < size[0] / 2, right.x > size[0] / 2]).toEqual([true, true]);
    }
  });

  it("names a clear on its player's side, and sends its garbage across", () => {
    const arcade = playing({}, { field: Array(5).fill('GGGGGGGGG.'), queue: 'I' }).press('up . enter');
    expect(arcade.screen).toMatch(/TETRIS ?→/);
    expect(arcade.match.state.wells.map(({ pending }) => pending)).toEqual([[4], []]);
  });
});

describe('a match', () => {
  it("names each round's winner and the match's, and counts the matches", () => {
    const arcade = topOut(playing({}, { rounds: 2 }), 'space');
    expect(arcade.screen).toContain('Round to Player 2');
    topOut(arcade.wait(3100), 'space').waitForResult();
    expect(arcade.screen).toMatch(
      /Player 2 wins.*Matches +Rounds.*Pieces\/s.*Player 1 +0 +0 .*Player 2 +1 +2 /s,
    );
    arcade.press('enter').wait(100);
    topOut(topOut(arcade, 'enter').wait(3100), 'enter').waitForResult();
    expect(arcade.screen).toMatch(/Player 1 wins.*Player 1 +1 +2 .*Player 2 +1 +0 /s);
  });

  it('keeps its result from the hands that are still playing', () => {
    const arcade = topOut(playing(), 'enter').press('r n q').waitForResult().press('q');
    expect(arcade.screen).toContain('Player 1 wins');
    expect(arcade.terminal.exitCode).toBeUndefined();
  });

  it('is resumed with its tally, and replayed with both wells', () => {
    const first = topOut(playing(), 'enter').waitForResult().press('enter').wait(100).press('a right');
    const arcade = first.reopen();
    expect(arcade.moves).toBe('left bot:right');
    expect(arcade.screen).toMatch(/Matches.*\n.* 1 +0 .*Enter when ready/s);
    topOut(arcade.press('p').waitTicks(COUNT_TICKS), 'space').waitForResult();
    arcade.choose('Watch the replay').press('end');
    expect(arcade.screen).toMatch(/Player 2 wins.*Player 1 .* Player 2/s);
  });

  it('has a category of its own, with no best', () => {
    const arcade = topOut(playing(), 'enter').waitForResult();
    expect(arcade.store.records.summary('tetris')).toMatchObject([
      { category: { mode: 'versus', opponent: 'human' }, played: 1, bests: [] },
    ]);
  });

  it('says whose well its review is of', () => {
    const arcade = topOut(playing().press('space'), 'enter')
      .waitForResult()
      .choose('Review the game')
      .think();
    expect(arcade.screen).toContain("Player 1's well");
  });
});
