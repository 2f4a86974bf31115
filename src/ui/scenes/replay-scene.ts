import type { Match } from '../../engine/match.js';
import { Playback } from '../../engine/playback.js';
import { formatTicks } from '../../i18n/numbers.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Canvas } from '../draw/canvas.js';
import { type Hint, hint } from '../keys/hints.js';
import type { ActionIn } from '../keys/scopes.js';
import { clamp } from '../numbers.js';
import type { GameView, Stage } from './game-screen.js';
import type { Scene, SceneParts } from './scene.js';
import { paintSeekBar } from './seek-bar.js';

export interface ReplayActions {
  takeOver(match: Match): void;
  close(): void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** A turn-based game is shown at an even pace: nobody wants to watch the thinking. */
const TICKS_PER_TURN = 45;

const SKIP_SHARE = 0.1;

/** A played game, to watch, step through or take over. */
export class ReplayScene implements Scene, Stage {
  readonly role: 'watch' | 'review';
  readonly whole: Match;
  readonly view: GameView;
  readonly #parts: SceneParts;
  readonly #actions: ReplayActions;
  readonly #playback: Playback;
  #isPlaying: boolean;
  #speed = 1;
  /** Game time that is due but not yet played. */
  #owed = 0;

  constructor(parts: SceneParts, whole: Match, role: 'watch' | 'review', actions: ReplayActions) {
    this.#parts = parts;
    this.whole = whole;
    this.role = role;
    this.#actions = actions;
    this.#playback = new Playback(whole);
    this.#isPlaying = role === 'watch' && !this.#playback.isAtEnd;
    this.view = parts.game.createView(this);
  }

  get match(): Match {
    return this.#playback.match;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { keymap } = this.#parts.context.preferences;
    const action = keymap.actionIn('replay', event.name);
    if (action) this.#act(action);
    else if (keymap.actionIn('menu', event.name) === 'close') this.#actions.close();
    else return false;
    return true;
  }

  pass(ticks: number): boolean {
    const wasPlaying = this.#isPlaying;
    const isChanged = this.view.pass(ticks);
    if (wasPlaying) this.#playOn(ticks);
    return isChanged || wasPlaying;
  }

  ticksUntilDue(): number {
    const untilMove = this.#isRealTime ? 1 : Math.ceil((TICKS_PER_TURN - this.#owed) / this.#speed);
    return Math.min(this.view.ticksUntilDue(), this.#isPlaying ? untilMove : Number.POSITIVE_INFINITY);
  }

  settle(isInView: boolean): void {
    this.view.settle(isInView);
  }

  hints(): Hint[] {
    const { preferences } = this.#parts.context;
    const { replay, hints } = preferences.text.app;
    const pause = hint(preferences, this.#isPlaying ? replay.pause : replay.play, 'replay.pause');
    const step = hint(preferences, replay.step, 'replay.back', 'replay.forward');
    const takeOver = hint(preferences, replay.takeOver, 'replay.takeOver');
    const close = hint(preferences, hints.close, 'menu.close');
    const help = hint(preferences, hints.help, 'app.help');
    if (this.role === 'review') {
      return [
        step,
        hint(preferences, replay.mistakes, 'replay.skipBack', 'replay.skipForward'),
        takeOver,
        close,
        pause,
        help,
      ];
    }
    const speed = hint(preferences, replay.speed, 'replay.faster', 'replay.slower');
    return [
      pause,
      step,
      speed,
      takeOver,
      close,
      hint(preferences, replay.skip, 'replay.skipBack', 'replay.skipForward'),
      help,
    ];
  }

  paintBar(canvas: Canvas): void {
    const { replay } = this.#parts.context.preferences.text.app;
    const { turn, lastTurn } = this.#playback;
    const total = this.#isRealTime ? formatTicks(this.whole.ticks) : String(lastTurn);
    const now = this.#isRealTime
      ? formatTicks(this.match.ticks)
      : String(this.#playback.isAtEnd ? lastTurn : turn);
    paintSeekBar(canvas, {
      title: this.#headline ?? replay[this.role],
      isPlaying: this.#isPlaying,
      position: `${now.padStart(total.length)}/${total} ${`${this.#speed}×`.padStart(5)}`,
      share: this.#share,
      marks: (this.view.marks?.() ?? []).map((mark) => mark / lastTurn),
      seek: (share) => this.#seekShare(share),
    });
  }

  /** How the game went, once the replay is at its end. */
  get #headline(): string | undefined {
    if (!this.#playback.isAtEnd || !this.whole.ending) return undefined;
    return this.match.ending
      ? this.view.summary().headline.text
      : this.#parts.context.preferences.text.app.result.ended;
  }

  get #isRealTime(): boolean {
    return this.whole.rules.tick !== undefined;
  }

  get #share(): number {
    const { turn, lastTurn, isAtEnd } = this.#playback;
    if (isAtEnd) return 1;
    return this.#isRealTime ? this.match.ticks / (this.whole.ticks || 1) : turn / lastTurn;
  }

  #act(action: ActionIn<'replay'>): void {
    const playback = this.#playback;
    switch (action) {
      case 'pause':
        if (playback.isAtEnd) this.#goToTurn(0);
        this.#isPlaying = !this.#isPlaying && !playback.isAtEnd;
        break;
      case 'back':
        this.#goToTurn((playback.isAtEnd ? playback.lastTurn : playback.turn) - 1);
        break;
      case 'forward':
        this.#isPlaying = false;
        playback.playUntil(playback.momentOfTurn(playback.turn + 1));
        break;
      case 'faster':
      case 'slower':
        this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (action === 'faster' ? 1 : -1)] ?? this.#speed;
        break;
      case 'skipBack':
      case 'skipForward':
        this.#skip(action === 'skipBack' ? -1 : 1);
        break;
      case 'start':
      case 'end':
        this.#goToTurn(action === 'start' ? 0 : playback.lastTurn);
        break;
      case 'takeOver':
        this.#takeOver();
    }
  }

  #playOn(ticks: number): void {
    const playback = this.#playback;
    const stride = this.#isRealTime ? 1 : TICKS_PER_TURN;
    this.#owed += ticks * this.#speed;
    const steps = Math.floor(this.#owed / stride);
    this.#owed -= steps * stride;
    if (steps === 0) return;
    playback.playUntil(
      this.#isRealTime
        ? playback.momentOfTick(this.match.ticks + steps)
        : playback.momentOfTurn(playback.turn + steps),
    );
    this.#isPlaying = !playback.isAtEnd;
  }

  #goToTurn(turn: number): void {
    this.#isPlaying = false;
    this.#playback.seek(this.#playback.momentOfTurn(turn));
  }

  #skip(direction: 1 | -1): void {
    const { turn, lastTurn } = this.#playback;
    if (this.role === 'review') {
      const marks = this.view.marks?.() ?? [];
      const next = direction > 0 ? marks.find((mark) => mark > turn) : marks.findLast((mark) => mark < turn);
      this.#goToTurn(next ?? (direction > 0 ? lastTurn : 0));
    } else {
      this.#seekShare(
        this.#share + direction * Math.max(SKIP_SHARE, this.#isRealTime ? 0 : 1 / (lastTurn || 1)),
      );
    }
  }

  #seekShare(share: number): void {
    const playback = this.#playback;
    const part = (whole: number): number => Math.round(clamp(share, 0, 1) * whole);
    playback.seek(
      this.#isRealTime
        ? playback.momentOfTick(part(this.whole.ticks))
        : playback.momentOfTurn(part(playback.lastTurn)),
    );
    this.#isPlaying &&= !playback.isAtEnd;
  }

  #takeOver(): void {
    const { context } = this.#parts;
    if (this.match.ending) context.say(context.preferences.text.app.replay.nothingToTake, 'warn');
    else this.#actions.takeOver(this.match);
  }
}
