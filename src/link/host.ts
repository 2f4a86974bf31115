import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { createServer, type Server, type TLSSocket } from 'node:tls';
import { fail, ok, type Result } from '../engine/result.js';
import { addressForInvite, ownAddresses } from './addresses.js';
import { newCode } from './invite.js';
import type { HostedLink, Invite, LinkProblem } from './link.js';
import { greetingLine, Hello, type LinkOptions, readGreeting } from './protocol.js';
import { isWrongCode, keyOf, listenProblem, TLS_OPTIONS } from './secure.js';
import { Stream } from './stream.js';
import { Wire } from './wire.js';

/** However fast wrong codes come, they repaint the screen no more often than this. */
const WRONG_CODE_NEWS_MS = 250;

export interface HostOptions<Message> extends LinkOptions<Message> {
  readonly bind: string;
  /** 0 for any free one. */
  readonly port: number;
}

/** Listens for one guest, under a new code. */
export async function hostLink<Message>(
  options: HostOptions<Message>,
): Promise<Result<{ link: HostedLink<Message>; invite: Invite }, LinkProblem>> {
  const bind = options.bind.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty address to mean every address.
  if (!bind) return fail({ code: 'cannotBind', address: options.bind });
  const code = newCode();
  const key = await keyOf(code);
  const server = createServer({ ...TLS_OPTIONS, pskCallback: () => key });
  const link = new Host(server, options);
  try {
    await once(server.listen(options.port, bind), 'listening');
  } catch (error) {
    return fail(listenProblem(error, bind, options.port));
  }
  const { address, port } = server.address() as AddressInfo;
  return ok({ link, invite: { address: addressForInvite(address, ownAddresses()), port, code } });
}

/** A TLS socket and the TCP socket under it have only this in common. */
function farEndOf(socket: Socket): string {
  return `${socket.remoteAddress} ${socket.remotePort}`;
}

class Host<Message> extends Stream<Message> implements HostedLink<Message> {
  wrongCodes = 0;
  private wrongCodeNews: NodeJS.Timeout | undefined;
  /** Every connection but the guest's, oldest first. */
  private readonly strangers = new Map<string, { socket: Socket; timer: NodeJS.Timeout }>();
  private guest: { hello: Hello; wire: Wire } | undefined;

  constructor(
    private readonly server: Server,
    options: LinkOptions<Message>,
  ) {
    super(options);
    server.on('connection', (socket: Socket) => this.admit(socket));
    server.on('secureConnection', (socket) => this.greet(socket));
    server.on('tlsClientError', (error, socket) => {
      if (isWrongCode(error)) this.countWrongCode();
      socket.destroy();
    });
    // Failing to accept one connection, for want of file descriptors, is no reason to end a game.
    server.on('error', () => {});
  }

  protected hasFriend(): boolean {
    return this.guest !== undefined;
  }

  /** It is the guest who dials again. */
  protected mend(): void {}

  protected stopMending(): void {
    clearTimeout(this.wrongCodeNews);
    this.server.close();
    for (const farEnd of this.strangers.keys()) this.forget(farEnd)?.destroy();
  }

  private admit(socket: Socket): void {
    if (this.strangers.size >= this.limits.strangers) this.evict();
    const farEnd = farEndOf(socket);
    this.forget(farEnd)?.destroy();
    this.strangers.set(farEnd, { socket, timer: setTimeout(() => socket.destroy(), this.limits.greetingMs) });
    socket.on('close', () => {
      if (this.strangers.get(farEnd)?.socket === socket) this.forget(farEnd);
    });
  }

  /** The old and silent go first, so that idle connections cannot push out a guest in mid-handshake. */
  private evict(): void {
    const older = [...this.strangers].slice(0, Math.ceil(this.strangers.size / 2));
    const oldest = older.find(([, { socket }]) => socket.bytesRead === 0) ?? older[0];
    if (oldest) this.forget(oldest[0])?.destroy();
  }

  private forget(farEnd: string): Socket | undefined {
    const stranger = this.strangers.get(farEnd);
    this.strangers.delete(farEnd);
    clearTimeout(stranger?.timer);
    return stranger?.socket;
  }

  private countWrongCode(): void {
    this.wrongCodes++;
    this.wrongCodeNews ??= setTimeout(() => {
      this.wrongCodeNews = undefined;
      this.announce();
    }, WRONG_CODE_NEWS_MS);
  }

  private greet(socket: TLSSocket): void {
    socket.disableRenegotiation();
    const wire = new Wire(socket);
    wire.listener = {
      onLine: (json) => {
        const hello = readGreeting(Hello, json);
        if (hello.ok) this.answer(hello.value, wire, farEndOf(socket));
        else wire.hangUp(greetingLine(), this.limits.goodbyeMs);
      },
      onProblem: () => wire.drop(),
      onClose: () => {},
    };
  }

  private answer(hello: Hello, wire: Wire, farEnd: string): void {
    const { guest } = this;
    if (guest && guest.hello.token !== hello.token) {
      wire.hangUp(greetingLine({ taken: true }), this.limits.goodbyeMs);
    } else if (guest && guest.hello.dial >= hello.dial) {
      // A try that the guest gave up on has come in after a later one.
      wire.drop();
    } else {
      guest?.wire.drop();
      this.guest = { hello, wire };
      wire.write(greetingLine({ has: this.received }));
      const seat = (): void => {
        this.forget(farEnd);
        this.attach(wire, hello.has);
      };
      if (this.status === 'waiting') this.awaitFirstLine(wire, seat);
      else seat();
    }
  }

  /** A guest whose welcome was lost has given up, and must find the place free on a second try. */
  private awaitFirstLine(wire: Wire, seat: () => void): void {
    const vacate = (): void => {
      wire.drop();
      this.guest = undefined;
    };
    wire.listener = {
      onLine: (json, bytes) => {
        seat();
        wire.listener?.onLine(json, bytes);
      },
      onProblem: vacate,
      onClose: vacate,
    };
  }
}
