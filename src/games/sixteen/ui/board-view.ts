import type { Change } from '../../../controller/game-controller.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import type { GameView, PaintMode, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import { isSorted } from '../engine/board.js';
import { inverseOf, isRotation, type SixteenMove } from '../engine/move.js';
import type { SixteenState } from '../engine/rules.js';
import { sixteenKeys } from '../keys.js';
import type { Marks } from '../method/tutor.js';
import { textOf } from '../text/index.js';
import { Hand, type SixteenController } from './hand.js';
import { largestLayout } from './layout.js';
import { Motion } from './motion.js';
import type { Picture } from './painter.js';
import { sixteenSummary } from './result.js';
import { labellerOf } from './tiles.js';

export type SixteenChange = Change<SixteenState, SixteenMove>;

/** What a change did to the board. A move taken back counts as its opposite. */
export function rotationsOf({ played, takenBack }: SixteenChange): SixteenMove[] {
  return [...takenBack.filter(isRotation).map(inverseOf), ...played.filter(isRotation)];
}

/** What a game, a lesson and a review have in common: a board that slides, and a cursor on it. */
export abstract class BoardView implements GameView<SixteenState, SixteenMove> {
  protected readonly context: AppContext;
  protected readonly controller: SixteenController;
  protected readonly motion: Motion;
  protected readonly hand: Hand;

  constructor(context: AppContext, controller: SixteenController, animator: Animator) {
    this.context = context;
    this.controller = controller;
    this.motion = new Motion(animator);
    this.hand = new Hand(controller);
  }

  abstract paint(canvas: Canvas, mode: PaintMode): void;

  abstract press(event: KeyEvent): boolean;

  abstract hints(): Hint[];

  measure(room: Size): Size {
    return largestLayout(this.controller.match.options, this.context.preferences.theme, room);
  }

  release({ id }: KeyEvent): void {
    this.hand.release(id);
  }

  onChange(change: SixteenChange): void {
    const moves = rotationsOf(change);
    if (moves.length === 0) return;
    const { ending, state } = this.controller.match;
    // A race is not decided until the friend has heard of it.
    const isWon = state.friend ? isSorted(state.board) : ending === 'won';
    this.motion.follow(moves, this.hand.place, change.played.length > 0 && isWon);
  }

  status(): Status | undefined {
    if (!this.hand.isHolding || !this.controller.can('move')) return undefined;
    const { preferences } = this.context;
    const { row, col } = this.hand.place;
    const tile = this.label(this.controller.match.state.board[row]?.[col] ?? 0);
    const text = textOf(preferences).holding(tile, sixteenKeys(preferences).label('grab'));
    return { text, tone: 'text', isOneLine: true };
  }

  summary(): Summary {
    return sixteenSummary(this.context.preferences, this.controller.match, undefined, []);
  }

  /** Whether a blind solve is under way. Its replay hides nothing. */
  protected get isHidden(): boolean {
    const { state, ending } = this.controller.whole;
    return state.blind === 'solving' && state.moves > 0 && !ending;
  }

  protected get label(): (tile: number) => string {
    return labellerOf(this.context.preferences, this.controller.match.options);
  }

  protected picture(marks: Marks | undefined): Picture {
    const isLive = this.controller.can('move');
    return {
      ...this.motion.picture(this.hand.place),
      board: this.controller.match.state.board,
      label: this.isHidden ? undefined : this.label,
      marks,
      cursor: isLive ? this.hand.place : undefined,
      isHolding: this.hand.isHolding,
      hint: marks?.move,
      caption: undefined,
      mouse: isLive ? this.hand : undefined,
    };
  }
}
