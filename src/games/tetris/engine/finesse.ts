import { createBlankBoard, isLineBlank, type ReadonlyBoard, VISIBLE_HEIGHT } from './board.js';
import type { Mode } from './modes.js';
import { slid, TURNS, turned } from './motion.js';
import type { TetrisAction } from './move.js';
import { type Piece, type Point, pieceCells } from './piece.js';
import { type RuleSet, ticksPerRow } from './rule-sets.js';
import { copyWell, type Well } from './state.js';

/** A stack this close to the top can get in the way of the shortest route. */
const CLEAR_ROWS_NEEDED = 4;

/** What one key press can do to a piece. A `wall-` is a key held to the wall, or the key that goes there. */
export type FinessePress = 'left' | 'right' | 'wall-left' | 'wall-right' | keyof typeof TURNS;

/** By footprint. */
type Routes = Map<number, readonly FinessePress[]>;

const knownRoutes = new Map<string, Routes>();

/**
 * The presses spent on `piece`, which is about to lock, beyond the fewest that put it there on an open board.
 * Nothing is counted where that route may not exist: under an overhang, near the top, or at a row a tick or more.
 */
export function finesseFaults(mode: Mode, well: Well, piece: Piece): number {
  const { board, control } = well;
  if (control.presses === 0 || ticksPerRow(mode.ruleSet, well.level) <= 1) return 0;
  const fewest = fewestPresses(mode, well, pieceCells(piece))?.length ?? control.presses;
  if (control.presses <= fewest) return 0;
  const top = board.length - VISIBLE_HEIGHT;
  const isOpen = board.slice(top, top + CLEAR_ROWS_NEEDED).every(isLineBlank);
  return isOpen && !isCovered(board, piece) ? control.presses - fewest : 0;
}

/** A shortest way, on an open board, for the well's piece to get from where it came in to over `cells`. */
export function fewestPresses(
  { ruleSet, isFinesseFair }: Mode,
  well: Well,
  cells: readonly Point[],
): readonly FinessePress[] | undefined {
  const start = well.control.spawnedAs;
  const hasHalfTurn = !isFinesseFair || well.hasHalfTurned === true;
  const key = `${ruleSet.height}${start.shape}${start.rotation}${hasHalfTurn}`;
  const routes =
    knownRoutes.get(key) ?? searchRoutes(ruleSet, start, hasHalfTurn ? ['cw', 'ccw', '180'] : ['cw', 'ccw']);
  knownRoutes.set(key, routes);
  return routes.get(footprint(cells));
}

/** Notes in `after` what fair finesse must know of the action that led to it. */
export function notePress(before: Well, after: Well, action: TetrisAction): Well {
  if (action === '180')
    return after === before || after.hasHalfTurned ? after : { ...after, hasHalfTurned: true };
  if (action !== 'repeat-left' && action !== 'repeat-right') return after;
  const { taps = 0, presses } = before.control;
  if (after === before && taps === 0) return after;
  const wasFirstRepeat = (action === 'repeat-left' ? -taps : taps) > 1;
  const next = copyWell(after);
  next.control = { ...after.control, presses: presses - Number(wasFirstRepeat), taps: 0 };
  return next;
}

function isCovered(board: ReadonlyBoard, piece: Piece): boolean {
  return pieceCells(piece).some(([x, y]) => board.some((line, above) => above < y && line[x] !== '.'));
}

/** The same for two pieces that would land on the same cells. */
function footprint(cells: readonly Point[]): number {
  const top = (cells[0] as Point)[1];
  return cells.reduce((key, cell) => key * 64 + (cell[1] - top) * 16 + cell[0], 0);
}

/** Breadth first, where a tap, a key held to the wall and a turn each cost one press. */
function searchRoutes(ruleSet: RuleSet, start: Piece, turns: readonly (keyof typeof TURNS)[]): Routes {
  const board = createBlankBoard(ruleSet.height);
  const routes: Routes = new Map();
  const seen = new Set<number>();
  const queue = [{ piece: start, presses: [] as FinessePress[] }];
  for (const { piece, presses } of queue) {
    const place = piece.x * 4 + piece.rotation;
    if (seen.has(place)) continue;
    seen.add(place);
    const landing = footprint(pieceCells(piece));
    if (!routes.has(landing)) routes.set(landing, presses);
    const follow = (press: FinessePress, next: Piece = piece): number =>
      queue.push({ piece: next, presses: [...presses, press] });
    follow('left', slid(board, piece, -1, 0, 1));
    follow('right', slid(board, piece, 1, 0, 1));
    follow('wall-left', slid(board, piece, -1, 0));
    follow('wall-right', slid(board, piece, 1, 0));
    for (const turn of turns) follow(turn, turned(board, piece, TURNS[turn], ruleSet.kicks)?.piece);
  }
  return routes;
}
