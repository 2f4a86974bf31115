import { formatFigure } from '../../../i18n/numbers.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { drawGauge } from '../../../ui/figures/well.js';
import type { PaintMode } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import { MODES } from '../engine/modes.js';
import { slid } from '../engine/motion.js';
import { isBot, isLevel } from '../engine/options.js';
import { type Piece, type Point, shapeCells } from '../engine/piece.js';
import { isBetweenRounds } from '../engine/rounds.js';
import type { TetrisMatch } from '../engine/rules.js';
import { pendingLines, progressOf, readyAttacks, type TetrisState, type Well } from '../engine/state.js';
import { settingsOf } from '../settings.js';
import { textOf } from '../text/index.js';
import { RUN_TEXT } from '../text/run.js';
import { seatNames } from '../text/seats.js';
import { paintBreak, paintCount, paintPause } from './banner.js';
import type { Callout } from './callouts.js';
import { leadOf, measureOf, racedOn, type SplitLine, type TetrisRace, totalOf } from './gaps.js';
import { type Layout, layOut, layOutPreview, type WellArea } from './layout.js';
import { expectPieces, type PieceBox, paintPieceBox } from './piece-box.js';
import type { Run } from './run.js';
import { paintSides, type Rival, type Sides } from './sides.js';
import { liveStats, type Stat, statOf } from './stats.js';
import type { WellEffects } from './well-effects.js';
import { paintWell } from './well-painter.js';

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
  readonly run: Run;
  readonly splits: readonly SplitLine[];
  readonly race: TetrisRace | undefined;
  /** For an outside bot that is playing: what it calls itself. */
  readonly botName: string | undefined;
  /** For each well. */
  readonly callouts: readonly (Callout | undefined)[];
  readonly effects: readonly WellEffects[];
}

/** A recording's well stands where the bot's would, unless there is a bot. */
export function wellsShown({ wells }: TetrisState, race: TetrisRace | undefined): TetrisState['wells'] {
  return race && wells.length === 1 ? [wells[0], race.state.wells[0]] : wells;
}

export function paintTetris(canvas: Canvas, picture: Picture): void {
  const { mode, preferences, match, isPaused, count } = picture;
  const { state } = match;
  const { ruleSet } = MODES[state.mode];
  const wells = wellsShown(state, picture.race);
  const layout = (mode === 'preview' ? layOutPreview : layOut)(canvas, wells.length, canvas.theme);
  for (const [index, area] of layout.wells.entries()) {
    const well = wells[index] as Well;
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
    if (state.wells.length === 2) paintGauge(canvas, well, area, index === 0 ? layout.left : layout.right);
    if (mode === 'play') expectPieces(canvas, well, area.size, ruleSet.dealing !== 'jumbled');
  }
  const [own] = layout.wells;
  if (isPaused) paintPause(canvas.region(own), preferences, own.size);
  else if (count) paintCount(canvas.region(own), preferences, count, state.wells[0], own.size);
  else if (state.round && isBetweenRounds(state) && !match.ending)
    paintBreak(canvas.region(own), preferences, match, state.round, own.size);
  if (mode === 'play') paintSides(canvas, sidesOf(picture, layout));
  else if (layout.right) paintPieceBox(canvas.region(layout.right), nextOf(picture, own.size));
}

/** The garbage on its way. It stands beside the wall, or on it where the column `before` leaves no gap. */
export function paintGauge(canvas: Canvas, well: Well, area: WellArea, before?: Rect): void {
  drawGauge(canvas, {
    foot: { x: Math.max(area.x - 1, before ? before.x + before.width : 0), y: area.y + area.height - 2 },
    size: area.size,
    notches: VISIBLE_HEIGHT,
    lit: pendingLines(well),
    solid: readyAttacks(well).reduce((sum, lines) => sum + lines, 0),
  });
}

function lowered(well: Well, rows: number): Well {
  return { ...well, piece: well.piece && slid(well.board, well.piece, 0, 1, rows) };
}

/** With no headroom, a new piece is shown where its first fall will take it, so that it is seen whole. */
export function belowRim(well: Well): Well {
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

function nextOf(picture: Picture, size: number): PieceBox {
  const { preferences, match } = picture;
  const previews = match.state.wells[0].previews.slice(0, settingsOf(preferences).previews);
  return boxOf(picture, size, textOf(preferences).next, previews);
}

function sidesOf(picture: Picture, layout: Layout): Sides {
  const { preferences, match, callouts, extras, isLively, run, race } = picture;
  const { state } = match;
  const effects = picture.effects[0] as WellEffects;
  const { size } = layout.wells[0];
  const text = textOf(preferences);
  const [own] = state.wells;
  const score = effects.scoreOf(own);
  const well = score === own.score ? own : { ...own, score };
  const { main: names, spare } = liveStats(match);
  const held = MODES[state.mode].ruleSet.hasHold ? [well.hold] : [];
  const hasRaceNotes = state.wells.length === 1 && layout.notes !== undefined;
  const progress = progressOf(state);
  // In whole steps, or a clock's meter would send a frame for each pixel.
  const steps = 4 * layout.boxWidth;
  return {
    layout,
    title: text.choices[state.mode],
    share: progress && Math.floor((steps * progress.done) / progress.target) / steps,
    stats: names
      .map((name) => statOf(preferences, name, state, well, false, run))
      .concat(race && !hasRaceNotes ? [leadOf(preferences.language, state, race.state)] : [], extras),
    spare: spare.map((name) => statOf(preferences, name, state, well, false, run)),
    // A rate has no place among the big figures.
    mostBig: size > 2 ? Math.min(3, names.indexOf('pace')) : 1,
    next: nextOf(picture, size),
    hold: { ...boxOf(picture, size, text.hold, held), isSpent: well.isHoldUsed },
    callout: callouts[0],
    isFlashing: effects.progressOf('shout') !== undefined,
    canFade: isLively,
    rival: state.wells[1] && rivalOf(picture, state.wells[1]),
    splits: { title: RUN_TEXT[preferences.language].splits, lines: picture.splits },
    raceStats: race && raceStatsOf(picture, race),
  };
}

function raceStatsOf({ preferences, match }: Picture, { whole, state }: TetrisRace): Stat[] {
  const { language } = preferences;
  const { figure, needsWin } = measureOf(whole);
  const result = needsWin && whole.ending !== 'won' ? '' : formatFigure(figure, totalOf(whole), language);
  return [
    { label: RUN_TEXT[language].rival, value: result },
    statOf(preferences, racedOn(state), state, state.wells[0], false),
    leadOf(language, match.state, state),
  ];
}

function rivalOf({ preferences, match, callouts, isPaused, botName = '' }: Picture, well: Well): Rival {
  const text = textOf(preferences);
  const { opponent } = match.options;
  const [, name] = seatNames(preferences.language, match.options, match.friend);
  const stats = (['attack', 'pace'] as const).map((name) =>
    statOf(preferences, name, match.state, well, false),
  );
  return {
    name: isBot(opponent) ? undefined : name,
    stats: isBot(opponent)
      ? [{ label: name, value: isLevel(opponent) ? text.choices[opponent] : botName }, ...stats]
      : stats,
    nextLabel: text.rivalsNext,
    next: isPaused ? undefined : well.previews[0],
    callout: callouts[1],
  };
}
