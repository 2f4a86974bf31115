import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { matchOf, openApp, playGame } from '../support/arcade.js';

const TOP_OUT = 'x space '.repeat(20).trim();
const LONG_TETRIS = { moves: '+1 left +1800' };

const endings = (arcade, game) => arcade.store.records.list(game).map(({ ending }) => ending);

/** Plays these columns against a computer that answers in columns 5 and 6 by turns. */
function dropAll(arcade, columns) {
  for (const [turn, column] of columns.split(' ').entries()) {
    if (!arcade.press(column).match.ending) arcade.worker.answer({ column: 5 + (turn % 2), proven: false });
  }
  return arcade.waitForResult();
}

describe('the result', () => {
  it.each([
    ['tapped', 150, 3000],
    ['held', 33, 10_000],
  ])('outlasts keys still being %s, and takes one once they stop', (_, gap, duration) => {
    const arcade = playGame('tetris').burst(`${TOP_OUT} enter down enter`);
    const { match } = arcade;
    for (let time = 0; time < duration; time += gap) arcade.wait(gap).press('enter');
    expect(arcade.match).toBe(match);
    expect(arcade.screen).toContain(arcade.words.tetris.headlines.gameOver);
    expect(arcade.wait(500).press('enter').match.log).toEqual([]);
  });

  it('gives way at once to restart', () => {
    const arcade = playGame('tetris', { mode: 'sprint' }).burst(`${TOP_OUT} r left`);
    expect([arcade.moves, endings(arcade, 'tetris')]).toEqual(['left', ['lost']]);
  });

  it('shows when time alone ends the game', () => {
    const arcade = playGame('tetris', { mode: 'ultra' }, { moves: 'wall-left +1300 wall-right +5890' });
    expect(arcade.screen).not.toContain(arcade.words.app.result.playAgain);
    expect(arcade.wait(2000).screen).toContain(arcade.words.tetris.headlines.timeUp);
  });

  it('leads to the set-up, and back', () => {
    const arcade = playGame('connect4').press('1 e').waitForResult();
    const { result, setup } = arcade.words.app;
    expect(arcade.click(result.newSetup).screen).toContain(setup.daily);
    expect(arcade.press('escape').screen).toContain(result.ended);
    expect(endings(arcade, 'connect4')).toEqual(['ended']);
  });
});

describe('throwing a game away', () => {
  it.each(['r', 'e', 'n enter'])('%s asks first in a long game, and no keeps it', (keys) => {
    const arcade = playGame('tetris', {}, LONG_TETRIS);
    const { match } = arcade;
    expect(arcade.press(keys).screen).toContain(arcade.words.app.confirm.no);
    expect(arcade.press('n').reopen().match.state).toEqual(match.state);
  });

  it.each(['r', 'e', 'n enter'])('%s and yes keeps its replay in the records', (keys) => {
    const arcade = playGame('tetris', {}, LONG_TETRIS).press(`${keys} y`);
    expect(endings(arcade, 'tetris')).toEqual(['ended']);
    expect(arcade.reopen().store.saves.list('tetris')).toEqual([]);
  });

  it('does not take a held Enter for a yes', () => {
    const arcade = playGame('tetris', {}, LONG_TETRIS).press('n enter').repeat('enter');
    expect(arcade.screen).toContain(arcade.words.app.confirm.no);
  });

  it.each(['sprint', 'ultra', 'dig'])('restart in %s never asks', (mode) => {
    const arcade = playGame('tetris', { mode }, LONG_TETRIS).press('r');
    expect([arcade.app.dialog, arcade.match.ticks, arcade.match.options.mode]).toEqual([undefined, 0, mode]);
  });

  it('does not ask about a short game, and leaves no trace of it', () => {
    const next = playGame('connect4').press('1 2 r 3').reopen();
    expect([next.moves, next.store.saves.list('connect4'), endings(next, 'connect4')]).toEqual(['3', [], []]);
  });

  it('deals new pieces on restart, unless the player chose the seed', () => {
    const seedAfterRestart = (isSeedChosen) =>
      openApp({ game: 'tetris', start: { match: matchOf('tetris'), isSeedChosen } }).press('r r').match.seed;
    expect(seedAfterRestart(true)).toBe('test');
    expect(seedAfterRestart(false)).not.toBe('test');
  });

  it('does not forget a hint on restarting the same deal', () => {
    const arcade = playGame('sixteen');
    const { state } = arcade.match;
    arcade.press('i shift+left r');
    expect([arcade.match.state, arcade.match.assists]).toEqual([state, ['hint', 'repeat']]);
  });
});

describe('records', () => {
  const rival = (options) => playGame('connect4', { opponent: 'easy', ...options });

  it('highlight a new best, and only a new best', () => {
    const arcade = rival();
    const isBest = (columns) => dropAll(arcade, columns).screen.includes(arcade.words.app.result.newBest);
    expect(isBest('2 1 1 1 1')).toBe(true);
    arcade.press('n enter');
    expect(isBest('2 1 1 1 1')).toBe(false);
    arcade.press('n enter');
    expect(isBest('1 1 1 1')).toBe(true);
  });

  it.each([
    ['hint', {}, 'i'],
    ['undo', {}, '3 u'],
    ['analysis', {}, 'a a'],
    ['setup', { opening: '33' }, 'left'],
  ])('are not set by a game helped by %s, which is marked', (assist, options, keys) => {
    const arcade = dropAll(rival(options).press(keys), '1 1 1 1');
    const { app, names } = arcade.words;
    const wrapped = app.result.noRecord(names.assists[assist]).replaceAll(' ', '\\W+');
    expect(arcade.screen).toMatch(new RegExp(wrapped));
    expect(arcade.screen).not.toContain(app.result.newBest);
    expect(arcade.store.records.best('connect4', arcade.match.options)).toBeUndefined();
    expect(arcade.press('b').screen).toContain(`${names.endings.won} (${names.assists[assist]})`);
  });

  it('hold one game once, however often its last move is undone and redone', () => {
    const arcade = playGame('connect4').burst('1 2 1 2 1 2 1 u y u y');
    expect(endings(arcade, 'connect4')).toEqual(['won']);
  });

  it('show the best beside the next game', () => {
    const arcade = playGame('tetris').burst(TOP_OUT);
    const { score } = arcade.match.state.wells[0];
    expect(arcade.press('r').figure(arcade.words.app.best)).toBe(String(score));
  });

  it('give totals, and open a replay from another tab', () => {
    const arcade = dropAll(rival(), '1 1 1 1');
    const { moves, words } = arcade;
    expect(arcade.press('f1 b').screen).toContain(words.records.none);
    expect(arcade.press('right').screen).toContain(`${words.records.totals.won} 1`);
    expect([arcade.press('end enter end').moves, arcade.app.current]).toEqual([moves, 'connect4']);
  });
});

describe('the daily challenge', () => {
  function setDate(time) {
    vi.setSystemTime(new Date(time));
    onTestFinished(() => vi.useRealTimers());
  }

  async function startDaily(arcade) {
    await arcade.choose(arcade.words.app.setup.daily).idle();
    return arcade;
  }

  it.each(['tetris', 'sixteen'])('deals everyone the same %s', async (game) => {
    const dealAt = async (time) => {
      setDate(time);
      return (await startDaily(openApp({ game }))).match.state;
    };
    const deal = await dealAt('2027-03-01T00:00:00Z');
    expect(await dealAt('2027-03-01T23:59:59Z')).toEqual(deal);
    expect(await dealAt('2027-03-02T00:00:00Z')).not.toEqual(deal);
  });

  it('counts a streak of days won without help, until a day is missed', async () => {
    const puzzle = { cols: 7, rows: 6, opponent: 'perfect', first: 'you', winIn: 1 };
    let arcade = openApp({ game: 'connect4' });
    const streakShown = async (day, keys) => {
      setDate(`2027-03-0${day}T12:00:00Z`);
      arcade = arcade.reopen();
      // Help is remembered by position, so each day has its own.
      const opening = `1${day + 1}`.repeat(3);
      arcade.choose(arcade.words.app.setup.daily).worker.answer({ ...puzzle, opening });
      await arcade.idle();
      const { screen } = arcade.press(keys).waitForResult();
      return [1, 2, 3].find((days) => screen.includes(arcade.words.app.streak(days)));
    };
    expect(await streakShown(1, '1')).toBe(1);
    expect(await streakShown(2, '5')).toBeUndefined();
    expect(await streakShown(2, '1')).toBe(2);
    expect(await streakShown(3, 'i 1')).toBeUndefined();
    expect(await streakShown(4, '1')).toBe(1);
  });

  it('is still the daily game after a restart, and after the next start', async () => {
    setDate('2027-03-01T12:00:00Z');
    const arcade = await startDaily(openApp({ game: 'tetris' }));
    const next = arcade.press('r space').reopen().press('e');
    expect([next.match.seed, next.store.records.list('tetris')[0].daily]).toEqual([
      'daily-2027-03-01',
      '2027-03-01',
    ]);
  });

  it('does not replace a game that was started while it was being dealt', async () => {
    const arcade = openApp({ game: 'connect4' });
    const [request] = arcade.choose(arcade.words.app.setup.daily).worker.waiting;
    arcade.press('home enter 1').worker.answer({ opening: '121212', winIn: 1 }, request);
    await arcade.idle();
    expect(arcade.moves).toBe('1');
  });

  it('says so if the worker dies', async () => {
    const arcade = openApp({ game: 'connect4' });
    arcade.choose(arcade.words.app.setup.daily).worker.die();
    await arcade.idle();
    expect(arcade.screen).toContain(arcade.words.app.solverDown);
  });
});

it('moves down, and does not say "sí", on the s of WASD in Spanish', () => {
  const settings = { language: 'es', keyPreset: 'wasd' };
  const arcade = playGame('tetris', {}, { moves: '+1 left +1800', settings }).press('e s enter');
  expect([arcade.app.dialog, arcade.match.ending]).toEqual([undefined, undefined]);
});
