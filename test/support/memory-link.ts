import * as v from 'valibot';
import { FRIEND_MESSAGE } from '../../src/friend/messages.js';

/** One end of a link with no socket. What it sends waits in `outbox` until the test delivers it. */
export class MemoryLink {
  status = 'up';
  roundTripMs = 40;
  fault;
  other;
  outbox = [];
  #listener;

  send(message) {
    if (this.status !== 'closed')
      this.outbox.push({ message: v.parse(FRIEND_MESSAGE, JSON.parse(JSON.stringify(message))) });
  }

  listen(listener) {
    this.#listener = listener;
  }

  async close(reason) {
    if (this.status === 'closed') return;
    this.outbox.push({ fault: reason ? { code: 'refusedByFriend', reason } : { code: 'friendLeft' } });
    this.status = 'closed';
  }

  /** Hands so many of its messages to the other end. */
  deliver(count = Number.POSITIVE_INFINITY) {
    for (const { message, fault } of this.outbox.splice(0, count)) {
      if (this.other.status === 'closed') return;
      if (fault) this.other.become('closed', fault);
      else this.other.hear(message);
    }
  }

  hear(message) {
    this.#listener.onMessage(message);
  }

  become(status, fault) {
    this.status = status;
    this.fault = fault;
    this.#listener.onStatus();
  }
}

export function memoryLinks() {
  const [host, guest] = [new MemoryLink(), new MemoryLink()];
  host.other = guest;
  guest.other = host;
  return { host, guest };
}

/** Until neither end has more to say. */
export function deliverAll(...links) {
  while (links.some(({ outbox }) => outbox.length > 0)) for (const link of links) link.deliver();
}
