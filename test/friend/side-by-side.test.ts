import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { below, createRandom } from '../../src/engine/random.js';
import { solveTetris } from '../../src/games/tetris/solver/solve.js';
import { expectMirrored, meet } from './friends.js';
import { SeededPlayer } from './players.js';

const wordsOf = ({ moves }) => moves.map(({ action }) => action).join(' ');

/** Plays for a side, with no time passing, until it has sent an attack. */
function attackBy(side) {
  const well = () => side.match.state.wells[0];
  while (well().attack === 0) side.play(wordsOf(solveTetris({ ...side.match.state, wells: [well()] })));
  return well().attack;
}

function topOut(side) {
  while (side.controller.can('move')) side.play('drop');
}

const garbageIn = ({ match }) =>
  match.log
    .filter(({ move }) => move.action.startsWith('garbage'))
    .map(({ tick, move }) => [tick, move.action]);

describe('Tetris against a friend', () => {
  it('plays a key at once, with nothing heard from the friend', () => {
    const { host } = meet('tetris');
    host.play('drop');
    expect(host.match.state.wells.map(({ pieces }) => pieces)).toEqual([1, 0]);
  });

  it('takes no move until the count is over', () => {
    const friends = meet('tetris');
    friends.host.controller.run('end');
    friends.pass(1);
    for (const { meeting } of [friends.host, friends.guest]) meeting.ready();
    friends.sync();
    expect([friends.guest.controller.count, friends.guest.submit('drop').ok]).toEqual([3, false]);
  });

  it('reports its tick ten times a second, and waits a second ahead of the last that it heard', () => {
    const { host, guest, sync } = meet('tetris');
    host.controller.tick(500);
    expect([host.match.ticks, host.controller.holdUp, host.link.outbox.length]).toEqual([60, 'friend', 10]);
    guest.controller.tick(12);
    sync();
    host.controller.tick(500);
    expect(host.match.ticks).toBe(72);
  });

  it('logs an attack when it arrives', () => {
    const { host, guest, sync } = meet('tetris');
    const lines = attackBy(host);
    guest.controller.tick(25);
    sync();
    expect(garbageIn(guest)).toEqual([[25, `garbage-${lines}`]]);
    expect(guest.match.state.wells[0].pending).toEqual([lines]);
  });

  it('logs an attack from ahead at its sending tick', () => {
    const { host, guest, sync } = meet('tetris');
    host.controller.tick(20);
    const lines = attackBy(host);
    sync();
    expect(garbageIn(guest)).toEqual([]);
    guest.controller.tick(40);
    expect(garbageIn(guest)).toEqual([[20, `garbage-${lines}`]]);
  });

  it('does not let the player make an attack up', () => {
    expect(meet('tetris').host.submit('garbage-4').ok).toBe(false);
  });

  it('gives the game to the later top-out, and cuts both logs at the earlier', () => {
    const { host, guest, sync } = meet('tetris');
    host.controller.tick(30);
    topOut(host);
    guest.controller.tick(10);
    topOut(guest);
    expect(guest.controller.holdUp).toBe('result');
    sync();
    const { ticks, moves, result } = expectMirrored(host, guest);
    expect([ticks, result.ending]).toEqual([10, 'won']);
    expect(moves).toMatch(/^\+10( bot:drop)+$/);
  });

  it('draws at equal ticks', () => {
    const { host, guest, sync, pass } = meet('tetris');
    pass(10);
    topOut(guest);
    sync();
    expect(host.match.ending).toBeUndefined();
    topOut(host);
    sync();
    expect(expectMirrored(host, guest).result.ending).toBe('draw');
  });

  it('takes a resignation for a top-out', () => {
    const { host, guest, pass } = meet('tetris');
    pass(10);
    host.controller.run('end');
    pass(1);
    expect(expectMirrored(host, guest)).toMatchObject({
      ticks: 10,
      result: { ending: 'lost', resigned: true },
    });
  });

  it('stands still while the link is broken, and counts before it goes on', () => {
    const { host } = meet('tetris');
    host.link.become('broken');
    host.controller.tick(30);
    expect([host.match.ticks, host.controller.holdUp, host.submit('drop').ok]).toEqual([0, 'link', false]);
    host.link.become('up');
    expect(host.controller.count).toBe(3);
    host.controller.tick(70);
    expect(host.match.ticks).toBe(10);
  });
});

describe('a race in Sixteen', () => {
  const SHORT = { rows: 3, cols: 3, shuffle: 1 };
  const TURNS = ['L', 'R', 'U', 'D'].flatMap((way) => [1, 2, 3].map((line) => way + line));

  function sort(side) {
    const { rules, state } = side.match;
    const sorts = (word) => rules.outcome(rules.play(state, rules.parseMove(word).value).value);
    side.play(TURNS.find((word) => ['won', 'draw'].includes(sorts(word))));
  }

  it("shows the friend's board", () => {
    const { host, guest, pass } = meet('sixteen');
    guest.play('L1 U2');
    pass(6);
    expect(host.match.state.friend).toEqual({ board: guest.match.state.board, moves: 2 });
  });

  it('is won in fewer ticks, whoever is heard first', () => {
    const { host, guest, sync } = meet('sixteen', SHORT);
    host.controller.tick(21);
    guest.controller.tick(20);
    sort(host);
    host.link.deliver();
    sort(guest);
    sync();
    expect(expectMirrored(host, guest)).toMatchObject({ ticks: 20, result: { ending: 'lost' } });
  });

  it('takes 300 moves in a tick, so that keys poured in never overflow a line of the link', () => {
    const { host, guest, sync } = meet('sixteen');
    const taken = Array.from({ length: 10_000 }, () => host.submit('L1')).filter(({ ok }) => ok);
    host.controller.tick(1);
    host.play('U1');
    host.controller.tick(5);
    sync();
    expect([taken.length, guest.match.state.friend.moves, guest.meeting.fault]).toEqual([
      300,
      301,
      undefined,
    ]);
  });

  it.each([0, 5, 60])('is drawn once both rest, with one clock %i ticks ahead', (lead) => {
    const { host, guest, pass } = meet('sixteen');
    guest.play('L1');
    host.controller.tick(lead);
    guest.controller.rest();
    host.controller.rest();
    pass(200);
    expect(expectMirrored(host, guest)).toMatchObject({ ticks: lead + 61, result: { ending: 'draw' } });
  });

  it('can still be won against a friend who rests', () => {
    const { host, guest, pass } = meet('sixteen', SHORT);
    guest.controller.rest();
    pass(200);
    sort(host);
    pass(2);
    expect(expectMirrored(host, guest).result.ending).toBe('won');
  });

  it('is drawn in equal ticks', () => {
    const { host, guest, sync } = meet('sixteen', SHORT);
    for (const side of [host, guest]) sort(side);
    sync();
    expect(expectMirrored(host, guest).result.ending).toBe('draw');
  });
});

it.each(['tetris', 'sixteen', 'connect4'])(
  'ends %s alike on both sides, however clocks and messages lag',
  (name) => {
    let attacks = 0;
    const play = (seed, resignsAt) => {
      const { host, guest } = meet(name, {}, seed);
      const random = createRandom(seed);
      const players = [new SeededPlayer(host, `${seed} host`), new SeededPlayer(guest, `${seed} guest`)];
      for (let step = 0; !(host.match.ending && guest.match.ending); step++) {
        const player = players[below(random, 2)];
        const { controller, link } = player.side;
        if (step === resignsAt) controller.run('end');
        controller.tick(below(random, 3));
        player.act();
        if (below(random, 20) === 0) link.deliver(below(random, 8));
      }
      attacks += expectMirrored(host, guest).moves.split('garbage').length - 1;
    };
    fc.assert(fc.property(fc.string(), fc.option(fc.nat(400), { freq: 2 }), play), { numRuns: 12 });
    expect(attacks > 10).toBe(name === 'tetris');
  },
);
