import { describe, expect, it } from 'vitest';
import { readPastDate, utcDate } from '../../../src/controller/daily.js';
import { openApp } from '../../support/arcade.js';

const YESTERDAY = utcDate(new Date(Date.now() - 24 * 60 * 60 * 1000));

async function dialogOf(game) {
  const arcade = openApp({ game });
  await arcade.choose(arcade.words.app.setup.pastDailies).idle();
  return arcade;
}

describe('past dailies', () => {
  it.each(['tetris', 'sixteen'])('deals an earlier day of %s', async (game) => {
    const arcade = await dialogOf(game);
    await arcade.paste('2024-02-29').idle();
    expect([arcade.match.seed, arcade.app.scene.controller.daily]).toEqual([
      'daily-2024-02-29',
      '2024-02-29',
    ]);
  });

  it('sets no record and starts no streak', async () => {
    const arcade = await dialogOf('connect4');
    arcade.choose(YESTERDAY).worker.answer({ cols: 7, opponent: 'perfect', opening: '121212', winIn: 1 });
    await arcade.idle();
    const { match, store } = arcade.press('1').waitForResult();
    expect([match.ending, match.assists]).toEqual(['won', ['late']]);
    expect(store.records.countedDaily('connect4', YESTERDAY)).toMatchObject({ streak: 0, longest: 0 });
    expect(store.records.summary('connect4').flatMap(({ bests }) => bests)).toEqual([]);
  });

  it("is not mistaken for today's, which was asked for first", async () => {
    const arcade = openApp({ game: 'connect4' });
    const { daily, pastDailies } = arcade.words.app.setup;
    await arcade.choose(daily).choose(pastDailies).idle();
    arcade.choose(YESTERDAY);
    for (const opening of ['343434', '121212']) {
      arcade.worker.answer({ cols: 7, opponent: 'perfect', opening, winIn: 1 });
      await arcade.idle();
    }
    expect([arcade.app.scene.controller.daily, arcade.match.options.opening]).toEqual([YESTERDAY, '121212']);
  });

  it('says that a day is yet to come, and stays open', async () => {
    const arcade = (await dialogOf('sixteen')).paste('2999-01-01');
    expect(arcade.screen).toContain('There is no daily game for 2999-01-01 yet');
    expect(arcade.app.dialog).toBeDefined();
  });
});

describe('a typed date', () => {
  it.each([' 2024-02-09 ', '2024/2/9', '２０２４-０２-０９'])('"%s" is read', (typed) => {
    expect(readPastDate(typed)).toEqual({ ok: true, value: '2024-02-09' });
  });

  it.each(['', 'soon', '2023-02-29', '2024-13-01', '09-02-2024'])('"%s" is refused', (typed) => {
    expect(readPastDate(typed).problem).toMatchObject({ code: 'notADate', value: typed });
  });
});
