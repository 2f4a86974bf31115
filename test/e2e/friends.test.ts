import { describe, expect, it, onTestFinished } from 'vitest';
import { FRIEND_MESSAGE } from '../../src/friend/messages.js';
import { hostLink } from '../../src/link/host.js';
import { formatInvite } from '../../src/link/invite.js';
import { friendText } from '../../src/ui/friend/text.js';
import { AUTO_REPEAT_MS } from '../../src/ui/keys/key-table.js';
import { startProxy } from '../support/proxy.js';
import { Pty } from '../support/pty.js';
import { successOf } from '../support/results.js';
import { launch, movesIn, quit, recordingsIn } from './arcade.js';

const TEXT = friendText({ language: 'en' });

function started(args) {
  const pty = new Pty({ args: args.split(' ') });
  onTestFinished(() => pty.close());
  return pty;
}

async function hostGame(args) {
  const host = await launch(`host ${args} --port 0 --name Ana`, TEXT.lobby.waiting);
  onTestFinished(() => host.close());
  const [, port, code] = /127\.0\.0\.1:(\d+)\/([A-Z-]+)/.exec(await host.waitFor(TEXT.lobby.waiting));
  return { host, port: Number(port), code };
}

/** Two copies of the program in their first game, with a slow network between them. */
async function meet(args) {
  const { host, port, code } = await hostGame(args);
  const proxy = await startProxy({ port, delayMs: 20, jitterMs: 10, splitBytes: 200 });
  onTestFinished(() => proxy.close());
  const guest = started(`join 127.0.0.1:${proxy.port}/${code} --name Bo`);
  const both = (words) => Promise.all([host, guest].map((side) => side.waitFor(words)));
  await both('e resign');
  return { host, guest, proxy, both };
}

/** A key that is refused out of turn, or during a count, is pressed until it has its effect. */
async function pressUntil(pty, keys, isDone) {
  const pressing = setInterval(() => pty.press(...[keys].flat()), 2 * AUTO_REPEAT_MS);
  await Promise.resolve(isDone).finally(() => clearInterval(pressing));
}

async function rematch({ host, guest, both }) {
  await both(TEXT.result.rematch);
  host.press('r');
  guest.press('r');
  await both('e resign');
}

const endingsOf = ({ home }) => recordingsIn(home, 'replays').map(({ result }) => result.ending);

describe('two copies on 127.0.0.1', { timeout: 120_000 }, () => {
  it('play Connect Four through a cut, and a rematch in which the guest goes first', async () => {
    const friends = await meet('connect4');
    const { host, guest, proxy, both } = friends;
    const playOut = () =>
      Promise.all([pressUntil(host, '1', both('r rematch')), pressUntil(guest, '2', both('r rematch'))]);
    proxy.cutAfter(100, 'toGuest');
    await playOut();
    await rematch(friends);
    proxy.cut();
    await playOut();
    expect(await quit(host)).toBe(0);
    await guest.waitFor('Ana has left.');
    expect(await quit(guest)).toBe(0);
    for (const { home } of [host, guest])
      expect(movesIn(home, 'replays', 'connect4').sort()).toEqual(['1 2 1 2 1 2 1', '2 1 2 1 2 1 2']);
    expect(await host.waitFor('pygames-tui join 127.0.0.1:')).toContain('Only this machine can join');
  });

  it('play Tetris through a cut, and a rematch that is resigned', async () => {
    const friends = await meet('tetris');
    const { host, guest, proxy, both } = friends;
    proxy.blackHole();
    await both('Reconnecting');
    proxy.restore();
    await pressUntil(host, 'space', host.waitFor(/0-1 Bo/));
    await rematch(friends);
    guest.press('e', 'y');
    await both(/ 1-1 /);
    await Promise.all([host, guest].map(quit));
    const [hosts, guests] = [host, guest].map(({ home }) =>
      recordingsIn(home, 'replays').map(({ moves }) => moves),
    );
    expect(guests.sort()).toEqual(hosts.sort());
    expect([host, guest].map((side) => endingsOf(side).sort())).toEqual([
      ['lost', 'won'],
      ['lost', 'won'],
    ]);
  });

  it('race at Sixteen through a cut, and again', async () => {
    const friends = await meet('sixteen --rows 2 --cols 2 --shuffle 1');
    const { host, guest, proxy, both } = friends;
    // One of the board's four rotations solves it, and each undoes itself.
    const solve = async (side, tally) => {
      const tries = ['shift+right', 'shift+right', 'shift+down', 'shift+down'];
      const keys = [...tries, 'right', 'down', ...tries, 'left', 'up'];
      await pressUntil(side, keys, side.waitFor(tally));
    };
    proxy.cut();
    await solve(guest, /1-0 Ana/);
    await rematch(friends);
    await solve(host, /1-1 Bo/);
    await both(/ 1-1 /);
  });

  it('keep the game, and say goodbye, when Ctrl+C ends one of them', async () => {
    const { host, guest } = await meet('connect4');
    host.press('4');
    await guest.waitFor(/your (turn|move)/i);
    guest.press('ctrl+c');
    expect(await guest.exited).toBe(130);
    await host.waitFor('Bo has left.');
    await quit(host);
    expect([host, guest].map(endingsOf)).toEqual([['ended'], ['ended']]);
  });

  it('quit even if the goodbye cannot get through', async () => {
    const { host, proxy } = await meet('connect4');
    proxy.blackHole();
    host.press('q', 'y');
    expect(await host.exited).toBe(0);
    expect(await host.unrestored()).toEqual([]);
  });

  async function expectRefused(args, sentence) {
    const pty = started(args);
    let written = '';
    pty.onOutput((data) => {
      written += data;
    });
    expect(await pty.exited).toBe(2);
    await pty.waitFor(sentence);
    expect(written).not.toContain('\x1b[?1049h');
  }

  it('refuse a wrong code and a port in use without taking the screen', async () => {
    const { host, port } = await hostGame('sixteen');
    await expectRefused(`join 127.0.0.1:${port}/BCDFG-HJKMN-PQRST`, 'The code is wrong');
    await expectRefused(`host tetris --port ${port}`, `Port ${port} is in use`);
    await host.waitFor('A wrong code was tried once');
  });

  it('refuse newer rules without taking the screen, and tell the host', async () => {
    const { link, invite } = successOf(
      await hostLink({ schema: FRIEND_MESSAGE, bind: '127.0.0.1', port: 0 }),
    );
    onTestFinished(() => link.close());
    link.send({ type: 'name', name: '' });
    link.send({ type: 'offer', game: 'tetris', revision: 99, options: {} });
    await expectRefused(`join ${formatInvite(invite)}`, 'The host has a newer version');
    expect(link.fault).toEqual({ code: 'refusedByFriend', reason: 'newerRules' });
  });
});
