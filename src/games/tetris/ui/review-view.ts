import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import type { ReviewStops } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import { SolverQuery } from '../../../worker/query.js';
import { RACES } from '../engine/modes.js';
import type { TetrisJobs } from '../solver/jobs.js';
import type { ReviewedPiece } from '../solver/review/review.js';
import { REVIEW_TEXT } from '../text/review.js';
import { SEATS_TEXT, seatNames } from '../text/seats.js';
import type { TetrisController } from './controls.js';
import { measureWells } from './layout.js';
import { coveredMark, paintReview, type StopKind } from './review-painter.js';
import { TetrisView } from './view.js';
import { WellEffects } from './well-effects.js';

const NEXT_STOP_KIND: Readonly<Record<StopKind, StopKind>> = {
  both: 'mistakes',
  mistakes: 'faults',
  faults: 'both',
};

/** A played game, with what the solver makes of each piece. The answers fill in while it is looked at. */
export class ReviewView extends TetrisView {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #query: SolverQuery<TetrisJobs>;
  /** They never start: a sweep would hide the marks. */
  readonly #effects: WellEffects;
  readonly #pieces = new Map<number, ReviewedPiece>();
  /** Turns count from 0 here. */
  readonly #stops: Record<StopKind, number[]> = { both: [], mistakes: [], faults: [] };
  #stopKind: StopKind;
  #isDone = false;

  constructor(context: AppContext, controller: TetrisController, animator: Animator) {
    super(context, controller, animator);
    this.#context = context;
    this.#controller = controller;
    this.#query = new SolverQuery(context.solver, 'tetris');
    this.#effects = new WellEffects(animator);
    // Against the clock, a wasted key is worth a look too.
    this.#stopKind = RACES.includes(controller.whole.state.mode) ? 'both' : 'mistakes';
  }

  override measure(room: Size): Size {
    return measureWells(room, 1, this.#context.preferences.theme);
  }

  override paint(canvas: Canvas): void {
    const { match, whole } = this.#controller;
    const entry = match.turnStarts.at(-1);
    paintReview(canvas, {
      preferences: this.#context.preferences,
      state: match.state,
      effects: this.#effects,
      piece: this.#piece,
      isAtEntry: entry?.moves === match.log.length && entry.tick === match.ticks,
      pieces: whole.turnStarts.length - 1,
      mistakes: this.#stops.mistakes.length,
      faults: whole.state.wells[0].finesseFaults,
      stopKind: this.#stopKind,
    });
  }

  override onChange(): void {
    if (this.#isDone) return;
    if (this.#controller.isAttended) this.#ask();
    else this.#query.stop();
  }

  override status(): Status | undefined {
    const { preferences } = this.#context;
    const text = REVIEW_TEXT[preferences.language];
    const piece = this.#piece;
    if (piece?.mistake) {
      const { reason, better } = piece.mistake;
      const why = text.reasons[reason](piece.played.shape, coveredMark(preferences.theme));
      return { text: `${why} ${text.better(better.shape, better.holds)}`, tone: 'bad' };
    }
    if (!piece && this.#query.isBusy) return { text: preferences.text.app.thinking, tone: 'dim' };
    const { options, ticks } = this.#controller.match;
    const [name] = seatNames(preferences.language, options);
    return options.opponent === 'human' && ticks === 0
      ? { text: SEATS_TEXT[preferences.language].reviewOf(name), tone: 'dim' }
      : undefined;
  }

  stops(): ReviewStops {
    const { stops } = REVIEW_TEXT[this.#context.preferences.language];
    return { mistakes: this.#stops[this.#stopKind], label: stops[this.#stopKind] };
  }

  changeStops(): void {
    this.#stopKind = NEXT_STOP_KIND[this.#stopKind];
  }

  get #piece(): ReviewedPiece | undefined {
    return this.#pieces.get(this.#controller.match.turnStarts.length);
  }

  #ask(): void {
    const { whole } = this.#controller;
    const { options, seed, log, ticks } = whole;
    this.#query.ask(
      whole,
      'review',
      { options, seed, log, ticks },
      {
        onProgress: (pieces) => this.#keep(pieces),
        onAnswer: (pieces) => {
          this.#keep(pieces);
          this.#isDone = true;
        },
      },
    );
  }

  /** A review that was stopped starts again, and reports the same pieces. */
  #keep(pieces: readonly ReviewedPiece[]): void {
    for (const piece of pieces.filter(({ turn }) => !this.#pieces.has(turn))) {
      this.#pieces.set(piece.turn, piece);
      const [stop, hasFault] = [piece.turn - 1, piece.finesseFaults > 0];
      if (piece.mistake) this.#stops.mistakes.push(stop);
      if (hasFault) this.#stops.faults.push(stop);
      if (piece.mistake || hasFault) this.#stops.both.push(stop);
    }
  }
}
