import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openColumns } from '../../src/games/connect4/engine/board.js';
import { solveSixteen, solveTetris } from '../../src/index.js';
import { HeadlessGame } from '../support/controllers.js';
import { problemOf, successOf } from '../support/results.js';

const start = (game, options, seed) => new HeadlessGame(game).start(options, seed);
const kindsOf = (run) => run.changes.splice(0).map(({ kind }) => kind);

/** For each game: its options, and one turn of somebody who wants to finish it. */
const WHOLE_GAMES = {
  tetris: [
    { mode: 'dig' },
    ({ controller }) => {
      controller.run('resume');
      for (const move of solveTetris(controller.match.state).moves) controller.submit(move);
      controller.tick(10);
    },
    'won',
  ],
  connect4: [
    { opponent: 'hard', first: 'computer' },
    ({ controller, worker }) => {
      worker.work();
      controller.tick(10);
      if (!controller.match.ending) successOf(controller.submit(openColumns(controller.match.state)[0]));
    },
    'lost',
  ],
  sixteen: [
    { rows: 3, cols: 3 },
    ({ controller }) => {
      successOf(controller.submit(successOf(solveSixteen(controller.match.state.board)).moves[0]));
      controller.tick(10);
    },
    'won',
  ],
};

describe.each(Object.keys(WHOLE_GAMES))('%s, with no terminal', (game) => {
  const [options, takeTurn, ending] = WHOLE_GAMES[game];

  it('is played to its end, through a save and a resume, and counts once', () => {
    const first = start(game, options);
    for (let turn = 0; turn < 2; turn++) takeTurn(first);
    const next = first.reopen();
    expect([next.match.state, next.match.ticks]).toEqual([first.match.state, first.match.ticks]);

    for (let turn = 0; turn < 300 && !next.match.ending; turn++) takeTurn(next);
    expect([next.match.ending, kindsOf(next).filter((kind) => kind === 'finish')]).toEqual([
      ending,
      ['finish'],
    ]);

    const last = next.reopen();
    const entries = last.store.records.list(game);
    expect([last.controller, entries.map((entry) => entry.ending)]).toEqual([undefined, [ending]]);
    expect(last.store.records.open(entries[0]).match.state).toEqual(next.match.state);
  });
});

describe('changes', () => {
  it('say what happened, with the states either side', () => {
    const run = start('connect4');
    const empty = run.match.state;
    run.play('3').controller.tick(5);
    const after = run.match.state;
    run.controller.run('undo');
    run.controller.run('redo');
    run.controller.takeHelp('hint');
    run.controller.run('end');
    expect(run.changes).toMatchObject([
      { kind: 'move', before: empty, after, played: [3] },
      { kind: 'tick', fromTick: 0 },
      { kind: 'undo', before: after, after: empty, takenBack: [3] },
      { kind: 'redo', played: [3] },
      { kind: 'help' },
      { kind: 'finish' },
    ]);
  });

  it('are not raised for a move that is refused, or that changes nothing', () => {
    const [four, tetris] = [start('connect4'), start('tetris').play('wall-left')];
    tetris.changes.length = 0;
    expect(problemOf(four.submit('9')).code).toBe('missingColumn');
    expect([kindsOf(four), kindsOf(tetris.play('left'))]).toEqual([[], []]);
  });

  it('reach every listener in order, when one of them submits', () => {
    const run = start('connect4');
    const heard = [];
    run.controller.onChange(({ played }) => played[0] === 1 && run.submit('2'));
    run.controller.onChange(({ played }) => heard.push(...played));
    run.play('1');
    expect(heard).toEqual([1, 2]);
  });

  it('are enough to follow the log, whatever is done', () => {
    const step = fc.constantFrom('1', '2', '3', '4', 'undo', 'redo', 'answer');
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), fc.constantFrom('human', 'easy'), (steps, opponent) => {
        const run = start('connect4', { cols: 4, rows: 4, opponent });
        for (const word of steps) {
          if (word === 'answer') run.worker.work();
          else if (/\d/.test(word)) run.submit(word);
          else run.controller.run(word);
        }
        const log = [];
        for (const { played, takenBack } of run.changes) {
          for (const move of takenBack) expect(log.pop()).toBe(move);
          log.push(...played);
        }
        expect(log.join(' ')).toBe(run.moves);
      }),
      { numRuns: 25 },
    );
  });
});

describe('seats', () => {
  it("refuse a person the computer's turn, and its well", () => {
    expect(problemOf(start('connect4', { opponent: 'easy' }).play('1').submit('2')).code).toBe('notYourTurn');
    expect(problemOf(start('tetris', { opponent: 'easy' }).submit('bot:drop')).code).toBe('notYourTurn');
  });

  it('refuse a player a move out of turn, and any move once it is stopped', () => {
    let seat;
    const player = {
      start: (given) => {
        seat = given;
      },
      onChange() {},
      stop() {},
    };
    const games = [{ ...start('connect4').game, opponent: () => player }];
    const run = new HeadlessGame('connect4', { games }).start();
    expect(problemOf(seat.submit(1)).code).toBe('notYourTurn');
    run.play('1').controller.attend(false);
    expect(problemOf(seat.submit(2)).code).toBe('notInPlay');
    run.controller.attend(true);
    successOf(seat.submit(2));
    expect(run.changes.at(-1)).toMatchObject({ played: [2], by: 'player' });
  });

  it('can be handed to the computer, until the person moves', () => {
    const run = start('tetris', { mode: 'zen' });
    run.controller.run('handOver');
    while (run.match.state.wells[0].pieces < 2) {
      run.worker.work();
      run.controller.tick(1);
    }
    run.play('hold');
    expect([run.controller.isHandedOver, run.worker.waiting, run.match.assists]).toEqual([
      false,
      [],
      ['takeover'],
    ]);
  });
});

describe('a real-time game', () => {
  it('pauses when nobody attends it, and waits to be resumed', () => {
    const { controller } = start('tetris');
    controller.attend(false);
    controller.attend(true);
    controller.tick(100);
    expect([controller.isPaused, controller.match.ticks, controller.ticksUntilDue()]).toEqual([
      true,
      0,
      Infinity,
    ]);
    expect(problemOf(controller.submit({ well: 0, action: 'left' })).code).toBe('notInPlay');
    controller.run('resume');
    expect(controller.count).toBe(3);
    controller.tick(100);
    expect([controller.count, controller.match.ticks]).toEqual([0, 40]);
  });

  it('gives no help in a mode that allows none', () => {
    const { controller } = start('tetris', { mode: 'sprint' }).play('drop');
    const given = [controller.run('undo'), controller.run('handOver'), controller.takeHelp('hint')];
    expect([given, controller.match.assists]).toEqual([[false, false, false], []]);
  });
});

it('takes no move once the game is over, though the rules would', () => {
  const run = start('sixteen', { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }).play('L1');
  expect([problemOf(run.submit('L1')).code, run.moves]).toEqual(['gameOver', 'L1']);
});

it('is closed for good once another game takes its place', () => {
  const run = start('connect4').play('1 2');
  const old = run.controller;
  run.current.restart();
  expect([old.can('move'), problemOf(old.submit(3)).code, old.run('undo')]).toEqual([
    false,
    'notInPlay',
    false,
  ]);
  run.controller.onChange(({ kind }) => kind === 'move' && run.current.restart());
  const next = run.play('4').reopen();
  expect([next.moves, next.store.saves.list('connect4')]).toEqual(['', []]);
});

it('tells a player of the move that ends the game, and then stops it', () => {
  const heard = [];
  const player = {
    start() {},
    onChange: ({ played }) => heard.push(...played),
    stop: () => heard.push('stop'),
  };
  const games = [{ ...start('connect4').game, opponent: () => player }];
  const run = new HeadlessGame('connect4', { games }).start({ opening: '121212' }).play('1');
  expect([heard, run.controller.takeHelp('hint')]).toEqual([[1, 'stop'], false]);
});
