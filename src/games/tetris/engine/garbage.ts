import { below, draw } from '../../../engine/random.js';
import { BOARD_WIDTH, type Cell, isLineBlank } from './board.js';
import type { Mode } from './modes.js';
import { copyWell, type Garbage, type Well } from './state.js';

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

/** Adds an attack of so many lines, if any, to the pending ones. */
export function receive(well: Well, lines: number): Well {
  if (lines === 0) return well;
  const next = copyWell(well);
  next.pending = [...well.pending, lines];
  return next;
}

/** Lets every pending attack in, each with one hole. */
export function raisePending(well: Well): Well {
  if (well.pending.length === 0) return well;
  const [holes, random] = draw(well.garbage.random, (random) =>
    well.pending.flatMap((lines) => new Array<number>(lines).fill(below(random, BOARD_WIDTH))),
  );
  return raise(well, holes, { ...well.garbage, random });
}

/** Tops up the lines to dig through. No hole is in the same column as the one before it. */
export function refillGarbage(mode: Mode, well: Well): Well {
  if (!mode.garbageShown || !mode.goal) return well;
  const { dug, shown } = well.garbage;
  const wanted = Math.min(mode.garbageShown, mode.goal.target - dug);
  if (wanted <= shown) return well;
  let { lastHole } = well.garbage;
  const [holes, random] = draw(well.garbage.random, (random) =>
    Array.from({ length: wanted - shown }, () => {
      if (lastHole === undefined) lastHole = below(random, BOARD_WIDTH);
      else lastHole = (lastHole + 1 + below(random, BOARD_WIDTH - 1)) % BOARD_WIDTH;
      return lastHole;
    }),
  );
  return raise(well, holes, { random, dug, shown: wanted, lastHole });
}

function raise(well: Well, holes: readonly number[], garbage: Garbage): Well {
  const lines = holes.map((hole) => new Array<Cell>(BOARD_WIDTH).fill('G').with(hole, '.'));
  const stack = [...well.board, ...lines];
  const pushedOff = stack.splice(0, lines.length);
  const next = copyWell(well);
  next.board = stack;
  next.pending = [];
  next.garbage = garbage;
  if (!pushedOff.every(isLineBlank)) next.topOut = 'pushedOut';
  return next;
}
