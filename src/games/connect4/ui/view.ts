import type { Change } from '../../../controller/game-controller.js';
import { clamp } from '../../../engine/numbers.js';
import { explain } from '../../../i18n/problems.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/pager.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import type { GameView, PaintMode, ReviewStops, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import { hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Tally } from '../../../ui/tally.js';
import { isComputer } from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import { columnsFromCentre } from '../engine/threats.js';
import { connect4Keys } from '../keys.js';
import { coachingOf } from '../text/coaching.js';
import { textOf } from '../text/index.js';
import { Assistance, type Connect4Controller, type Switches } from './assistance.js';
import { discInHand, discsOf } from './board-picture.js';
import { FallingDiscs } from './falling-discs.js';
import { arrangeInPlay, layoutFor } from './layout.js';
import { discsInLines, type Guide, lineMarks, threatMarks } from './marks.js';
import { paintConnect4 } from './painter.js';
import type { Button } from './side.js';
import { sidePanelOf } from './side-panel.js';
import { blunderOf } from './story.js';
import { connect4Summary } from './summary.js';
import { aimStatus, textFor, turnStatus } from './words.js';

/** What lasts from one game to the next. */
export interface Series {
  readonly tally: Tally;
  readonly switches: Switches;
}

export class Connect4View implements GameView<Connect4State, Connect4Move> {
  readonly #context: AppContext;
  readonly #controller: Connect4Controller;
  readonly #series: Series;
  readonly #assistance: Assistance;
  readonly #falling: FallingDiscs;
  /** A game that was taken over, or that came ready finished, was not played out. Friends keep their own tally. */
  readonly #isInSeries: boolean;
  #aim: number;
  #guide: Guide = {};
  /** Where the player tried to move out of turn. The refusal goes when the computer answers. */
  #hurriedIn: Connect4State | undefined;
  /** The position that `perfect` had to guess its way to. */
  #guessedTo: Connect4State | undefined;

  constructor(context: AppContext, controller: Connect4Controller, animator: Animator, series: Series) {
    const { ending, assists, state, friend } = controller.match;
    this.#context = context;
    this.#controller = controller;
    this.#series = series;
    this.#assistance = new Assistance(context, controller, series.switches);
    this.#falling = new FallingDiscs(animator);
    this.#isInSeries = !ending && !friend && !assists.includes('takeover') && controller.role === 'play';
    this.#aim = columnsFromCentre(state)[0] ?? 1;
  }

  measure(room: Size): Size {
    const use = this.#controller.role === 'preview' ? 'preview' : 'play';
    return layoutFor(this.#state, this.#context.preferences.theme, room, use);
  }

  resultArea(room: Size): Rect | undefined {
    const { layout, board, side } = arrangeInPlay(this.#state, this.#context.preferences.theme, room);
    return side && { ...side, y: board.y + layout.body.y, height: layout.body.height };
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const { preferences } = this.#context;
    const state = this.#state;
    const assistance = this.#assistance;
    const { role } = this.#controller;
    const guide = this.#guide;
    const { status, paragraphs = [], threats = [], advised } = { ...guide, ...assistance.note };
    const isAiming = role === 'preview' || (role !== 'analysis' && this.#controller.can('move'));
    const column = isAiming ? this.#aim : (guide.next ?? assistance.turn?.played);
    const hasAnalysis = role === 'review' || role === 'analysis' || this.#series.switches.analysis;
    paintConnect4(canvas, {
      mode,
      text: textFor(preferences, this.#controller.match),
      state,
      discs: discsOf(state, this.#falling, [...discsInLines(state, threats), ...(guide.starred ?? [])]),
      inHand: column ? discInHand(state, column) : undefined,
      hasAnalysis,
      analysis: hasAnalysis ? (guide.analysis ?? assistance.analysis) : undefined,
      isAnalysing: guide.isAnalysing ?? assistance.isBusy,
      advised,
      marks: [
        ...(guide.showsThreats || assistance.showsThreats ? threatMarks(coachingOf(preferences), state) : []),
        ...lineMarks(state, threats),
        ...(guide.holes ?? []),
      ],
      side: sidePanelOf(preferences, this.#controller, this.#series.tally, assistance),
      paragraphs,
      // A list of threats, the one note with no status, says no more than their marks.
      caption: status ? paragraphs : [],
      buttons: this.#buttons(),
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
    } else if (phase === 'press') {
      if (action === 'drop' || isDigit) this.#drop(isDigit ? Number(name) : this.#aim);
      else if (this.#controller.role !== 'play') return false;
      else if (action && this.#controller.match.friend)
        this.#context.say(RIVALS_TEXT[preferences.language].noHelp, 'warn');
      else if (action === 'why') this.#why();
      else if (action) this.#assistance.toggle(action);
    }
    return action !== undefined || isDigit;
  }

  showMarks(guide: Guide | undefined): void {
    this.#guide = guide ?? {};
  }

  hint(): void {
    if (!this.#refuseOutOfTurn()) this.#assistance.hint();
  }

  onChange({ kind, before, after, played, takenBack, by }: Change<Connect4State, Connect4Move>): void {
    const { match } = this.#controller;
    if (played.length === 1) this.#falling.drop(after, by !== undefined);
    else if (played.length + takenBack.length > 0) this.#falling.landAll();
    if (by === 'guess') this.#guessedTo = after;
    if (this.#isInSeries && kind === 'finish') this.#series.tally.add(match.ending, 1);
    if (this.#isInSeries && kind === 'undo') this.#series.tally.add(match.rules.outcome(before), -1);
    this.#assistance.think();
  }

  status(): Status | undefined {
    const { role, match } = this.#controller;
    if (role === 'play' && this.#hurriedIn === this.#state && !match.ending)
      return { text: textFor(this.#context.preferences, match).notYourTurn, tone: 'warn' };
    return this.#assistance.note?.status ?? this.#turnStatus();
  }

  stops(): ReviewStops {
    const turns = this.#assistance.turns ?? [];
    return { mistakes: turns.flatMap(({ number, mistake }) => (mistake ? [number - 1] : [])) };
  }

  /** Only the solver can say where a slow game went wrong, so its story is told beside the last position. */
  opensAt(): number {
    const { state, log } = this.#controller.whole;
    return (blunderOf(state)?.number ?? log.length + 1) - 1;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = textOf(preferences);
    const keys = connect4Keys(preferences);
    const shared = preferences.text.app.hints;
    const moving = [
      keys.hint(hints.aim, 'left', 'right'),
      { ...keys.hint(hints.drop, 'drop'), keys: `${keys.label('drop')}/1-${this.#state.cols}` },
    ];
    const { role, match } = this.#controller;
    if (role === 'lesson' || match.friend) return moving;
    if (role === 'analysis') return [{ keys: `1-${this.#state.cols}`, label: hints.drop }];
    return [
      ...moving,
      hint(preferences, shared.undo, 'game.undo'),
      hint(preferences, shared.hint, 'game.hint'),
      keys.hint(hints.analysis, 'analysis'),
      keys.hint(hints.why, 'why'),
      keys.hint(hints.threats, 'threats'),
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

  #turnStatus(): Status | undefined {
    const { match, role } = this.#controller;
    const text = textFor(this.#context.preferences, match);
    const { state } = match;
    if (role !== 'play' || match.ending) return undefined;
    const { analysis, isBusy } = this.#assistance;
    const status = this.#series.switches.analysis
      ? aimStatus(text, state, this.#aim, analysis?.columns[this.#aim - 1], isBusy)
      : turnStatus(text, state);
    return this.#guessedTo === state ? { text: `${status.text}  —  ${text.guessed}`, tone: 'warn' } : status;
  }

  #buttons(): Button[] {
    if (!this.#controller.can('hint')) return [];
    const { preferences } = this.#context;
    const { hints } = textOf(preferences);
    const keys = connect4Keys(preferences);
    const assistance = this.#assistance;
    return [
      { ...keys.hint(hints.why, 'why'), isOn: assistance.isExplaining, press: () => this.#why() },
      {
        ...keys.hint(hints.threats, 'threats'),
        isOn: assistance.showsThreats,
        press: () => assistance.toggle('threats'),
      },
    ];
  }

  #why(): void {
    if (!this.#refuseOutOfTurn()) this.#assistance.why();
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

/** The arguments that open a position again. */
function commandFor({ cols, rows, moves, options }: Connect4State): string {
  const { opponent, first, opening } = options;
  const seats = !isComputer(opponent) || opening ? [] : ['--opponent', opponent, '--first', first];
  const played = moves.length > 0 ? ['--moves', moves.join('')] : [];
  return ['pygames-tui', 'connect4', '--cols', cols, '--rows', rows, ...seats, ...played].join(' ');
}
