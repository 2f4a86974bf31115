import { describe, expect, it } from 'vitest';
import { dailySeed } from '../../../src/engine/recording.js';
import { matchOf, openApp, playGame } from '../../support/arcade.js';

const DAY = '2027-03-01';
const daily = (date = DAY) => ({
  game: 'sixteen',
  start: { match: matchOf('sixteen', {}, '', dailySeed(date)), daily: date },
});

describe('asking for the daily game again', () => {
  it('carries on with it', () => {
    const arcade = openApp(daily()).press('shift+left').reopen(daily());
    expect(arcade.moves).toBe('L1');
    expect(arcade.reopen().store.saves.list('sixteen')).toEqual([]);
  });

  it('keeps the mark of help from an earlier try, for that day only', () => {
    const arcade = openApp(daily()).press('i e').reopen(daily());
    expect([arcade.match.ending, arcade.match.assists]).toEqual([undefined, ['hint']]);
    expect(arcade.reopen(daily('2027-03-02')).match.assists).toEqual([]);
  });
});

it('restarts from the position that the command line gave, after the next start too', () => {
  const match = matchOf('connect4', {}, '4 4 5');
  match.markAssist('setup');
  const arcade = openApp({ game: 'connect4', start: { match } }).waitTicks(5).press('1 2');
  expect(arcade.reopen().press('r').moves).toBe('4 4 5');
});

describe('the daily puzzle', () => {
  const puzzle = { cols: 7, rows: 6, opponent: 'perfect', opening: '121212', winIn: 1 };
  const deal = () => ({
    game: 'connect4',
    start: { match: matchOf('connect4', puzzle, '', dailySeed(DAY)), daily: DAY },
  });

  it('counts a review of an earlier try as help', () => {
    const arcade = openApp(deal()).press('5').waitForResult();
    expect(arcade.choose(arcade.words.app.result.review).reopen(deal()).match.assists).toEqual([
      'analysis',
      'repeat',
    ]);
  });

  it('is not given away by analysis that was left on', async () => {
    const arcade = playGame('connect4').press('a n');
    arcade.choose(arcade.words.app.setup.daily).worker.answer(puzzle);
    await arcade.idle();
    expect([arcade.match.options.winIn, arcade.match.assists]).toEqual([1, []]);
  });
});

it('holds the clock of a resumed game until a key is pressed', () => {
  const arcade = playGame('sixteen').press('shift+left').waitTicks(60).reopen();
  expect(arcade.waitTicks(600).match.ticks).toBe(60);
  expect(arcade.press('right').waitTicks(60).match.ticks).toBe(120);
});

it('leaves a game that was taken over out of the tally', () => {
  const arcade = playGame('connect4').burst('1 2 1 2 1 2 1').waitForResult();
  const { app } = arcade.words;
  arcade.choose(app.result.review).press('end left t 1').waitForResult();
  expect([arcade.match.ending, arcade.screen.match(/Player 1 +(\d)/)[1]]).toEqual(['won', '1']);
});
