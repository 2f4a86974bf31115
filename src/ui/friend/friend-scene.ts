import type { FriendController } from '../../friend/friend-controller.js';
import type { Meeting } from '../../friend/meeting.js';
import { RIVALS_TEXT } from '../../i18n/rivals.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Company } from '../company.js';
import { button, type Row } from '../controls/rows.js';
import { confirm } from '../dialogs/confirm.js';
import type { Canvas } from '../draw/canvas.js';
import { drawBanner } from '../figures/banner.js';
import { type Hint, hint, keysFor } from '../keys/hints.js';
import type { Status } from '../message-line.js';
import { MatchScene } from '../scenes/match-scene.js';
import type { MeetingHost, SceneCommands } from '../scenes/scene.js';
import { type FriendText, friendText } from './text.js';

/** As wide as a dialog: it is centred on the window, and a narrow one would seem to have missed the board. */
const BANNER_WIDTH = 46;

/** What a meeting's scenes know of it. */
export interface VisitInView extends Pick<Company, 'askToLeave' | 'leave'> {
  readonly meeting: Meeting;
  /** The friend's name, fit to be drawn. */
  readonly friend: string;
  /** Why play stands still, or why the meeting is over. */
  readonly status: Status | undefined;
}

/** A game against a friend, and then its result, from which the next is agreed. */
export class FriendScene extends MatchScene<FriendController> {
  readonly #host: MeetingHost;
  readonly #visit: VisitInView;

  constructor(host: MeetingHost, controller: FriendController, visit: VisitInView) {
    super(host, controller);
    this.#host = host;
    this.#visit = visit;
  }

  override get commands(): SceneCommands {
    const { result, resign } = this.#text;
    const leave = { name: result.leave, run: () => this.#visit.askToLeave() };
    if (this.controller.can('end'))
      return { new: leave, end: { name: resign(this.#visit.friend).yes, run: () => this.#askToResign() } };
    if (!this.#isOver) return { new: leave };
    const { meeting } = this.#visit;
    return {
      new: leave,
      ...(meeting.isOver ? {} : { restart: { name: result.rematch, run: () => meeting.ready() } }),
      share: { run: () => this.#host.share(this.controller.standing?.replayFile) },
    };
  }

  override status(): Status | undefined {
    return this.#visit.status ?? super.status();
  }

  /** The player's eyes are on the board, which would otherwise only seem to hang. */
  override paint(canvas: Canvas): void {
    super.paint(canvas);
    if (this.controller.holdUp !== 'link') return;
    const lines = this.#text.holdUp.banner;
    const width = Math.min(canvas.width, BANNER_WIDTH);
    drawBanner(canvas, { sign: 'II', lines, scale: 1, width, middle: 0.42 });
  }

  override handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key' || this.#isOver) return super.handle(event);
    const refusal = this.#refusalOf(event.name);
    if (refusal) this.parts.context.say(refusal, 'warn');
    return refusal !== undefined || this.view.press(event);
  }

  override hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = this.#text;
    const leave = hint(preferences, hints.leave, 'game.new');
    if (this.#isOver) {
      const rematch = this.commands.restart ? [hint(preferences, hints.rematch, 'game.restart')] : [];
      return this.resultHints([...rematch, leave]);
    }
    const playing = this.view
      .hints()
      .filter(({ key = '' }) => !this.#refusalOf(key) && !preferences.keymap.actionIn('game', key));
    return [hint(preferences, hints.resign, 'game.end'), ...playing, leave];
  }

  protected resultRows(): Row[] {
    const { context, ui } = this.parts;
    const { meeting } = this.#visit;
    const { result } = context.preferences.text.app;
    const { match, standing } = this.controller;
    const watch = (role: 'watch' | 'review') => (): void =>
      this.#host.watch({ match, file: standing?.replayFile }, role);
    return [
      ...(meeting.isOver ? [] : [button(this.#text.result.rematch, () => meeting.ready())]),
      ...(ui.hasReview ? [button(result.review, watch('review'))] : []),
      button(result.watch, watch('watch')),
      button(this.#text.result.leave, () => this.#visit.leave()),
    ];
  }

  protected override resultNotes(): Status[] {
    const { meeting, friend } = this.#visit;
    const { result, lobby } = this.#text;
    const { won, lost, draw } = meeting.tally;
    const notes: Status[] = [{ text: result.tally(friend, won, lost, draw), tone: 'strong' }];
    if (meeting.isOver) {
      // A game with no move leaves no replay.
      if (this.controller.standing?.replayFile) notes.push({ text: result.kept, tone: 'dim' });
    } else if (meeting.isReady) notes.push({ text: lobby.waitingFor(friend), tone: 'accent' });
    else if (meeting.isFriendReady) notes.push({ text: result.wantsRematch(friend), tone: 'good' });
    return notes;
  }

  get #text(): FriendText {
    return friendText(this.parts.context.preferences);
  }

  get #isOver(): boolean {
    return this.controller.match.ending !== undefined;
  }

  /** Why a key of solo play does nothing here. */
  #refusalOf(key: string): string | undefined {
    const { preferences } = this.parts.context;
    const { refusals } = this.#text;
    const own = preferences.keymap.actionIn(this.keyScope, key);
    if (own) return own === 'pause' ? refusals.pause : undefined;
    const command = preferences.keymap.actionIn('game', key);
    if (command === 'restart') return refusals.restart(keysFor(preferences, 'game.end'));
    return command === 'undo' || command === 'redo' || command === 'hint'
      ? RIVALS_TEXT[preferences.language].noHelp
      : undefined;
  }

  #askToResign(): void {
    confirm(this.parts.context, this.#text.resign(this.#visit.friend), () => this.controller.run('end'));
  }
}
