import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type TLSSocket } from 'node:tls';
import { fail, ok, type Result } from '../engine/result.js';
import type { Invite, Link, LinkProblem } from './link.js';
import { greetingLine, type LinkOptions, readGreeting, Welcome } from './protocol.js';
import { dialProblem, IDENTITY, keyOf, TLS_OPTIONS } from './secure.js';
import { Stream } from './stream.js';
import { Wire } from './wire.js';

export interface JoinOptions<Message> extends LinkOptions<Message> {
  /** Calls off the try, with `cancelled`. It has no hold on the link once that is up. */
  readonly signal?: AbortSignal;
}

/** One try. Only a link that has been up dials again. */
export async function joinLink<Message>(
  invite: Invite,
  options: JoinOptions<Message>,
): Promise<Result<Link<Message>, LinkProblem>> {
  const link = new Guest(invite, await keyOf(invite.code), options);
  const problem = await link.dial(options.signal);
  return problem ? fail(problem) : ok(link);
}

export function connectWithKey({ address, port }: Invite, key: Buffer): TLSSocket {
  return connect({
    ...TLS_OPTIONS,
    host: address,
    port,
    pskCallback: () => ({ psk: key, identity: IDENTITY }),
    // There is no certificate to hold a name: the key is the host's proof.
    checkServerIdentity: () => undefined,
  });
}

class Guest<Message> extends Stream<Message> {
  /** Tells the host that a new connection is the same guest, and not someone else with the code. */
  private readonly token = randomUUID();
  private dials = 0;
  private readonly mending = new AbortController();

  constructor(
    private readonly invite: Invite,
    private readonly key: Buffer,
    options: LinkOptions<Message>,
  ) {
    super(options);
  }

  /** Gives nothing once the host has let it in. */
  dial(signal: AbortSignal | undefined): Promise<LinkProblem | undefined> {
    if (signal?.aborted) return Promise.resolve({ code: 'cancelled' });
    return new Promise((resolve) => {
      const { address, port } = this.invite;
      const socket = connectWithKey(this.invite, this.key);
      const wire = new Wire(socket);
      const settle = (problem?: LinkProblem): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
        if (problem) wire.drop();
        resolve(problem);
      };
      const cancel = (): void => settle({ code: 'cancelled' });
      const timer = setTimeout(() => settle({ code: 'timedOut', address, port }), this.limits.greetingMs);
      signal?.addEventListener('abort', cancel);

      const hello = greetingLine({ token: this.token, dial: ++this.dials, has: this.received });
      socket.once('secureConnect', () => wire.write(hello));
      wire.listener = {
        onLine: (json) => {
          const welcome = readGreeting(Welcome, json);
          if (!welcome.ok) return settle(welcome.problem);
          if ('taken' in welcome.value) return settle({ code: 'gameTaken' });
          settle();
          this.attach(wire, welcome.value.has);
        },
        onProblem: settle,
        onClose: (error) => settle(dialProblem(error, this.invite)),
      };
    });
  }

  protected hasFriend(): boolean {
    return true;
  }

  protected mend(): void {
    void this.redial();
  }

  protected stopMending(): void {
    this.mending.abort();
  }

  private async redial(): Promise<void> {
    const { signal } = this.mending;
    while (await sleep(this.limits.redialMs, true, { signal }).catch(() => false)) {
      const problem = await this.dial(signal);
      if (!problem) return;
      // The code was right before, so another game has the port now, and should not be pestered.
      if (problem.code === 'wrongCode') this.end({ code: 'hostGone' });
      if (problem.code === 'gameTaken') this.end(problem);
    }
  }
}
