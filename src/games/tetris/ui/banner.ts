import type { Canvas } from '../../../ui/draw/canvas.js';
import { drawBanner } from '../../../ui/figures/banner.js';
import type { Preferences } from '../../../ui/preferences.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import { isBot } from '../engine/options.js';
import { bottomRow } from '../engine/piece.js';
import type { TetrisMatch } from '../engine/rules.js';
import type { Round, Well } from '../engine/state.js';
import { tetrisKeys } from '../keys.js';
import { handlingText } from '../text/handling.js';
import { textOf } from '../text/index.js';
import { SEATS_TEXT, seatNames, winnerOf } from '../text/seats.js';

/** Two bars, which need no translation. */
const PAUSE_SIGN = 'II';
/** The rows of the field that the count covers, in its usual place. */
const COUNT_ROWS = { from: 2, to: 8 };

export function paintPause(well: Canvas, preferences: Preferences, size: number): void {
  const { paused, toResume } = textOf(preferences);
  const lines = [paused, toResume(tetrisKeys(preferences).label('pause'))];
  const width = Math.min(well.width - 4, Math.max(18, 7 * size));
  drawBanner(well, { sign: PAUSE_SIGN, lines, scale: 2, width, middle: 0.42 });
}

/** It keeps out of the way of the piece that the player is about to take up. */
export function paintCount(
  canvas: Canvas,
  preferences: Preferences,
  count: number | 'go',
  { piece, board }: Well,
  size: number,
): void {
  const rim = board.length - VISIBLE_HEIGHT;
  const isInTheWay =
    piece !== undefined && bottomRow(piece) >= rim + COUNT_ROWS.from && piece.y <= rim + COUNT_ROWS.to;
  const scale = size > 2 ? 2 : 1;
  const { ready, go } = handlingText(preferences);
  const sign = count === 'go' ? go : String(count);
  drawBanner(canvas, {
    sign,
    lines: [...(canvas.theme.unicode ? [] : [sign]), ...(count === 'go' ? [] : [ready])],
    scale,
    width: 10 * scale + 3,
    middle: isInTheWay ? 0.78 : 0.3,
  });
}

const TICKS_PER_COUNT = 20;

/** The tally after a round, and then the count to the next. */
export function paintBreak(
  well: Canvas,
  preferences: Preferences,
  { state, options }: TetrisMatch,
  round: Round,
  size: number,
): void {
  if (!round.end) {
    paintCount(
      well,
      preferences,
      Math.ceil((round.startsAt - state.ticks) / TICKS_PER_COUNT),
      state.wells[0],
      size,
    );
    return;
  }
  const text = textOf(preferences).round;
  const [{ language }, { opponent }, { outcome }] = [preferences, options, round.end];
  const isNamed = outcome !== 'draw' && (opponent === 'human' || (outcome === 'lost' && !isBot(opponent)));
  const sign = round.wins.join('-');
  const lines = [
    isNamed ? SEATS_TEXT[language].roundOf(seatNames(language, options)[winnerOf(outcome)]) : text[outcome],
    ...(well.theme.unicode ? [] : [sign]),
    text.firstTo(state.variant?.rounds ?? 1),
  ];
  const width = Math.min(well.width - 2, Math.max(20, 8 * size));
  drawBanner(well, { sign, lines, scale: size > 2 ? 2 : 1, width, middle: 0.42 });
}
