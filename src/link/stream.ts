import * as v from 'valibot';
import type { Link, LinkListener, LinkProblem, LinkStatus } from './link.js';
import { Frame, frameLine, LIMITS, type Limits, type LinkOptions } from './protocol.js';
import type { Wire } from './wire.js';

/** A token bucket. It belongs to the link, so dialling again does not refill it. */
class Allowance {
  private used = 0;
  private at = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  take(amount: number): boolean {
    const now = performance.now();
    this.used = Math.max(0, this.used - ((now - this.at) / 1000) * this.perSecond) + amount;
    this.at = now;
    // A second's worth on top covers the pings among a full backlog.
    return this.used <= this.burst + this.perSecond;
  }
}

/** What a host and a guest share: one stream of messages over one wire after another. */
export abstract class Stream<Message> implements Link<Message> {
  status: LinkStatus = 'waiting';
  roundTripMs: number | undefined;
  fault: LinkProblem | undefined;

  protected readonly limits: Limits;
  protected received = 0;

  private readonly schema: LinkOptions<Message>['schema'];
  private readonly lines: Allowance;
  private readonly bytes: Allowance;
  private readonly start = performance.now();

  private listener: LinkListener<Message> | undefined;
  private readonly unheard: Message[] = [];
  private isStatusUnheard = false;

  /** The lines that follow the first `confirmed`, kept to be sent again. */
  private readonly outbox: string[] = [];
  private outboxBytes = 0;
  private confirmed = 0;
  /** Set by `close`. The link goes on mending, unseen, until this is answered or its time is up. */
  private goodbye: string | undefined;

  private wire: Wire | undefined;
  private heartbeat: NodeJS.Timeout | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private markReleased!: (wireClosed: Promise<void> | undefined) => void;
  private readonly released = new Promise<void>((resolve) => {
    this.markReleased = resolve;
  });

  constructor({ schema, limits }: LinkOptions<Message>) {
    this.schema = schema;
    this.limits = { ...LIMITS, ...limits };
    this.lines = new Allowance(this.limits.linesPerSecond, this.limits.backlogLines);
    this.bytes = new Allowance(this.limits.bytesPerSecond, this.limits.backlogBytes);
  }

  /** Whether there is anyone to say goodbye to. */
  protected abstract hasFriend(): boolean;

  /** The wire has gone: get another and `attach` it. */
  protected abstract mend(): void;

  /** No other wire is wanted: stop listening or dialling. */
  protected abstract stopMending(): void;

  send(message: Message): void {
    if (this.status === 'closed') return;
    const line = frameLine([message]);
    this.outbox.push(line);
    this.outboxBytes += Buffer.byteLength(line);
    const { backlogLines, backlogBytes } = this.limits;
    if (this.outbox.length > backlogLines || this.outboxBytes > backlogBytes)
      this.refuse({ code: 'backlog' });
    else this.wire?.write(line);
  }

  listen(listener: LinkListener<Message>): void {
    this.listener = listener;
    while (this.unheard.length > 0) listener.onMessage(this.unheard.shift() as Message);
    if (this.isStatusUnheard) this.announce();
  }

  close(reason?: string): Promise<void> {
    this.unheard.length = 0;
    if (this.status === 'closed') return this.released;
    if (this.hasFriend()) {
      this.goodbye = frameLine({ bye: reason ?? null });
      this.wire?.write(this.goodbye);
      this.wire?.flush();
      this.giveUpIn(this.limits.goodbyeMs);
    } else {
      this.release();
    }
    this.become('closed');
    return this.released;
  }

  /** Carries on over this wire, from the first message that the other side lacks. */
  protected attach(wire: Wire, theyHave: number): void {
    this.detach()?.drop();
    this.wire = wire;
    wire.listener = {
      onLine: (json, bytes) => this.take(json, bytes),
      onProblem: (problem) => this.refuse(problem),
      onClose: () => this.break(),
    };
    if (!this.confirm(theyHave)) return;
    this.ping();
    this.heartbeat = setInterval(() => this.beat(wire), this.limits.pingMs);
    wire.write(this.outbox.join('') + (this.goodbye ?? ''));
    if (!this.goodbye) clearTimeout(this.deadline);
    this.become('up');
  }

  protected announce(): void {
    this.isStatusUnheard = !this.listener;
    this.listener?.onStatus();
  }

  protected end(fault: LinkProblem, lastLine?: string): void {
    this.release(lastLine);
    if (this.status !== 'closed') this.fault = fault;
    this.become('closed');
  }

  private take(json: unknown, bytes: number): void {
    const isAllowed = this.lines.take(1) && this.bytes.take(bytes);
    const frame = v.safeParse(Frame, json);
    if (!isAllowed || this.unheard.length > this.limits.backlogLines) this.refuse({ code: 'flood' });
    else if (frame.success) this.obey(frame.output);
    else this.refuse({ code: 'garbledMessage' });
  }

  private obey(frame: Frame): void {
    if (Array.isArray(frame)) {
      this.deliver(frame[0]);
    } else if ('ping' in frame) {
      if (this.confirm(frame.has)) this.wire?.write(frameLine({ pong: frame.ping }));
    } else if ('pong' in frame) {
      this.roundTripMs = Math.max(0, this.clock() - frame.pong);
    } else {
      const reason = frame.bye;
      this.end(
        reason ? { code: 'refusedByFriend', reason } : { code: 'friendLeft' },
        frameLine({ bye: null }),
      );
    }
  }

  private deliver(json: unknown): void {
    this.received++;
    if (this.status === 'closed') return;
    const message = v.safeParse(this.schema, json, { abortEarly: true });
    if (!message.success) this.refuse({ code: 'garbledMessage' });
    else if (this.listener) this.listener.onMessage(message.output);
    else this.unheard.push(message.output);
  }

  /** Forgets what the other side has. A count that cannot be true ends the link. */
  private confirm(theyHave: number): boolean {
    const count = theyHave - this.confirmed;
    if (count < 0 || count > this.outbox.length) {
      this.refuse({ code: 'garbledMessage' });
      return false;
    }
    this.outboxBytes -= Buffer.byteLength(this.outbox.splice(0, count).join(''));
    this.confirmed = theyHave;
    return true;
  }

  /** Silence is counted in beats, not by the clock, so that a stall on this side is not blamed on the other. */
  private beat(wire: Wire): void {
    wire.quietMs += this.limits.pingMs;
    if (wire.quietMs >= this.limits.silenceMs) this.break();
    // The outbox has its own limit. Only a side that confirms what it never read can pile up more.
    else if (wire.unsentBytes > 2 * this.limits.backlogBytes) this.refuse({ code: 'backlog' });
    else this.ping();
  }

  private ping(): void {
    this.wire?.write(frameLine({ ping: this.clock(), has: this.received }));
  }

  private clock(): number {
    return Math.round(performance.now() - this.start);
  }

  private break(): void {
    this.detach()?.drop();
    if (!this.goodbye) this.giveUpIn(this.limits.mendMs);
    this.mend();
    this.become('broken');
  }

  private giveUpIn(ms: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.end({ code: 'linkLost' }), ms);
  }

  private refuse(problem: LinkProblem): void {
    this.end(problem, frameLine({ bye: problem.code }));
  }

  private release(lastLine?: string): void {
    clearTimeout(this.deadline);
    const wire = this.detach();
    if (lastLine) wire?.hangUp(lastLine, this.limits.goodbyeMs);
    else wire?.drop();
    this.stopMending();
    this.markReleased(wire?.closed);
  }

  private detach(): Wire | undefined {
    const { wire } = this;
    this.wire = undefined;
    clearInterval(this.heartbeat);
    return wire;
  }

  private become(status: LinkStatus): void {
    if (this.status === 'closed' || this.status === status) return;
    this.status = status;
    this.announce();
  }
}
