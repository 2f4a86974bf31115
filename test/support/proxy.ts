import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { below, createRandom } from '../../src/engine/random.js';

const LOOPBACK = '127.0.0.1';

export interface ProxyOptions {
  /** The host's port on 127.0.0.1. */
  port: number;
  seed?: string;
  /** Each way, so half of the round trip. */
  delayMs?: number;
  /** Up to this much more for each piece. None overtakes another. */
  jitterMs?: number;
  /** Passes bytes on in pieces of at most this many, each in a turn of its own. */
  splitBytes?: number;
}

export type Direction = 'toHost' | 'toGuest';

/** A bad network between a guest, who dials its `port`, and a host. */
export async function startProxy({
  port,
  seed = 'proxy',
  delayMs = 0,
  jitterMs = 0,
  splitBytes,
}: ProxyOptions) {
  const random = createRandom(seed);
  const connections = new Set<{ guest: Socket; host: Socket; isDead: boolean }>();
  const bytes = { toHost: 0, toGuest: 0 };
  let isBlackHole = false;
  let trap: { direction: Direction; at: number } | undefined;

  function carry(from: Socket, to: Socket, direction: Direction, connection: { isDead: boolean }) {
    // No piece stands for the end of the stream, which waits its turn too.
    const queue: { due: number; piece?: Buffer }[] = [];
    const schedule = () => {
      const wait = queue[0].due - performance.now();
      if (wait > 0) setTimeout(pass, wait).unref();
      else setImmediate(pass);
    };
    const pass = () => {
      const { piece } = queue.shift() ?? {};
      if (queue.length > 0) schedule();
      if (connection.isDead) return;
      if (!piece) return void to.end();
      const passed = piece.subarray(
        0,
        trap?.direction === direction ? trap.at - bytes[direction] : undefined,
      );
      bytes[direction] += passed.length;
      to.write(passed);
      if (passed.length < piece.length) cut();
    };
    const enqueue = (piece?: Buffer) => {
      if (queue.push({ due: performance.now() + delayMs + random() * jitterMs, piece }) === 1) schedule();
    };
    from.on('data', (chunk: Buffer) => {
      for (let start = 0; start < chunk.length; ) {
        const size = splitBytes ? 1 + below(random, splitBytes) : chunk.length;
        enqueue(chunk.subarray(start, start + size));
        start += size;
      }
    });
    from.on('end', enqueue).on('error', () => enqueue());
  }

  /** Closes every connection, and loses what was on its way. New ones get through. */
  function cut() {
    trap = undefined;
    for (const connection of connections) {
      connection.isDead = true;
      connection.guest.destroy();
      connection.host.destroy();
    }
    connections.clear();
  }

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (guest) => {
    const host = connect({ port, host: LOOPBACK, noDelay: true, allowHalfOpen: true });
    const connection = { guest, host, isDead: isBlackHole };
    connections.add(connection);
    carry(guest, host, 'toHost', connection);
    carry(host, guest, 'toGuest', connection);
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    /** What has been passed on, with TLS's own bytes but not TCP's. */
    bytes,
    cut,
    /** Cuts once this many more bytes have gone one way. */
    cutAfter(count: number, direction: Direction) {
      trap = { direction, at: bytes[direction] + count };
    },
    /** Swallows everything and tells nobody. After `restore`, only new connections get through. */
    blackHole() {
      isBlackHole = true;
      for (const connection of connections) connection.isDead = true;
    },
    restore() {
      isBlackHole = false;
    },
    async close() {
      cut();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
