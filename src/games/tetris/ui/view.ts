import type { Change } from '../../../controller/game-controller.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { friendInCells } from '../../../i18n/names.js';
import { formatFigure } from '../../../i18n/numbers.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/pager.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import type { GameView, PaintMode, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import { Planner } from '../bot.js';
import { RACES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { Point } from '../engine/piece.js';
import { isBetweenRounds } from '../engine/rounds.js';
import type { TetrisState, Well } from '../engine/state.js';
import { tetrisKeys } from '../keys.js';
import type { HintPlan } from '../solver/jobs.js';
import { handlingText } from '../text/handling.js';
import { textOf } from '../text/index.js';
import { PERFECT_CLEAR_TEXT } from '../text/perfect-clear.js';
import { Callouts } from './callouts.js';
import type { TetrisController } from './controls.js';
import { Controls } from './controls.js';
import { FinesseWatch } from './finesse-watch.js';
import { measureWells } from './layout.js';
import { paintTetris, wellsShown } from './painter.js';
import { playHints } from './play-hints.js';
import { RunWatch } from './run-watch.js';
import { type Best, tetrisSummary } from './summary.js';
import { WellEffects } from './well-effects.js';
import { isInDanger, PULSE_STEP_TICKS } from './well-painter.js';

type TetrisChange = Change<TetrisState, TetrisMove>;

const GO_TICKS = TICKS_PER_SECOND / 2;

const JUMPS: readonly Change['kind'][] = ['undo', 'redo', 'seek'];

/** How often to look at the clock: for its tenths, or else often enough for the save to stay within a second. */
function clockTicks({ mode }: TetrisState): number {
  return RACES.includes(mode) ? TICKS_PER_SECOND / 10 : TICKS_PER_SECOND / 2;
}

export class TetrisView implements GameView<TetrisState, TetrisMove> {
  /** The headroom. Under tmux's status line, 24 rows are 23. */
  readonly trimRows = 1;
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #controls: Controls;
  readonly #coach: Planner;
  readonly #finesse: FinesseWatch;
  readonly #watch: RunWatch;
  readonly #hasCount: boolean;
  readonly #best: Best | undefined;
  /** For each well. */
  readonly #callouts: readonly Callouts[];
  readonly #effects: readonly WellEffects[];
  /** The piece that a hint is wanted for, and the plan for it once it has been asked for. */
  #hint: { readonly pieces: number; plan?: { readonly placement?: HintPlan | undefined } } | undefined;

  constructor(context: AppContext, controller: TetrisController, animator: Animator) {
    const { rules, options, state } = controller.match;
    this.#context = context;
    this.#controller = controller;
    this.#controls = new Controls(context, controller);
    this.#finesse = new FinesseWatch(context, controller);
    this.#watch = new RunWatch(context, controller);
    const isCounted = context.preferences.settings.countdown > 0 || options.opponent === 'friend';
    this.#hasCount = controller.isOpening && isCounted && !options.gravity;
    this.#coach = new Planner(context.solver, 'expert');
    this.#best =
      controller.role === 'play'
        ? context.store.records.best(rules.name, options, rules.revision)
        : undefined;
    this.#callouts = state.wells.map((well) => new Callouts(well));
    this.#effects = wellsShown(state, controller.race).map(() => new WellEffects(animator));
  }

  measure(room: Size): Size {
    return measureWells(room, this.#effects.length, this.#context.preferences.theme);
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const { preferences } = this.#context;
    const { match, daily, isPaused, count, race } = this.#controller;
    const best = this.#best;
    const extras = [
      best && {
        label: preferences.text.app.best,
        value: formatFigure(best.measure.figure, best.value, preferences.language),
      },
      daily === undefined ? undefined : { label: textOf(preferences).daily, value: daily },
    ];
    paintTetris(canvas, {
      mode,
      preferences,
      match,
      isPaused,
      isLively: this.#isLively,
      count: this.#showsGo(match.state) ? 'go' : count,
      hint: this.outline,
      extras: extras.filter((extra) => extra !== undefined),
      run: this.#watch.run,
      splits: this.#watch.splitLines,
      race,
      botName: this.#botName,
      callouts: this.#callouts.map((callouts) =>
        callouts.at(match.ticks, preferences, this.#callouts.length === 2),
      ),
      effects: this.#effects,
    });
  }

  press(event: KeyEvent): boolean {
    const command = this.#context.preferences.keymap.actionIn('game', event.name);
    if (event.phase === 'press') this.#effects[0]?.dropOldRows();
    if (command === 'undo' || command === 'redo') {
      this.#hint = undefined;
      this.#think();
    }
    return this.#controls.press(event);
  }

  release(event: KeyEvent): void {
    this.#controls.release(event);
  }

  hint(): void {
    this.#controller.takeHelp('hint');
    this.#coach.forget();
    this.#hint = { pieces: this.#well.pieces };
    this.#think();
  }

  onChange(change: TetrisChange): void {
    const { kind, before, after } = change;
    for (const [index, well] of after.wells.entries()) {
      const old = before.wells[index] as Well;
      this.#effects[index]?.notice(old, well, kind);
      this.#callouts[index]?.notice(old, well, after.ticks, JUMPS.includes(kind));
    }
    this.#watch.onChange();
    this.#finesse.onChange(change);
    this.#controls.onChange(change);
    if (!this.#hint) return;
    if (this.#controller.isHandedOver || this.#hint.pieces !== this.#well.pieces) this.#hint = undefined;
    // A hint for the piece that has just been put away is no use.
    const wasHeld = after.wells[0].isHoldUsed && !before.wells[0].isHoldUsed;
    if (wasHeld && !this.#hint?.plan?.placement?.holds) this.#coach.forget();
    this.#think();
  }

  wantsRestart(): boolean {
    return this.#finesse.wantsRestart;
  }

  showsTick({ before, after }: TetrisChange): boolean {
    return (
      this.#watch.hasRivalMoved() ||
      after.wells !== before.wells ||
      this.#ticksUntilFrame(before) <= after.ticks - before.ticks
    );
  }

  ticksUntilDue(): number {
    const isRivalPlaying = this.#controller.race?.isRivalDone === false;
    return this.#controls.isIdle && !isRivalPlaying ? this.#ticksUntilFrame(this.#controller.match.state) : 1;
  }

  status(): Status | undefined {
    if (this.#hasStandIn && (this.#controller.isPaused || this.#controller.count > 0))
      return { text: textOf(this.#context.preferences).standsIn, tone: 'warn' };
    if (!this.#controller.isClockRunning) return undefined;
    const { preferences } = this.#context;
    const [text, keys] = [textOf(preferences), tetrisKeys(preferences)];
    const flag = this.#finesse.status;
    if (flag) return flag;
    if (this.#controller.canSkipCount)
      return { text: handlingText(preferences).toSkip(keys.label('hardDrop')), tone: 'dim' };
    if (this.#controller.isHandedOver) return { text: text.botIsPlaying(keys.label('bot')), tone: 'accent' };
    const { holds, piecesToClear } = this.#hint?.plan?.placement ?? {};
    const needsHold = holds && !this.#well.isHoldUsed;
    if (piecesToClear) {
      const say = PERFECT_CLEAR_TEXT[preferences.language].hint;
      return { text: say(piecesToClear, needsHold ? keys.label('hold') : undefined), tone: 'good' };
    }
    return needsHold ? { text: text.holdFirst(keys.label('hold')), tone: 'accent' } : undefined;
  }

  hints(): Hint[] {
    const { preferences, hasKeyRelease } = this.#context;
    const { match, isPaused } = this.#controller;
    return [...playHints(preferences, match.state.mode, isPaused, hasKeyRelease)];
  }

  summary(): Summary {
    const { match, race, forfeit } = this.#controller;
    const { run, splitLines } = this.#watch;
    return tetrisSummary(this.#context.preferences, match, {
      best: this.#best,
      rival: race?.whole,
      run,
      splits: splitLines,
      forfeit,
    });
  }

  async share(): Promise<Shareable[]> {
    return (await import('./practice/share.js')).shareGame(this.#context.preferences, this.#controller);
  }

  /** Where the piece is advised to go. */
  protected get outline(): readonly Point[] | undefined {
    return this.#hint?.plan?.placement?.cells;
  }

  get #well(): Well {
    return this.#controller.match.state.wells[0];
  }

  /** Whether a game against an outside bot goes on with no command to run. */
  get #hasStandIn(): boolean {
    const { role, match, outsiderName } = this.#controller;
    return role === 'play' && match.options.opponent === 'outside' && outsiderName === undefined;
  }

  get #botName(): string | undefined {
    const { preferences } = this.#context;
    const { outsiderName } = this.#controller;
    if (this.#hasStandIn) return textOf(preferences).choices.master;
    return outsiderName?.trim() && friendInCells(outsiderName, preferences.language);
  }

  get #isLively(): boolean {
    return this.#controller.isClockRunning && this.#context.preferences.settings.animation;
  }

  /** It goes with the first piece, so that it never hides the stack. */
  #showsGo({ ticks, wells }: TetrisState): boolean {
    const { count, isClockRunning } = this.#controller;
    return this.#hasCount && isClockRunning && count === 0 && ticks < GO_TICKS && wells[0].pieces === 0;
  }

  /** Until time alone changes the picture: the clock (and "go" with it), a callout, or the pulse of danger. */
  #ticksUntilFrame(state: TetrisState): number {
    if (isBetweenRounds(state)) return 1;
    const untilNext = (period: number): number => period - (state.ticks % period);
    const pulses = this.#isLively && state.wells.some(isInDanger);
    return Math.min(
      untilNext(clockTicks(state)),
      pulses ? untilNext(PULSE_STEP_TICKS) : Number.POSITIVE_INFINITY,
      ...this.#callouts.map((callouts) => callouts.ticksUntilChange(state.ticks)),
    );
  }

  /** Has the coach think while the game runs, and only then. */
  #think(): void {
    const isWanted = this.#hint !== undefined && this.#controller.isClockRunning;
    if (!isWanted) this.#coach.forget();
    if (this.#hint)
      this.#hint.plan = isWanted ? this.#coach.think(this.#controller.match, 0, 'hint') : undefined;
  }
}
