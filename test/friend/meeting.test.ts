import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { awaitOffer } from '../../src/friend/contact.js';
import { REFUSALS } from '../../src/friend/messages.js';
import { explainFault } from '../../src/friend/text.js';
import { GAMES } from '../../src/games/index.js';
import { solveTetris } from '../../src/games/tetris/solver/solve.js';
import { openStore } from '../../src/storage/store.js';
import { memoryLinks } from '../support/memory-link.js';
import { GUEST_PART, meet, Side } from './friends.js';

const moves = (tick, ...timed) => ({ type: 'moves', tick, moves: timed });

/** The host hears what no honest guest would send. */
function expectRefused({ host, guest, sync }, messages, reason) {
  for (const message of messages) guest.link.send(message);
  sync();
  expect(host.meeting.fault).toEqual({ code: 'refused', reason });
  expect(guest.meeting.fault).toEqual({ code: 'refusedByFriend', reason });
  expect(host.match.ending).toBe('ended');
  expect(host.meeting.tally).toEqual({ won: 0, lost: 0, draw: 0 });
}

describe('a friend who breaks the rules', () => {
  it.each([
    ['a column off the board', [moves(9, [9, '9'])], 'illegalMove'],
    ['a word that is no move', [moves(9, [9, '\x1b[2J'])], 'illegalMove'],
    ['two moves running', [moves(9, [9, '1'], [9, '1'])], 'outOfTurn'],
    ['a move from before the last', [moves(1, [1, '1'])], 'badClock'],
    ['a move that took hours of a game of seconds', [moves(999_999, [999_999, '1'])], 'badClock'],
    ['an acceptance of nothing', [{ type: 'accept' }], 'outOfPlace'],
    ['a rest, which only a race has', [{ type: 'rest' }], 'outOfPlace'],
    ['a second name', [{ type: 'name', name: 'other' }], 'outOfPlace'],
    ['a deal from the guest', [{ type: 'ready' }, { type: 'deal', seed: 'mine' }], 'outOfPlace'],
    ['an offer from the guest', [{ type: 'offer', game: 'tetris', revision: 2, options: {} }], 'outOfPlace'],
  ])('is refused in Connect Four for %s, and the game is kept', (_, messages, reason) => {
    const friends = meet('connect4');
    friends.host.controller.tick(5);
    friends.host.play('4');
    expectRefused(friends, messages, reason);
    expect(friends.host.replays).toMatchObject([
      { moves: expect.stringMatching(/^\+5 4/), result: { ending: 'ended' } },
    ]);
  });

  it.each([
    ['tetris', 'an attack that nobody sent', [moves(1, [0, 'garbage-4'])], 'falseAttack'],
    ['tetris', "a move in the host's well", [moves(1, [0, 'bot:drop'])], 'illegalMove'],
    ['tetris', 'a move that does nothing', [moves(1, [0, 'hold'], [0, 'hold'])], 'illegalMove'],
    ['tetris', 'a move after topping out', [moves(0, ...new Array(30).fill([0, 'drop']))], 'illegalMove'],
    ['tetris', 'a clock more than a second ahead', [moves(61)], 'badClock'],
    ['tetris', 'a clock that goes back', [moves(9), moves(8)], 'badClock'],
    ['tetris', 'a move from before its last report', [moves(9), moves(12, [8, 'drop'])], 'badClock'],
    ['tetris', 'a move from after its report', [moves(9, [999_999, 'drop'])], 'badClock'],
    ['sixteen', "a move on the host's board", [moves(1, [0, 'friend:L1'])], 'illegalMove'],
    [
      'sixteen',
      'more moves in a tick than it may',
      [moves(0, ...new Array(301).fill([0, 'L1']))],
      'illegalMove',
    ],
    ['sixteen', 'a row that is not there', [moves(1, [0, 'L9'])], 'illegalMove'],
  ])('is refused in %s for %s', (game, _, messages, reason) => {
    expectRefused(meet(game), messages, reason);
  });

  describe('over an attack', () => {
    /** The host attacks at tick 10, and the guest's program hears nothing of it. */
    function attacked() {
      const friends = meet('tetris');
      const { host, guest } = friends;
      const well = () => host.match.state.wells[0];
      host.controller.tick(10);
      while (well().attack === 0)
        for (const move of solveTetris({ ...host.match.state, wells: [well()] }).moves)
          host.controller.submit(move);
      const reach = (tick) => {
        for (let at = 10; at <= tick; at += 10) {
          guest.link.send(moves(at));
          guest.link.deliver();
          host.controller.tick(10);
        }
        host.link.outbox.length = 0;
      };
      return { friends, reach, lines: well().attack };
    }

    it('may log it as late as 180 ticks after it was sent', () => {
      const { friends, reach, lines } = attacked();
      reach(190);
      friends.guest.link.send(moves(191, [190, `garbage-${lines}`]));
      friends.guest.link.deliver();
      expect([friends.host.meeting.fault, friends.host.match.state.wells[1].pending]).toEqual([
        undefined,
        [lines],
      ]);
    });

    it.each([
      ['no later', 190, () => moves(191), 'missedAttack'],
      ['not before it was sent', 0, (lines) => moves(9, [9, `garbage-${lines}`]), 'falseAttack'],
      ['at its own size', 10, (lines) => moves(10, [10, `garbage-${lines + 1}`]), 'falseAttack'],
      ['once', 10, (lines) => moves(10, [10, `garbage-${lines}`], [10, `garbage-${lines}`]), 'falseAttack'],
    ])('must log it %s', (_, tick, message, reason) => {
      const { friends, reach, lines } = attacked();
      reach(tick);
      expectRefused(friends, [message(lines)], reason);
    });
  });
});

it.each([
  [{ game: 'chess' }, 'unknownGame'],
  [{ revision: 1 }, 'olderRules'],
  [{ revision: 99 }, 'newerRules'],
  [{ options: { cols: 1e9 } }, 'badOptions'],
])('refuses an offer with %o', (change, reason) => {
  const links = memoryLinks();
  const { meeting } = new Side(links.guest, GUEST_PART, '');
  links.host.send({ type: 'name', name: '' });
  links.host.send({ type: 'offer', game: 'connect4', revision: 2, options: {}, ...change });
  links.host.deliver();
  expect([meeting.fault, meeting.offer]).toEqual([{ code: 'refused', reason }, undefined]);
});

it('gives up on a host who offers nothing, and does not blame a message', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { guest: link } = memoryLinks();
  const offered = awaitOffer({ ok: true, value: { link, part: GUEST_PART } });
  vi.advanceTimersByTime(8000);
  expect([(await offered).problem, link.status]).toEqual([{ code: 'silentHost' }, 'closed']);
});

it('has a sentence of its own for each refusal, on each side and in each language', () => {
  const sentences = REFUSALS.flatMap((reason) =>
    ['refused', 'refusedByFriend'].flatMap((code) =>
      ['en', 'es'].map((language) => explainFault({ code, reason }, language)),
    ),
  );
  expect(new Set(sentences).size).toBe(4 * REFUSALS.length);
});

it('deals a rematch only once both have asked, and afresh', () => {
  const { host, guest, sync, pass } = meet('sixteen');
  expect(host.meeting.ready()).toBe(false);
  guest.controller.run('end');
  pass(1);
  guest.meeting.ready();
  sync();
  expect([host.meeting.isFriendReady, host.match.ending]).toEqual([true, 'won']);
  host.meeting.ready();
  sync();
  expect(host.match.seed).not.toBe('test');
  expect(guest.match.state).toEqual(host.match.state);
});

describe('a game that cannot go on', () => {
  it('is kept as ended, in a category for friends, when the link is lost', () => {
    const { host, pass } = meet('tetris');
    host.play('drop');
    pass(12);
    host.link.become('closed', { code: 'linkLost' });
    expect(host.store.records.summary('tetris')).toMatchObject([
      { category: { opponent: 'friend' }, played: 1, won: 0, lost: 0, bests: [] },
    ]);
  });

  it('is kept on both sides when one leaves', () => {
    const { host, guest, sync } = meet('connect4');
    host.play('4');
    host.meeting.leave();
    sync();
    expect(guest.meeting.fault).toEqual({ code: 'friendLeft' });
    for (const side of [host, guest])
      expect(side.replays).toMatchObject([{ moves: '4', result: { ending: 'ended' } }]);
  });

  it('is no save to resume, and joins the replays once its program is dead', () => {
    const { host } = meet('connect4');
    host.play('4');
    host.store.flush();
    const other = openStore({ PYGAMES_TUI_HOME: host.home.folder }, GAMES);
    expect([other.saves.list('connect4'), other.records.list('connect4')]).toEqual([[], []]);

    const folder = join(host.home.folder, 'saves');
    const file = join(folder, readdirSync(folder)[0]);
    const { pid } = spawnSync(process.execPath, ['-e', '0']);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), pid }));
    expect(other.saves.list('connect4')).toEqual([]);
    expect(readdirSync(folder)).toEqual([]);
    expect(host.replays).toMatchObject([
      { moves: '4', friend: { name: 'guest' }, result: { ending: 'ended' } },
    ]);
  });
});
