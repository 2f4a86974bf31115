import { describe, expect, it } from 'vitest';
import { matchOf, openApp, playGame } from '../../support/arcade.js';

const GAMES_PLAYED = {
  tetris: [{ opponent: 'easy' }, '+30 left drop +30 bot:drop cw +40 drop +100 hold drop +40'],
  connect4: [{ opponent: 'easy' }, '1 +9000 2 1 2 1 2 1'],
  sixteen: [{ rows: 3, cols: 3, tiles: [3, 1, 2, 4, 5, 6, 7, 8, 9] }, 'U1 +50 D1 +50 L1'],
};

const watch = (game) => openApp({ watch: matchOf(game, ...GAMES_PLAYED[game]) });
const turnOf = ({ match }) => match.rules.turn(match.state);

describe.each(Object.keys(GAMES_PLAYED))('a replay of %s', (game) => {
  const whole = matchOf(game, ...GAMES_PLAYED[game]);

  it('plays to the end and rests there, storing nothing and asking no solver for a move', () => {
    const arcade = watch(game).wait(7000);
    expect([arcade.match.state, arcade.clock.timers]).toEqual([whole.state, 0]);
    expect(arcade.worker.waiting.filter(({ job }) => job !== 'solve')).toEqual([]);
    const next = arcade.reopen();
    expect([next.match, next.store.records.list(game)]).toEqual([undefined, []]);
  });

  it('pauses, steps both ways, and stops at either end', () => {
    const arcade = watch(game).press('space').wait(3000);
    const turns = 'right right left left left'.split(' ').map((key) => turnOf(arcade.press(key)));
    expect(turns).toEqual([1, 2, 1, 0, 0]);
    expect(arcade.press('end right').match.state).toEqual(whole.state);
    expect(arcade.press('left').match.state).not.toEqual(whole.state);
    expect(arcade.press('home').moves).toBe('');
  });

  it('is taken over from any point, as a marked game that is saved', () => {
    const arcade = watch(game).press('right right');
    const { state } = arcade.match;
    const next = arcade.press('t').reopen();
    expect([next.match.state, next.match.assists]).toEqual([state, ['takeover']]);
  });
});

it('changes speed', () => {
  const ticksIn = (keys) => watch('tetris').press(keys).waitTicks(40).match.ticks;
  expect(['up down', 'up up', 'down'].map(ticksIn)).toEqual([40, 160, 20]);
});

it('seeks by key, and by a drag along its bar', () => {
  const arcade = watch('tetris').press('space pagedown pagedown pageup');
  expect(arcade.match.ticks).toBe(24);
  arcade.mouse('down', { x: 40, y: 0 });
  expect(arcade.match.ticks).toBeGreaterThan(24);
  expect(arcade.mouse('drag', { x: 200, y: 5 }).match.ticks).toBe(240);
  expect(arcade.mouse('drag', { x: 0, y: 5 }).match.ticks).toBe(0);
});

it('starts again from its end', () => {
  expect(watch('connect4').press('end space').wait(1000).moves).toBe('1');
});

it('takes no move, and cannot be taken over once the game is over', () => {
  const arcade = watch('connect4').press('space 1 enter u').click({ x: 30, y: 12 });
  expect(arcade.moves).toBe('');
  expect(arcade.press('end t').screen).toContain(arcade.words.app.replay.nothingToTake);
});

it('opens from the result, and closes back to it', () => {
  const arcade = playGame('connect4').burst('1 2 1 2 1 2 1').waitForResult();
  const { result } = arcade.words.app;
  expect(arcade.choose(result.watch).press('right').moves).toBe('1');
  expect(arcade.press('escape').screen).toContain(result.playAgain);
});

it('leaves the game under way alone, and keeps it when taken over', () => {
  const open = () =>
    playGame('connect4')
      .press('5 6')
      .reopen({ watch: matchOf('connect4', {}, '1 2 3') });
  expect(open().wait(2000).press('escape').moves).toBe('5 6');
  const arcade = open().press('right t n');
  expect(arcade.choose('6×6, two players').moves).toBe('5 6');
});
