import type { Canvas } from '../../../../ui/draw/canvas.js';
import { retained } from '../../../../ui/draw/canvas.js';
import { drawBigText, measureBigText, scaleToFit } from '../../../../ui/figures/big-text.js';
import { drawPanel } from '../../../../ui/figures/grounds.js';
import type { Preferences } from '../../../../ui/preferences.js';
import { isBetweenRounds } from '../../engine/rounds.js';
import type { TetrisMatch } from '../../engine/rules.js';
import type { Well, WellIndex } from '../../engine/state.js';
import { SeatKeys } from '../../keys.js';
import { settingsOf } from '../../settings.js';
import { textOf } from '../../text/index.js';
import { SEATS_TEXT, seatNames, winnerOf } from '../../text/seats.js';
import { paintBreak, paintCount } from '../banner.js';
import type { Callout } from '../callouts.js';
import { belowRim, paintGauge } from '../painter.js';
import { cutToFit, expectPieces, type PieceBox, paintPieceBox } from '../piece-box.js';
import { paintCallout } from '../side-column.js';
import { statOf } from '../stats.js';
import type { WellEffects } from '../well-effects.js';
import { paintWell } from '../well-painter.js';
import { layOutPair, type SeatLayout } from './layout.js';

export const WELLS = [0, 1] as const;

const KEYS_WIDTH = 26;

export interface SeatPicture {
  readonly effects: WellEffects;
  readonly callout: Callout | undefined;
  /** To play on, in a pause. */
  readonly isReady: boolean;
  getReady(): void;
}

/** One frame's worth of Tetris for two. */
export interface PairPicture {
  readonly preferences: Preferences;
  readonly match: TetrisMatch;
  readonly isPaused: boolean;
  /** Whether what goes by the game's clock may pulse and fade. */
  readonly isLively: boolean;
  readonly count: number;
  /** The matches that each has won, in a series. */
  readonly matches: readonly number[] | undefined;
  readonly seats: readonly SeatPicture[];
}

export function paintPair(canvas: Canvas, picture: PairPicture): void {
  const { seats, scoreboard } = layOutPair(canvas, canvas.theme);
  for (const index of WELLS) {
    paintSeatsWell(canvas, picture, index, seats[index]);
    paintSeatsSides(canvas, sidesOf(picture, index, seats[index]));
  }
  if (scoreboard) paintScoreboard(canvas.region(scoreboard), scoreboardOf(picture, !seats[0].next));
}

function paintSeatsWell(canvas: Canvas, picture: PairPicture, index: WellIndex, layout: SeatLayout): void {
  const { preferences, match, isPaused, count } = picture;
  const { state } = match;
  const seat = picture.seats[index] as SeatPicture;
  const well = state.wells[index] as Well;
  const { size, y } = layout.well;
  const own = canvas.region(layout.well);
  paintWell(own, {
    well: y < 0 ? belowRim(well) : well,
    size,
    effects: seat.effects,
    isHidden: isPaused,
    hasGhost: settingsOf(preferences).ghost,
    hint: undefined,
    pulseTicks: picture.isLively ? state.ticks : undefined,
  });
  paintGauge(canvas, well, layout.well);
  expectPieces(canvas, well, size, true);
  if (isPaused) paintKeys(own, picture, index, seat);
  else if (count) paintCount(own, preferences, count, well, size);
  else if (state.round && isBetweenRounds(state) && !match.ending) {
    // The loser's well stays in view.
    const outcome = state.round.end?.outcome ?? 'draw';
    if (outcome === 'draw' || winnerOf(outcome) === index)
      paintBreak(own, preferences, match, state.round, size);
  }
}

/** In place of a pause's banner. */
function paintKeys(
  well: Canvas,
  { preferences, match }: PairPicture,
  index: WellIndex,
  { isReady, getReady }: SeatPicture,
): void {
  const { theme } = well;
  const { keys: words, ready, whenReady } = SEATS_TEXT[preferences.language];
  const keys = new SeatKeys(preferences, index);
  const rows = [
    [words.move, keys.label('left', 'right')],
    [words.wall, keys.label('leftWall', 'rightWall')],
    [words.turn, keys.label('turnRight', 'turnLeft')],
    [words.turnHalf, keys.label('turnHalf')],
    [words.soft, keys.label('softDrop')],
    [words.floor, keys.label('toFloor')],
    [words.drop, keys.label('hardDrop')],
    [words.hold, keys.label('hold')],
    [words.pause, keys.label('pause')],
  ] as const;
  const [width, height] = [Math.min(well.width - 2, KEYS_WIDTH), rows.length + 6];
  const panel = well
    .above()
    .region({ x: (well.width - width) >> 1, y: (well.height - height) >> 1, width, height });
  drawPanel(panel, { area: panel.whole, edge: theme.colourOf(isReady ? 'good' : 'accent') });
  panel.onMouse(panel.whole, { press: getReady });
  const inside = panel.region({ x: 1, y: 1, width: width - 2, height: height - 2 });
  inside.centred(0, seatNames(preferences.language, match.options)[index], theme.strong);
  for (const [row, [label, key]] of rows.entries()) inside.pair(2 + row, label, key, theme.accent);
  const call = isReady ? ready : whenReady(keys.label('hardDrop'));
  inside.centred(rows.length + 3, call, isReady ? theme.good : theme.strong);
}

/** All that stands beside one well. A piece's move changes none of it. */
interface Sides {
  readonly layout: SeatLayout;
  readonly name: string;
  readonly hold: PieceBox;
  readonly next: PieceBox;
  readonly callout: Callout | undefined;
  readonly canFade: boolean;
}

function sidesOf(picture: PairPicture, index: WellIndex, layout: SeatLayout): Sides {
  const { preferences, match, isPaused, isLively, seats } = picture;
  const { hold, previews, isHoldUsed } = match.state.wells[index] as Well;
  const text = textOf(preferences);
  const boxOf = (title: string, slots: PieceBox['slots']): PieceBox => ({
    title,
    slots: isPaused ? slots.map(() => undefined) : slots,
    size: layout.well.size,
    slotMinos: 2,
  });
  return {
    layout,
    name: seatNames(preferences.language, match.options)[index],
    hold: { ...boxOf(text.hold, [hold]), isSpent: isHoldUsed },
    next: boxOf(text.next, previews.slice(0, settingsOf(preferences).previews)),
    callout: layout.next && seats[index]?.callout,
    canFade: isLively,
  };
}

const paintSeatsSides = retained<Sides>((canvas, { layout, name, hold, next, callout, canFade }) => {
  const side = canvas.region(layout.side);
  const from = (y: number): Canvas => side.region({ ...side.whole, y, height: side.height - y });
  side.centred(0, name, side.theme.accent);
  const y = 1 + paintPieceBox(from(1), hold) + 1;
  const forNext = layout.next ? canvas.region({ ...layout.next, y: layout.next.y + 1 }) : from(y);
  paintPieceBox(forNext, cutToFit(next, forNext.height));
  if (callout) paintCallout(from(y), callout, { scale: 0, overhang: 0, isFlashing: false, canFade });
});

interface Scoreboard {
  /** The rounds that each has won, and what they are out of. */
  readonly rounds: { readonly score: string; readonly label: string } | undefined;
  readonly time: string;
  /** A label, and each player's value. */
  readonly rows: readonly (readonly string[])[];
  /** Where they have no place beside the wells. */
  readonly callouts: readonly (Callout | undefined)[];
}

function scoreboardOf({ preferences, match, matches, seats }: PairPicture, hasCallouts: boolean): Scoreboard {
  const { state } = match;
  const text = textOf(preferences);
  const rows = (['attack', 'pace'] as const).map((name) => [
    text.stats[name],
    ...state.wells.map((well) => statOf(preferences, name, state, well, false).value),
  ]);
  const series = matches?.some(Boolean)
    ? [[SEATS_TEXT[preferences.language].matches, ...matches.map(String)]]
    : [];
  return {
    rounds: state.round && {
      score: state.round.wins.join('-'),
      label: text.round.firstTo(state.variant?.rounds ?? 1),
    },
    time: statOf(preferences, 'ticks', state, state.wells[0], false).value,
    rows: [...series, ...rows],
    callouts: hasCallouts ? seats.map(({ callout }) => callout) : [],
  };
}

/** Each value stands on its player's side. */
const paintScoreboard = retained<Scoreboard>((canvas, { rounds, time, rows, callouts }) => {
  const { theme, width, height } = canvas;
  let y = 0;
  if (rounds) {
    const { score, label } = rounds;
    const scale = scaleToFit(score, canvas, 1, theme);
    const colour = theme.colourOf('accent');
    if (scale === 0) canvas.centred(0, score, theme.accent);
    else drawBigText(canvas, { text: score, at: { x: width >> 1, y }, align: 'centre', scale, colour });
    y = scale === 0 ? 1 : measureBigText(score, scale).height;
    canvas.centred(y++, label, theme.dim);
  }
  canvas.centred(y, time, theme.strong);
  y += 2;
  for (const [label = '', left = '', right = ''] of rows) {
    canvas.centred(y++, label, theme.dim);
    canvas.text(1, y, left, theme.strong);
    canvas.textBefore(width - 1, y++, right, theme.strong);
  }
  const each = (height - y - 1) >> 1;
  for (const [index, callout] of callouts.entries()) {
    if (!callout) continue;
    const area = canvas.region({ x: 1, y: y + 1 + index * each, width: width - 2, height: each });
    paintCallout(area, callout, { scale: 0, overhang: 0, isFlashing: false, canFade: false });
    canvas.put(index === 0 ? 0 : width - 1, y + 1 + index * each, index === 0 ? '←' : '→', theme.accent);
  }
});
