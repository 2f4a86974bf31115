import { explain } from '../../../i18n/explain.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/share.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import { largestIn } from '../../../ui/draw/side-panel.js';
import { type Hint, hint, keysFor } from '../../../ui/keys/hints.js';
import { clamp } from '../../../ui/numbers.js';
import type { GameView, Status, Summary } from '../../../ui/scenes/game-screen.js';
import { reportHistory } from '../../../ui/scenes/history.js';
import { openingColumns } from '../engine/options.js';
import { type Connect4State, isComputersTurn } from '../engine/rules.js';
import { putBack, takeBack } from '../engine/takeback.js';
import { discsOf } from './board-picture.js';
import { Coach } from './coach.js';
import { Computer } from './computer.js';
import { FallingDiscs } from './falling-discs.js';
import { commandFor, connect4Summary, sidePanelOf } from './figures.js';
import { layoutsOf } from './layout.js';
import { paintConnect4 } from './painter.js';
import { type Connect4Stage, sideOf } from './stage.js';
import type { Tally } from './tally.js';
import { aimStatus, hintStatus, reviewStatus, turnStatus } from './words.js';

/** What lasts from one game to the next. */
export interface Series {
  readonly tally: Tally;
  isAnalysisOn: boolean;
}

export class Connect4View implements GameView {
  readonly #context: AppContext;
  readonly #stage: Connect4Stage;
  readonly #series: Series;
  readonly #computer: Computer;
  readonly #coach: Coach;
  readonly #falling = new FallingDiscs();
  /** A game that was taken over, or that came ready finished, was not played out. */
  readonly #isInSeries: boolean;
  #seen: Connect4State;
  #aim: number;
  #hintFor: Connect4State | undefined;
  /** Where the player tried to move out of turn. The refusal goes when the computer answers. */
  #hurriedIn: Connect4State | undefined;

  constructor(context: AppContext, stage: Connect4Stage, series: Series) {
    this.#context = context;
    this.#stage = stage;
    this.#series = series;
    this.#computer = new Computer(context);
    this.#coach = new Coach(context);
    this.#isInSeries = !stage.match.ending && !stage.match.assists.includes('takeover');
    this.#seen = stage.match.state;
    this.#aim = Math.ceil(this.#seen.cols / 2);
  }

  measure(room: Size): Size {
    return largestIn(layoutsOf(this.#state, this.#context.preferences.theme), room);
  }

  paint(canvas: Canvas, isBoardOnly: boolean): void {
    const state = this.#state;
    const isReview = this.#stage.role === 'review';
    const analysis = this.#coach.analysisOf(state);
    const reviewed = this.#coach.reviewOf(state);
    const column = this.#isPersonsTurn ? this.#aim : reviewed?.played;
    paintConnect4(canvas, {
      isBoardOnly,
      text: this.#context.preferences.text,
      state,
      cols: state.cols,
      rows: state.rows,
      discs: discsOf(state, this.#falling),
      inHand: column ? { column, side: sideOf(state, state.toMove) } : undefined,
      analysis: isReview || this.#series.isAnalysisOn ? analysis : undefined,
      isAnalysing: this.#coach.isBusy,
      advised: this.#hintFor === state ? analysis?.best : (reviewed?.better ?? undefined),
      side: sidePanelOf(this.#context.preferences.text, this.#stage, this.#series.tally, this.#coach),
      choose: (chosen) => this.#stage.role === 'play' && !this.#stage.match.ending && this.#drop(chosen),
    });
  }

  press({ name, phase }: KeyEvent): boolean {
    const { keymap } = this.#context.preferences;
    const action = keymap.actionIn('connect4', name) ?? keymap.actionIn('game', name);
    const isDigit = !action && /^\d$/.test(name) && !keymap.actionIn('app', name);
    const isHeld = phase === 'repeat';
    switch (isDigit ? 'drop' : action) {
      case 'left':
      case 'right':
        this.#aim = clamp(this.#aim + (action === 'left' ? -1 : 1), 1, this.#state.cols);
        return true;
      case 'drop':
        if (!isHeld) this.#drop(isDigit ? Number(name) : this.#aim);
        return true;
      case 'undo':
      case 'redo':
        this.#travel(action === 'undo' ? 'undo' : 'redo');
        return true;
      case 'hint':
        this.#hintFor = this.#refuseOutOfTurn() ? undefined : this.#state;
        return true;
      case 'analysis':
        if (!isHeld) this.#series.isAnalysisOn = !this.#series.isAnalysisOn;
        return true;
      default:
        return false;
    }
  }

  pass(ticks: number): boolean {
    const wasMoving = this.#falling.isMoving;
    this.#falling.pass(ticks);
    return wasMoving;
  }

  ticksUntilDue(): number {
    return this.#falling.isMoving ? 1 : Number.POSITIVE_INFINITY;
  }

  settle(isInView: boolean): void {
    const { match, role, whole } = this.#stage;
    this.#noticeMoves(isInView);
    if (role === 'play') this.#computer.settle(match, isInView);
    const wantsHint = this.#hintFor === match.state;
    if (isInView && role === 'review' && whole) this.#coach.review(whole.state);
    else if (isInView && this.#isPersonsTurn && (wantsHint || this.#series.isAnalysisOn)) {
      match.markAssist(this.#series.isAnalysisOn ? 'analysis' : 'hint');
      this.#coach.analyse(match.state);
    } else this.#coach.stop();
  }

  finish(): void {
    if (this.#isInSeries) this.#series.tally.add(this.#stage.match.ending, 1);
  }

  status(): Status | undefined {
    const { text } = this.#context.preferences;
    const { match, role, whole } = this.#stage;
    const { state } = match;
    if (role === 'preview') return undefined;
    if (whole?.log.length === match.log.length) return undefined;
    if (role === 'review') return reviewStatus(text, state, this.#coach);
    if (role === 'watch' || match.ending) return undefined;
    if (this.#hurriedIn === state) return { text: text.connect4.notYourTurn, tone: 'warn' };
    if (this.#hintFor === state) return hintStatus(text, this.#coach.analysisOf(state));
    const status = this.#series.isAnalysisOn
      ? aimStatus(text, state, this.#coach, this.#aim)
      : turnStatus(text, state);
    return this.#computer.hasGuessed(state)
      ? { text: `${status.text}  —  ${text.connect4.guessed}`, tone: 'warn' }
      : status;
  }

  marks(): number[] {
    const opening = openingColumns(this.#state.options).length;
    return this.#coach.mistakes.map(({ index }) => index - opening);
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = preferences.text.connect4;
    const shared = preferences.text.app.hints;
    return [
      hint(preferences, hints.aim, 'connect4.left', 'connect4.right'),
      {
        ...hint(preferences, hints.drop, 'connect4.drop'),
        keys: `${keysFor(preferences, 'connect4.drop')}/1-${this.#state.cols}`,
      },
      hint(preferences, shared.undo, 'game.undo'),
      hint(preferences, shared.hint, 'game.hint'),
      hint(preferences, hints.analysis, 'connect4.analysis'),
      hint(preferences, shared.new, 'game.new'),
      hint(preferences, shared.end, 'game.end'),
      hint(preferences, shared.redo, 'game.redo'),
    ];
  }

  summary(): Summary {
    return connect4Summary(this.#context.preferences.text, this.#stage, this.#series.tally);
  }

  share(): Shareable[] {
    return [{ label: this.#context.preferences.text.connect4.position, text: commandFor(this.#state) }];
  }

  get #state(): Connect4State {
    return this.#stage.match.state;
  }

  get #isPersonsTurn(): boolean {
    return this.#stage.role === 'play' && !this.#stage.match.ending && !isComputersTurn(this.#state);
  }

  #noticeMoves(isInView: boolean): void {
    const state = this.#state;
    const before = this.#seen;
    this.#seen = state;
    const isAnimated = isInView && this.#context.preferences.settings.animation;
    if (isAnimated && state.moves.length === before.moves.length + 1)
      this.#falling.drop(state, this.#stage.role === 'play' && isComputersTurn(before));
    else if (!isAnimated || state !== before) this.#falling.clear();
  }

  #refuseOutOfTurn(): boolean {
    if (!this.#isPersonsTurn) this.#hurriedIn = this.#state;
    return !this.#isPersonsTurn;
  }

  #drop(column: number): void {
    if (this.#refuseOutOfTurn()) return;
    const played = this.#stage.match.play(column);
    if (played.ok) this.#aim = column;
    else this.#context.say(explain(played.problem, this.#context.preferences.language), 'warn');
  }

  #travel(action: 'undo' | 'redo'): void {
    const { match } = this.#stage;
    const { ending } = match;
    const isDone = (action === 'undo' ? takeBack : putBack)(match);
    if (isDone && this.#isInSeries) this.#series.tally.add(ending, -1);
    reportHistory(this.#context, action, isDone);
  }
}
