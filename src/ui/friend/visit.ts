import { TICKS_PER_SECOND } from '../../engine/rules.js';
import type { Contact } from '../../friend/contact.js';
import type { FriendController } from '../../friend/friend-controller.js';
import { Meeting, type MeetingFault, type Offer } from '../../friend/meeting.js';
import { explainFault } from '../../friend/text.js';
import { friendInCells } from '../../i18n/names.js';
import { LIMITS } from '../../link/protocol.js';
import type { Company, Sight } from '../company.js';
import type { AppContext } from '../context.js';
import { confirm } from '../dialogs/confirm.js';
import { keysFor } from '../keys/hints.js';
import { hotkeyOf } from '../keys/key-table.js';
import type { Status } from '../message-line.js';
import type { MeetingHost, Scene } from '../scenes/scene.js';
import { FriendScene, type VisitInView } from './friend-scene.js';
import { LobbyScene } from './lobby-scene.js';
import { type FriendText, friendText } from './text.js';

/** A shorter wait for the friend is over before it could be read. */
const QUIET_WAIT_MS = 500;
/** The link's round trip, a wait and the seconds left all change unannounced, so they are looked at this often. */
const GLANCE_TICKS = TICKS_PER_SECOND / 2;

/** Room is kept for this many digits of the round trip, so that the bar stays still as it changes. */
const ROUND_TRIP_DIGITS = 3;

type News = keyof FriendText['news'];

/** Brings the offered game's tab to the front, and meets the friend there. */
export function openVisit(from: MeetingHost, contact: Contact, offer: Offer, name: string): void {
  const game = offer.game.rules.name;
  from.context.showTab(game);
  new Visit(from.tabOf(game), contact, offer).open(name);
}

/** A meeting in the arcade: it shows its scenes, keeps its game going out of sight, and calls the player back. */
class Visit implements Company, VisitInView {
  readonly meeting: Meeting;
  readonly #host: MeetingHost;
  readonly #context: AppContext;
  readonly #contact: Contact;
  #scene: Scene;
  #sight: Sight | undefined;
  /** Counts the changes that show. */
  #changes = 0;
  #wait: { readonly cause: string | undefined; readonly since: number } = { cause: undefined, since: 0 };
  #hasCalledHost = false;
  /** It waits for `attend`, since the very event that brought it may have brought the player back. */
  #news: News | undefined;

  constructor(host: MeetingHost, contact: Contact, offer: Offer) {
    const { context } = host;
    this.#host = host;
    this.#context = context;
    this.#contact = contact;
    this.meeting = new Meeting(contact.link, contact.part, context, {
      deliver: (change) => context.deliver(change),
      onGame: (controller) => this.#begin(controller),
      onChange: () => this.#noteChange(),
    });
    this.#scene = new LobbyScene(host, this, contact, offer);
  }

  get game(): string {
    return this.#host.game.rules.name;
  }

  get friend(): string {
    return friendInCells(this.meeting.friendName, this.#context.preferences.language);
  }

  get isInPlay(): boolean {
    const { controller } = this.meeting;
    return controller !== undefined && !controller.match.ending;
  }

  get badge(): Status {
    const { link, tally, controller, isOver, friendName } = this.meeting;
    const { badge } = this.#text;
    const named = (state: string): string =>
      `${badge.you} ${tally.won}-${tally.lost} ${this.friend} · ${state}`;
    if (friendName === undefined) return { text: isOver ? badge.over : badge.hosting, tone: 'dim' };
    if (isOver) return { text: named(badge.over), tone: 'dim' };
    if (link.status === 'broken') return { text: named(badge.broken), tone: 'warn' };
    if (!this.#isSeen && !controller) return { text: `${this.friend} ${badge.here}`, tone: 'warn' };
    if (!this.#isSeen && controller?.can('move'))
      return { text: named(this.#takesTurns ? badge.turn : badge.live), tone: 'warn' };
    const roundTrip = String(link.roundTripMs ?? '…');
    const spare = ' '.repeat(Math.max(0, ROUND_TRIP_DIGITS - roundTrip.length));
    return { text: spare + named(`${roundTrip} ms`), tone: 'accent' };
  }

  get status(): Status | undefined {
    const { fault } = this.meeting;
    if (fault) return { text: this.#explain(fault), tone: 'warn' };
    const { holdUp } = this.#text;
    const { cause, since } = this.#wait;
    const waited = this.#context.now() - since;
    if (cause === 'link')
      return { text: holdUp.link(Math.max(0, Math.ceil((LIMITS.mendMs - waited) / 1000))), tone: 'warn' };
    if (!cause || waited < QUIET_WAIT_MS) return undefined;
    return { text: cause === 'friend' ? holdUp.friend(this.friend) : holdUp.result, tone: 'accent' };
  }

  get look(): string {
    return [this.#changes, this.badge.text, this.#isInFront && this.status?.text].join();
  }

  open(name: string): void {
    this.#context.company = this;
    this.#host.showMeeting(this.#scene);
    this.meeting.open(name, this.#contact.heard);
  }

  attend(sight: Sight): void {
    this.#sight = sight;
    if (this.#news) this.#call(this.#news);
    this.#news = undefined;
    const { meeting } = this;
    const cause = meeting.link.status === 'broken' ? 'link' : meeting.controller?.holdUp;
    if (cause !== this.#wait.cause) this.#wait = { cause, since: this.#context.now() };
    if (meeting.controller || meeting.isOver || !meeting.offer || meeting.friendName === undefined) return;
    // A guest has only just asked to play. A host may have gone off to send the invite.
    if (meeting.seat === 'guest' || !this.#isAway) meeting.ready();
    else if (!this.#hasCalledHost) {
      this.#hasCalledHost = true;
      this.#call('here');
    }
  }

  tick(ticks: number, { scene, isInView }: Sight): void {
    const isInFront = scene === this.#scene;
    if (ticks === 0 || !this.isInPlay || (isInFront && isInView)) return;
    if (this.#scene.tick(ticks) && isInFront) this.#changes++;
  }

  ticksUntilDue(): number {
    const { link, controller } = this.meeting;
    if (link.status === 'waiting' || link.status === 'closed') return Number.POSITIVE_INFINITY;
    return Math.min(GLANCE_TICKS, controller?.ticksUntilDue() ?? GLANCE_TICKS);
  }

  askToLeave(proceed?: () => void): void {
    const leave = (): void => {
      this.leave();
      proceed?.();
    };
    const { leaveGame, leaveMeeting } = this.#text;
    if (this.meeting.isOver) leave();
    else confirm(this.#context, this.isInPlay ? leaveGame(this.friend) : leaveMeeting, leave);
  }

  leave(): void {
    this.#context.company = undefined;
    this.#context.goodbye = this.meeting.leave();
    this.#host.showMeeting(undefined);
  }

  refuseInPlay(): void {
    this.#context.say(this.#text.refusals.elsewhere, 'warn');
  }

  get #text(): FriendText {
    return friendText(this.#context.preferences);
  }

  get #takesTurns(): boolean {
    return !this.#host.game.friendly?.lanes;
  }

  get #isInFront(): boolean {
    return this.#sight?.scene === this.#scene;
  }

  get #isSeen(): boolean {
    return this.#isInFront && this.#sight?.isInView === true;
  }

  get #isAway(): boolean {
    return !this.#isSeen || !this.#sight?.isFocused;
  }

  #begin(controller: FriendController): void {
    if (this.#isAway) this.#context.ring();
    this.#scene = new FriendScene(this.#host, controller, this);
    this.#context.showTab(this.game);
    this.#host.showMeeting(this.#scene);
    controller.onChange(({ kind, by }) => {
      if (kind !== 'tick' && this.#isInFront) this.#changes++;
      const { isResigned, ending } = controller.match;
      // A closed link has a sentence of its own, and whoever resigned knows.
      const isKnown = this.meeting.isOver || (isResigned && ending !== 'won');
      if (kind === 'finish' && !isKnown) this.#news = 'ended';
      else if (this.#takesTurns && by && controller.can('move')) this.#news = 'turn';
    });
  }

  #noteChange(): void {
    this.#changes++;
    const { fault, isFriendReady, isReady, controller } = this.meeting;
    const hasLeft = this.#context.company !== this;
    if (this.#isSeen || hasLeft) return;
    if (fault) this.#context.say(this.#explain(fault), 'warn');
    else if (controller && isFriendReady && !isReady)
      this.#context.say(this.#text.result.wantsRematch(this.friend), 'accent');
  }

  #explain(fault: MeetingFault): string {
    return fault.code === 'friendLeft' && this.meeting.friendName
      ? this.#text.left(this.friend)
      : explainFault(fault, this.#context.preferences.language);
  }

  /** For a player who is not looking. */
  #call(news: News): void {
    if (!this.#isAway) return;
    const { preferences } = this.#context;
    this.#changes++;
    this.#context.ring();
    if (this.#isSeen) return;
    const tab = preferences.games.findIndex(({ rules }) => rules.name === this.game);
    const key = keysFor(preferences, this.#isInFront ? 'menu.close' : hotkeyOf(tab));
    this.#context.say(this.#text.news[news](this.friend, key), 'accent');
  }
}
