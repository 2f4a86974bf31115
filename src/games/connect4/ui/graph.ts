import type { Canvas } from '../../../ui/draw/canvas.js';
import { colourOfDisc } from '../../../ui/figures/disc.js';
import { DISC_OF, type Side } from './board-picture.js';
import type { JudgedTurn } from './coach.js';

/** Who wins with perfect play after each disc. */
export interface Graph {
  readonly points: readonly GraphPoint[];
  /** The index of the disc that is being looked at. */
  readonly current: number;
}

interface GraphPoint {
  /** From 1, a win for you on the board, to -1. A draw is 0, and null is not proved. */
  readonly lead: number | null;
  readonly isMistake: boolean;
}

/** A win this many discs away has a bar of half the height. */
const HALF_HEIGHT_DISCS = 8;

export function graphOf(turns: readonly JudgedTurn[], current: number): Graph {
  const points = turns.map(({ before, played, judgement, mistake }) => {
    const { result, discs } = judgement?.columns[played - 1] ?? {};
    const nearness = HALF_HEIGHT_DISCS / (HALF_HEIGHT_DISCS + (discs ?? 3 * HALF_HEIGHT_DISCS));
    const isYours = (result === 'win') === (before.toMove === before.you);
    const lead = result === 'draw' ? 0 : nearness * (isYours ? 1 : -1);
    return { lead: result ? lead : null, isMistake: mistake !== undefined };
  });
  return { points, current };
}

/** Your wins rise from the axis and the other side's hang from it. The canvas has an odd number of rows. */
export function paintGraph(canvas: Canvas, { points, current }: Graph): void {
  const { theme, width } = canvas;
  const axis = canvas.height >> 1;
  for (let x = 0; x < width && points.length > 0; x++) {
    // A short game gives each disc several columns, and a long one several discs to a column.
    const first = Math.floor((x * points.length) / width);
    const end = Math.max(first + 1, Math.floor(((x + 1) * points.length) / width));
    const { lead } = points[end - 1] as GraphPoint;
    const isFirstColumn = x === 0 || Math.floor(((x - 1) * points.length) / width) < first;
    if (lead) paintBar(canvas, x, lead > 0 ? 'you' : 'other', Math.ceil(2 * axis * Math.abs(lead)));
    const hasMistake = isFirstColumn && points.slice(first, end).some(({ isMistake }) => isMistake);
    const isCurrent = first <= current && current < end;
    const line = lead === null ? '·' : isCurrent ? '═' : '─';
    const style = hasMistake ? theme.warn : theme.dim;
    canvas.put(x, axis, hasMistake ? '!' : line, isCurrent ? theme.selected : style);
  }
}

function paintBar(canvas: Canvas, x: number, side: Side, halfRows: number): void {
  const { theme } = canvas;
  const style = theme.style({ fg: colourOfDisc(theme, DISC_OF[side]) });
  const [step, tip] = side === 'you' ? [-1, '▄'] : [1, '▀'];
  for (let row = 1; 2 * row - 1 <= halfRows; row++)
    canvas.put(x, (canvas.height >> 1) + step * row, 2 * row > halfRows ? tip : '█', style);
}
