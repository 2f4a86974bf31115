import { openingColumns } from '../../../engine/connect4/options.js';
import { type Connect4State, isComputersTurn } from '../../../engine/connect4/rules.js';
import { connect4Standings } from '../../../engine/connect4/standings.js';
import { putBack, takeBack } from '../../../engine/connect4/takeback.js';
import { explain } from '../../../i18n/explain.js';
import { formatTicks } from '../../../i18n/numbers.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { GameView, Status, Summary } from '../../cabinet/game-screen.js';
import { reportHistory } from '../../cabinet/history.js';
import type { Context } from '../../context.js';
import type { Shareable } from '../../dialogs/share.js';
import { type Hint, hint, keysFor } from '../../keys/hints.js';
import type { Canvas } from '../../look/canvas.js';
import { clamp, type Size } from '../../look/geometry.js';
import { largestIn } from '../../look/side-panel.js';
import { discsOf } from './board-picture.js';
import { Coach } from './coach.js';
import { Computer } from './computer.js';
import { FallingDiscs } from './falling-discs.js';
import { layoutsOf } from './layout.js';
import { type Picture, paintConnect4 } from './painter.js';
import { type Connect4Stage, type Side, sideOf } from './stage.js';
import type { Tally } from './tally.js';
import { aimStatus, headlineOf, hintStatus, nameOf, reviewStatus, turnStatus } from './words.js';

/** What lasts from one game to the next. */
export interface Series {
  readonly tally: Tally;
  isAnalysisOn: boolean;
}

export class Connect4View implements GameView {
  readonly #context: Context;
  readonly #stage: Connect4Stage;
  readonly #series: Series;
  readonly #computer: Computer;
  readonly #coach: Coach;
  readonly #falling = new FallingDiscs();
  #seen: Connect4State;
  #aim: number;
  #hintFor: Connect4State | undefined;
  /** Where the player tried to move out of turn. The refusal goes when the computer answers. */
  #hurriedIn: Connect4State | undefined;

  constructor(context: Context, stage: Connect4Stage, series: Series) {
    this.#context = context;
    this.#stage = stage;
    this.#series = series;
    this.#computer = new Computer(context);
    this.#coach = new Coach(context);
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
      ...this.#sidePanel(),
      choose: (chosen) => this.#stage.role === 'play' && !this.#stage.match.ending && this.#drop(chosen),
    });
  }

  press({ name, phase }: KeyEvent): boolean {
    const { keymap } = this.#context.preferences;
    const action = keymap.actionIn('connect4', name) ?? keymap.actionIn('game', name);
    const isDigit = !action && /^\d$/.test(name) && !keymap.actionIn('app', name);
    if (action === 'left' || action === 'right')
      this.#aim = clamp(this.#aim + (action === 'left' ? -1 : 1), 1, this.#state.cols);
    else if (action === 'undo' || action === 'redo') this.#travel(action);
    else if (action === 'hint') this.#hintFor = this.#refuseOutOfTurn() ? undefined : this.#state;
    else if (action !== 'drop' && action !== 'analysis' && !isDigit) return false;
    else if (phase === 'repeat') return true;
    else if (action === 'analysis') this.#series.isAnalysisOn = !this.#series.isAnalysisOn;
    else this.#drop(isDigit ? Number(name) : this.#aim);
    return true;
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
    this.#series.tally.add(this.#stage.match.ending, 1);
  }

  status(): Status | undefined {
    const { text } = this.#context.preferences;
    const { match, role, whole } = this.#stage;
    const { state } = match;
    if (role === 'preview') return undefined;
    if (role !== 'play' && whole?.log.length === match.log.length)
      return whole.ending && headlineOf(text, whole);
    if (role === 'review') return reviewStatus(text, state, this.#coach.reviewOf(state), this.#coach.isBusy);
    if (role === 'watch' || match.ending) return undefined;
    if (this.#hurriedIn === state) return { text: text.connect4.notYourTurn, tone: 'warn' };
    const analysis = this.#coach.analysisOf(state);
    if (this.#hintFor === state) return hintStatus(text, analysis);
    const status = this.#series.isAnalysisOn
      ? aimStatus(text, state, analysis, this.#aim)
      : turnStatus(text, state);
    return this.#computer.hasGuessed(state)
      ? { text: `${status.text}  ·  ${text.connect4.guessed}`, tone: 'warn' }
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
    const { text } = this.#context.preferences;
    const { match } = this.#stage;
    const { state } = match;
    const { tally } = this.#series;
    const { figures } = text.names;
    const isHuman = state.options.opponent === 'human';
    const tallyLines = [
      { label: nameOf(text, state, 'you'), value: String(tally.of('won')) },
      { label: nameOf(text, state, 'other'), value: String(tally.of('lost')) },
      { label: text.connect4.draws, value: String(tally.of('draw')) },
    ];
    return {
      headline: headlineOf(text, match),
      lines: [
        isHuman
          ? { label: figures.moves, value: String(state.moves.length) }
          : { label: text.connect4.yourDiscs, value: String(state.yourDiscs), figure: 'discs' },
        { label: figures.ticks, value: formatTicks(match.ticks), figure: 'ticks' },
        ...(state.options.winIn ? [] : [{ label: '', value: '' }, ...tallyLines]),
      ],
    };
  }

  share(): Shareable[] {
    const { cols, rows, moves } = this.#state;
    const played = moves.length > 0 ? ` --moves ${moves.join('')}` : '';
    return [
      {
        label: this.#context.preferences.text.connect4.position,
        text: `pygames-tui connect4 --cols ${cols} --rows ${rows}${played}`,
      },
    ];
  }

  get #state(): Connect4State {
    return this.#stage.match.state;
  }

  get #isPersonsTurn(): boolean {
    return this.#stage.role === 'play' && !this.#stage.match.ending && !isComputersTurn(this.#state);
  }

  #sidePanel(): Pick<Picture, 'counts' | 'notes'> {
    const { text } = this.#context.preferences;
    const state = this.#state;
    const { tally } = this.#series;
    const category = {
      text: text.names.categories.connect4(connect4Standings.category(state.options)),
      tone: 'dim',
    } as const;
    if (this.#stage.role === 'review') {
      const by = (side: Side): number =>
        this.#coach.mistakes.filter(({ index }) => sideOf(state, (index % 2) + 1) === side).length;
      const note = {
        text: this.#coach.isBusy ? text.connect4.review.working : text.connect4.review.counts,
        tone: 'text',
      } as const;
      return { counts: { you: by('you'), other: by('other'), draws: undefined }, notes: [note, category] };
    }
    const hasTally = this.#stage.role === 'play' && !state.options.winIn;
    const count = (outcome: 'won' | 'lost' | 'draw'): number | undefined =>
      hasTally ? tally.of(outcome) : undefined;
    return { counts: { you: count('won'), other: count('lost'), draws: count('draw') }, notes: [category] };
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
    if (isDone) this.#series.tally.add(ending, -1);
    reportHistory(this.#context, action, isDone);
  }
}
