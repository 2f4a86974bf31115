// Types only, so that importing this loads no node:tls.

/** `waiting` is a host with no guest yet. A `broken` link mends itself, or closes with `linkLost`. */
export type LinkStatus = 'waiting' | 'up' | 'broken' | 'closed';

/** One ordered stream of JSON messages each way between two people. Each arrives once, whatever cuts it. */
export interface Link<Message> {
  readonly status: LinkStatus;
  readonly roundTripMs: number | undefined;
  /** Why it closed. Nothing if this side called `close`. */
  readonly fault: LinkProblem | undefined;
  /** Queued while waiting or broken, and dropped once closed. */
  send(message: Message): void;
  /** Nothing is lost before this is called: what has come is handed over during the call. */
  listen(listener: LinkListener<Message>): void;
  /**
   * Flushes what is unsent and tells the other side, whose `fault` becomes `friendLeft`, or `refusedByFriend`
   * with this `reason`: a code of up to 40 letters, such as `illegalMove`. The status is `closed` at once.
   */
  close(reason?: string): Promise<void>;
}

export interface HostedLink<Message> extends Link<Message> {
  /** How many connections have tried a wrong code. */
  readonly wrongCodes: number;
}

export interface LinkListener<Message> {
  onMessage(message: Message): void;
  /** The status has changed, or a host's `wrongCodes`. Every message before a close is heard before it. */
  onStatus(): void;
}

export interface Invite {
  readonly address: string;
  readonly port: number;
  readonly code: string;
}

/** `value` and `address` hold input as given: clean them before showing them. */
export type LinkProblem =
  | { code: 'badInvite'; part: 'whole' | 'address' | 'port' | 'code'; value: string }
  | { code: 'twoInvites' }
  | { code: 'inviteTooLong'; kilobytes: number }
  | { code: 'portInUse'; port: number }
  | { code: 'portNotAllowed'; port: number }
  | { code: 'cannotBind'; address: string }
  | { code: 'nobodyListening'; address: string; port: number }
  | { code: 'unreachable'; address: string }
  | { code: 'nameNotFound'; address: string }
  | { code: 'timedOut'; address: string; port: number }
  | { code: 'cancelled' }
  | { code: 'wrongCode' }
  | { code: 'hostWithoutCode' }
  | { code: 'gameTaken' }
  | { code: 'silentHost' }
  | { code: 'otherVersion'; older: 'mine' | 'theirs' }
  | { code: 'garbledMessage' }
  | { code: 'oversizedLine'; kilobytes: number }
  | { code: 'flood' }
  | { code: 'backlog' }
  | { code: 'friendLeft' }
  | { code: 'linkLost' }
  | { code: 'hostGone' }
  | { code: 'refusedByFriend'; reason: string };
