import { isValidPosition, type ReadonlyBoard } from './board.js';
import { bottomRow, type Piece } from './piece.js';
import { type RuleSet, ticksPerRow } from './rule-sets.js';
import type { Control, Well } from './state.js';

/** How a piece came to move. */
export interface Step {
  /** Shifts and turns restart the lock delay; falls do not. */
  readonly restartsDelay: boolean;
  readonly kick: number;
  readonly presses: number;
  /** For a tap that fair finesse counts: -1 to the left, and 1 to the right. */
  readonly side?: number;
}

export const FALL: Step = { restartsDelay: false, kick: 0, presses: 0 };

export function startControl(
  ruleSet: RuleSet,
  board: ReadonlyBoard,
  piece: Piece,
  level: number,
  now: number,
): Control {
  const delayLeft = ruleSet.lockDelay?.ticks ?? 0;
  const isResting = ruleSet.lockDelay !== undefined && !isValidPosition(board, piece, 0, 1);
  const dueAt = now + (isResting ? delayLeft : ticksPerRow(ruleSet, level));
  return {
    dueAt,
    isResting,
    delayLeft,
    resets: 0,
    lowestRow: bottomRow(piece),
    kick: 0,
    presses: 0,
    spawnedAs: piece,
    taps: undefined,
  };
}

/** The control once the well's piece has become `piece`. `fallsAt` is when gravity is next due, if it was falling. */
export function controlAfter(
  ruleSet: RuleSet,
  well: Well,
  piece: Piece,
  step: Step,
  now: number,
  fallsAt: number = well.control.dueAt,
): Control {
  const { control } = well;
  const { lockDelay } = ruleSet;
  let { resets, lowestRow } = control;
  // The delay stops while the piece is in the air, so that lifting it wins no time.
  let delayLeft = control.isResting ? control.dueAt - now : control.delayLeft;
  if (lockDelay && bottomRow(piece) > lowestRow) {
    lowestRow = bottomRow(piece);
    resets = 0;
    delayLeft = lockDelay.ticks;
  } else if (lockDelay && step.restartsDelay && resets < lockDelay.resets) {
    if (control.isResting || delayLeft < lockDelay.ticks) resets++;
    delayLeft = lockDelay.ticks;
  }
  const isResting = lockDelay !== undefined && !isValidPosition(well.board, piece, 0, 1);
  let dueAt = fallsAt;
  if (isResting) dueAt = now + delayLeft;
  else if (control.isResting) dueAt = now + ticksPerRow(ruleSet, well.level);
  const presses = control.presses + step.presses;
  return {
    dueAt,
    isResting,
    delayLeft,
    resets,
    lowestRow,
    kick: step.kick,
    presses,
    spawnedAs: control.spawnedAs,
    taps: tapsAfter(control.taps, step),
  };
}

function tapsAfter(taps: number | undefined, { presses, side }: Step): number | undefined {
  if (presses === 0) return taps;
  return side && taps && side * taps > 0 ? taps + side : side;
}
