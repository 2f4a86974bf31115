import { expect, it } from 'vitest';
import { matchOf, openApp, playGame } from '../../support/arcade.js';

/** A Marathon is left, then twelve Sprints, and the last is under way. */
function crowded() {
  let arcade = playGame('tetris', { mode: 'marathon' }, { moves: 'left drop' });
  for (let number = 0; number < 12; number++)
    arcade = arcade.reopen({ start: { match: matchOf('tetris', { mode: 'sprint' }, 'drop', `${number}`) } });
  return arcade.press('n');
}

const openList = (arcade) => arcade.choose(arcade.words.app.saves.all);

it('says how many saves there are, and reaches the oldest', () => {
  const arcade = crowded();
  expect(arcade.figure(arcade.words.app.saves.all)).toBe('12');
  openList(arcade).press('end enter');
  expect([arcade.match.options.mode, arcade.moves, arcade.app.dialog]).toEqual([
    'marathon',
    'left drop',
    undefined,
  ]);
});

it.each(['delete', 'backspace'])('deletes with %s, once asked, and leaves no replay', (key) => {
  const arcade = openList(crowded());
  const modes = () => arcade.store.saves.list('tetris').map(({ recording }) => recording.options.mode);
  arcade.press(`end ${key} n`);
  expect(modes()).toHaveLength(12);
  arcade.press(`${key} y escape`);
  expect([modes(), arcade.figure(arcade.words.app.saves.all)]).toEqual([Array(11).fill('sprint'), '11']);
  expect(arcade.store.records.list('tetris')).toEqual([]);
});

it('closes when the last save is deleted', () => {
  const arcade = playGame('sixteen', {}, { moves: 'L1' }).reopen({
    start: { match: matchOf('sixteen', {}, '', 'b') },
  });
  openList(arcade.press('n')).press('delete y');
  expect(arcade.app.dialog).toBeUndefined();
  expect(arcade.screen).not.toContain(arcade.words.app.saves.all);
});

it('names a daily by its date', () => {
  const daily = '2027-03-01';
  const arcade = playGame('sixteen', {}, { moves: 'L1', daily, seed: `daily-${daily}` })
    .reopen({ start: { match: matchOf('sixteen') } })
    .press('n');
  expect(arcade.screen).toContain(arcade.words.app.saves.daily(daily));
  expect(openList(arcade).screen).toContain(arcade.words.app.saves.daily(daily));
});

it('is not offered without a save', () => {
  const arcade = openApp({ game: 'sixteen' });
  expect(arcade.screen).not.toContain(arcade.words.app.saves.all);
});
