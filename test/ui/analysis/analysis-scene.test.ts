import { describe, expect, it } from 'vitest';
import { utcDate } from '../../../src/controller/daily.js';
import { dailyPuzzle } from '../../../src/games/connect4/solver/puzzle.js';
import { openApp, playGame } from '../../support/arcade.js';

/** On 6×6, and late enough for every column to be solved at once. */
const GAME = '33623616626336451322254554';

async function boardWith(text, setting) {
  const arcade = openApp({ game: 'connect4', ...setting });
  if (text) arcade.paste(text);
  else arcade.choose(arcade.words.app.setup.analysis);
  await arcade.idle();
  return arcade;
}

const movesOf = (arcade) => arcade.match.state.moves.join('');

describe('the analysis board', () => {
  it('shows a game before the solver has answered, and then the verdict and the best line', async () => {
    const arcade = await boardWith(GAME);
    expect(arcade.screen).toContain('No best move is proven yet.');
    expect(movesOf(arcade.press('enter'))).toBe(GAME);
    expect(arcade.think().screen).toContain('5-2 5-1 1-1 1-4 4');
    expect(movesOf(arcade.press('enter'))).toBe(`${GAME}5`);
  });

  it('takes a column from its card, so that 7×6 has its large discs on 80 columns', async () => {
    expect((await boardWith('4457')).screen).toMatch(/2 {6}3 {6}4/);
  });

  it('steps by keys and by mouse', async () => {
    const arcade = await boardWith('1234');
    expect(movesOf(arcade.press('left left'))).toBe('12');
    expect(movesOf(arcade.press('home right'))).toBe('1');
    const { x, y } = arcade.find('3. 3');
    expect(movesOf(arcade.click({ x: x + 3, y }))).toBe('123');
  });

  it('tries other moves, and comes back to the game', async () => {
    const arcade = (await boardWith('1234')).press('left left 6 6');
    expect([movesOf(arcade), arcade.screen]).toEqual(['1266', expect.stringContaining('from move 3')]);
    expect(movesOf(arcade.press('escape'))).toBe('12');
    expect(movesOf(arcade.press('end'))).toBe('1234');
    expect(arcade.press('escape').match).toBeUndefined();
  });

  it('takes the moves on an empty board as the game, and stores none of it', async () => {
    const arcade = (await boardWith()).press('1 2 1 2 1 2 1');
    expect(arcade.screen).toContain('Player 1 wins!');
    expect(movesOf(arcade.press('left 3 escape end'))).toBe('1212121');
    const { store } = arcade.reopen();
    expect([store.saves.list('connect4'), store.records.summary('connect4')]).toEqual([[], []]);
  });

  it.each([
    ['https://connect4.gamesolver.org/en/?pos=4453', 7, 6, '4453'],
    ['1. 4 4 2. 7 3', 7, 6, '4473'],
    ['pygames-tui connect4 --cols 5 --rows 4 --moves 123', 5, 4, '123'],
    ['4, 4, 5', 6, 6, '445'],
  ])('reads %s', async (text, cols, rows, moves) => {
    const arcade = await boardWith(text);
    expect([arcade.match.options, movesOf(arcade)]).toMatchObject([{ cols, rows }, moves]);
  });

  it.each([
    ['hello', 'is not a column'],
    ['11111111', 'Column 1 is full'],
    [' ', 'holds no moves'],
  ])('says what is wrong with "%s", and keeps its game', async (text, sentence) => {
    const arcade = (await boardWith('1234')).paste(text);
    expect([movesOf(arcade), arcade.screen]).toEqual(['1234', expect.stringContaining(sentence)]);
  });

  it('opens from a review where that stands, and goes back to it', async () => {
    const arcade = playGame('connect4').burst('1 2 1 2 1 2 1').waitForResult();
    await arcade.choose(arcade.words.app.result.review).press('home right right enter').idle();
    expect(movesOf(arcade.press('5'))).toBe('125');
    arcade.press('escape escape');
    expect([arcade.app.scene.controller.role, movesOf(arcade)]).toEqual(['review', '12']);
  });

  it.each([
    ["today's daily", (opening) => opening, true],
    ['another position', (opening) => opening.slice(0, -1), false],
  ])('counts as help with the daily if it shows that: %s', async (_, movesFrom, isHelp) => {
    const puzzle = dailyPuzzle(utcDate(new Date()));
    const arcade = await boardWith(`--cols 7 --moves ${movesFrom(puzzle.opening)}`);
    arcade.worker.answer(puzzle);
    await arcade.idle();
    arcade.press('escape').choose(arcade.words.app.setup.daily).worker.answer(puzzle);
    await arcade.idle();
    expect(arcade.match.assists.includes('analysis')).toBe(isHelp);
  });

  it('counts as help with the daily though the solver died at first', async () => {
    const puzzle = dailyPuzzle(utcDate(new Date()));
    const arcade = await boardWith(`--cols 7 --moves ${puzzle.opening}`);
    const dealing = () => arcade.worker.waiting.find(({ job }) => job === 'dailyPuzzle');
    arcade.worker.die();
    await arcade.idle();
    // Any event will do, and the first verdict is one.
    arcade.resize(80, 24);
    arcade.worker.answer(puzzle, dealing());
    await arcade.idle();
    arcade.press('escape').choose(arcade.words.app.setup.daily).worker.answer(puzzle, dealing());
    await arcade.idle();
    expect(arcade.match.assists).toContain('analysis');
  });
});
