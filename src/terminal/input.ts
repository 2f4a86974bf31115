import { type Decoded, Decoder } from './decoder.js';
import type { InputEvent, KeyEvent } from './events.js';
import { SEQUENCE_MS } from './scanner.js';
import type { SurveyReply } from './survey.js';

/** Replies that were only held up come close together, and would otherwise reach the shell. */
export const STRAGGLER_MS = 250;

/** Turns reads into batches of events, and keeps the terminal's replies out of them. */
export class Input {
  readonly #deliver: (events: InputEvent[]) => void;
  readonly #onReply: (reply: SurveyReply | { type: 'attributesReply' }) => void;
  readonly #heldKeys = new HeldKeys();
  #madeDecoder: Decoder | undefined;
  #hasKeyRelease = false;
  #hasReplied = false;
  #repliesDue = 0;
  /** How many of those due may never come. */
  #repliesGivenUp = 0;
  #discardedReplyAt = 0;
  /** What has followed a lone Esc, for as long as it may be the rest of a reply. */
  #afterEscape: string | undefined;
  /** That Esc, while it is held back because a reply is on its way. */
  #doubtful: Decoded[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    deliver: (events: InputEvent[]) => void,
    onReply: (reply: SurveyReply | { type: 'attributesReply' }) => void = () => {},
  ) {
    this.#onReply = onReply;
    this.#deliver = deliver;
  }

  get hasKeyRelease(): boolean {
    return this.#hasKeyRelease;
  }

  /** The first frame does not wait for it. */
  get #decoder(): Decoder {
    this.#madeDecoder ??= new Decoder();
    return this.#madeDecoder;
  }

  /** Notes that the terminal has been asked for its attributes. */
  expectReply(): void {
    this.#repliesDue++;
  }

  /** The replies due so far are no longer waited for. */
  giveUpReplies(): void {
    this.#repliesGivenUp = this.#repliesDue;
  }

  read(bytes: Uint8Array): void {
    this.#handleAndWait(this.#decode(bytes));
  }

  /** Throws the bytes away. Returns whether every query has now been answered or given up. */
  discard(bytes: Uint8Array): boolean {
    for (const { type } of this.#decode(bytes)) {
      // Only the question that came after this one can still be answered.
      if (type === 'statusReply') [this.#repliesDue, this.#repliesGivenUp] = [1, 0];
      if (type !== 'attributesReply') continue;
      this.#repliesDue--;
      this.#discardedReplyAt = performance.now();
    }
    const isQuiet = performance.now() - this.#discardedReplyAt >= STRAGGLER_MS;
    return this.#repliesDue <= (isQuiet ? this.#repliesGivenUp : 0);
  }

  /** Forgets all that was under way. Returns a release for each key that was held. */
  reset(): InputEvent[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#decoder.flush();
    this.#afterEscape = undefined;
    this.#doubtful = [];
    this.#repliesDue = 0;
    this.#repliesGivenUp = 0;
    return this.#heldKeys.releaseAll();
  }

  #handleAndWait(decoded: readonly Decoded[]): void {
    clearTimeout(this.#timer);
    const patience = this.#afterEscape || this.#doubtful.length > 0 ? SEQUENCE_MS : this.#decoder.patienceMs;
    this.#timer = patience === undefined ? undefined : setTimeout(() => this.#giveUpWaiting(), patience);
    this.#handle(decoded);
  }

  #giveUpWaiting(): void {
    const timer = this.#timer;
    // After a busy spell timers run before reads, and the rest of the sequence may be waiting.
    setImmediate(() => {
      if (this.#timer === timer) this.#handleAndWait(this.#flush());
    });
  }

  /** Gives a reply its Esc back, if the two came so far apart that the Esc was taken as the key. */
  #decode(bytes: Uint8Array): Decoded[] {
    if (this.#afterEscape === undefined) return this.#decoder.feed(bytes);
    const text = this.#afterEscape + Buffer.from(bytes).toString('latin1');
    this.#afterEscape = '[?'.startsWith(text) ? text : undefined;
    if (this.#afterEscape !== undefined) return [];
    const doubtful = this.#doubtful.splice(0);
    if (/^\[\?\d/.test(text)) return this.#decoder.feed(Buffer.from(`\x1b${text}`, 'latin1'));
    return [...doubtful, ...this.#decoder.feed(Buffer.from(text, 'latin1'))];
  }

  #flush(): Decoded[] {
    const decoded = [...this.#decoder.feed(Buffer.from(this.#afterEscape ?? '')), ...this.#decoder.flush()];
    const waited = this.#doubtful.splice(0);
    const last = decoded.at(-1) ?? waited[0];
    const mayOpenReply = this.#repliesDue > 0 && last?.type === 'key' && last.name === 'escape';
    this.#afterEscape = mayOpenReply ? '' : undefined;
    const isReplyOnItsWay = this.#hasReplied && this.#repliesDue > this.#repliesGivenUp;
    if (mayOpenReply && isReplyOnItsWay) this.#doubtful = decoded.splice(-1);
    return [...waited, ...decoded];
  }

  #handle(decoded: readonly Decoded[]): void {
    this.#hasKeyRelease ||= leavesKeyDown(decoded);
    const events = decoded.flatMap((item) => this.#eventsOf(item));
    if (events.length > 0) this.#deliver(events);
  }

  #eventsOf(item: Decoded): InputEvent[] {
    switch (item.type) {
      case 'keyboardReply':
        this.#hasKeyRelease = item.hasKeyRelease;
        return [];
      case 'recordsReply':
      case 'statusReply':
        return [];
      case 'attributesReply':
        this.#hasReplied = true;
        this.#repliesDue = Math.max(this.#repliesDue - 1, 0);
        this.#repliesGivenUp = Math.min(this.#repliesGivenUp, this.#repliesDue);
        this.#onReply(item);
        return [];
      case 'nameReply':
      case 'cellSizeReply':
      case 'colourReply':
      case 'graphicsReply':
        this.#onReply(item);
        return [];
      case 'recordedKey': {
        // A repeat of a key that is not held is taken as its press.
        const { key } = item;
        return this.#eventsOf(key.phase === 'press' ? { ...key, phase: 'repeat' } : key);
      }
      case 'key':
        if (this.#hasKeyRelease) return this.#heldKeys.track(item);
        return item.phase === 'release' ? [] : [{ ...item, phase: 'press' }];
      case 'focus':
        return item.focused ? [item] : [...this.#heldKeys.releaseAll(), item];
      default:
        return [item];
    }
  }
}

/**
 * Behind a terminal that cannot report releases, Windows makes one up and sends it with each press.
 * So its releases are believed only once a press has come without one.
 */
function leavesKeyDown(decoded: readonly Decoded[]): boolean {
  const last = decoded.findLast((item) => item.type === 'recordedKey');
  return last?.key.phase === 'press';
}

function releaseOf({ name, id }: KeyEvent): KeyEvent {
  return { type: 'key', phase: 'release', name, id };
}

/** Keeps a terminal's key reports in order: a press, any repeats, then a release under the same name. */
class HeldKeys {
  readonly #presses = new Map<string, KeyEvent>();

  track(event: KeyEvent): KeyEvent[] {
    const held = this.#presses.get(event.id);
    if (event.phase === 'release') {
      this.#presses.delete(event.id);
      return held ? [releaseOf(held)] : [];
    }
    if (held && event.phase === 'repeat') return [event];
    // A repeat without its press began before we had the focus. A second press means a lost release.
    const press: KeyEvent = { ...event, phase: 'press' };
    this.#presses.set(event.id, press);
    return held ? [releaseOf(held), press] : [press];
  }

  releaseAll(): KeyEvent[] {
    const releases = [...this.#presses.values()].map(releaseOf);
    this.#presses.clear();
    return releases;
  }
}
