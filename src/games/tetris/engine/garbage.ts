import { below, draw } from '../../../engine/random.js';
import { BOARD_WIDTH, type Cell, isLineBlank, isValidPosition } from './board.js';
import { controlAfter, FALL } from './control.js';
import type { Mode } from './modes.js';
import { moved } from './piece.js';
import { copyWell, type Garbage, readyAttacks, type Well, type WellDraft } from './state.js';

/** Sets an attack against the pending ones, oldest first. `sent` is what is left for the opponent. */
export function cancel(
  pending: readonly number[],
  attack: number,
): { pending: readonly number[]; sent: number } {
  if (attack === 0 || pending.length === 0) return { pending, sent: attack };
  let sent = attack;
  const left = pending.map((lines) => {
    const cancelled = Math.min(lines, sent);
    sent -= cancelled;
    return lines - cancelled;
  });
  return { pending: left.filter((lines) => lines > 0), sent };
}

/** What a well has just attacked with, and not spent on cancelling. */
export function linesSent(before: Well, after: Well): number {
  return after.attack === before.attack ? 0 : cancel(before.pending, after.attack - before.attack).sent;
}

/** Adds an attack of so many lines, if any, to the pending ones. */
export function receive({ garbageLimits }: Mode, well: Well, lines: number, now: number): Well {
  if (lines === 0) return well;
  const next = copyWell(well);
  next.pending = [...well.pending, lines];
  if (garbageLimits) next.readyAt = [...(well.readyAt ?? []), now + garbageLimits.ticks];
  return next;
}

/** Ends the wait of the attacks that are due. */
export function readyGarbage(well: Well, now: number): Well {
  if (!well.readyAt?.includes(now)) return well;
  const next = copyWell(well);
  next.readyAt = well.readyAt.filter((tick) => tick > now);
  return next;
}

/** Lets in as much as the mode allows of the attacks that are ready, each with one hole. */
export function raisePending({ garbageLimits }: Mode, well: Well): Well {
  const ready = readyAttacks(well);
  if (ready.length === 0) return well;
  const [holes, random] = draw(well.garbage.random, (random) =>
    ready.flatMap((lines) => new Array<number>(lines).fill(below(random, BOARD_WIDTH))),
  );
  const entering = holes.slice(0, garbageLimits?.lines);
  const next = raise(well, entering, { ...well.garbage, random });
  next.pending = cancel(well.pending, entering.length).pending;
  return next;
}

/** Tops up the lines to dig through. */
export function refillGarbage(mode: Mode, well: Well): Well {
  if (!mode.garbageShown || !mode.goal) return well;
  const { dug, shown } = well.garbage;
  const wanted = Math.min(mode.garbageShown, mode.goal.target - dug);
  return wanted > shown ? raiseToDig(well, wanted - shown) : well;
}

/** One more line under the stack, while a piece is in play. The piece goes up with it only if it must. */
export function riseUnderPiece({ ruleSet }: Mode, well: Well, now: number): Well {
  const { piece, control } = well;
  if (!piece) return well;
  const next = raiseToDig(well, 1);
  const isLifted = !isValidPosition(next.board, piece);
  next.piece = isLifted ? moved(piece, 0, -1) : piece;
  if (isLifted) next.control = { ...control, lowestRow: control.lowestRow - 1 };
  else next.control = controlAfter(ruleSet, next, piece, FALL, now);
  return next;
}

/** No hole is in the same column as the one before it. */
function raiseToDig(well: Well, lines: number): WellDraft {
  let { dug, shown, lastHole } = well.garbage;
  const [holes, random] = draw(well.garbage.random, (random) =>
    Array.from({ length: lines }, () => {
      if (lastHole === undefined) lastHole = below(random, BOARD_WIDTH);
      else lastHole = (lastHole + 1 + below(random, BOARD_WIDTH - 1)) % BOARD_WIDTH;
      return lastHole;
    }),
  );
  return raise(well, holes, { random, dug, shown: shown + lines, lastHole });
}

function raise(well: Well, holes: readonly number[], garbage: Garbage): WellDraft {
  const lines = holes.map((hole) => new Array<Cell>(BOARD_WIDTH).fill('G').with(hole, '.'));
  const stack = [...well.board, ...lines];
  const pushedOff = stack.splice(0, lines.length);
  const next = copyWell(well);
  next.board = stack;
  next.garbage = garbage;
  if (!pushedOff.every(isLineBlank)) next.topOut = 'pushedOut';
  return next;
}
