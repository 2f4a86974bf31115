import { describe, expect, it } from 'vitest';
import { MAX_TICKS } from '../../src/engine/limits.js';
import { expectMirrored, meet } from './friends.js';

function playInTurn({ host, guest, sync }, columns, first = host) {
  let [mover, other] = first === host ? [host, guest] : [guest, host];
  for (const column of columns) {
    mover.play(column);
    sync();
    [mover, other] = [other, mover];
  }
}

describe('a game of turns', () => {
  it('is logged at the ticks of whoever moved, whatever the other clock says', () => {
    const friends = meet('connect4');
    friends.host.controller.tick(30);
    friends.guest.controller.tick(500);
    playInTurn(friends, '1');
    friends.guest.controller.tick(7);
    playInTurn(friends, '212121', friends.guest);
    expect(expectMirrored(friends.host, friends.guest)).toMatchObject({
      revision: 2,
      moves: '+30 1 +7 2 1 2 1 2 1',
      result: { ending: 'won' },
    });
  });

  it('is played to its end after more than a day', () => {
    const friends = meet('connect4');
    for (const { controller } of [friends.host, friends.guest]) controller.tick(2 * MAX_TICKS);
    playInTurn(friends, '1212121');
    expect(expectMirrored(friends.host, friends.guest).result.ending).toBe('won');
  });

  it('refuses a move out of turn or off the board, and sends nothing', () => {
    const { host, guest } = meet('connect4');
    host.controller.tick(10);
    expect(guest.submit('1').problem).toEqual({ code: 'notYourTurn' });
    expect(host.submit('9').ok).toBe(false);
    expect([host.link.outbox, guest.link.outbox, host.match.ticks]).toEqual([[], [], 0]);
  });

  it('has no help and no pause', () => {
    const { controller } = meet('connect4').host;
    expect(
      ['undo', 'redo', 'hint', 'handOver', 'pause'].filter((command) => controller.can(command)),
    ).toEqual([]);
    expect(controller.takeHelp('analysis')).toBe(false);
  });

  it('lets the guest go first in the rematch, and keeps a tally', () => {
    const friends = meet('connect4');
    playInTurn(friends, '1212121');
    friends.begin();
    expect(friends.host.controller.can('move')).toBe(false);
    playInTurn(friends, '12123232', friends.guest);
    expect(friends.host.meeting.tally).toEqual({ won: 2, lost: 0, draw: 0 });
    expect(friends.guest.meeting.tally).toEqual({ won: 0, lost: 2, draw: 0 });
  });
});

describe('resigning', () => {
  it('counts the move that was on its way', () => {
    const { host, guest, sync } = meet('connect4');
    host.play('4');
    guest.controller.run('end');
    expect(guest.controller.holdUp).toBe('result');
    sync();
    expect(expectMirrored(host, guest)).toMatchObject({
      moves: '4',
      result: { ending: 'won', resigned: true },
    });
  });

  it('gives way to a win that was on its way', () => {
    const friends = meet('connect4');
    playInTurn(friends, '121212');
    friends.host.play('1');
    friends.guest.controller.run('end');
    friends.sync();
    expect(expectMirrored(friends.host, friends.guest).result.resigned).toBeUndefined();
  });

  it('draws if both do', () => {
    const { host, guest, sync } = meet('connect4');
    for (const { controller } of [host, guest]) controller.run('end');
    sync();
    expect(expectMirrored(host, guest).result.ending).toBe('draw');
  });
});
