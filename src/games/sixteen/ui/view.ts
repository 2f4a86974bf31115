import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatFigure } from '../../../i18n/numbers.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/pager.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import type { PaintMode, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import { formatId } from '../engine/description.js';
import type { SixteenMove } from '../engine/move.js';
import { DONE, rotationsIn } from '../engine/move.js';
import { formatSolution } from '../engine/options.js';
import { sixteenKeys } from '../keys.js';
import { type Advice, marksOf, Tutor } from '../method/tutor.js';
import { textOf } from '../text/index.js';
import { BoardView, rotationsOf, type SixteenChange } from './board-view.js';
import { footerOf } from './footer.js';
import type { Pars } from './guide.js';
import { Guide } from './guide.js';
import type { SixteenController } from './hand.js';
import { arrange, arrangeAlone, resultAreaOf } from './layout.js';
import { paintBoard, paintTiles } from './painter.js';
import { sixteenSummary } from './result.js';
import { paintCount, rivalOf, rivalStatus } from './rival.js';
import { paintSide } from './side.js';
import { lectureOf, lectureStatus, paintLecture } from './tutor-panel.js';
import { hintCaption, hintStatus, sideOf } from './words.js';

const TICKS_PER_SOLUTION_MOVE = 30;

export class SixteenView extends BoardView {
  readonly #guide: Guide;
  readonly #dealId: string;
  readonly #best: string | undefined;
  readonly #tutor: Tutor;
  /** For as long as the tutor is on. It stays on from move to move. */
  #advice: Advice | undefined;
  #hasSide = false;
  /** `step` shows the shortest plan and plays one move of it, and `play` all of them. */
  #help: 'none' | 'hint' | 'step' | 'play' = 'none';
  /** The plan's move that is being played, which unlike the player's own leaves the help on. */
  #followed: SixteenMove | undefined;
  /** The playing time at which the solution's next move is due. */
  #nextMoveAt = 0;

  constructor(context: AppContext, controller: SixteenController, animator: Animator, pars: Pars) {
    super(context, controller, animator);
    const { rules, options, seed } = controller.match;
    const { board } = rules.start(options, seed);
    this.#tutor = new Tutor(board);
    this.#dealId = formatId(board);
    this.#guide = new Guide(context, pars, this.#dealId, () => this.#think());
    const best =
      controller.role === 'play'
        ? context.store.records.best(rules.name, options, rules.revision)
        : undefined;
    this.#best = best && formatFigure(best.measure.figure, best.value, context.preferences.language);
  }

  resultArea(room: Size): Rect | undefined {
    return resultAreaOf(arrange(this.controller.match.options, this.context.preferences.theme, room), room);
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const { preferences } = this.context;
    const { match, daily, count } = this.controller;
    const usual = this.picture(this.#advice && marksOf(this.#advice));
    const hinted = this.#help === 'hint' ? this.#guide.plan?.moves[0] : usual.hint;
    const picture = {
      ...usual,
      cursor: this.#help === 'play' ? undefined : usual.cursor,
      hint: hinted,
      caption: hinted && hintCaption(preferences, hinted),
    };
    if (mode === 'preview') {
      paintTiles(canvas, arrangeAlone(match.options, canvas.theme, canvas, false), picture);
      return;
    }
    const arrangement = arrange(match.options, canvas.theme, canvas);
    paintBoard(canvas, arrangement, picture);
    if (count > 0) paintCount(canvas, preferences, arrangement.board, count);
    if (mode === 'play' && arrangement.side) {
      const side = sideOf(preferences, match, {
        par: this.#guide.par,
        best: this.#best,
        daily,
        isHidden: this.isHidden,
      });
      const panel = canvas.region(arrangement.side);
      if (this.#advice) paintLecture(panel, lectureOf(preferences, match.state.board, this.#advice), side);
      else paintSide(panel, { ...side, rival: rivalOf(preferences, match) });
    }
    this.#hasSide = arrangement.side !== undefined;
  }

  press({ name, phase, id }: KeyEvent): boolean {
    const { preferences } = this.context;
    const key = sixteenKeys(preferences).actionOf(name);
    const command = preferences.keymap.actionIn('game', name);
    this.motion.finishSlide();
    if (command === 'undo' || command === 'redo') this.hand.isHolding = false;
    const isToggle = key === 'grab' || key === 'solution';
    if (isToggle && phase === 'repeat') return true;
    const isClose = preferences.keymap.actionIn('menu', name) === 'close';
    if (key === 'done') return this.isHidden && this.controller.submit(DONE).ok;
    if (key === 'step' && this.#advice) this.controller.submit(this.#advice.cue.move);
    else if (key === 'step') this.#askForHelp('step');
    else if (key === 'shortest') this.#askForHelp('hint');
    else if (key === 'solution') this.#askForHelp(this.#help === 'play' ? 'hint' : 'play');
    else if (key && this.#help === 'play') this.#help = 'hint';
    else if (key) this.hand.press(key, id);
    else if (isClose && this.hand.isHolding) this.hand.isHolding = false;
    else if (isClose && this.#advice) this.#advice = undefined;
    else return false;
    return true;
  }

  hint(): void {
    this.controller.takeHelp('hint');
    this.#help = 'none';
    this.#consultTutor();
    if (!this.#advice) this.context.say(textOf(this.context.preferences).alreadySorted, 'accent');
    this.#think();
  }

  override onChange(change: SixteenChange): void {
    super.onChange(change);
    const { match, role } = this.controller;
    const moves = rotationsOf(change);
    const [first] = moves;
    for (const move of role === 'play' ? moves : []) this.#guide.follow(match, move);
    if (first) {
      if (this.#advice) this.#consultTutor();
      if (change.kind !== 'move' || first !== this.#followed) this.#help = 'none';
      this.#followed = undefined;
    }
    this.#think();
  }

  showsTick({ fromTick = 0 }: SixteenChange): boolean {
    return (
      Math.floor(fromTick / TICKS_PER_SECOND) !== Math.floor(this.controller.match.ticks / TICKS_PER_SECOND)
    );
  }

  ticksUntilDue(): number {
    const { ticks } = this.controller.match;
    const untilSecond = TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
    return this.#help === 'play' && this.#guide.plan
      ? Math.min(untilSecond, this.#nextMoveAt - ticks)
      : untilSecond;
  }

  override status(): Status | undefined {
    const { preferences } = this.context;
    const text = textOf(preferences);
    const { match, role } = this.controller;
    if (role === 'preview') return undefined;
    if (this.#help !== 'none') return hintStatus(preferences, this.#guide.plan);
    if (this.#advice)
      return lectureStatus(lectureOf(preferences, match.state.board, this.#advice), this.#hasSide);
    if (role === 'play' && match.state.blind && !match.ending) {
      const words = this.isHidden
        ? text.blind.solving(sixteenKeys(preferences).label('done'))
        : text.blind.study;
      return { text: words, tone: 'text', isOneLine: true };
    }
    if (role === 'play' && match.options.event === 'fewest' && !match.ending && !this.hand.isHolding)
      return { text: text.setup.eventNotes.fewest, tone: 'text', isOneLine: true };
    const rival = this.#hasSide || match.ending ? undefined : rivalOf(preferences, match);
    return rival ? rivalStatus(rival) : super.status();
  }

  hints(): Hint[] {
    return footerOf(this.context.preferences, {
      help: this.#advice ? 'tutor' : this.#help,
      isHolding: this.hand.isHolding,
      isBlind: this.controller.match.state.blind !== undefined,
      isRace: this.controller.match.state.friend !== undefined,
    });
  }

  override summary(): Summary {
    const { preferences, store } = this.context;
    const { match, role } = this.controller;
    const averages = role === 'play' ? store.records.averages(match.rules.name, match.options) : [];
    return sixteenSummary(preferences, match, this.#guide.par, averages);
  }

  share(): Shareable[] {
    const { dealId, presentId, movesPlayed } = textOf(this.context.preferences);
    const { state, log } = this.controller.match;
    const present = formatId(state);
    const moves = { label: movesPlayed, text: formatSolution(rotationsIn(log)) };
    // An ID lists the tiles.
    if (this.isHidden) return [moves];
    return [
      { label: dealId, text: this.#dealId },
      ...(present === this.#dealId ? [] : [{ label: presentId, text: present }]),
      ...(state.moves > 0 ? [moves] : []),
    ];
  }

  #consultTutor(): void {
    const { state, log } = this.controller.match;
    this.#advice = this.#tutor.advise(state.board, rotationsIn(log));
  }

  #askForHelp(help: 'hint' | 'step' | 'play'): void {
    if (!this.controller.takeHelp('hint')) {
      const { preferences } = this.context;
      const { blind, friend } = this.controller.match.state;
      if (blind) this.context.say(textOf(preferences).helpRefused, 'warn');
      if (friend) this.context.say(RIVALS_TEXT[preferences.language].noHelp, 'warn');
      return;
    }
    this.#advice = undefined;
    this.hand.isHolding &&= help === 'hint';
    this.#help = help;
    this.#nextMoveAt = 0;
    this.#guide.retry();
    this.#think();
  }

  /** Has the guide work on whatever is wanted of it now, and plays its move if one is due. */
  #think(): void {
    const { match, whole, isAttended } = this.controller;
    if (match.ending) [this.#help, this.#advice] = ['none', undefined];
    this.#guide.think(whole, isAttended && !match.state.friend, this.#help !== 'none');
    if (!isAttended) return;
    const { plan, isThinking } = this.#guide;
    const isDue = this.#help === 'step' || (this.#help === 'play' && match.ticks >= this.#nextMoveAt);
    if (!plan && !isThinking) this.#help = 'none';
    else if (plan && isDue) this.#follow(plan.moves[0]);
  }

  #follow(move: SixteenMove | undefined): void {
    if (this.#help === 'step' || !move) this.#help = 'hint';
    this.#nextMoveAt = this.controller.match.ticks + TICKS_PER_SOLUTION_MOVE;
    this.#followed = move;
    if (move) this.controller.submit(move);
  }
}
