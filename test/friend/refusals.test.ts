// What a player sees when the other end misbehaves. That end is a mock on 127.0.0.1.

import { createServer } from 'node:net';
import { createServer as createSecureServer } from 'node:tls';
import { expect, it, onTestFinished } from 'vitest';
import { formatInvite, parseInvite } from '../../src/link/invite.js';
import { keyOf, TLS_OPTIONS } from '../../src/link/secure.js';
import { refusal } from '../cli/harness.js';
import { launch, quit, recordingsIn } from '../e2e/arcade.js';
import { inviteTo, securePeer, TOKEN, until } from '../link/support.js';
import { successOf } from '../support/results.js';

const moves = (tick, ...timed) => `${JSON.stringify([{ type: 'moves', tick, moves: timed }])}\n`;

/** The built program, in a game in which a move is on record. */
async function hostWithMock(game) {
  const host = await launch(`host ${game} --bind 127.0.0.1 --port 0`, 'Waiting for your friend');
  onTestFinished(() => host.close());
  const guest = await securePeer(successOf(parseInvite(host.text())));
  guest.say({ link: 1, token: TOKEN, dial: 1, has: 0 });
  guest.say([{ type: 'name', name: '{bold}\x1b[2J' }]);
  guest.say([{ type: 'ready' }]);
  const heartbeat = setInterval(() => guest.say({ pong: 0 }), 500);
  onTestFinished(() => clearInterval(heartbeat));
  await host.waitFor('0-0 {bold}\\x1b[2J');
  await host.waitFor('e resign');
  if (game === 'connect4') host.press('4');
  else guest.socket.write(moves(6, [0, 'drop']));
  await until(() => guest.text.includes('"moves"'));
  return { host, guest };
}

it.each([
  ['an illegal move', 'connect4', moves(9999, [9999, '9']), 'a move that the rules do not allow'],
  ['a false attack', 'tetris', moves(7, [6, 'garbage-4']), 'an attack that the moves do not'],
  ['an oversized line', 'connect4', 'x'.repeat(100_000), 'over the limit of 64 KB'],
  ['a flood', 'connect4', '{"pong":0}\n'.repeat(100_000), 'too much too fast'],
])('answers %s with a sentence, keeps the game, and still takes keys', async (_, game, lines, sentence) => {
  const { host, guest } = await hostWithMock(game);
  guest.socket.write(lines);
  await host.waitFor(sentence);
  expect(recordingsIn(host.home, 'replays')).toMatchObject([
    { moves: expect.stringMatching(/4$|drop/), result: { ending: 'ended' } },
  ]);
  expect(await quit(host)).toBe(0);
});

it('does not join a host without the code', async () => {
  const invite = await inviteTo(createServer((socket) => socket.write('220 Welcome to something else\r\n')));
  expect(await refusal(['join', formatInvite(invite), '--plain'])).toContain('does not have the code');
});

it('does not join a host of another version', async () => {
  const code = 'BBBBB-CCCCC-DDDDD';
  const key = await keyOf(code);
  const server = createSecureServer({ ...TLS_OPTIONS, pskCallback: () => key }, (socket) => {
    socket.on('error', () => {});
    socket.write('{"link":2}\n');
  });
  const invite = await inviteTo(server, code);
  expect(await refusal(['join', formatInvite(invite), '--plain'])).toContain('has a newer pygames-tui');
});
