import type { RandomState } from '../../../engine/random.js';
import type { Outcome } from '../../../engine/rules.js';
import type { ReadonlyBoard } from './board.js';
import type { Goal, ModeName } from './modes.js';
import type { Drought } from './nes.js';
import type { Piece, Point } from './piece.js';
import type { Award, ClearKind } from './scoring.js';
import { modeOf, type Variant } from './variant.js';

/** The player's well, or the bot's in versus. */
export type WellIndex = 0 | 1;

type TopOut = 'blockedSpawn' | 'lockedAbove' | 'pushedOut';

/** What the last piece to lock did. Cells and rows are as they were before any line went. */
export interface Lock extends Award {
  readonly tick: number;
  readonly cells: readonly Point[];
  readonly rows: readonly number[];
  /** Key presses beyond the fewest that reach the same placement. */
  readonly finesseFaults: number;
}

/** The piece in play's clock and history. It holds deadlines, so that most ticks change nothing in a well. */
export interface Control {
  /** The tick, with its fraction, at which the piece next falls, or locks if it is resting. */
  readonly dueAt: number;
  /** Whether the lock delay is running. */
  readonly isResting: boolean;
  /** What was left of the lock delay when it last started or stopped. */
  readonly delayLeft: number;
  readonly resets: number;
  readonly lowestRow: number;
  /** The kick test that fitted, from 1, if the last thing to move the piece was a turn. Otherwise 0. */
  readonly kick: number;
  /** Shift and turn keys pressed. */
  readonly presses: number;
  readonly spawnedAs: Piece;
  /** For fair finesse: how many taps one way the last presses were, negative to the left. */
  readonly taps?: number | undefined;
  /** Whether the piece has locked, and the next enters at `dueAt`. */
  readonly isEntering?: boolean;
}

/** The pieces beyond the previews. */
export interface Dealer {
  readonly letters: string;
  readonly random: RandomState;
}

export interface Garbage {
  readonly random: RandomState;
  /** In dig and survival: the lines cleared, those in the well, and the column of the newest one's hole. */
  readonly dug: number;
  readonly shown: number;
  readonly lastHole: number | undefined;
}

export interface Well {
  readonly board: ReadonlyBoard;
  /** There is none once this well has topped out or reached its goal, nor during an entry delay. */
  readonly piece: Piece | undefined;
  readonly control: Control;
  readonly hold: Piece | undefined;
  readonly isHoldUsed: boolean;
  readonly previews: readonly Piece[];
  readonly dealer: Dealer;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  /** Lines of attack made, those that cancelled garbage included. */
  readonly attack: number;
  /** 0 after one clear, 1 after two in a row, and -1 after a piece that cleared nothing. */
  readonly combo: number;
  /** Counted like `combo`: from 0 up, the next Tetris or line-clearing spin is back-to-back. */
  readonly backToBack: number;
  /** The lines of each attack on its way in, oldest first. */
  readonly pending: readonly number[];
  /** With delayed garbage: the ticks at which the last attacks of `pending` will be ready to enter. */
  readonly readyAt?: readonly number[] | undefined;
  readonly garbage: Garbage;
  /** In nes. */
  readonly drought?: Drought | undefined;
  /** In nes: the tick of gravity's last row, until a soft drop has taken it for its own. */
  readonly fellAt?: number | undefined;
  readonly finesseFaults: number;
  /** For fair finesse: whether the player has used the 180 key. */
  readonly hasHalfTurned?: boolean | undefined;
  readonly clears: Readonly<Record<ClearKind, number>>;
  readonly lastLock: Lock | undefined;
  readonly topOut: TopOut | undefined;
}

/** Where a versus of several rounds stands. */
export interface Round {
  /** From 1. */
  readonly number: number;
  /** For each well. */
  readonly wins: readonly [number, number];
  /** The tick at which its pieces begin to move. */
  readonly startsAt: number;
  /** How and when it ended, while its wells are still shown. */
  readonly end?: { readonly outcome: Outcome; readonly tick: number };
  /** What each round is dealt from. */
  readonly seed: string;
  readonly level: number;
}

export interface TetrisState {
  readonly mode: ModeName;
  readonly variant?: Variant | undefined;
  readonly ticks: number;
  /** The player's comes first. */
  readonly wells: readonly [Well] | readonly [Well, Well];
  readonly round?: Round | undefined;
  readonly outcome: Outcome | undefined;
}

export type WellDraft = { -readonly [Field in keyof Well]: Well[Field] };

/** A copy to change before it joins a state. Spreading a well is several times slower, which a long replay feels. */
export function copyWell(well: Well): WellDraft {
  return {
    board: well.board,
    piece: well.piece,
    control: well.control,
    hold: well.hold,
    isHoldUsed: well.isHoldUsed,
    previews: well.previews,
    dealer: well.dealer,
    score: well.score,
    lines: well.lines,
    level: well.level,
    pieces: well.pieces,
    attack: well.attack,
    combo: well.combo,
    backToBack: well.backToBack,
    pending: well.pending,
    readyAt: well.readyAt,
    garbage: well.garbage,
    drought: well.drought,
    fellAt: well.fellAt,
    finesseFaults: well.finesseFaults,
    hasHalfTurned: well.hasHalfTurned,
    clears: well.clears,
    lastLock: well.lastLock,
    topOut: well.topOut,
  };
}

export interface Progress extends Goal {
  readonly done: number;
}

/** How far the player is towards the mode's goal, if it has one. */
export function progressOf(state: TetrisState): Progress | undefined {
  const { goal } = modeOf(state);
  return goal && { ...goal, done: Math.min(goal.target, countTowards(goal, state.wells[0], state.ticks)) };
}

export function countTowards(goal: Goal, well: Well, ticks: number): number {
  if (goal.unit === 'ticks') return ticks;
  return goal.unit === 'lines' ? well.lines : well.garbage.dug;
}

/** Lines of garbage on their way in. */
export function pendingLines(well: Well): number {
  return well.pending.reduce((sum, lines) => sum + lines, 0);
}

/** The attacks on their way in that have done waiting, oldest first. */
export function readyAttacks({ pending, readyAt }: Well): readonly number[] {
  return readyAt?.length ? pending.slice(0, -readyAt.length) : pending;
}

/** The share of the lines that went four at a time, from 0 to 1. */
export function tetrisRate({ clears, lines }: Well): number {
  return lines > 0 ? (4 * clears.tetris) / lines : 0;
}
