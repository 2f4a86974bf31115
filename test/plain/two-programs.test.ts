import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { cli, environment, refusal, scratchFolder } from '../cli/harness.js';
import { movesIn } from '../e2e/arcade.js';
import { BIN, closePtys, Pty } from '../support/pty.js';

afterEach(closePtys);

const HOST = ['--bind', '127.0.0.1', '--port', '0'];
const INVITE = /127\.0\.0\.1:\d+\/\S+/;

/** The built program between pipes. */
function start(args, input) {
  const env = environment({ PYGAMES_TUI_HOME: scratchFolder() });
  const child = spawn(process.execPath, [BIN, ...args, '--plain'], { env });
  onTestFinished(() => child.kill('SIGKILL'));
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (text) => {
      written[name] += text;
    });
  child.stdin.end(input);
  return {
    child,
    find: (pattern) => vi.waitUntil(() => pattern.exec(written.stdout)?.[0], { timeout: 30_000 }),
    ended: once(child, 'close').then(([code]) => ({ code, ...written })),
  };
}

async function playScripts(game, hosts, guests) {
  const host = start(['host', ...game, ...HOST, '--name', 'left'], hosts);
  const guest = start(['join', await host.find(INVITE), '--name', 'right'], guests);
  const ends = await Promise.all([host.ended, guest.ended]);
  expect(ends).toMatchObject(Array(2).fill({ code: 0, stderr: '' }));
  return ends.map(({ stdout }) => stdout);
}

it('lets two scripts play Connect Four and a rematch', async () => {
  const [host, guest] = await playScripts(['connect4'], '1111\nnew\n333', '2\r\n2\r\n2\r\nnew\r\n4444\r\n');
  expect(host).toMatch(
    /^pygames-tui join .*right has joined\..*You won with.*Your friend won with column 4/s,
  );
  expect(guest).toMatch(/^You have joined left\..*Your friend won with.*You won with column 4/s);
  expect(host).toContain('Games won: you 1, right 1.');
  expect(guest).toContain('Games won: you 1, left 1.');
  expect(host + guest).toMatch(/^[ -~\n]+$/);
});

it('lets two scripts race at Sixteen, and resign the rematch', async () => {
  const deal = ['sixteen', '--shuffle', '2', '--seed', 'race'];
  const { stdout } = await cli(['solve', ...deal, '--json']);
  const solution = [JSON.parse(stdout).moves].flat().join(' ');
  const [host, guest] = await playScripts(deal, `${solution}\nnew\nresign`, 'new\nnew');
  expect(host).toMatch(/Go\..*You won the race.*Go\..*You resigned/s);
  expect(guest).toMatch(/Your friend won the race.*Your friend resigned.*Games won: you 1, left 1\./s);
});

it('draws a race in which both scripts ask for the next', async () => {
  for (const said of await playScripts(['sixteen'], 'L1\nnew', 'U2 new'))
    expect(said).toMatch(/so it is a draw\.\n.*Drawn: 1\..*New game/s);
});

it('plays a friend in the arcade', async () => {
  const host = start(['host', 'connect4', ...HOST], '1111');
  const guest = new Pty({ args: ['join', await host.find(INVITE)], bare: true });
  for (const row of [1, 2, 3]) {
    await host.find(new RegExp(`You played column 1, row ${row}`));
    // The screen may still say "Your turn" from last time, so the key must not come before the disc.
    await vi.waitUntil(() => movesIn(guest.home, 'saves', 'connect4')[0]?.length === 4 * row - 3, {
      timeout: 30_000,
    });
    guest.write('2');
  }
  expect(await host.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('You won with') });
});

it('says goodbye at Ctrl+C', async () => {
  const host = start(['host', 'connect4', ...HOST], '1 1');
  const typist = new Pty({ args: ['join', await host.find(INVITE), '--plain'], bare: true });
  await typist.waitFor('Your turn.');
  typist.write('\x03');
  expect(await typist.exited).toBe(130);
  expect(await host.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('friend has left') });
});

it('stops listening when nobody reads the invite', async () => {
  const host = start(['host', 'connect4', ...HOST], '');
  host.child.stdout.destroy();
  expect(await host.ended).toMatchObject({ code: 0, stderr: '' });
});

it('refuses to host Tetris', async () => {
  expect(await refusal(['host', 'tetris', '--plain', ...HOST])).toContain('played in real time');
});

it('exits 2 from a join with a wrong code, or to a game of Tetris', async () => {
  const host = new Pty({ args: ['host', 'tetris', ...HOST], bare: true });
  const [invite] = INVITE.exec(await host.waitFor(INVITE));
  const wrong = invite.replace(/.$/, (last) => (/b/i.test(last) ? 'c' : 'b'));
  expect(await refusal(['join', wrong, '--plain'])).toContain('The code is wrong');
  expect(await refusal(['join', invite, '--plain'])).toContain('join without --plain');
});
