import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/share.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import { largestIn } from '../../../ui/draw/side-panel.js';
import { type Hint, hint, keysFor } from '../../../ui/keys/hints.js';
import type { GameView, Status, Summary } from '../../../ui/scenes/game-screen.js';
import { reportHistory } from '../../../ui/scenes/history.js';
import { formatId } from '../engine/description.js';
import { inverseOf, type SixteenMove } from '../engine/move.js';

import { Guide, type Pars } from './guide.js';
import { Hand } from './hand.js';
import { layoutsOf } from './layout.js';
import { paintSixteen } from './painter.js';
import type { SixteenStage } from './stage.js';
import { hintStatus, progressLines, sixteenSummary } from './words.js';

const GLIDE_TICKS = 7;
const TICKS_PER_SOLUTION_MOVE = 30;

export class SixteenView implements GameView {
  readonly #context: AppContext;
  readonly #stage: SixteenStage;
  readonly #hand: Hand;
  readonly #guide: Guide;
  readonly #dealId: string;
  readonly #best: number | undefined;
  /** The log as last seen, for telling what was played or taken back since. */
  readonly #seen: SixteenMove[];
  #glide: { readonly move: SixteenMove; age: number } | undefined;
  /** `step` shows the plan and plays one move of it, and `play` all of them. */
  #help: 'none' | 'hint' | 'step' | 'play' = 'none';
  #ticksToNextMove = 0;
  #shownSecond = 0;

  constructor(context: AppContext, stage: SixteenStage, pars: Pars) {
    const { rules, options, seed, log } = stage.match;
    this.#context = context;
    this.#stage = stage;
    this.#hand = new Hand(stage);
    this.#dealId = formatId(rules.start(options, seed));
    this.#guide = new Guide(context, pars, this.#dealId);
    this.#best = stage.role === 'play' ? context.store.records.best('sixteen', options)?.value : undefined;
    this.#seen = log.map(({ move }) => move);
  }

  measure(room: Size): Size {
    return largestIn(layoutsOf(this.#stage.match.options, this.#context.preferences.theme), room);
  }

  paint(canvas: Canvas, isBoardOnly: boolean): void {
    const { text } = this.#context.preferences;
    const { match, role } = this.#stage;
    const isLive = role === 'play' && !match.ending;
    const best = this.#best === undefined ? [] : [{ label: text.app.best, value: String(this.#best) }];
    paintSixteen(canvas, {
      isBoardOnly,
      board: match.state.board,
      stats: [...progressLines(text, match, this.#guide.par), ...best],
      note: this.#stage.daily && text.app.setup.daily,
      cursor: isLive && this.#help !== 'play' ? this.#hand.place : undefined,
      isHolding: this.#hand.isHolding,
      hint: this.#help === 'hint' ? this.#guide.plan?.moves[0] : undefined,
      glide: this.#glide && { move: this.#glide.move, remaining: (1 - this.#glide.age / GLIDE_TICKS) ** 2 },
      mouse: isLive ? this.#hand : undefined,
    });
  }

  press({ name, phase }: KeyEvent): boolean {
    const { keymap } = this.#context.preferences;
    const { match } = this.#stage;
    const key = keymap.actionIn('sixteen', name);
    const command = keymap.actionIn('game', name);
    const isToggle = key === 'grab' || key === 'solution';
    if (isToggle && phase === 'repeat') return true;
    if (command === 'undo' || command === 'redo') {
      this.#hand.isHolding = false;
      reportHistory(this.#context, command, match[command]());
    } else if (command === 'hint') this.#askForHelp('hint');
    else if (key === 'step') this.#askForHelp('step');
    else if (key === 'solution') this.#askForHelp(this.#help === 'play' ? 'hint' : 'play');
    else if (key && this.#help === 'play') this.#help = 'hint';
    else if (key) this.#hand.press(key);
    else if (this.#hand.isHolding && keymap.actionIn('menu', name) === 'close') this.#hand.isHolding = false;
    else return false;
    return true;
  }

  pass(ticks: number): boolean {
    const glide = this.#glide;
    if (glide) glide.age += ticks;
    if (glide && glide.age >= GLIDE_TICKS) this.#glide = undefined;
    this.#ticksToNextMove -= ticks;
    const second = this.#shownSecond;
    this.#shownSecond = Math.floor(this.#stage.match.ticks / TICKS_PER_SECOND);
    return glide !== undefined || this.#help === 'play' || second !== this.#shownSecond;
  }

  ticksUntilDue(): number {
    const { isClockRunning, match } = this.#stage;
    if (this.#glide) return 1;
    const untilSecond = isClockRunning
      ? TICKS_PER_SECOND - (match.ticks % TICKS_PER_SECOND)
      : Number.POSITIVE_INFINITY;
    return this.#help === 'play' && this.#guide.plan
      ? Math.min(untilSecond, this.#ticksToNextMove)
      : untilSecond;
  }

  settle(isInView: boolean): void {
    const { match, whole, role } = this.#stage;
    if (this.#noticeMoves()) this.#help = 'none';
    if (isInView) this.#followPlan();
    if (match.ending) this.#help = 'none';
    if (!isInView || !this.#context.preferences.settings.animation) this.#glide = undefined;
    this.#guide.settle(whole ?? match, isInView && role !== 'preview', this.#help !== 'none');
    if (isInView && !this.#guide.plan && !this.#guide.isThinking) this.#help = 'none';
  }

  status(): Status | undefined {
    const { preferences } = this.#context;
    const { text } = preferences;
    const { match, role } = this.#stage;
    if (role === 'preview') return undefined;
    if (this.#help !== 'none') return hintStatus(text, this.#guide.plan);
    if (this.#hand.isHolding && !match.ending) {
      const { row, col } = this.#hand.place;
      return {
        text: text.sixteen.holding(match.state.board[row]?.[col] ?? 0, keysFor(preferences, 'sixteen.grab')),
        tone: 'text',
        ifCut: '',
      };
    }
    const ifCut = ` (${keysFor(preferences, 'game.share')} ${text.sixteen.hints.share})`;
    return { text: `ID ${this.#dealId}`, tone: 'dim', ifCut };
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = preferences.text.sixteen;
    const shared = preferences.text.app.hints;
    const solution = hint(preferences, this.#help === 'play' ? hints.pause : hints.solve, 'sixteen.solution');
    const undo = hint(preferences, shared.undo, 'game.undo');
    const rotate = hint(
      preferences,
      hints.rotate,
      'sixteen.rotateLeft',
      'sixteen.rotateUp',
      'sixteen.rotateDown',
      'sixteen.rotateRight',
    );
    const move = hint(
      preferences,
      this.#hand.isHolding ? hints.carry : hints.move,
      'sixteen.left',
      'sixteen.up',
      'sixteen.down',
      'sixteen.right',
    );
    const grab = hint(preferences, this.#hand.isHolding ? hints.letGo : hints.grab, 'sixteen.grab');
    if (this.#help !== 'none')
      return [hint(preferences, hints.step, 'sixteen.step'), solution, undo, move, grab, rotate];
    const others = [
      hint(preferences, shared.new, 'game.new'),
      hint(preferences, shared.end, 'game.end'),
      solution,
      hint(preferences, hints.share, 'game.share'),
    ];
    return [move, grab, rotate, undo, hint(preferences, shared.hint, 'game.hint'), ...others];
  }

  summary(): Summary {
    return sixteenSummary(this.#context.preferences.text, this.#stage.match, this.#guide.par);
  }

  share(): Shareable[] {
    const { dealId, presentId } = this.#context.preferences.text.sixteen;
    const present = formatId(this.#stage.match.state);
    return [
      { label: dealId, text: this.#dealId },
      ...(present === this.#dealId ? [] : [{ label: presentId, text: present }]),
    ];
  }

  #askForHelp(help: 'hint' | 'step' | 'play'): void {
    this.#stage.match.markAssist('hint');
    this.#hand.isHolding &&= help === 'hint';
    this.#help = help;
    this.#guide.retry();
    this.#ticksToNextMove = 0;
  }

  #followPlan(): void {
    const [move] = this.#guide.plan?.moves ?? [];
    const isDue = this.#help === 'step' || (this.#help === 'play' && this.#ticksToNextMove <= 0);
    if (!isDue || !this.#guide.plan) return;
    if (move) this.#stage.match.play(move);
    this.#noticeMoves();
    this.#ticksToNextMove = TICKS_PER_SOLUTION_MOVE;
    if (this.#help === 'step' || !move) this.#help = 'hint';
  }

  /** Returns whether the board has changed. */
  #noticeMoves(): boolean {
    const { match, role } = this.#stage;
    const takenBack = this.#seen.splice(match.log.length).reverse().map(inverseOf);
    const played = match.log.slice(this.#seen.length).map(({ move }) => move);
    const changes = [...takenBack, ...played];
    for (const move of played) this.#seen.push(move);
    for (const move of role === 'play' ? changes : []) this.#guide.follow(match, move);
    const [only] = changes;
    if (only) this.#glide = changes.length === 1 ? { move: only, age: 1 } : undefined;
    return only !== undefined;
  }
}
