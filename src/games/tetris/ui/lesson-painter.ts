import type { Rgb } from '../../../terminal/colours.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { drawBlocks } from '../../../ui/figures/block.js';
import { drawSquareMarks, hasRoomForText } from '../../../ui/figures/square-marks.js';
import type { Preferences } from '../../../ui/preferences.js';
import { BOARD_WIDTH, isLineBlank, VISIBLE_HEIGHT } from '../engine/board.js';
import { ghostOf } from '../engine/motion.js';
import { hasCell, isSameCells, type Piece, type Point, pieceCells } from '../engine/piece.js';
import type { Well } from '../engine/state.js';
import { HUES } from '../hues.js';
import type { Marks, Target } from '../lessons/exercise.js';
import { settingsOf } from '../settings.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { textOf } from '../text/index.js';
import { layOutLesson } from './layout.js';
import { belowRim } from './painter.js';
import { expectPieces, paintPieceBox } from './piece-box.js';
import type { WellEffects } from './well-effects.js';
import { type Grid, paintPiece, paintWell } from './well-painter.js';

/** At the top of the well, kept clear for the new piece. */
const SPAWN_ROWS = 2;

export interface LessonPicture {
  readonly preferences: Preferences;
  readonly well: Well;
  readonly effects: WellEffects;
  readonly marks: Marks;
  readonly hasHold: boolean;
  readonly hasNext: boolean;
}

export function paintLesson(canvas: Canvas, picture: LessonPicture): void {
  const { preferences, well, effects, hasHold, hasNext } = picture;
  const { wells, left, right } = layOutLesson(canvas, hasHold || hasNext, canvas.theme);
  const [area] = wells;
  const { size } = area;
  const text = textOf(preferences);
  const ghost = well.piece && settingsOf(preferences).ghost ? ghostOf(well.board, well.piece) : undefined;
  // Marks are for the board as it is, and a sweep still shows the rows that have gone.
  const isSweeping = effects.progressOf('sweep') !== undefined;
  paintWell(canvas.region(area), {
    well: area.y < 0 ? belowRim(well) : well,
    size,
    effects,
    isHidden: false,
    hasGhost: false,
    hint: undefined,
    pulseTicks: undefined,
    paintMarks: isSweeping ? undefined : (grid) => paintMarks(grid, picture, ghost),
  });
  expectPieces(canvas, well, size, true);
  const box = { size, slotMinos: 2 };
  if (left && hasHold)
    paintPieceBox(canvas.region(left), {
      ...box,
      title: text.hold,
      slots: [well.hold],
      isSpent: well.isHoldUsed,
    });
  const slots: readonly (Piece | undefined)[] = well.previews.length > 0 ? well.previews : [undefined];
  if (right && hasNext) paintPieceBox(canvas.region(right), { ...box, title: text.next, slots });
}

/**
 * Each kind of mark has a glyph of its own, and the places of other pieces carry their letters.
 * Those show through the ghost, which lies under the outline that it is meant for until it matches.
 */
function paintMarks(grid: Grid, picture: LessonPicture, ghost: Piece | undefined): void {
  const { targets = [], dots = [], wrong = [], holes = [] } = picture.marks;
  const { piece, control } = picture.well;
  const { canvas, at, size } = grid;
  const { theme } = canvas;
  const own = targets.filter(({ shape }) => shape === piece?.shape);
  const others = targets.filter((target) => !own.includes(target));
  // A slip is in view until the next try begins.
  const slip =
    control.presses > 0 ? [] : wrong.filter((cell) => !own.some(({ cells }) => hasCell(cells, cell)));
  const landing = ghost ? pieceCells(ghost) : [];
  const isOnGhost = (cell: Point): boolean => hasCell(landing, cell);
  const write = (cells: readonly Point[], mark: string, colour: Rgb): void => {
    const marks = { at, size, mark, colour };
    drawSquareMarks(canvas, { ...marks, squares: cells.filter((cell) => !isOnGhost(cell)) });
    if (ghost)
      drawSquareMarks(canvas, { ...marks, squares: cells.filter(isOnGhost), ghost: HUES[ghost.colour] });
  };
  const outline = ({ shape, cells }: Target): void =>
    drawBlocks(canvas, { at, size, squares: cells, kind: 'outline', hue: HUES[shape] });

  // With blends a tint shows the shape, and the piece in hand has the only outline.
  if (hasRoomForText(size) && !theme.hasBlends) others.forEach(outline);
  if (ghost) paintPiece(grid, ghost, 'ghost');
  for (const { shape, cells } of others)
    write(
      cells.filter((cell) => !hasCell(slip, cell)),
      shape,
      theme.colourOf(HUES[shape]),
    );
  for (const target of own) if (!isSameCells(target.cells, landing)) outline(target);
  drawSquareMarks(canvas, { at, size, squares: slip, mark: '/', colour: theme.colourOf('warn') });
  write(dots, '●', theme.colourOf('accent'));
  drawSquareMarks(canvas, { at, size, squares: holes, mark: '×', colour: theme.colourOf('bad') });
  if (slip.length > 0)
    explainSlip(grid, picture, [...slip, ...landing, ...dots, ...targets.flatMap(({ cells }) => cells)]);
}

/** In the well, just over the stack and the `marked` cells, since the card has no row to spare. */
function explainSlip(
  { canvas, at, size }: Grid,
  { preferences, well }: LessonPicture,
  marked: Point[],
): void {
  const { board } = well;
  const stackTop = board.findIndex((line) => !isLineBlank(line));
  const row = Math.min(stackTop < 0 ? board.length : stackTop, ...marked.map(([, y]) => y)) - 2;
  const words = COACHING_TEXT[preferences.language].slip;
  const columns = Math.ceil((words.length + 1) / size);
  if (row < board.length - VISIBLE_HEIGHT + SPAWN_ROWS || columns >= BOARD_WIDTH) return;
  const column = (BOARD_WIDTH - 1 - columns) >> 1;
  const { theme } = canvas;
  drawSquareMarks(canvas, { at, size, squares: [[column, row]], mark: '/', colour: theme.colourOf('warn') });
  canvas.text(
    at.x + (column + 1) * size + 1,
    Math.floor(at.y + (row * size) / 2 + size / 4),
    words,
    theme.warn,
  );
}
