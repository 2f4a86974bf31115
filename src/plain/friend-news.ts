import type { Change } from '../controller/game-controller.js';
import type { FriendController } from '../friend/friend-controller.js';
import type { Meeting } from '../friend/meeting.js';
import { explainFault } from '../friend/text.js';
import type { Language } from '../i18n/language.js';
import { friendLabel } from '../i18n/names.js';
import type { HostedLink, LinkStatus } from '../link/link.js';
import { FRIEND_TEXT } from './friend-text.js';
import { type SpokenGame, type TableServices, titleOf } from './table.js';
import { PLAIN_TEXT } from './text.js';
import type { Voice } from './voice.js';

/** A friend's progress in a race is told as it first passes each quarter. */
const PROGRESS_STEPS = 4;

/** Tells what has changed in a meeting since it last looked. */
export class FriendNews {
  readonly #meeting: Meeting;
  readonly #spoken: SpokenGame;
  readonly #voice: Voice;
  readonly #language: Language;
  readonly #text: (typeof FRIEND_TEXT)['en'];
  readonly #saidOnce = new Set<string>();
  #toldLink: LinkStatus | undefined;
  #toldCount = 0;
  #toldStep = 0;
  #toldWait: string | undefined;
  #toldStatus: string | undefined;
  #isBoardTold = false;
  #isRematchTold = false;

  constructor(meeting: Meeting, spoken: SpokenGame, { voice, language }: TableServices) {
    this.#meeting = meeting;
    this.#spoken = spoken;
    this.#voice = voice;
    this.#language = language;
    this.#text = FRIEND_TEXT[language];
  }

  /** For each game, as it begins. */
  follow(controller: FriendController): void {
    const { match, isOpening } = controller;
    this.#voice.say(PLAIN_TEXT[this.#language].begun(titleOf(this.#spoken, match, this.#language)));
    if (isOpening) this.#voice.say(this.#text.race);
    this.#toldStep = this.#progressOf(match.state)?.step ?? 0;
    this.#toldWait = undefined;
    this.#toldStatus = undefined;
    this.#isBoardTold = false;
    this.#isRematchTold = false;
    controller.onChange((change) => this.#hear(change, controller));
  }

  tell(): void {
    const { controller, isFriendReady, isReady } = this.#meeting;
    this.#tellLink();
    if (controller) this.#tellCount(controller);
    // In a race, the player's own moves are summed up once a line.
    if (!controller?.can('move') || !this.#spoken.game.friendly?.lanes) this.tellStatus();
    if (controller && isFriendReady && !isReady && !this.#isRematchTold) {
      this.#voice.say(this.#text.rematchOffered(this.#friend));
      this.#isRematchTold = true;
    }
  }

  /** A race's board is kept back until go. */
  tellBoard(): void {
    const { controller } = this.#meeting;
    if (controller && !controller.isOpening) {
      const progress = this.#progressOf(controller.match.state);
      this.#voice.relate(this.#spoken.narrator.board(controller.match));
      if (progress && this.#isBoardTold) this.#voice.say(progress.line);
      this.#isBoardTold = true;
    }
    this.tellStatus(true);
  }

  tellStatus(again = false): void {
    const { controller, isOver } = this.#meeting;
    const wait = this.#wait;
    if (wait && (again || wait !== this.#toldWait)) this.#voice.say(wait);
    this.#toldWait = wait;
    if (wait) return;
    const status = `${controller?.match.log.length} ${controller?.match.ending}`;
    if (controller && (again || status !== this.#toldStatus)) {
      if (controller.match.ending) this.#tellResult(controller);
      else this.#voice.relate(this.#spoken.narrator.status(controller.match));
    }
    this.#toldStatus = status;
    if (isOver && again) this.#voice.say(this.#text.parted);
  }

  get #friend(): string {
    return friendLabel(this.#meeting.friendName, this.#language);
  }

  /** What the player is waiting for, other than the friend's move. */
  get #wait(): string | undefined {
    const { controller, friendName, isReady, isFriendReady, isOver } = this.#meeting;
    const text = this.#text;
    if (isOver) return undefined;
    if (!controller) return friendName === undefined ? text.awaitingFriend : text.awaitingReady(this.#friend);
    if (isReady && !isFriendReady) return text.awaitingRematch(this.#friend);
    if (controller.isOpening) return text.awaitingGo;
    return controller.holdUp === 'result' ? text.awaitingResult : undefined;
  }

  #hear({ kind, ...change }: Change, { match }: FriendController): void {
    if (kind !== 'move') return;
    const written = change.played.map((move) => match.rules.formatMove(move)).join(' ');
    const progress = change.by && this.#progressOf(change.after);
    if (!progress) this.#voice.say(...this.#spoken.narrator.move({ kind, ...change }, written));
    else if (progress.step > this.#toldStep && progress.step < PROGRESS_STEPS) {
      this.#toldStep = progress.step;
      this.#voice.say(progress.line);
    }
  }

  #progressOf(state: unknown): { step: number; line: string } | undefined {
    const progress = this.#spoken.narrator.friendsProgress?.(state);
    return progress && { step: Math.floor(progress.share * PROGRESS_STEPS), line: progress.line };
  }

  #tellLink(): void {
    const { link, seat, friendName, fault } = this.#meeting;
    if ((link as Partial<HostedLink<unknown>>).wrongCodes) this.#sayOnce(this.#text.wrongCode);
    if (friendName !== undefined) this.#sayOnce(this.#text.joined[seat](this.#friend));
    if (link.status === this.#toldLink) return;
    if (link.status === 'broken') this.#voice.say(this.#text.broken);
    if (link.status === 'up' && this.#toldLink === 'broken') this.#voice.say(this.#text.mended);
    if (fault) this.#voice.say(explainFault(fault, this.#language));
    this.#toldLink = link.status;
  }

  #tellCount({ count, isClockRunning, isOpening }: FriendController): void {
    if (count > 0) this.tellStatus();
    if (count !== this.#toldCount && isClockRunning) this.#voice.say(count > 0 ? `${count}.` : this.#text.go);
    this.#toldCount = count;
    if (!this.#isBoardTold && !isOpening && !this.#meeting.isOver) this.tellBoard();
  }

  #tellResult({ match }: FriendController): void {
    const { tally, isOver, isFriendReady } = this.#meeting;
    if (match.ending === 'ended') this.#voice.say(this.#text.unfinished);
    else if (match.ending && match.isResigned) this.#voice.say(this.#text.resigned[match.ending]);
    else this.#voice.relate(this.#spoken.narrator.status(match));
    if (match.ending !== 'ended') this.#voice.say(this.#text.tally(this.#friend, tally));
    if (isOver) return;
    this.#voice.say(isFriendReady ? this.#text.rematchOffered(this.#friend) : this.#text.offerRematch);
    this.#isRematchTold = isFriendReady;
  }

  #sayOnce(line: string): void {
    if (!this.#saidOnce.has(line)) this.#voice.say(line);
    this.#saidOnce.add(line);
  }
}
