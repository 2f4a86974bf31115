import { range } from '../../../engine/numbers.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { LEVELS, retained } from '../../../ui/draw/canvas.js';
import type { Point, Rect } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { Blocks } from '../../../ui/figures/block.js';
import { drawBlocks } from '../../../ui/figures/block.js';
import type { Square } from '../../../ui/figures/block-stamps.js';
import { FULL_LIGHT } from '../../../ui/figures/block-stamps.js';
import { drawSpark, drawWash } from '../../../ui/figures/effects.js';
import { drawSweep } from '../../../ui/figures/sweep.js';
import type { WallTint } from '../../../ui/figures/well.js';
import { drawWell } from '../../../ui/figures/well.js';
import type { ReadonlyBoard } from '../engine/board.js';
import { BOARD_WIDTH, isLineBlank, VISIBLE_HEIGHT } from '../engine/board.js';
import { ghostOf } from '../engine/motion.js';
import { type Piece, shapeCells } from '../engine/piece.js';
import type { Well } from '../engine/state.js';
import { type Block, HUES } from '../hues.js';
import { headroomOf } from './layout.js';
import type { EffectName, Landing, WellEffects } from './well-effects.js';

const SAFE_ROWS = 16;
/** How red the walls are through one second of danger. Few steps make few frames. */
const PULSE = [1, 0.75, 0.5, 0.75];
export const PULSE_STEP_TICKS = TICKS_PER_SECOND / PULSE.length;

const MIDDLE = BOARD_WIDTH / 2;
const FADE_STEPS = 3;
/** In minos, over a spark's life. */
const SPARK_FALL = 4.5;

export interface WellScene {
  readonly well: Well;
  /** A mino's side, in columns. */
  readonly size: number;
  readonly effects: WellEffects;
  readonly isHidden: boolean;
  readonly hasGhost: boolean;
  readonly hint: readonly Square[] | undefined;
  /** The game's clock, if danger should pulse by it. */
  readonly pulseTicks: number | undefined;
  /** Over the stack, and under the live piece. */
  readonly paintMarks?: ((grid: Grid) => void) | undefined;
}

/** A well on its canvas. `at` is where the board's first row would be, far above what is shown. */
export interface Grid {
  readonly canvas: Canvas;
  readonly at: Point;
  readonly size: number;
}

export function isInDanger({ board, piece, control, topOut }: Well): boolean {
  const isInPlay = piece !== undefined || (control.isEntering === true && !topOut);
  return isInPlay && !isLineBlank(board[board.length - SAFE_ROWS - 1] ?? []);
}

/** The live piece is painted last, so that no effect can hide it. */
export function paintWell(canvas: Canvas, scene: WellScene): void {
  const { well, size, effects } = scene;
  const area = { x: 1, y: headroomOf(size), width: BOARD_WIDTH * size, height: (VISIBLE_HEIGHT * size) / 2 };
  const floor = area.y + area.height;
  drawWell(canvas, { area, size, tint: scene.isHidden ? undefined : tintOf(scene, canvas.theme) });
  if (scene.isHidden) return;
  const grid = {
    canvas: canvas.region({ x: area.x, y: 0, width: area.width, height: floor }),
    at: { x: 0, y: floor - (well.board.length * size) / 2 },
    size,
  };
  const { landing } = effects;
  const board = landing && effects.progressOf('sweep') !== undefined ? landing.board : well.board;
  if (landing) paintBehindStack(grid, landing, effects);
  paintStack(grid.canvas, stackOf(grid, board, scene));
  const { piece } = well;
  if (piece && scene.hasGhost && size > 1) paintPiece(grid, ghostOf(board, piece), 'ghost');
  if (scene.hint)
    drawBlocks(grid.canvas, { at: grid.at, size, squares: scene.hint, kind: 'outline', hue: 'grey' });
  scene.paintMarks?.(grid);
  if (piece) paintPiece(grid, piece, 'live');
}

/** From 1 down to a last step above 0. */
const fading = (progress: number): number => Math.ceil((1 - progress) * FADE_STEPS) / FADE_STEPS;

function tintOf({ well, effects, pulseTicks = 0 }: WellScene, theme: Theme): WallTint | undefined {
  const levelUp = effects.progressOf('levelUp');
  if (levelUp !== undefined) return { colour: theme.colourOf('warn'), share: fading(levelUp) };
  if (!isInDanger(well)) return undefined;
  const share = PULSE[Math.floor(pulseTicks / PULSE_STEP_TICKS) % PULSE.length] as number;
  return { colour: theme.colourOf('bad'), share, isWarning: true };
}

export function paintPiece({ canvas, at, size }: Grid, piece: Piece, kind: Blocks['kind']): void {
  drawBlocks(canvas, {
    at: { x: at.x + piece.x * size, y: at.y + (piece.y * size) / 2 },
    squares: shapeCells(piece.shape, piece.rotation),
    size,
    kind,
    hue: HUES[piece.colour],
  });
}

/** The cells that some minos cover, from column `x` and row `top` up to but not including row `end`. */
function cellsOf({ at, size }: Grid, x: number, columns: number, top: number, end: number): Rect {
  const y = Math.max(headroomOf(size), Math.floor(at.y + (top * size) / 2));
  return { x: at.x + x * size, y, width: columns * size, height: Math.ceil(at.y + (end * size) / 2) - y };
}

/** How many minos have gone on each side of the middle. */
const sweptOf = (progress: number): number => 1 + Math.floor(progress * MIDDLE);

function paintBehindStack(grid: Grid, { lock, from, sparks }: Landing, effects: WellEffects): void {
  const { canvas, at, size } = grid;
  const { theme } = canvas;
  const [trail, sweep, sparkle] = (['trail', 'sweep', 'sparks'] as const).map((name) =>
    effects.progressOf(name),
  );
  if (trail !== undefined) {
    const wash = { colour: theme.colourOf(HUES[from.colour]), opacity: fading(trail) / 2, topOpacity: 0 };
    for (const x of new Set(lock.cells.map(([column]) => column))) {
      const end = Math.min(...lock.cells.filter(([column]) => column === x).map(([, row]) => row));
      drawWash(canvas, { ...wash, area: cellsOf(grid, x, 1, from.y, end), level: LEVELS.behind });
    }
  }
  if (sweep !== undefined) {
    const swept = sweptOf(sweep);
    // Rows that touch are swept as one.
    for (const top of lock.rows.filter((row) => !lock.rows.includes(row - 1))) {
      const end = range(top, top + lock.rows.length).find((row) => !lock.rows.includes(row)) as number;
      drawSweep(canvas, {
        area: cellsOf(grid, MIDDLE - swept, 2 * swept, top, end),
        colour: theme.colourOf('cyan'),
      });
    }
  }
  if (sparkle === undefined || size === 1) return;
  const glint = theme.palette?.isLight ? 'purple' : 'text';
  for (const [index, { x, y, across, up, span }] of sparks.entries()) {
    const age = sparkle / span;
    const row = y - up * age * (1 - age / 2) + SPARK_FALL * age * age;
    const colour = theme.colourOf(index % 2 === 0 ? 'cyan' : index % 4 === 1 ? 'yellow' : glint);
    const point = { x: at.x + (x + across * age) * size, y: at.y + (row * size) / 2 };
    if (age < 1) drawSpark(canvas, { at: point, colour, life: (1 - age) * (1 - (index % 3) / 4) });
  }
}

/** The minos that have landed, with the step that each effect on them has reached. */
interface Stack extends Omit<Grid, 'canvas'> {
  readonly board: ReadonlyBoard;
  /** The first row that a top-out has turned grey. */
  readonly greyFrom: number;
  readonly landing: Landing | undefined;
  readonly swept: number | undefined;
  readonly flash: number | undefined;
  readonly garbage: number | undefined;
}

const firstShownOf = (board: ReadonlyBoard): number => Math.max(0, board.length - VISIBLE_HEIGHT - 1);

function stackOf({ at, size }: Grid, board: ReadonlyBoard, { well, effects }: WellScene): Stack {
  const stepOf = (name: EffectName, step: (progress: number) => number): number | undefined => {
    const progress = effects.progressOf(name);
    return progress === undefined ? undefined : step(progress);
  };
  const greyed = well.topOut ? (effects.progressOf('topOut') ?? 1) : 0;
  return {
    at,
    size,
    board,
    greyFrom: Math.ceil(board.length - greyed * (board.length - firstShownOf(board))),
    landing: effects.landing,
    swept: stepOf('sweep', sweptOf),
    flash: stepOf('flash', fading),
    garbage: stepOf('garbage', fading),
  };
}

/** How brightly a mino flashes, or undefined if it has been swept away. */
function lightAt({ board, landing, swept, flash, garbage }: Stack, x: number, y: number): number | undefined {
  if (!landing) return 0;
  const { lock, raised } = landing;
  if (swept !== undefined) {
    if (!lock.rows.includes(y)) return 0;
    const ahead = Math.floor(Math.abs(x + 0.5 - MIDDLE)) - swept;
    return ahead < 0 ? undefined : Math.max(0, FULL_LIGHT - ahead);
  }
  if (garbage !== undefined && y >= board.length - raised) return FULL_LIGHT * garbage;
  return flash && lock.cells.some((cell) => cell[0] === x && cell[1] - raised === y) ? FULL_LIGHT * flash : 0;
}

const paintStack = retained<Stack>((canvas, stack) => {
  const { at, size, board, greyFrom } = stack;
  // Minos that look alike are drawn together, so that each look is found once.
  const alike = new Map<string, Blocks & { squares: Square[] }>();
  for (let y = firstShownOf(board); y < board.length; y++) {
    for (let x = 0; x < BOARD_WIDTH; x++) {
      const cell = board[y]?.[x] ?? '.';
      const light = cell === '.' ? undefined : lightAt(stack, x, y);
      if (light === undefined) continue;
      const block = y >= greyFrom ? 'G' : (cell as Block);
      const key = light ? block + light : block;
      const blocks = alike.get(key);
      if (blocks) blocks.squares.push([x, y]);
      else
        alike.set(key, {
          at,
          size,
          light,
          squares: [[x, y]],
          hue: HUES[block],
          kind: block === 'G' ? 'rubble' : 'solid',
        });
    }
  }
  for (const blocks of alike.values()) drawBlocks(canvas, blocks);
});
