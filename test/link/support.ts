import { once } from 'node:events';
import { connect } from 'node:net';
import * as v from 'valibot';
import { onTestFinished, vi } from 'vitest';
import { unwrap } from '../../src/engine/result.js';
import { connectWithKey, joinLink } from '../../src/link/guest.js';
import { hostLink } from '../../src/link/host.js';
import { keyOf } from '../../src/link/secure.js';
import { startProxy } from '../support/proxy.js';

export const LOOPBACK = '127.0.0.1';
export const TOKEN = '00000000-0000-4000-8000-000000000000';
export const schema = v.string();

/** No limit of time is reached on a busy machine, unless a test lowers it. */
const PATIENT = { pingMs: 20, silenceMs: 100_000, greetingMs: 100_000, redialMs: 1, linesPerSecond: 1000 };

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

export function watch(link) {
  const seen = { link, messages: [], statuses: [] };
  link.listen({
    onMessage: (message) => seen.messages.push(message),
    onStatus: () => seen.statuses.push(link.status),
  });
  return seen;
}

export async function host(limits = {}, port = 0) {
  const hosted = unwrap(await hostLink({ bind: LOOPBACK, port, schema, limits: { ...PATIENT, ...limits } }));
  onTestFinished(() => void hosted.link.close());
  return hosted;
}

export async function join(invite, limits = {}, signal = undefined) {
  const joined = await joinLink(invite, { schema, signal, limits: { ...PATIENT, ...limits } });
  if (joined.ok) onTestFinished(() => void joined.value.close());
  return joined;
}

export async function proxyTo(invite, options = {}) {
  const proxy = await startProxy({ port: invite.port, ...options });
  onTestFinished(proxy.close);
  return { proxy, proxied: { ...invite, port: proxy.port } };
}

/** A host and a guest who are up, through a proxy. */
export async function pair({ limits = {}, hostLimits = {}, network = {} } = {}) {
  const { link, invite } = await host({ ...limits, ...hostLimits });
  const { proxy, proxied } = await proxyTo(invite, network);
  const sides = { host: watch(link), guest: watch(unwrap(await join(proxied, limits))) };
  await until(() => link.status === 'up');
  return { ...sides, proxy, invite };
}

function recorded(socket) {
  const peer = { socket, text: '', say: (json) => socket.write(`${JSON.stringify(json)}\n`) };
  socket.on('error', () => {});
  socket.on('data', (chunk) => {
    peer.text += chunk;
  });
  onTestFinished(() => void socket.destroy());
  return peer;
}

export async function plainPeer({ port }) {
  const peer = recorded(connect(port, LOOPBACK));
  await once(peer.socket, 'connect');
  return peer;
}

/** Someone with the code, who says only what a test tells them to. */
export async function securePeer(invite) {
  const peer = recorded(connectWithKey(invite, await keyOf(invite.code)));
  await once(peer.socket, 'secureConnect');
  return peer;
}

/** A host whose guest is a `securePeer`. */
export async function hostWithPeer(limits = {}) {
  const { link, invite } = await host(limits);
  const peer = await securePeer(invite);
  peer.say({ link: 1, token: TOKEN, dial: 1, has: 0 });
  peer.say({ ping: 0, has: 0 });
  await until(() => link.status === 'up');
  return { link, invite, peer };
}

/** The invite to a server that a test has made. */
export async function inviteTo(server, code = 'BBBBB-CCCCC-DDDDD') {
  server.on('connection', (socket) => {
    socket.on('error', () => {});
    onTestFinished(() => void socket.destroy());
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void server.close());
  return { address: LOOPBACK, port: server.address().port, code };
}
