import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { drawPanel } from '../../../ui/figures/grounds.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { MODES } from '../engine/modes.js';
import type { Piece, Point } from '../engine/piece.js';
import type { TetrisMatch } from '../engine/rules.js';
import type { Well } from '../engine/state.js';
import { tetrisKeys } from '../keys.js';
import { settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { type Layout, layOut } from './layout.js';
import { type PieceBox, paintPieceBox, pieceBoxWidth } from './piece-box.js';
import { paintSideColumn } from './side-column.js';
import { LIVE_STATS, type Stat, statOf, statsThatApply } from './stats.js';
import { paintWell } from './well-painter.js';

/** One frame's worth of Tetris. */
export interface Picture {
  readonly preferences: Preferences;
  readonly match: TetrisMatch;
  readonly isBoardOnly: boolean;
  readonly isDaily: boolean;
  readonly isPaused: boolean;
  readonly count: number;
  readonly hint: readonly Point[] | undefined;
  readonly best: Stat | undefined;
  /** For each well. */
  readonly callouts: readonly (readonly Status[])[];
  readonly flashAges: readonly (number | undefined)[];
}

export function paintTetris(canvas: Canvas, picture: Picture): void {
  const { preferences, match, isPaused } = picture;
  const { state } = match;
  const settings = settingsOf(preferences);
  const layout = layOut(canvas, state.wells.length, canvas.theme, picture.isBoardOnly);
  for (const [index, well] of state.wells.entries()) {
    paintWell(canvas.region(layout.wells[index] as Rect), {
      well,
      size: layout.size,
      isHidden: isPaused,
      hasGhost: settings.ghost && MODES[state.mode].ruleSet.hasGhost,
      hint: index === 0 ? picture.hint : undefined,
      flashAge: picture.flashAges[index],
    });
  }
  paintBanner(canvas.region(layout.wells[0] as Rect), picture);
  if (layout.next) paintNext(sideCanvas(canvas, layout.next), picture, layout);
  if (layout.stats) paintStats(sideCanvas(canvas, layout.stats), picture, layout);
  const [, rival] = state.wells;
  if (layout.opponent && rival) paintOpponent(sideCanvas(canvas, layout.opponent), picture, layout, rival);
}

/** Side panels start level with the top of the walls. */
function sideCanvas(canvas: Canvas, area: Rect): Canvas {
  return canvas.region({ ...area, y: area.y + 1, height: area.height - 1 });
}

function boxOf(
  { match, isPaused }: Picture,
  { previewSize }: Layout,
  title: string,
  pieces: readonly (Piece | undefined)[],
): PieceBox {
  // Pieces from a bag lie flat, and random ones come in any rotation.
  const slotCells = MODES[match.state.mode].ruleSet.hasBag ? 2 : 4;
  return { title, slots: isPaused ? pieces.map(() => undefined) : pieces, size: previewSize, slotCells };
}

function paintBanner(well: Canvas, { preferences, isPaused, count }: Picture): void {
  const { theme } = well;
  const { paused, toResume } = textOf(preferences);
  const lines = isPaused ? [paused, toResume(tetrisKeys(preferences).label('pause'))] : [String(count)];
  if (!isPaused && count === 0) return;
  const width = isPaused ? well.width - 2 : 8;
  const area = {
    x: (well.width - width) >> 1,
    y: Math.floor(well.height / 3),
    width,
    height: lines.length + 2,
  };
  const banner = well.above().region(area);
  drawPanel(banner, { area: banner.whole });
  for (const [index, line] of lines.entries())
    banner.centred(index + 1, line, index === 0 ? theme.accent : theme.dim);
}

function paintNext(canvas: Canvas, picture: Picture, layout: Layout): void {
  const { preferences, match } = picture;
  const text = textOf(preferences);
  const previews = match.state.wells[0].previews.slice(0, settingsOf(preferences).previews);
  const bottom = paintPieceBox(canvas, boxOf(picture, layout, text.next, previews));
  canvas.centred(bottom + 1, text.choices[match.state.mode], canvas.theme.accent);
  if (picture.isDaily) canvas.centred(bottom + 2, preferences.text.records.daily, canvas.theme.dim);
}

function paintStats(canvas: Canvas, picture: Picture, layout: Layout): void {
  const { preferences, match, best, callouts } = picture;
  const { state } = match;
  const [well] = state.wells;
  const width = Math.min(canvas.width, pieceBoxWidth(layout.previewSize));
  const hold = boxOf(
    picture,
    layout,
    textOf(preferences).hold,
    MODES[state.mode].ruleSet.hasHold ? [well.hold] : [],
  );
  const bottom = paintPieceBox(
    canvas.region({ x: canvas.width - width, y: 0, width, height: canvas.height }),
    { ...hold, isSpent: well.isHoldUsed },
  );
  const stats = statsThatApply(LIVE_STATS[state.mode], match).map((name) =>
    statOf(preferences, name, state, well, false),
  );
  paintSideColumn(canvas, bottom + 1, best ? [...stats, best] : stats, callouts[0] ?? [], 'left');
}

function paintOpponent(canvas: Canvas, picture: Picture, layout: Layout, well: Well): void {
  const { preferences, match, callouts } = picture;
  const text = textOf(preferences);
  const box = canvas.region({ x: 0, y: 0, width: pieceBoxWidth(layout.previewSize), height: canvas.height });
  const bottom = paintPieceBox(box, boxOf(picture, layout, text.next, well.previews.slice(0, 1)));
  const { opponent } = match.options;
  const level = { label: text.bot, value: opponent ? text.choices[opponent] : '' };
  const stats = (['attack', 'pace'] as const).map((name) =>
    statOf(preferences, name, match.state, well, false),
  );
  paintSideColumn(canvas, bottom + 1, [level, ...stats], callouts[1] ?? [], 'right');
}
