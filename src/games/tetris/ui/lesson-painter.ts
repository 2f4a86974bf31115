import type { Rgb } from '../../../terminal/colours.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { drawBlocks } from '../../../ui/figures/block.js';
import { drawSquareMarks, hasRoomForText } from '../../../ui/figures/square-marks.js';
import type { Preferences } from '../../../ui/preferences.js';
import { ghostOf } from '../engine/motion.js';
import { type Piece, type Point, pieceCells } from '../engine/piece.js';
import type { Well } from '../engine/state.js';
import { HUES } from '../hues.js';
import type { Marks, Target } from '../lessons/exercise.js';
import { settingsOf } from '../settings.js';
import { includes } from '../solver/review/cover.js';
import { textOf } from '../text/index.js';
import { layOutLesson } from './layout.js';
import { belowRim } from './painter.js';
import { expectPieces, paintPieceBox } from './piece-box.js';
import type { WellEffects } from './well-effects.js';
import { type Grid, paintPiece, paintWell } from './well-painter.js';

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
    paintMarks: isSweeping ? undefined : (grid) => paintMarks(grid, picture.marks, well, ghost),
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
 * The ghost lies over those, and under the outline that it is meant for until it matches.
 */
function paintMarks(grid: Grid, marks: Marks, { piece, control }: Well, ghost: Piece | undefined): void {
  const { targets = [], dots = [], wrong = [], holes = [] } = marks;
  const { canvas, at, size } = grid;
  const { theme } = canvas;
  const write = (squares: readonly Point[], mark: string, colour: Rgb): void =>
    drawSquareMarks(canvas, { at, size, squares, mark, colour });
  const outline = ({ shape, cells }: Target): void =>
    drawBlocks(canvas, { at, size, squares: cells, kind: 'outline', hue: HUES[shape] });
  const own = targets.filter(({ shape }) => shape === piece?.shape);
  const landing = ghost ? pieceCells(ghost) : [];
  // A slip is in view until the next try begins.
  const slip =
    control.presses > 0 ? [] : wrong.filter((cell) => !own.some(({ cells }) => includes(cells, cell)));
  for (const target of targets.filter((each) => !own.includes(each))) {
    const { shape, cells } = target;
    // With blends a tint shows the shape, and the piece in hand has the only outline.
    if (hasRoomForText(size) && !theme.hasBlends) outline(target);
    write(
      cells.filter((cell) => !includes(landing, cell) && !includes(slip, cell)),
      shape,
      theme.colourOf(HUES[shape]),
    );
  }
  if (ghost) paintPiece(grid, ghost, 'ghost');
  for (const target of own) if (String(target.cells) !== String(landing)) outline(target);
  write(slip, '/', theme.colourOf('warn'));
  write(dots, '●', theme.colourOf('accent'));
  write(holes, '×', theme.colourOf('bad'));
}
