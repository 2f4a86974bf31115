import type { Change, GameController } from '../../../controller/game-controller.js';
import { clamp } from '../../../engine/numbers.js';
import { explain } from '../../../i18n/problems.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/pager.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import type { GameView, PaintMode, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import { hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Connect4Options } from '../engine/options.js';
import { openingColumns } from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import { connect4Keys } from '../keys.js';
import { textOf } from '../text/index.js';
import { discInHand, discsOf } from './board-picture.js';
import { Coach } from './coach.js';
import { FallingDiscs } from './falling-discs.js';
import { commandFor, connect4Summary, sidePanelOf } from './figures.js';
import { arrangeInPlay, layoutFor } from './layout.js';
import { paintConnect4 } from './painter.js';
import type { Tally } from './tally.js';
import { aimStatus, hintStatus, reviewStatus, turnStatus } from './words.js';

type Connect4Controller = GameController<Connect4Options, Connect4State, Connect4Move>;

/** What lasts from one game to the next. */
export interface Series {
  readonly tally: Tally;
  isAnalysisOn: boolean;
}

export class Connect4View implements GameView<Connect4State, Connect4Move> {
  readonly #context: AppContext;
  readonly #controller: Connect4Controller;
  readonly #series: Series;
  readonly #coach: Coach;
  readonly #falling: FallingDiscs;
  /** A game that was taken over, or that came ready finished, was not played out. */
  readonly #isInSeries: boolean;
  #aim: number;
  #hintFor: Connect4State | undefined;
  /** Where the player tried to move out of turn. The refusal goes when the computer answers. */
  #hurriedIn: Connect4State | undefined;
  /** The position that `perfect` had to guess its way to. */
  #guessedTo: Connect4State | undefined;

  constructor(context: AppContext, controller: Connect4Controller, animator: Animator, series: Series) {
    const { ending, assists, state } = controller.match;
    this.#context = context;
    this.#controller = controller;
    this.#series = series;
    this.#coach = new Coach(context);
    this.#falling = new FallingDiscs(animator);
    this.#isInSeries = !ending && !assists.includes('takeover');
    this.#aim = Math.ceil(state.cols / 2);
  }

  measure(room: Size): Size {
    const use = this.#controller.role === 'preview' ? 'preview' : 'play';
    return layoutFor(this.#state, this.#context.preferences.theme, room, use);
  }

  resultArea(room: Size): Rect | undefined {
    return arrangeInPlay(this.#state, this.#context.preferences.theme, room).side;
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const state = this.#state;
    const { role } = this.#controller;
    const analysis = this.#coach.analysisOf(state);
    const reviewed = this.#coach.reviewOf(state);
    const column = role === 'preview' || this.#controller.can('move') ? this.#aim : reviewed?.played;
    const hasAnalysis = role === 'review' || this.#series.isAnalysisOn;
    paintConnect4(canvas, {
      mode,
      text: textOf(this.#context.preferences),
      state,
      discs: discsOf(state, this.#falling),
      inHand: column ? discInHand(state, column) : undefined,
      hasAnalysis,
      analysis: hasAnalysis ? analysis : undefined,
      isAnalysing: this.#coach.isBusy,
      advised: this.#hintFor === state ? analysis?.best : (reviewed?.better ?? undefined),
      side: sidePanelOf(this.#context.preferences, this.#controller, this.#series.tally, this.#coach),
      choose: (chosen) => this.#drop(chosen),
    });
  }

  press({ name, phase }: KeyEvent): boolean {
    const { preferences } = this.#context;
    const action = connect4Keys(preferences).actionOf(name);
    const isBound =
      action ?? preferences.keymap.actionIn('game', name) ?? preferences.keymap.actionIn('app', name);
    const isDigit = !isBound && /^\d$/.test(name);
    if (action === 'left' || action === 'right') {
      this.#aim = clamp(this.#aim + (action === 'left' ? -1 : 1), 1, this.#state.cols);
    } else if (action === 'analysis' && phase === 'press') {
      this.#series.isAnalysisOn = !this.#series.isAnalysisOn;
      this.#think();
    } else if ((action === 'drop' || isDigit) && phase === 'press')
      this.#drop(isDigit ? Number(name) : this.#aim);
    return action !== undefined || isDigit;
  }

  hint(): void {
    this.#hintFor = this.#refuseOutOfTurn() ? undefined : this.#state;
    this.#think();
  }

  onChange({ kind, before, after, played, takenBack, by }: Change<Connect4State, Connect4Move>): void {
    const { match } = this.#controller;
    if (played.length === 1) this.#falling.drop(after, by !== undefined);
    else if (played.length + takenBack.length > 0) this.#falling.landAll();
    if (by === 'guess') this.#guessedTo = after;
    if (this.#isInSeries && kind === 'finish') this.#series.tally.add(match.ending, 1);
    if (this.#isInSeries && kind === 'undo') this.#series.tally.add(match.rules.outcome(before), -1);
    this.#think();
  }

  status(): Status | undefined {
    const { preferences } = this.#context;
    const text = textOf(preferences);
    const { match, role, whole } = this.#controller;
    const { state } = match;
    if (role === 'review' && whole.log.length > match.log.length)
      return reviewStatus(preferences, state, this.#coach);
    if (role !== 'play' || match.ending) return undefined;
    if (this.#hurriedIn === state) return { text: text.notYourTurn, tone: 'warn' };
    if (this.#hintFor === state) return hintStatus(preferences, this.#coach.analysisOf(state));
    const status = this.#series.isAnalysisOn
      ? aimStatus(text, state, this.#coach, this.#aim)
      : turnStatus(text, state);
    return this.#guessedTo === state ? { text: `${status.text}  —  ${text.guessed}`, tone: 'warn' } : status;
  }

  marks(): number[] {
    const opening = openingColumns(this.#state.options).length;
    return this.#coach.mistakes.map(({ index }) => index - opening);
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = textOf(preferences);
    const keys = connect4Keys(preferences);
    const shared = preferences.text.app.hints;
    return [
      keys.hint(hints.aim, 'left', 'right'),
      {
        ...keys.hint(hints.drop, 'drop'),
        keys: `${keys.label('drop')}/1-${this.#state.cols}`,
      },
      hint(preferences, shared.undo, 'game.undo'),
      hint(preferences, shared.hint, 'game.hint'),
      keys.hint(hints.analysis, 'analysis'),
      hint(preferences, shared.new, 'game.new'),
      hint(preferences, shared.end, 'game.end'),
      hint(preferences, shared.redo, 'game.redo'),
    ];
  }

  summary(): Summary {
    return connect4Summary(this.#context.preferences, this.#controller.match, this.#series.tally);
  }

  share(): Shareable[] {
    return [{ label: textOf(this.#context.preferences).position, text: commandFor(this.#state) }];
  }

  get #state(): Connect4State {
    return this.#controller.match.state;
  }

  /** Has the coach work on whatever is wanted of it now, and on nothing else. */
  #think(): void {
    const controller = this.#controller;
    const { isAttended, role, whole } = controller;
    const { isAnalysisOn } = this.#series;
    if (isAttended && role === 'review') this.#coach.review(whole.state);
    else if (isAttended && controller.can('move') && (isAnalysisOn || this.#hintFor === this.#state)) {
      controller.takeHelp(isAnalysisOn ? 'analysis' : 'hint');
      this.#coach.analyse(this.#state);
    } else this.#coach.stop();
  }

  #refuseOutOfTurn(): boolean {
    const isOutOfTurn = !this.#controller.can('move');
    if (isOutOfTurn) this.#hurriedIn = this.#state;
    return isOutOfTurn;
  }

  #drop(column: number): void {
    if (this.#refuseOutOfTurn()) return;
    const played = this.#controller.submit(column);
    if (played.ok) this.#aim = column;
    else this.#context.say(explain(played.problem, this.#context.preferences), 'warn');
  }
}
