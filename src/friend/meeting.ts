import type { ControllerServices, PlayableGame } from '../controller/playable-game.js';
import { type Assist, type LinkSeat, startMatch } from '../engine/match.js';
import { newSeed } from '../engine/random.js';
import { fail, ok, type Result, unwrap } from '../engine/result.js';
import { findGame } from '../engine/rule-book.js';
import type { Outcome } from '../engine/rules.js';
import type { Link, LinkProblem } from '../link/link.js';
import { FriendController } from './friend-controller.js';
import { type FriendMessage, isGameMessage, type Refusal } from './messages.js';

/** The game that two friends play. */
export interface Offer {
  readonly game: PlayableGame;
  /** Checked by its rules. Each side's own are made from these by the game's `friendly`. */
  readonly options: unknown;
}

/** A host brings an offer, and may choose the first seed. A guest brings the games that it can play. */
export type Part =
  | { readonly seat: 'host'; readonly offer: Offer; readonly seed?: string | undefined }
  | { readonly seat: 'guest'; readonly games: readonly PlayableGame[] };

export interface MeetingListener {
  /** Every change that the link causes is made inside this. */
  deliver(change: () => void): void;
  /** Both are ready, and this game has begun. */
  onGame(controller: FriendController): void;
  /** Something of the meeting's own has changed: the link's status, the name, the offer, or who is ready. */
  onChange(): void;
  /** For a guest: why it cannot take an offer that its rules could play. */
  refusalOf?(offer: Offer): Refusal | undefined;
  /** What every game is marked with. */
  readonly mark?: Assist;
}

/** Why a meeting is over, unless this side left it. */
export type MeetingFault = LinkProblem | { code: 'refused'; reason: Refusal };

/** The options of a game in which this side goes first. */
export function openingOptions({ game, options }: Offer): unknown {
  return unwrap(game.rules.parseOptions(game.friendly?.options(options, true)));
}

/** The host's offer, if one of these games can play it. */
export function readOffer(
  message: Extract<FriendMessage, { type: 'offer' }>,
  games: readonly PlayableGame[],
): Result<Offer, Refusal> {
  const game = findGame(games, message.game);
  if (!game?.friendly) return fail('unknownGame');
  const { rules } = game;
  if (message.revision !== rules.revision)
    return fail(message.revision < rules.revision ? 'olderRules' : 'newerRules');
  const options = rules.parseOptions(message.options);
  return options.ok && rules.parseOptions(game.friendly.options(options.value, false)).ok
    ? ok({ game, options: options.value })
    : fail('badOptions');
}

/** Two friends on one link, for as many games as they like. Each game begins once both have said `ready`. */
export class Meeting {
  readonly link: Link<FriendMessage>;
  readonly tally: Record<Outcome, number> = { won: 0, lost: 0, draw: 0 };
  readonly #part: Part;
  readonly #services: ControllerServices;
  readonly #listener: MeetingListener;
  #offer: Offer | undefined;
  #friendName: string | undefined;
  #controller: FriendController | undefined;
  #gamesBegun = 0;
  #ready = { own: false, friends: false };
  #refusal: Refusal | undefined;

  /** Nothing is said or heard until `open`. */
  constructor(
    link: Link<FriendMessage>,
    part: Part,
    services: ControllerServices,
    listener: MeetingListener,
  ) {
    this.link = link;
    this.#part = part;
    this.#services = services;
    this.#listener = listener;
    this.#offer = part.seat === 'host' ? part.offer : undefined;
  }

  get seat(): LinkSeat {
    return this.#part.seat;
  }

  /** A guest has none until the host's has come. */
  get offer(): Offer | undefined {
    return this.#offer;
  }

  /** As they gave it, once they are there. Clean it before showing it. */
  get friendName(): string | undefined {
    return this.#friendName;
  }

  /** The latest game, which may be over. */
  get controller(): FriendController | undefined {
    return this.#controller;
  }

  get isReady(): boolean {
    return this.#ready.own;
  }

  get isFriendReady(): boolean {
    return this.#ready.friends;
  }

  get isOver(): boolean {
    return this.link.status === 'closed';
  }

  get fault(): MeetingFault | undefined {
    return this.#refusal ? { code: 'refused', reason: this.#refusal } : this.link.fault;
  }

  /** `heard` is what an earlier listener has taken from the link. */
  open(name: string, heard: readonly FriendMessage[] = []): void {
    const { deliver } = this.#listener;
    this.link.send({ type: 'name', name });
    if (this.#offer) {
      const { game, options } = this.#offer;
      this.link.send({ type: 'offer', game: game.rules.name, revision: game.rules.revision, options });
    }
    for (const message of heard) deliver(() => this.#receive(message));
    this.link.listen({
      onMessage: (message) => deliver(() => this.#receive(message)),
      onStatus: () => deliver(() => this.#noteStatus()),
    });
  }

  /** For the first game, or a rematch. Returns false if it is not the time for that. */
  ready(): boolean {
    if (this.isOver || this.#ready.own || this.#isInPlay) return false;
    this.#ready.own = true;
    this.link.send({ type: 'ready' });
    this.#dealIfReady();
    this.#listener.onChange();
    return true;
  }

  /** A game under way is kept as ended before this returns. The promise is for the goodbye. */
  leave(): Promise<void> {
    return this.#close();
  }

  get #isInPlay(): boolean {
    return this.#controller !== undefined && !this.#controller.match.ending;
  }

  #receive(message: FriendMessage): void {
    if (this.#refusal) return;
    this.#refusal = this.#hear(message);
    if (this.#refusal) void this.#close(this.#refusal);
  }

  #hear(message: FriendMessage): Refusal | undefined {
    if (isGameMessage(message)) return this.#controller ? this.#controller.hear(message) : 'outOfPlace';
    if (!this.#expects(message.type)) return 'outOfPlace';
    if (message.type === 'name') this.#friendName = message.name;
    else if (message.type === 'deal') this.#begin(message.seed);
    else if (message.type === 'ready') {
      this.#ready.friends = true;
      this.#dealIfReady();
    } else {
      const refusal = this.#consider(message);
      if (refusal) return refusal;
    }
    this.#listener.onChange();
    return undefined;
  }

  #expects(type: 'name' | 'offer' | 'ready' | 'deal'): boolean {
    if (this.#friendName === undefined) return type === 'name';
    if (!this.#offer) return type === 'offer';
    if (!this.#ready.friends) return type === 'ready';
    return type === 'deal' && this.seat === 'guest' && this.#ready.own;
  }

  #consider(message: Extract<FriendMessage, { type: 'offer' }>): Refusal | undefined {
    const offer = readOffer(message, this.#part.seat === 'guest' ? this.#part.games : []);
    if (!offer.ok) return offer.problem;
    const refusal = this.#listener.refusalOf?.(offer.value);
    if (!refusal) this.#offer = offer.value;
    return refusal;
  }

  #dealIfReady(): void {
    const part = this.#part;
    if (part.seat !== 'host' || !this.#ready.own || !this.#ready.friends) return;
    const seed = (this.#gamesBegun === 0 ? part.seed : undefined) ?? newSeed(Math.random);
    this.link.send({ type: 'deal', seed });
    this.#begin(seed);
  }

  #begin(seed: string): void {
    const { game, options: chosen } = this.#offer as Offer;
    const { seat } = this;
    const goesFirst = (this.#gamesBegun++ % 2 === 0) === (seat === 'host');
    const options = game.friendly?.options(chosen, goesFirst);
    const match = unwrap(startMatch(game.rules, options, seed, { seat, name: this.#friendName ?? '' }));
    if (this.#listener.mark) match.markAssist(this.#listener.mark);
    const controller = new FriendController(game, this.#services, match, (message) =>
      this.link.send(message),
    );
    controller.setLinked(this.link.status === 'up');
    controller.onChange(({ kind }) => {
      if (kind === 'finish' && match.ending && match.ending !== 'ended') this.tally[match.ending]++;
    });
    this.#ready = { own: false, friends: false };
    this.#controller = controller;
    this.#listener.onGame(controller);
  }

  #noteStatus(): void {
    if (this.isOver) this.#controller?.abandon();
    else this.#controller?.setLinked(this.link.status === 'up');
    this.#listener.onChange();
  }

  #close(reason?: Refusal): Promise<void> {
    const closing = this.link.close(reason);
    this.#noteStatus();
    return closing;
  }
}
