import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Point } from '../../../ui/draw/geometry.js';
import { colourOfDisc } from '../../../ui/figures/disc.js';
import { drawChip } from '../../../ui/figures/labels.js';
import { centreOf } from '../../../ui/figures/slab-plan.js';
import { type Cell, discAt } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import { type Threat, threatsOf } from '../engine/threats.js';
import type { Analysis } from '../solver/analysis.js';
import type { CoachingText } from '../text/coaching.js';
import { DISC_OF, type Side, sideOf } from './board-picture.js';
import type { Layout } from './layout.js';
import { middleOfHole } from './letter-board.js';

/** Whose a threat is, without its colour. */
export const SIGN_OF = { you: '▲', other: '◆' } as const;

/** A sign in an empty hole. */
export interface HoleMark {
  readonly cell: Cell;
  /** One, or both where each would make four. */
  readonly sides: readonly Side[];
  /** From the fullest to the shortest. */
  readonly labels: readonly string[];
}

/** What a lesson or the analysis board has the view point to. */
export interface Guide {
  /** Lines to mark whole. */
  readonly threats?: readonly Threat[];
  /** Discs to star, with nothing said of their lines. */
  readonly starred?: readonly Cell[];
  /** Every threat, with its owner and whether its row is odd or even. */
  readonly showsThreats?: boolean;
  readonly holes?: readonly HoleMark[];
  readonly advised?: number;
  readonly analysis?: Analysis | undefined;
  readonly isAnalysing?: boolean;
  /** The column that was played next. */
  readonly next?: number | undefined;
}

/** Every threat on the board, with whether its row is odd or even. */
export function threatMarks({ threats: words }: CoachingText, state: Connect4State): HoleMark[] {
  const threats = [...threatsOf(state, 1), ...threatsOf(state, 2)];
  return threats.map(({ cell }) => {
    const sides = threats
      .filter((other) => String(other.cell) === String(cell))
      .map(({ player }) => sideOf(state, player));
    const signs = sides.map((side) => SIGN_OF[side]).join('');
    const parities = cell[1] % 2 === 1 ? words.odd : words.even;
    const labels = parities.flatMap((parity) => [`${signs} ${parity}`, signs + parity]);
    return { cell, sides, labels: [...labels, signs] };
  });
}

/** The empty cells of some lines: a star where one is completed, and a plus for a disc that is yet to come. */
export function lineMarks(state: Connect4State, threats: readonly Threat[]): HoleMark[] {
  const mark = (cell: Cell, { player }: Threat, label: string): HoleMark => ({
    cell,
    sides: [sideOf(state, player)],
    labels: [` ${label} `, label],
  });
  return [
    ...threats.flatMap((threat) => threat.line.map((cell) => mark(cell, threat, '+'))),
    ...threats.map((threat) => mark(threat.cell, threat, '★')),
  ].filter(({ cell }) => !discAt(state, ...cell));
}

/** The discs of some lines. One that blocks a line is no part of it. */
export function discsInLines(state: Connect4State, threats: readonly Threat[]): Cell[] {
  return threats.flatMap(({ line, player }) => line.filter((cell) => discAt(state, ...cell) === player));
}

/** Of two marks for one hole, the later is shown. */
export function paintMarks(canvas: Canvas, layout: Layout, marks: readonly HoleMark[]): void {
  const { theme } = canvas;
  const room = Math.max(2, layout.across - (layout.across > 5 ? 2 : 1));
  for (const { cell, sides, labels } of new Map(marks.map((mark) => [String(mark.cell), mark])).values()) {
    const text = labels.find((label) => label.length <= room) ?? '';
    const { x, y } = middleOf(layout, cell);
    const [side = 'you', second] = sides;
    const colour = second ? theme.colourOf('accent') : colourOfDisc(theme, DISC_OF[side]);
    const area = { x: x - ((text.length - 1) >> 1), y, width: text.length, height: 1 };
    drawChip(canvas, { area, text, colour, isFilled: true });
  }
}

function middleOf(layout: Layout, [column, row]: Cell): Point {
  if (!layout.isRound) return middleOfHole(layout, { column, row });
  const { x, y } = centreOf(layout, { column, row });
  return { x: Math.ceil(x) - 1, y: Math.floor(y) };
}
