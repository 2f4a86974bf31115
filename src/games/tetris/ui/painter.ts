import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { drawMeter } from '../../../ui/figures/graphs.js';
import { drawGauge } from '../../../ui/figures/well.js';
import type { PaintMode } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import { MODES } from '../engine/modes.js';
import { slid } from '../engine/motion.js';
import { type Piece, type Point, shapeCells } from '../engine/piece.js';
import { isBetweenRounds } from '../engine/rounds.js';
import type { TetrisMatch } from '../engine/rules.js';
import { pendingLines, progressOf, type Well } from '../engine/state.js';
import { settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { paintBreak, paintCount, paintPause } from './banner.js';
import type { Callout } from './callouts.js';
import { type Layout, layOut, layOutPreview } from './layout.js';
import { expectPieces, type PieceBox, paintLoosePiece, paintPieceBox } from './piece-box.js';
import { leastRowsOf, paintBigStat, paintCallout, paintStats } from './side-column.js';
import { LIVE_STATS, type Stat, statOf, statsThatApply } from './stats.js';
import type { WellEffects } from './well-effects.js';
import { paintWell } from './well-painter.js';

/** From this width the left column has big digits. */
const BIG_WIDTH = 19;
/** So many small figures never give way to a callout. */
const STEADY_STATS = 3;
/** A game that has not begun shows its first piece this far down, clear of the rim. */
const PREVIEW_DROP = 3;

/** One frame's worth of Tetris. */
export interface Picture {
  readonly mode: PaintMode;
  readonly preferences: Preferences;
  readonly match: TetrisMatch;
  readonly isPaused: boolean;
  /** Whether what goes by the game's clock may pulse and fade. */
  readonly isLively: boolean;
  readonly count: number | 'go';
  readonly hint: readonly Point[] | undefined;
  /** What stands after the mode's own figures: the best, and a daily game's date. */
  readonly extras: readonly Stat[];
  /** For each well. */
  readonly callouts: readonly (Callout | undefined)[];
  readonly effects: readonly WellEffects[];
}

export function paintTetris(canvas: Canvas, picture: Picture): void {
  const { mode, preferences, match, isPaused, count } = picture;
  const { state } = match;
  const { ruleSet } = MODES[state.mode];
  const layout = (mode === 'preview' ? layOutPreview : layOut)(canvas, state.wells.length, canvas.theme);
  for (const [index, area] of layout.wells.entries()) {
    const well = state.wells[index] as Well;
    paintWell(canvas.region(area), {
      well:
        mode === 'preview' && state.ticks === 0
          ? lowered(well, PREVIEW_DROP)
          : area.y < 0
            ? belowRim(well)
            : well,
      size: area.size,
      effects: picture.effects[index] as WellEffects,
      isHidden: isPaused,
      hasGhost: settingsOf(preferences).ghost && ruleSet.hasGhost,
      hint: index === 0 ? picture.hint : undefined,
      pulseTicks: picture.isLively ? state.ticks : undefined,
    });
    if (state.wells.length === 2) {
      // It stands beside the wall, or on it where there is no gap.
      const before = index === 0 ? layout.left : layout.right;
      const x = Math.max(area.x - 1, before ? before.x + before.width : 0);
      const foot = { x, y: area.y + area.height - 2 };
      drawGauge(canvas, {
        foot,
        size: area.size,
        notches: VISIBLE_HEIGHT,
        lit: pendingLines(well),
      });
    }
    if (mode === 'play') expectPieces(canvas, well, area.size, ruleSet.dealing !== 'jumbled');
  }
  const [own] = layout.wells;
  if (isPaused) paintPause(canvas.region(own), preferences, own.size);
  else if (count) paintCount(canvas.region(own), preferences, count, state.wells[0], own.size);
  else if (state.round && isBetweenRounds(state) && !match.ending)
    paintBreak(canvas.region(own), preferences, state, state.round, own.size);
  if (mode === 'play') paintSides(canvas, picture, layout);
  else if (layout.right) paintNext(canvas.region(layout.right), picture, own.size);
}

function lowered(well: Well, rows: number): Well {
  return { ...well, piece: well.piece && slid(well.board, well.piece, 0, 1, rows) };
}

/** With no headroom, a new piece is shown where its first fall will take it, so that it is seen whole. */
function belowRim(well: Well): Well {
  const { piece, board } = well;
  const rim = board.length - VISIBLE_HEIGHT;
  const isOver = piece && shapeCells(piece.shape, piece.rotation).some(([, y]) => piece.y + y < rim);
  return isOver ? lowered(well, 1) : well;
}

function boxOf(
  { match, isPaused }: Picture,
  size: number,
  title: string,
  pieces: readonly (Piece | undefined)[],
): PieceBox {
  // Pieces lie flat, but for jumbled ones, which come in any rotation.
  const slotMinos = MODES[match.state.mode].ruleSet.dealing === 'jumbled' ? 4 : 2;
  return { title, slots: isPaused ? pieces.map(() => undefined) : pieces, size, slotMinos };
}

function paintNext(canvas: Canvas, picture: Picture, size: number): number {
  const { preferences, match } = picture;
  const previews = match.state.wells[0].previews.slice(0, settingsOf(preferences).previews);
  return paintPieceBox(canvas, boxOf(picture, size, textOf(preferences).next, previews));
}

/** The most telling figures go on the left, and the rest on the right if it has room for them. */
function paintSides(canvas: Canvas, picture: Picture, { wells, left, right, notes, boxWidth }: Layout): void {
  const { preferences, match, effects } = picture;
  const { state } = match;
  const { size } = wells[0];
  const well = { ...state.wells[0], score: (effects[0] as WellEffects).scoreOf(state.wells[0]) };
  const names = statsThatApply(LIVE_STATS[state.mode], match);
  const stats = [...names.map((name) => statOf(preferences, name, state, well, false)), ...picture.extras];
  const hasBig = left !== undefined && left.width >= BIG_WIDTH && canvas.theme.unicode;
  // A rate has no place among the big figures.
  const bigCount = !hasBig ? 0 : size > 2 ? Math.min(3, names.indexOf('pace')) : 1;
  const [big, small] = [stats.slice(0, bigCount), stats.slice(bigCount)];
  const goal = big.find(({ value }) => value.includes('/'))?.value;
  const isRestPlaced = right && paintRight(canvas.region(right), picture, { size, boxWidth, goal }, small);
  if (left) {
    // A long word keeps off the window's edge by taking half of the gap beside the well.
    const overhang = (wells[0].x - left.width) >> 1;
    const margin = Math.max(1, overhang);
    const column = canvas.region({ ...left, x: margin, width: left.width - margin + overhang });
    paintLeft(column, picture, { size, boxWidth, overhang }, big, isRestPlaced ? [] : small);
  }
  if (notes && wells[1]) paintRival(canvas.region(notes), picture, wells[1].size);
}

interface Side {
  readonly size: number;
  readonly boxWidth: number;
}

/** Returns whether there was room for the figures. */
function paintRight(
  canvas: Canvas,
  picture: Picture,
  { size, boxWidth, goal }: Side & { goal: string | undefined },
  stats: readonly Stat[],
): boolean {
  const { theme, height } = canvas;
  const { state } = picture.match;
  const column = canvas.region({ x: 0, y: 0, width: boxWidth, height });
  let y = paintNext(column, picture, size) + 1;
  const end = column.text(0, y, textOf(picture.preferences).choices[state.mode], theme.accent);
  if (goal && end + goal.length < boxWidth) column.textBefore(boxWidth, y, goal, theme.dim);
  const progress = progressOf(state);
  if (progress) {
    const area = { x: 0, y: ++y, width: boxWidth, height: 1 };
    // In whole steps, or a clock's meter would send a frame for each pixel.
    const share = Math.floor((4 * boxWidth * progress.done) / progress.target) / (4 * boxWidth);
    drawMeter(column, { area, share, colour: theme.colourOf('accent') });
  }
  const hasRoom = size > 2 && y + 2 + stats.length <= height;
  if (hasRoom) paintStats(column, y + 2, stats);
  return hasRoom;
}

function paintLeft(
  column: Canvas,
  picture: Picture,
  { size, boxWidth, overhang }: Side & { overhang: number },
  big: readonly Stat[],
  small: readonly Stat[],
): void {
  const { preferences, match, callouts, effects, isLively } = picture;
  const { state } = match;
  const [well] = state.wells;
  const canvas = column.region({ ...column.whole, width: column.width - overhang });
  const against = (width: number): Rect => ({ ...canvas.whole, x: canvas.width - width, width });
  const held = MODES[state.mode].ruleSet.hasHold ? [well.hold] : [];
  const hold = { ...boxOf(picture, size, textOf(preferences).hold, held), isSpent: well.isHoldUsed };
  const spacing = size > 3 ? 1 : 0;
  let y = paintPieceBox(canvas.region(against(boxWidth)), hold);
  if (y > 0) y += 1 + spacing;
  for (const [index, stat] of big.entries())
    y = paintBigStat(canvas, y, stat, size > 4 ? 2 : 1, index === 0 ? 'accent' : 'dim') + spacing;
  const [callout] = callouts;
  const free = callout ? canvas.height - y - 1 - leastRowsOf(callout, canvas) : small.length;
  const shown = small.slice(0, Math.max(STEADY_STATS, free));
  y = paintStats(canvas.region(against(Math.min(canvas.width, Math.max(boxWidth, BIG_WIDTH)))), y, shown) + 1;
  if (!callout) return;
  paintCallout(column.region({ ...column.whole, y }), callout, {
    overhang,
    scale: size > 2 ? 2 : 1,
    isFlashing: effects[0]?.progressOf('shout') !== undefined,
    canFade: isLively,
  });
}

function paintRival(
  canvas: Canvas,
  { preferences, match, callouts, isPaused }: Picture,
  wellSize: number,
): void {
  const { theme, width } = canvas;
  const text = textOf(preferences);
  const well = match.state.wells[1] as Well;
  const { opponent } = match.options;
  const stats = (['attack', 'pace'] as const).map((name) =>
    statOf(preferences, name, match.state, well, false),
  );
  const size = Math.min(wellSize, 2);
  const name = opponent ? text.choices[opponent] : '';
  let y = paintStats(canvas, 0, [{ label: text.bot, value: name }, ...stats]);
  const [next] = well.previews;
  canvas.text(0, y, text.rivalsNext, theme.dim);
  if (text.rivalsNext.length + 4 * size >= width) y++;
  if (next && !isPaused)
    paintLoosePiece(canvas, { x: width - 4 * size, y, width: 4 * size, height: size }, next, size);
  const [, callout] = callouts;
  const look = { scale: 0, overhang: 0, isFlashing: false, canFade: false };
  if (callout) paintCallout(canvas.region({ ...canvas.whole, y: y + size + 1 }), callout, look);
}
