import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import * as tls from 'node:tls';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/engine/result.js';
import { hostLink } from '../../src/link/host.js';
import { dialProblem, keyOf, listenProblem, TLS_OPTIONS } from '../../src/link/secure.js';
import {
  host,
  inviteTo,
  join,
  LOOPBACK,
  pair,
  plainPeer,
  schema,
  securePeer,
  TOKEN,
  until,
  watch,
} from './support.js';

const WRONG_CODE = 'ZZZZZ-ZZZZZ-ZZZZZ';

/** A host with the code, whose first line is this. */
async function hostSaying(line) {
  const key = await keyOf(WRONG_CODE);
  const server = tls.createServer({ ...TLS_OPTIONS, pskCallback: () => key }, (socket) => {
    socket.on('error', () => {}).write(line);
  });
  return inviteTo(server, WRONG_CODE);
}

async function expectToTakeGuest({ link, invite }) {
  expect(link.status).toBe('waiting');
  const { messages } = watch(link);
  unwrap(await join(invite)).send('hello');
  await until(() => messages.length > 0);
  expect(messages).toEqual(['hello']);
}

describe('hosting', () => {
  it('uses the pinned suite, under a code in any case', async () => {
    const { invite } = await host();
    const { socket } = await securePeer({ ...invite, code: invite.code.toLowerCase().replaceAll('-', '') });
    expect(invite.address).toBe(LOOPBACK);
    expect([socket.getProtocol(), socket.getCipher().name]).toEqual([
      'TLSv1.2',
      'ECDHE-PSK-CHACHA20-POLY1305',
    ]);
  });

  it('says that a port is in use, until it is closed', async () => {
    const { link, invite } = await host();
    const { port } = invite;
    expect((await hostLink({ bind: LOOPBACK, port, schema })).problem).toEqual({ code: 'portInUse', port });
    await link.close();
    expect((await host({}, port)).invite.port).toBe(port);
  });

  it('refuses an empty address, and a port that is none', async () => {
    expect((await hostLink({ bind: '', port: 70_000, schema })).problem).toEqual({
      code: 'cannotBind',
      address: '',
    });
    expect((await hostLink({ bind: LOOPBACK, port: 70_000, schema })).problem.code).toBe('portNotAllowed');
  });

  it.each([
    ['EADDRNOTAVAIL', 'cannotBind'],
    ['ENOTFOUND', 'cannotBind'],
    ['EACCES', 'portNotAllowed'],
  ])('takes %s for %s', (code, problem) => {
    expect(listenProblem({ code }, 'there', 80).code).toBe(problem);
  });
});

describe("the guest's place", () => {
  it('is kept through wrong codes, which the host is told of', async () => {
    const hosted = await host();
    const { statuses } = watch(hosted.link);
    for (const _ of [1, 2]) {
      expect((await join({ ...hosted.invite, code: WRONG_CODE })).problem).toEqual({ code: 'wrongCode' });
    }
    await until(() => statuses.length > 0 && hosted.link.wrongCodes === 2);
    await expectToTakeGuest(hosted);
  });

  it('is kept through garbage, before the handshake or after it', async () => {
    const hosted = await host();
    const peers = [
      await plainPeer(hosted.invite),
      await securePeer(hosted.invite),
      await securePeer(hosted.invite),
    ];
    peers[0].socket.write('GET / HTTP/1.1\r\n\r\n');
    peers[1].say({ link: 1 });
    peers[2].socket.write('x'.repeat(70_000));
    await until(() => peers.every(({ socket }) => socket.closed));
    expect(hosted.link.wrongCodes).toBe(0);
    await expectToTakeGuest(hosted);
  });

  it.each([
    ['before', plainPeer],
    ['after', securePeer],
  ])('is kept through idle connections %s the handshake, the oldest of which are closed', async (_, open) => {
    const hosted = await host({ strangers: 3 });
    const peers = [];
    while (peers.length < 6) peers.push(await open(hosted.invite));
    await until(() => peers.slice(0, 3).every(({ socket }) => socket.closed));
    expect(peers.slice(3).map(({ socket }) => socket.closed)).toEqual([false, false, false]);
    await expectToTakeGuest(hosted);
  });

  it('is kept for a slow guest while idle connections pour in, and after', async () => {
    const { link, invite } = await host({ strangers: 4 });
    const guest = await securePeer(invite);
    const pour = async () => {
      const idle = [];
      while (idle.length < 20) idle.push(await plainPeer(invite));
      await until(() => idle[15].socket.closed);
    };
    await pour();
    guest.say({ link: 1, token: TOKEN, dial: 1, has: 0 });
    guest.say(['hello']);
    await until(() => link.status === 'up' || guest.socket.closed);
    await pour();
    expect(watch(link).messages).toEqual(['hello']);
    expect(link.status).toBe('up');
  });

  it('is not held by a connection for longer than a greeting takes', async () => {
    const { invite } = await host({ greetingMs: 20 });
    const { socket } = await plainPeer(invite);
    await expect.poll(() => socket.closed, { timeout: 60_000 }).toBe(true);
  });

  it('is freed by a guest who never heard the welcome', async () => {
    const hosted = await host();
    const peer = await securePeer(hosted.invite);
    peer.say({ link: 1, token: TOKEN, dial: 1, has: 0 });
    await until(() => peer.text);
    peer.socket.end();
    await until(() => peer.socket.closed);
    await expectToTakeGuest(hosted);
  });

  it('goes to one of two who come at once', async () => {
    const { invite } = await host();
    const results = await Promise.all([join(invite), join(invite)]);
    expect(results.map(({ problem }) => problem?.code ?? 'in').sort()).toEqual(['gameTaken', 'in']);
  });

  it('is not disturbed by a second person with the code', async () => {
    const sides = await pair();
    expect((await join(sides.invite)).problem).toEqual({ code: 'gameTaken' });
    sides.guest.link.send('still here');
    await until(() => sides.host.messages.length > 0);
    expect(sides.host.statuses).toEqual(['up']);
  });

  it("is kept from another version, which is told the host's", async () => {
    const hosted = await host();
    const peer = await securePeer(hosted.invite);
    peer.say({ link: 2, unheardOf: true });
    await until(() => peer.socket.closed);
    expect(peer.text).toBe('{"link":1}\n');
    await expectToTakeGuest(hosted);
  });
});

describe('joining', () => {
  it('finds nobody on a closed port, or behind a tunnel that hangs up', async () => {
    const tunnel = await inviteTo(createServer((socket) => socket.destroy()));
    const { link, invite } = await host();
    await link.close();
    for (const target of [invite, tunnel]) {
      expect((await join(target)).problem).toEqual({
        code: 'nobodyListening',
        address: LOOPBACK,
        port: target.port,
      });
    }
  });

  it('gives up on silence, or when it is called off', async () => {
    const server = createServer();
    const invite = await inviteTo(server);
    const stop = new AbortController();
    server.once('connection', () => stop.abort());
    expect((await join(invite, {}, stop.signal)).problem).toEqual({ code: 'cancelled' });
    expect((await join(invite, {}, stop.signal)).problem).toEqual({ code: 'cancelled' });
    expect((await join(invite, { greetingMs: 20 })).problem.code).toBe('timedOut');
  });

  it('refuses a host that has only a certificate, and tells it nothing', async () => {
    const pem = readFileSync(new URL('test-only-certificate.pem', import.meta.url));
    let handshakes = 0;
    const invite = await inviteTo(tls.createServer({ key: pem, cert: pem }, () => handshakes++));
    expect((await join(invite)).problem).toEqual({ code: 'hostWithoutCode' });
    expect(handshakes).toBe(0);

    // The same host is good enough for a client that wants a certificate.
    const client = tls.connect({ host: LOOPBACK, port: invite.port, ca: pem });
    client.on('error', () => {});
    await until(() => client.authorized);
    client.destroy();
  });

  it('refuses another kind of server', async () => {
    const invite = await inviteTo(createServer((socket) => socket.write('SSH-2.0-test\r\n')));
    expect((await join(invite)).problem).toEqual({ code: 'hostWithoutCode' });
  });

  it.each([
    ['a newer version', '{"link":2}\n', { code: 'otherVersion', older: 'mine' }],
    ['an older version', '{"link":0}\n', { code: 'otherVersion', older: 'theirs' }],
    ['nonsense', 'welcome\n', { code: 'garbledMessage' }],
    ['an endless line', 'x'.repeat(70_000), { code: 'oversizedLine', kilobytes: 64 }],
  ])('refuses a host that answers with %s', async (_, line, problem) => {
    expect((await join(await hostSaying(line))).problem).toEqual(problem);
  });

  it('ends the link with a host that claims messages never sent', async () => {
    const link = unwrap(await join(await hostSaying('{"link":1,"has":5}\n')));
    expect([link.status, link.fault]).toEqual(['closed', { code: 'garbledMessage' }]);
  });

  it.each([
    ['EHOSTUNREACH', 'unreachable'],
    ['ENETUNREACH', 'unreachable'],
    ['ENOTFOUND', 'nameNotFound'],
    ['EAI_AGAIN', 'nameNotFound'],
    ['ETIMEDOUT', 'timedOut'],
    ['ERR_SSL_SSL/TLS_ALERT_BAD_RECORD_MAC', 'wrongCode'],
  ])('takes %s for %s', (code, problem) => {
    expect(dialProblem({ code }, { address: 'there', port: 1 }).code).toBe(problem);
  });
});
