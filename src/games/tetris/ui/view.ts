import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatFigure } from '../../../i18n/numbers.js';
import { printable } from '../../../i18n/quote.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import type { Shareable } from '../../../ui/dialogs/share.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import { type Hint, hint, keysFor } from '../../../ui/keys/hints.js';
import type { GameView, Status, Summary } from '../../../ui/scenes/game-screen.js';
import { MODES } from '../engine/modes.js';
import type { TetrisState } from '../engine/state.js';
import { Callouts } from './callouts.js';
import { measureWells } from './layout.js';
import { LiveGame } from './live-game.js';
import { paintTetris } from './painter.js';
import type { TetrisStage } from './stage.js';
import { RACES } from './stats.js';
import { tetrisSummary } from './summary.js';
import { FLASH_TICKS } from './well-painter.js';

/** How often to look at the clock: for its tenths, or else often enough for the save to stay within a second. */
function clockTicks({ mode }: TetrisState): number {
  return RACES.includes(mode) ? TICKS_PER_SECOND / 10 : TICKS_PER_SECOND / 2;
}

function isFlashing({ wells }: TetrisState, tick: number): boolean {
  return wells.some(({ lastLock }) => lastLock && lastLock.lines > 0 && tick - lastLock.tick < FLASH_TICKS);
}

export class TetrisView implements GameView {
  /** The floor. Under tmux's status line, 24 rows are 23, and the footer stands in for it. */
  readonly trimRows = 1;
  readonly #context: AppContext;
  readonly #stage: TetrisStage;
  /** Absent in a preview or a replay. */
  readonly #live: LiveGame | undefined;
  readonly #best: { figure: string; value: number } | undefined;
  readonly #callouts = [new Callouts(), new Callouts()];

  constructor(context: AppContext, stage: TetrisStage) {
    this.#context = context;
    this.#stage = stage;
    if (stage.role !== 'play') return;
    this.#live = new LiveGame(context, stage.match, stage.isResumed ?? false);
    const best = context.store.records.best('tetris', stage.match.options);
    this.#best = best && { figure: best.measure.figure, value: best.value };
  }

  measure(room: Size): Size {
    return measureWells(room, this.#stage.match.state.wells.length, this.#context.preferences.theme);
  }

  paint(canvas: Canvas, isBoardOnly: boolean): void {
    const { preferences } = this.#context;
    const { match } = this.#stage;
    const best = this.#best;
    paintTetris(canvas, {
      isBoardOnly,
      preferences,
      match,
      isDaily: this.#stage.daily !== undefined,
      isPaused: this.#live?.isPaused ?? false,
      count: this.#live?.count ?? 0,
      hint: this.#live?.hint?.cells,
      best: best && {
        label: preferences.text.app.best,
        value: formatFigure(best.figure, best.value, preferences.language),
      },
      callouts: this.#callouts.map((callouts) =>
        callouts.lines(preferences, match.ticks, match.state.wells.length === 2),
      ),
    });
  }

  press(event: KeyEvent): boolean {
    return this.#live?.press(event) ?? false;
  }

  release(event: KeyEvent): void {
    this.#live?.release(event);
  }

  pass(ticks: number): boolean {
    const live = this.#live;
    if (!live?.isRunning) return false;
    const { count } = live;
    const before = this.#stage.match.state;
    live.pass(ticks);
    const { state } = this.#stage.match;

    const hasClockMoved =
      Math.floor(state.ticks / clockTicks(state)) !== Math.floor(before.ticks / clockTicks(state));
    return (
      state.wells !== before.wells || isFlashing(state, before.ticks) || hasClockMoved || live.count !== count
    );
  }

  ticksUntilDue(): number {
    const { state } = this.#stage.match;
    if (!this.#live?.isRunning) return Number.POSITIVE_INFINITY;
    return Math.min(
      this.#live.ticksUntilDue,
      isFlashing(state, state.ticks) ? 1 : clockTicks(state) - (state.ticks % clockTicks(state)),
    );
  }

  settle(isInView: boolean): void {
    if (!isInView) this.interrupt();
    this.#live?.settle();
    for (const [index, well] of this.#stage.match.state.wells.entries()) this.#callouts[index]?.notice(well);
  }

  interrupt(): void {
    this.#live?.pause();
  }

  status(): Status | undefined {
    const live = this.#live;
    if (!live?.isRunning) return undefined;
    const { preferences } = this.#context;
    const text = preferences.text.tetris;
    if (live.isBotPlaying)
      return { text: text.botIsPlaying(keysFor(preferences, 'tetris.bot')), tone: 'accent' };
    const needsHold = live.hint?.holds && !this.#stage.match.state.wells[0].isHoldUsed;
    return needsHold
      ? { text: text.holdFirst(keysFor(preferences, 'tetris.hold')), tone: 'accent' }
      : undefined;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = preferences.text.tetris;
    const shared = preferences.text.app.hints;
    const { isPractice, ruleSet } = MODES[this.#stage.match.state.mode];
    const restart = hint(preferences, shared.restart, 'game.restart');
    const another = hint(preferences, shared.new, 'game.new');
    if (this.#live?.isPaused) {
      const others = [
        hint(preferences, shared.end, 'game.end'),
        hint(preferences, hints.fumen, 'game.share'),
        hint(preferences, shared.options, 'app.options'),
      ];
      return [hint(preferences, hints.resume, 'tetris.pause'), restart, another, ...others];
    }
    const wall = hint(preferences, hints.wall, 'tetris.leftWall', 'tetris.rightWall');
    const practice = [
      hint(preferences, shared.undo, 'game.undo'),
      hint(preferences, shared.hint, 'game.hint'),
      hint(preferences, hints.bot, 'tetris.bot'),
    ];
    return [
      hint(preferences, hints.move, 'tetris.left', 'tetris.right'),
      // Without key release these stand in for a held key, so they come early.
      ...(this.#context.hasKeyRelease ? [] : [wall]),
      hint(preferences, hints.turn, 'tetris.turnRight', 'tetris.turnLeft'),
      hint(preferences, hints.drop, 'tetris.hardDrop'),
      ...(isPractice ? [] : [hint(preferences, hints.soft, 'tetris.softDrop')]),
      ...(ruleSet.hasHold ? [hint(preferences, hints.hold, 'tetris.hold')] : []),
      ...(isPractice ? practice : []),
      hint(preferences, hints.pause, 'tetris.pause'),
      restart,
      another,
      ...(this.#context.hasKeyRelease ? [wall] : []),
    ];
  }

  summary(): Summary {
    return tetrisSummary(this.#context.preferences, this.#stage.match);
  }

  async share(): Promise<Shareable[]> {
    const { state, seed } = this.#stage.match;
    const { formatFumen } = await import('../engine/fumen.js');
    const { app, tetris } = this.#context.preferences.text;
    return [
      { label: tetris.fumen, text: formatFumen(state.wells[0].board) },
      { label: app.share.seed, text: printable(seed) },
    ];
  }
}
