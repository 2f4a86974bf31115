import { rmSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { knownSolution } from '../../src/games/sixteen/engine/deal.js';
import { formatMove } from '../../src/games/sixteen/engine/move.js';
import { played, textOf } from '../storage/matches.js';
import { scratchHome } from '../storage/scratch.js';
import { HeadlessGame } from '../support/controllers.js';

const DAY = '2027-03-01';
const SHORT = { rows: 4, cols: 4, shuffle: 3 };
const BOTH = ['moves', 'ticks'];

function setDate(date, time = '12:00:00') {
  vi.setSystemTime(new Date(`${date}T${time}Z`));
  onTestFinished(() => vi.useRealTimers());
}

function begin(game, options, seed, { home, ...wanted } = {}) {
  const run = new HeadlessGame(game, { home });
  run.current.open({ match: played(game, '', options, seed), ...wanted });
  return run;
}

const daily = (date, home) => begin('sixteen', SHORT, `daily-${date}`, { daily: date, home });

/** Sorts a board that stands as it was dealt, or as it would after a move and its opposite. */
function solve(run) {
  return run.play(knownSolution(SHORT, run.match.seed).map(formatMove).join(' ')).controller.standing;
}

function restart(run) {
  run.current.restart();
  return run;
}

describe('a deal that was played before', () => {
  it('sets no record after a restart, however much better it goes', () => {
    const run = begin('sixteen', SHORT, 'a').play('L1 R1');
    expect(solve(run)).toMatchObject({ assists: [], newBests: BOTH });
    expect(solve(restart(run))).toMatchObject({ assists: ['repeat'], newBests: [] });
    expect(run.store.records.summary('sixteen')).toMatchObject([{ won: 2, progress: [5] }]);
  });

  it.each([
    ['before', (run) => restart(run.reopen())],
    ['after', (run) => restart(run).reopen()],
  ])('sets none with a quit %s the restart', (_, carryOn) => {
    expect(solve(carryOn(begin('sixteen', SHORT, 'a').play('L1'))).assists).toEqual(['repeat']);
  });

  it('is not one that was only looked at, or only resumed', () => {
    const run = restart(begin('sixteen', SHORT, 'a')).play('L1 R1');
    expect(solve(run.reopen())).toMatchObject({ assists: [], newBests: BOTH });
  });

  it('is not a small board that chance deals again', () => {
    const tiny = { rows: 2, cols: 2, shuffle: 1 };
    const boardOf = (seed) => String(played('sixteen', '', tiny, seed).state.board);
    const twin = [...'bcdefghijklmnop'].find((seed) => boardOf(seed) === boardOf('a'));
    const run = begin('sixteen', tiny, 'a');
    run.controller.takeHelp('hint');
    expect(run.play('L1').start(tiny, twin).match.assists).toEqual([]);
  });

  it.each([
    ['tetris', {}, 'drop'],
    ['connect4', { opponent: 'easy' }, '1'],
  ])('is not what restart deals in %s', (game, options, move) => {
    expect(restart(begin(game, options, 'a').play(move)).match.assists).toEqual([]);
  });

  it('is one whose pieces were seen to fall, with no key pressed', () => {
    const run = begin('tetris', { mode: 'sprint' }, `daily-${DAY}`, { daily: DAY });
    run.controller.tick(5);
    expect(restart(run).match.assists).toEqual(['repeat']);
  });

  it('is not a game that the first release has played on, dropping its id', () => {
    const run = begin('sixteen', SHORT, 'a').play('L1 R1');
    run.store.flush();
    const save = `saves/${run.home.list('saves')}`;
    run.home.write(save, JSON.stringify({ ...JSON.parse(run.home.read(save)), id: undefined }));
    expect(solve(run.reopen()).assists).toEqual([]);
  });
});

describe('a seed that the player chose', () => {
  it.each([
    ['sixteen', SHORT, 'L1'],
    ['tetris', {}, 'drop'],
    ['connect4', { opponent: 'easy' }, '1'],
  ])('marks %s, and is kept through a quit and a restart', (game, options, move) => {
    const run = begin(game, options, 'mine', { isSeedChosen: true });
    expect(run.match.assists).toEqual(['chosen']);
    const { seed, assists } = restart(run.play(move).reopen()).match;
    expect([seed, assists]).toEqual(['mine', ['chosen']]);
  });

  it('sets no record even once, and the next deal can', () => {
    const run = begin('sixteen', SHORT, 'mine', { isSeedChosen: true });
    expect(solve(run)).toMatchObject({ assists: ['chosen'], newBests: [] });
    run.current.playAgain();
    expect(solve(run).newBests).toEqual(BOTH);
  });

  it('means nothing between two people', () => {
    expect(begin('connect4', {}, 'mine', { isSeedChosen: true }).match.assists).toEqual([]);
  });
});

describe('a daily', () => {
  it('sets a record on its first try only, and extends the streak on any', () => {
    setDate(DAY);
    expect(solve(daily(DAY))).toMatchObject({ assists: [], newBests: BOTH, streak: 1 });
    const run = daily(DAY).play('L1');
    run.controller.run('end');
    expect(solve(daily(DAY, run.home))).toMatchObject({ assists: ['repeat'], newBests: [], streak: 1 });
  });

  it('has been tried if its save was deleted', () => {
    const run = daily(DAY).play('L1');
    run.store.flush();
    rmSync(run.home.path('saves'), { recursive: true });
    expect(daily(DAY, run.home).match.assists).toEqual(['repeat']);
  });

  it.each([
    ['its seed', SHORT, `daily-${DAY}`],
    ['its ID', { tiles: played('sixteen', '', SHORT, `daily-${DAY}`).state.board.flat() }, ''],
  ])('has been tried if it was practised by %s', (_, options, seed) => {
    const run = begin('sixteen', options, seed).play('L1');
    run.controller.takeHelp('hint');
    expect(daily(DAY, run.home).match.assists).toEqual(['hint', 'repeat']);
  });

  it('has been tried if the first release kept a replay of it, or a note of help', () => {
    const ended = played('sixteen', 'L1', SHORT, `daily-${DAY}`);
    ended.end();
    const home = scratchHome({
      [`replays/sixteen-${DAY}-080000-aaaaaa.json`]: textOf(ended, { daily: DAY }),
      'state.json': JSON.stringify({
        version: 1,
        games: { sixteen: { dailyHelp: { date: DAY, assists: ['hint'] } } },
      }),
    });
    expect(daily(DAY, home).match.assists).toEqual(['hint', 'repeat']);
  });

  it.each([
    [DAY, '23:59:59', [], 1],
    ['2027-03-02', '00:00:01', ['late'], undefined],
    ['2027-02-28', '12:00:00', ['late'], undefined],
  ])(
    'that is won on %s at %s has the marks %j, on screen and in the records',
    (date, time, assists, streak) => {
      setDate(DAY);
      const run = daily(DAY).play('L1 R1');
      setDate(date, time);
      expect(solve(run.reopen())).toMatchObject({ assists, streak, newBests: streak ? BOTH : [] });
      expect(run.home.open().records.daily('sixteen', date).streak).toBe(streak ?? 0);
    },
  );
});

describe('help', () => {
  it.each([
    ['a daily', (home) => daily(DAY, home)],
    ['any game', (home) => begin('sixteen', SHORT, 'a', { home })],
  ])('on %s in one copy marks a win in another', (_, start) => {
    setDate(DAY);
    const run = start().play('L1 R1');
    run.reopen().controller.takeHelp('hint');
    expect(solve(run)).toMatchObject({ assists: ['hint'], newBests: [], streak: undefined });
  });

  it('marks a daily that another copy had dealt for itself', () => {
    setDate(DAY);
    const run = daily(DAY);
    daily(DAY, run.home).controller.takeHelp('hint');
    expect(solve(run)).toMatchObject({ assists: ['hint'], streak: undefined });
  });

  it('is remembered whichever way the clock has jumped', () => {
    const home = scratchHome();
    for (const date of ['2031-01-01', DAY]) daily(date, home).controller.takeHelp('hint');
    for (const date of ['2031-01-01', DAY]) expect(daily(date, home).match.assists).toEqual(['hint']);
    expect(daily('2027-03-02', home).match.assists).toEqual([]);
  });

  it('outlives a kill that comes before the save', () => {
    const run = begin('sixteen', SHORT, 'a').play('L1');
    run.store.flush();
    run.controller.takeHelp('hint');
    const next = new HeadlessGame('sixteen', { home: run.home });
    next.current.open();
    expect([next.moves, next.match.assists]).toEqual(['L1', ['hint']]);
  });

  it('is remembered for the run where no history can be written', () => {
    const run = daily(DAY, scratchHome({ history: 'in the way' })).play('L1');
    run.controller.takeHelp('hint');
    expect(restart(run).match.assists).toEqual(['hint', 'repeat']);
  });
});

describe("a puzzle's position that was set up with moves", () => {
  const OPENING = '5455434435473354533122';
  const PUZZLE = { cols: 7, opponent: 'perfect', opening: OPENING, winIn: 3 };

  function setUp(moves, options = { cols: 7 }) {
    const match = played('connect4', moves, options, 'any');
    match.markAssist('setup');
    const run = new HeadlessGame('connect4');
    run.current.open({ match });
    return run;
  }

  const marksOfDaily = ({ home }) =>
    begin('connect4', PUZZLE, `daily-${DAY}`, { daily: DAY, home }).match.assists;

  it.each([
    ['the same moves', OPENING, undefined, ['analysis', 'repeat']],
    ['another order', '5455434435473354532132', undefined, ['analysis', 'repeat']],
    ['a move on top of the puzzle', '1', PUZZLE, ['analysis', 'setup']],
    ['other moves', '4453', undefined, []],
  ])('by %s gives the daily its marks', (_, moves, options, marks) => {
    const run = setUp(moves, options);
    run.controller.takeHelp('analysis');
    expect(marksOfDaily(run)).toEqual(marks);
  });

  it('marks the daily when it is reviewed', () => {
    const run = setUp(OPENING);
    run.current.replay(run.match, 'review');
    expect(marksOfDaily(run)).toEqual(['analysis', 'repeat']);
  });
});

describe('a solver that dies', () => {
  it.each([
    ['connect4', { opponent: 'perfect', first: 'computer' }],
    ['connect4', { opponent: 'easy', first: 'computer' }],
    ['tetris', { opponent: 'expert' }],
  ])('marks %s %j once the opponent goes on without it', (game, options) => {
    const run = begin(game, options, 'a');
    run.worker.die();
    expect(run.match.assists).toEqual([]);
    while (run.worker.waiting.length > 0) run.worker.die();
    expect(run.reopen().match.assists).toEqual(['solver']);
  });
});
