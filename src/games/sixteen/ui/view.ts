import type { Change } from '../../../controller/game-controller.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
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
import { isSorted } from '../engine/board.js';
import { formatId } from '../engine/description.js';
import type { SixteenMove } from '../engine/move.js';
import { inverseOf } from '../engine/move.js';
import type { SixteenState } from '../engine/rules.js';
import { sixteenKeys } from '../keys.js';
import { textOf } from '../text/index.js';
import type { Pars } from './guide.js';
import { Guide } from './guide.js';
import type { SixteenController } from './hand.js';
import { Hand } from './hand.js';
import { arrange, arrangePreview, largestLayout, resultAreaOf } from './layout.js';
import { Motion } from './motion.js';
import { paintBoard, paintTiles } from './painter.js';
import { paintSide } from './side.js';
import { hintCaption, hintStatus, sideOf, sixteenSummary } from './words.js';

type SixteenChange = Change<SixteenState, SixteenMove>;

const TICKS_PER_SOLUTION_MOVE = 30;

export class SixteenView implements GameView<SixteenState, SixteenMove> {
  readonly #context: AppContext;
  readonly #controller: SixteenController;
  readonly #motion: Motion;
  readonly #hand: Hand;
  readonly #guide: Guide;
  readonly #dealId: string;
  readonly #best: number | undefined;
  /** `step` shows the plan and plays one move of it, and `play` all of them. */
  #help: 'none' | 'hint' | 'step' | 'play' = 'none';
  /** The plan's move that is being played, which unlike the player's own leaves the help on. */
  #followed: SixteenMove | undefined;
  /** The playing time at which the solution's next move is due. */
  #nextMoveAt = 0;

  constructor(context: AppContext, controller: SixteenController, animator: Animator, pars: Pars) {
    const { rules, options, seed } = controller.match;
    this.#context = context;
    this.#controller = controller;
    this.#motion = new Motion(animator);
    this.#hand = new Hand(controller);
    this.#dealId = formatId(rules.start(options, seed));
    this.#guide = new Guide(context, pars, this.#dealId, () => this.#think());
    this.#best =
      controller.role === 'play'
        ? context.store.records.best(rules.name, options, rules.revision)?.value
        : undefined;
  }

  measure(room: Size): Size {
    return largestLayout(this.#controller.match.options, this.#context.preferences.theme, room);
  }

  resultArea(room: Size): Rect | undefined {
    return resultAreaOf(arrange(this.#controller.match.options, this.#context.preferences.theme, room), room);
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const { preferences } = this.#context;
    const { match, daily } = this.#controller;
    const isLive = this.#controller.can('move');
    const hinted = this.#help === 'hint' ? this.#guide.plan?.moves[0] : undefined;
    const picture = {
      ...this.#motion.picture(this.#hand.place),
      board: match.state.board,
      cursor: isLive && this.#help !== 'play' ? this.#hand.place : undefined,
      isHolding: this.#hand.isHolding,
      hint: hinted,
      caption: hinted && hintCaption(preferences, hinted),
      mouse: isLive ? this.#hand : undefined,
    };
    if (mode === 'preview') {
      paintTiles(canvas, arrangePreview(match.options, canvas.theme, canvas), picture);
      return;
    }
    const arrangement = arrange(match.options, canvas.theme, canvas);
    paintBoard(canvas, arrangement, picture);
    if (mode === 'play' && arrangement.side) {
      const side = sideOf(preferences, match, { par: this.#guide.par, best: this.#best, daily });
      paintSide(canvas.region(arrangement.side), side);
    }
  }

  press({ name, phase }: KeyEvent): boolean {
    const { preferences } = this.#context;
    const key = sixteenKeys(preferences).actionOf(name);
    const command = preferences.keymap.actionIn('game', name);
    this.#motion.finishSlide();
    if (command === 'undo' || command === 'redo') this.#hand.isHolding = false;
    const isToggle = key === 'grab' || key === 'solution';
    if (isToggle && phase === 'repeat') return true;
    if (key === 'step') this.#askForHelp('step');
    else if (key === 'solution') this.#askForHelp(this.#help === 'play' ? 'hint' : 'play');
    else if (key && this.#help === 'play') this.#help = 'hint';
    else if (key) this.#hand.press(key);
    else if (this.#hand.isHolding && preferences.keymap.actionIn('menu', name) === 'close')
      this.#hand.isHolding = false;
    else return false;
    return true;
  }

  hint(): void {
    this.#askForHelp('hint');
  }

  onChange({ kind, played, takenBack, after }: SixteenChange): void {
    const { match, role } = this.#controller;
    const moves = [...takenBack.map(inverseOf), ...played];
    const [first] = moves;
    for (const move of role === 'play' ? moves : []) this.#guide.follow(match, move);
    if (first) {
      this.#motion.follow(moves, this.#hand.place, played.length > 0 && isSorted(after.board));
      if (kind !== 'move' || first !== this.#followed) this.#help = 'none';
      this.#followed = undefined;
    }
    this.#think();
  }

  showsTick({ fromTick = 0 }: SixteenChange): boolean {
    return (
      Math.floor(fromTick / TICKS_PER_SECOND) !== Math.floor(this.#controller.match.ticks / TICKS_PER_SECOND)
    );
  }

  ticksUntilDue(): number {
    const { ticks } = this.#controller.match;
    const untilSecond = TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
    return this.#help === 'play' && this.#guide.plan
      ? Math.min(untilSecond, this.#nextMoveAt - ticks)
      : untilSecond;
  }

  status(): Status | undefined {
    const { preferences } = this.#context;
    const text = textOf(preferences);
    const { match, role } = this.#controller;
    if (role === 'preview') return undefined;
    if (this.#help !== 'none') return hintStatus(preferences, this.#guide.plan);
    if (this.#hand.isHolding && !match.ending) {
      const { row, col } = this.#hand.place;
      return {
        text: text.holding(match.state.board[row]?.[col] ?? 0, sixteenKeys(preferences).label('grab')),
        tone: 'text',
        isOneLine: true,
      };
    }
    return undefined;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = textOf(preferences);
    const keys = sixteenKeys(preferences);
    const shared = preferences.text.app.hints;
    const solution = keys.hint(this.#help === 'play' ? hints.pause : hints.solve, 'solution');
    const undo = hint(preferences, shared.undo, 'game.undo');
    const rotate = keys.hint(hints.rotate, 'rotateLeft', 'rotateUp', 'rotateDown', 'rotateRight');
    const move = keys.hint(this.#hand.isHolding ? hints.carry : hints.move, 'left', 'up', 'down', 'right');
    const grab = keys.hint(this.#hand.isHolding ? hints.letGo : hints.grab, 'grab');
    if (this.#help !== 'none') return [keys.hint(hints.step, 'step'), solution, undo, move, grab, rotate];
    const others = [
      hint(preferences, shared.new, 'game.new'),
      hint(preferences, shared.end, 'game.end'),
      solution,
      hint(preferences, hints.share, 'game.share'),
    ];
    return [move, grab, rotate, undo, hint(preferences, shared.hint, 'game.hint'), ...others];
  }

  summary(): Summary {
    return sixteenSummary(this.#context.preferences, this.#controller.match, this.#guide.par);
  }

  share(): Shareable[] {
    const { dealId, presentId } = textOf(this.#context.preferences);
    const present = formatId(this.#controller.match.state);
    return [
      { label: dealId, text: this.#dealId },
      ...(present === this.#dealId ? [] : [{ label: presentId, text: present }]),
    ];
  }

  #askForHelp(help: 'hint' | 'step' | 'play'): void {
    this.#controller.takeHelp('hint');
    this.#hand.isHolding &&= help === 'hint';
    this.#help = help;
    this.#nextMoveAt = 0;
    this.#guide.retry();
    this.#think();
  }

  /** Has the guide work on whatever is wanted of it now, and plays its move if one is due. */
  #think(): void {
    const { match, whole, isAttended } = this.#controller;
    if (match.ending) this.#help = 'none';
    this.#guide.think(whole, isAttended, this.#help !== 'none');
    if (!isAttended) return;
    const { plan, isThinking } = this.#guide;
    const isDue = this.#help === 'step' || (this.#help === 'play' && match.ticks >= this.#nextMoveAt);
    if (!plan && !isThinking) this.#help = 'none';
    else if (plan && isDue) this.#follow(plan.moves[0]);
  }

  #follow(move: SixteenMove | undefined): void {
    if (this.#help === 'step' || !move) this.#help = 'hint';
    this.#nextMoveAt = this.#controller.match.ticks + TICKS_PER_SOLUTION_MOVE;
    this.#followed = move;
    if (move) this.#controller.submit(move);
  }
}
