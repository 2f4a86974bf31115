// Lessons, on a game that has nothing but a course of its own.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fail, ok } from '../../src/engine/result.js';
import { openCourse } from '../../src/ui/learn/course-scene.js';
import { arrangeLesson } from '../../src/ui/learn/lesson-card.js';
import { cli, objectsOf, refusal } from '../cli/harness.js';
import { course } from '../games/tic-tac-toe/course.js';
import { ticTacToe } from '../games/tic-tac-toe/game.js';
import { createUi } from '../games/tic-tac-toe/ui.js';
import { scratchHome } from '../storage/scratch.js';
import { openApp } from '../support/arcade.js';

const taught = { ...ticTacToe, course: async () => ({ course }) };
const loadedGames = [{ game: taught, createUi }];
const [line, fork] = course.chapters[0].lessons;

const learn = (lesson, setting) =>
  openApp({ loadedGames, visit: (host) => openCourse(host, course, lesson), ...setting });

/** The aim starts on the middle square. */
function mark(arcade, ...squares) {
  for (const square of squares) {
    arcade.aim ??= 5;
    for (; arcade.aim !== square; arcade.aim = (arcade.aim % 9) + 1) arcade.press('right');
    arcade.press('space');
  }
  return arcade;
}

function goOn(arcade) {
  arcade.aim = undefined;
  return arcade.press('enter');
}

const passLine = (arcade) => mark(goOn(mark(arcade, 3)), 3);

describe('the list', () => {
  it('opens from the set-up, and goes back to it', async () => {
    const arcade = openApp({ loadedGames }).choose('Learn');
    await arcade.idle();
    expect(arcade.screen).toMatch(/Basics.*1 {2}Three in a line.*2 {2}The fork.*How to win.*0 of 2 passed/s);
    expect(arcade.press('escape').screen).toContain('Start');
  });

  it('opens by a key from a game, which waits to be gone back to', async () => {
    const arcade = openApp({ loadedGames }).press('enter space l');
    await arcade.idle();
    expect(arcade.screen).toContain('The fork');
    expect(arcade.press('escape escape').moves).toBe('5');
  });

  it('takes the keys that were typed while it loaded', async () => {
    const arcade = openApp({ loadedGames }).burst('l down').press('enter');
    await arcade.idle();
    expect(arcade.screen).toContain('Threaten twice.');
  });

  it('says that it would not load, drops those keys, and takes the next', async () => {
    const game = { ...ticTacToe, course: () => Promise.reject(new Error('no such file')) };
    const arcade = openApp({ loadedGames: [{ game, createUi }] }).press('enter l space');
    await arcade.idle();
    expect([arcade.moves, arcade.app.message.text]).toEqual([
      '',
      expect.stringMatching(/load.*no such file/),
    ]);
    expect(arcade.press('space').moves).toBe('5');
  });

  it('shows what is passed after a restart, and selects the first that is not', () => {
    const { home } = passLine(learn(line));
    const arcade = learn(undefined, { home });
    expect(arcade.screen).toMatch(/Three in a line +✓/);
    expect(arcade.app.scene.menu.selected.label).toContain('The fork');
  });

  it('opens a lesson at a click', () => {
    expect(learn().click('The fork').screen).toContain('Threaten twice.');
  });
});

describe('a lesson', () => {
  it('takes a wrong move back, and says why under the task', () => {
    const arcade = mark(learn(line), 9);
    expect(arcade.moves).toBe('1 4 2 5');
    expect(arcade.screen).toMatch(/Make a line.*Try again.*No line yet/s);
  });

  it('is passed after all its rounds, and leads to the next', () => {
    const arcade = mark(learn(line), 3);
    expect([
      arcade.screen.includes('Well done'),
      arcade.store.progress.isPassed('tictactoe', 'line'),
    ]).toEqual([true, false]);
    expect(mark(goOn(arcade), 3).screen).toContain('Lesson passed');
    expect(goOn(arcade).screen).toContain('Threaten twice.');
  });

  it('counts an exercise once, however often it is passed', () => {
    const arcade = mark(mark(learn(line), 3).press('r'), 3);
    expect(arcade.store.progress.isPassed('tictactoe', 'line')).toBe(false);
  });

  it('counts no round with a slip in it, if the lesson is strict', () => {
    const arcade = mark(learn({ ...line, isStrict: true }), 6, 3);
    expect(arcade.screen).toMatch(/1 of 2.*You got there/s);
    expect(mark(goOn(arcade), 3).screen).toMatch(/1 of 2.*Well done/s);
    expect(mark(goOn(arcade), 6, 3).screen).toMatch(/2 of 2.*You got there/s);
    arcade.aim = undefined;
    expect(mark(arcade.press('r'), 3).screen).toContain('Lesson passed!');
  });

  it('leaves no save and no record', () => {
    const { store } = passLine(learn(line));
    store.flush();
    expect([store.saves.list('tictactoe'), store.records.list('tictactoe')]).toEqual([[], []]);
  });

  it('plays the reply, takes no move meanwhile, and undoes both', () => {
    const arcade = mark(learn(fork), 7, 8).wait(1000);
    expect([arcade.moves, arcade.screen.includes('Now win.')]).toEqual(['1 5 9 3 7 4', true]);
    expect(arcade.press('u').moves).toBe('1 5 9 3');
  });

  it('shows how a move loses, and then starts again', () => {
    const arcade = mark(learn(fork), 2).wait(1000);
    expect([arcade.moves, arcade.screen.includes('O gets a diagonal.')]).toEqual(['1 5 9 3 2 7', true]);
    expect(arcade.press('enter').moves).toBe('1 5 9 3');
  });

  it('helps in steps, and then shows a solution that does not count', () => {
    const arcade = learn(line);
    expect(arcade.click('help me').screen).toContain('Look at the top row.');
    expect(arcade.press('i').wait(2000).moves).toBe('1 4 2 5 3');
    expect(arcade.screen).toMatch(/1 of 2.*Now you try/s);
    expect(arcade.press('enter').moves).toBe('1 4 2 5');
  });

  it.each(['', '9', '1'])('ends the showing of "%s", which is no solution, without a crash', (solution) => {
    const arcade = learn({ ...line, deal: () => ({ ...line.deal(), solution }) });
    expect(arcade.press('i i').wait(5000).app.scene.controller.phase).toBe('shown');
    expect(mark(goOn(arcade), 3).screen).toContain('Well done');
  });

  it('leaves no task of a later turn standing after a solution', () => {
    const arcade = learn(fork).press('i').wait(5000);
    expect(arcade.screen).toMatch(/Now you try.*will be set up/s);
    expect(arcade.screen).not.toContain('Now win.');
    expect(arcade.press('enter').screen).toContain('Threaten twice.');
  });

  it('stops showing at any key', () => {
    const arcade = learn(fork).press('i').wait(900);
    expect(arcade.moves).toBe('1 5 9 3 7');
    expect(arcade.press('x').wait(5000).moves).toBe('1 5 9 3');
  });

  it('goes on as a drill, and counts the clean rounds in a row', () => {
    const arcade = learn(fork);
    for (let round = 0; round < 2; round++) goOn(mark(mark(arcade, 7).wait(1000), 8));
    expect(arcade.screen).toContain('2 in a row');
  });

  it('speaks Spanish', () => {
    expect(mark(learn(line, { settings: { language: 'es' } }), 9).screen).toMatch(/Haz una línea.*Así no/s);
  });
});

describe('a lesson that needs the solver', () => {
  const { deal, ...listed } = line;

  it('stays in the list while it is dealt, and says so if it cannot be', async () => {
    const arcade = learn({ ...listed, search: async () => fail({ code: 'gameOver' }) });
    await arcade.idle();
    expect([arcade.screen.includes('Basics'), arcade.app.message.tone]).toEqual([true, 'warn']);
  });

  it('drops a verdict that comes after the exercise was started again', async () => {
    const exercise = { ...deal(), judge: async () => ({ kind: 'passed' }) };
    const arcade = learn({ ...listed, search: async () => ok(exercise) });
    await arcade.idle();
    expect(mark(arcade, 9).screen).toContain('Checking');
    await arcade.press('r').idle();
    expect([arcade.moves, arcade.app.scene.controller.phase]).toEqual(['1 4 2 5', 'trying']);
  });
});

describe('progress', () => {
  const fileOf = (home) => join(home.folder, 'lessons.json');

  it('is written at once with a version, and keeps what another copy passed', () => {
    const arcade = learn(line);
    writeFileSync(fileOf(arcade.home), '{"version":1,"passed":{"other":["x"],"tictactoe":["fork"]}}');
    expect(JSON.parse(readFileSync(fileOf(passLine(arcade).home), 'utf8'))).toEqual({
      version: 1,
      passed: { other: ['x'], tictactoe: ['fork', 'line'] },
    });
  });

  it('leaves a newer file alone', () => {
    const newer = '{"version":2}';
    const { home } = passLine(learn(line, { home: scratchHome({ 'lessons.json': newer }) }));
    expect(readFileSync(fileOf(home), 'utf8')).toBe(newer);
  });
});

describe('the command', () => {
  const games = [taught];

  it('lists each lesson, and whether it is passed', async () => {
    const { home } = passLine(learn(line));
    const { stdout } = await cli('learn --json', { games, env: { PYGAMES_TUI_HOME: home.folder } });
    expect(objectsOf(stdout)).toEqual([
      { game: 'tictactoe', id: 'line', title: 'Three in a line', passed: true },
      { game: 'tictactoe', id: 'fork', title: 'The fork', passed: false },
    ]);
  });

  it.each([
    'tictactoe fork',
    'TicTacToe 2',
    'tictactoe 02',
    'FORK',
    'tictactoe the fork',
    'la doble amenaza',
  ])('finds "%s"', async (words) => {
    expect(JSON.parse((await cli(`learn ${words} --json`, { games })).stdout).id).toBe('fork');
  });

  it('names a lesson that there is not', async () => {
    expect(await refusal('learn tictactoe frok', { games })).toBe(
      '"frok" is not a lesson (did you mean fork?): use a number from 1 to 2, or line or fork.',
    );
  });

  it.each(['tetris 1 2', 'tetris 1-2'])('does not run the numbers of "%s" together', async (words) => {
    expect(await refusal(`learn ${words} --json`)).toContain('is not a lesson');
  });

  it('names the game that a lesson belongs to', async () => {
    expect(await refusal('learn connect4 tki')).toBe(
      '"tki" is a lesson of another game: find it with "pygames-tui learn tetris".',
    );
  });

  it('lists without touching a damaged file, and names it', async () => {
    const { folder } = scratchHome({ 'lessons.json': '{"version":1,"pas' });
    const { stdout, stderr } = await cli('learn --json', { games, env: { PYGAMES_TUI_HOME: folder } });
    expect([objectsOf(stdout).length, readdirSync(folder)]).toEqual([2, ['lessons.json']]);
    expect(stderr).toMatch(/damaged.*lessons\.json/);
  });

  it('points to --json without a terminal', async () => {
    expect(await refusal('learn', { games })).toContain('--json');
  });
});

it('a large window keeps the card off its edge, and the board its size', () => {
  const { board, card } = arrangeLesson({ width: 160, height: 45 }, 22);
  expect(160 - card.x - card.width).toBeGreaterThanOrEqual(5);
  expect(board.width).toBeGreaterThanOrEqual(104);
});
