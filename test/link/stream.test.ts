import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/engine/result.js';
import { LIMITS } from '../../src/link/protocol.js';
import { host, hostWithPeer, join, pair, securePeer, TOKEN, until, watch } from './support.js';

const numbered = (count) => Array.from({ length: count }, (_, index) => `move ${index}`);
const closed = (...links) => until(() => links.every(({ status }) => status === 'closed'));

describe('a link', () => {
  it('keeps what is sent before there is a guest, and before anyone listens', async () => {
    const { link, invite } = await host();
    expect(link.status).toBe('waiting');
    link.send('early');
    const guest = unwrap(await join(invite));
    link.send('late');
    await link.close();
    expect(watch(guest)).toMatchObject({ messages: ['early', 'late'], statuses: ['closed'] });
    expect([link.fault, guest.fault]).toEqual([undefined, { code: 'friendLeft' }]);
  });

  it('brings every message once and in order through delays, splits and cuts', async () => {
    const step = fc.record({
      from: fc.constantFrom('host', 'guest'),
      texts: fc.array(fc.string({ unit: 'binary', maxLength: 40 }), { minLength: 1, maxLength: 6 }),
      cutAfter: fc.option(fc.nat(500), { freq: 2 }),
      direction: fc.constantFrom('toHost', 'toGuest'),
      waits: fc.boolean(),
    });
    const network = fc.record({
      seed: fc.string(),
      delayMs: fc.nat(3),
      jitterMs: fc.nat(3),
      splitBytes: fc.integer({ min: 3, max: 200 }),
    });
    let breaks = 0;
    const property = fc.asyncProperty(network, fc.array(step, { minLength: 10 }), async (network, steps) => {
      const sides = await pair({ network, limits: { goodbyeMs: 100_000 } });
      const sent = { host: [], guest: [] };
      const hasAll = () =>
        sides.host.messages.length >= sent.guest.length && sides.guest.messages.length >= sent.host.length;
      for (const { from, texts, cutAfter, direction, waits } of steps) {
        if (cutAfter !== null) sides.proxy.cutAfter(cutAfter, direction);
        for (const text of texts) sides[from].link.send(text);
        sent[from].push(...texts);
        if (waits) await until(hasAll);
      }
      await until(hasAll);
      sides.proxy.cutAfter(Number.POSITIVE_INFINITY, 'toHost');
      await sides.guest.link.close();
      expect([sides.host.messages, sides.guest.messages]).toEqual([sent.guest, sent.host]);
      expect(sides.host.link.fault).toEqual({ code: 'friendLeft' });
      breaks += sides.guest.statuses.filter((status) => status === 'broken').length;
    });
    await fc.assert(property, { numRuns: 15, endOnFailure: true });
    expect(breaks).toBeGreaterThan(10);
  });

  it('measures the round trip', async () => {
    const { guest } = await pair({ network: { delayMs: 30 } });
    await until(() => guest.link.roundTripMs);
    expect(guest.link.roundTripMs).toBeGreaterThan(50);
  });

  it('adds 24 bytes to a message, and 3 to each more in the same turn', async () => {
    const { host, guest, proxy } = await pair({ limits: { pingMs: 100_000 } });
    await until(() => host.link.roundTripMs !== undefined);
    const before = proxy.bytes.toHost;
    for (const text of ['12345678', '12345678']) guest.link.send(text);
    await until(() => host.messages.length === 2);
    expect(proxy.bytes.toHost - before).toBe(10 + 24 + 10 + 3);
  });
});

describe('a broken link', () => {
  it('is found when it goes silent, and mends though the host never noticed', async () => {
    const { host, guest, proxy } = await pair({
      limits: { silenceMs: 400, greetingMs: 2000 },
      hostLimits: { silenceMs: 100_000, greetingMs: 100_000 },
    });
    proxy.blackHole();
    proxy.restore();
    host.link.send('down');
    guest.link.send('up');
    await until(() => host.messages.length > 0 && guest.messages.length > 0);
    expect([host.messages, guest.messages]).toEqual([['up'], ['down']]);
    expect(guest.statuses.slice(0, 3)).toEqual(['up', 'broken', 'up']);
  });

  it("takes a minute's messages at once without calling them a flood", async () => {
    const { host, guest, proxy } = await pair({ limits: LIMITS });
    const messages = numbered(30 * 65);
    proxy.cut();
    for (const message of messages) guest.link.send(message);
    await until(() => host.messages.length === messages.length || host.link.fault);
    expect(host.messages).toEqual(messages);
    expect(host.link.status).toBe('up');
  });

  it('is lost on both sides when its time is up', async () => {
    const { host, guest, proxy } = await pair({ limits: { mendMs: 100 } });
    proxy.blackHole();
    proxy.cut();
    await closed(host.link, guest.link);
    expect([host.link.fault, guest.link.fault]).toEqual([{ code: 'linkLost' }, { code: 'linkLost' }]);
    expect(host.statuses).toEqual(['up', 'broken', 'closed']);
  });

  it("keeps the guest's place from someone else with the code", async () => {
    const { link, invite, peer } = await hostWithPeer();
    peer.socket.destroy();
    await until(() => link.status === 'broken');
    expect((await join(invite)).problem).toEqual({ code: 'gameTaken' });
    expect(link.status).toBe('broken');
  });

  it('ignores a try that arrives after a later one', async () => {
    const { link, invite, peer } = await hostWithPeer();
    const seen = watch(link);
    const late = await securePeer(invite);
    late.say({ link: 1, token: TOKEN, dial: 1, has: 0 });
    await until(() => late.socket.closed);
    peer.say(['still here']);
    await until(() => seen.messages.length > 0);
    expect(late.text).toBe('');
  });

  it('stops dialling a port that another game has taken', async () => {
    const {
      host: first,
      guest,
      proxy,
      invite,
    } = await pair({ hostLimits: { mendMs: 1 }, limits: { redialMs: 200 } });
    proxy.cut();
    await closed(first.link);
    const second = await host({}, invite.port);
    await closed(guest.link);
    expect(guest.link.fault).toEqual({ code: 'hostGone' });
    expect(second.link.wrongCodes).toBe(1);
  });
});

describe('closing', () => {
  it.each([
    ['host', 'guest'],
    ['guest', 'host'],
  ])("brings the %s's last words and reason through a cut", async (closer, other) => {
    const sides = await pair({ limits: { goodbyeMs: 100_000 } });
    sides.proxy.cut();
    sides[closer].link.send('last');
    const closing = sides[closer].link.close('illegalMove');
    sides[closer].link.send('too late');
    expect(sides[closer].link.status).toBe('closed');
    await closing;
    expect(sides[other].messages).toEqual(['last']);
    expect(sides[other].link.fault).toEqual({ code: 'refusedByFriend', reason: 'illegalMove' });
  });

  it('gives up on a goodbye that cannot get through', async () => {
    const { guest, proxy } = await pair({ limits: { goodbyeMs: 20 } });
    proxy.blackHole();
    await guest.link.close();
    expect(guest.link.fault).toBeUndefined();
  });

  it('hands over nothing after the message that it was closed on', async () => {
    const { link, peer } = await hostWithPeer();
    const heard = [];
    link.listen({ onMessage: (message) => heard.push(message) && link.close('illegalMove'), onStatus() {} });
    peer.socket.write('["bad"]\n["next"]\n');
    await until(() => peer.text.includes('{"bye":"illegalMove"}'));
    expect(heard).toEqual(['bad']);
  });

  it('leaves nothing that keeps the process alive', async () => {
    const script = `
      import { connect } from 'node:net';
      import * as v from 'valibot';
      import { joinLink } from './src/link/guest.ts';
      import { hostLink } from './src/link/host.ts';
      const hour = 3_600_000;
      const options = { schema: v.string(), limits: { greetingMs: hour, mendMs: hour, goodbyeMs: hour } };
      const { link, invite } = (await hostLink({ bind: '127.0.0.1', port: 0, ...options })).value;
      connect(invite.port, '127.0.0.1').on('error', () => {});
      const guest = (await joinLink(invite, options)).value;
      await guest.close();
      console.log(link.fault.code);`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 100_000 });
    expect(stdout).toBe('friendLeft\n');
  });
});

describe('a friend who breaks the rules', () => {
  it.each([
    ['text that is not JSON', 'hello\n'],
    ['an empty line', '\n'],
    ['a message that fails the schema', '[7]\n'],
    ['two messages in a line', '["a","b"]\n'],
    ['a count of messages that were never sent', '{"ping":0,"has":1}\n'],
    ['a reason that is not a word', '{"bye":"\\u001b[2J"}\n'],
    ['deep nesting', `${'['.repeat(30_000)}${']'.repeat(30_000)}\n`],
  ])('is refused for %s, and told', async (_, line) => {
    const { link, peer } = await hostWithPeer();
    const seen = watch(link);
    peer.socket.write(`["before"]\n${line}["after"]\n`);
    await until(() => peer.text.includes('{"bye":"garbledMessage"}'));
    expect(link.fault).toEqual({ code: 'garbledMessage' });
    expect(seen.messages).toEqual(['before']);
  });

  it('is refused for a line over 64 KB before it ends', async () => {
    const { link, peer } = await hostWithPeer();
    peer.socket.write('x'.repeat(64 * 1024 + 1));
    await closed(link);
    expect(link.fault).toEqual({ code: 'oversizedLine', kilobytes: 64 });
  });

  it.each([
    ['messages', '["a"]\n'.repeat(50_000)],
    ['pings', '{"ping":0,"has":0}\n'.repeat(50_000)],
    ['bytes', `["${'a'.repeat(60_000)}"]\n`.repeat(100)],
  ])('is refused for a flood of %s', async (_, lines) => {
    const { link, peer } = await hostWithPeer({ linesPerSecond: LIMITS.linesPerSecond });
    watch(link);
    peer.socket.write(lines);
    await closed(link);
    expect(link.fault).toEqual({ code: 'flood' });
  });

  it('is given up on for never confirming', async () => {
    const { link } = await hostWithPeer();
    for (const message of numbered(LIMITS.backlogLines)) link.send(message);
    expect(link.status).toBe('up');
    link.send('one more');
    expect(link.fault).toEqual({ code: 'backlog' });
  });

  it('is given up on for confirming what it never reads', async () => {
    const { link, peer } = await hostWithPeer({ bytesPerSecond: 1e9 });
    peer.socket.pause();
    let sent = 0;
    const sendMore = () => {
      link.send('a'.repeat(60_000));
      peer.say({ ping: 0, has: ++sent });
      peer.say(['more']);
    };
    link.listen({ onMessage: sendMore, onStatus() {} });
    sendMore();
    await closed(link);
    expect(link.fault).toEqual({ code: 'backlog' });
  });

  it('ends the link or is heard, whatever it sends', async () => {
    const field = fc.constantFrom('ping', 'pong', 'has', 'bye', '__proto__', 'length');
    const json = fc.oneof(fc.jsonValue(), fc.dictionary(field, fc.oneof(fc.nat(2), fc.jsonValue())));
    const bytes = fc.oneof(
      fc.uint8Array(),
      json.map((value) => JSON.stringify(value)),
    );
    const property = fc.asyncProperty(fc.array(bytes, { minLength: 1, maxLength: 3 }), async (lines) => {
      const { link, peer } = await hostWithPeer();
      const { messages } = watch(link);
      for (const line of [...lines, '["end"]'])
        peer.socket.write(Buffer.concat([line, '\n'].map((part) => Buffer.from(part))));
      await until(() => link.fault || messages.includes('end'));
      expect(messages.filter((message) => typeof message !== 'string')).toEqual([]);
    });
    await fc.assert(property, { numRuns: 20 });
  });
});
