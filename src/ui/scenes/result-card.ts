import type { Standing } from '../../controller/match-files.js';
import { clamp } from '../../engine/numbers.js';
import { wrapText } from '../../i18n/printable.js';
import { RACE_TEXT } from '../../i18n/race.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Menu } from '../controls/menu.js';
import type { Canvas } from '../draw/canvas.js';
import type { Rect, Size } from '../draw/geometry.js';
import { centre, fits, inset } from '../draw/geometry.js';
import type { Theme, Tone } from '../draw/theme.js';
import { drawBigText, hasAccent, measureBigText, scaleToFit, withoutThousands } from '../figures/big-text.js';
import { drawChart } from '../figures/graphs.js';
import { drawPanel } from '../figures/grounds.js';
import { CARD_ROWS, drawScoreCard } from '../figures/score-card.js';
import type { Summary } from '../game-ui.js';
import type { Status } from '../message-line.js';
import type { Preferences } from '../preferences.js';
import {
  type Block,
  blank,
  type Figure,
  figureColumns,
  figurePairs,
  fitted,
  NEEDED,
  rowsOf,
  splitRows,
  tableRows,
} from './result-blocks.js';

export interface Card {
  readonly preferences: Preferences;
  readonly summary: Summary;
  readonly category: string;
  /** Just above the buttons, and never left out. */
  readonly notes?: readonly Status[];
  readonly standing: Standing;
  readonly isRace: boolean;
  readonly menu: Menu;
  /** How far the featured figure has counted up, from 0 to 1. */
  readonly counted: number;
}

const WIDTH = { usual: 70, large: 92 };
const LARGE_FROM: Size = { width: 120, height: 36 };
/** From this width, figures stand in columns. */
const COLUMNS_FROM = 48;
const TALLEST_CHART = 8;
/** From this height, a narrow card has room for the players' own. */
const PLAYERS_FROM = 39;
/** From this height, a row is kept clear between the card and the tab bar. */
const CLEARANCE_FROM = 16;

/**
 * Paints the result in `area`, growing above and below it if it must, or else in the middle of the canvas.
 * Returns whether its buttons stand side by side.
 */
export function paintCard(canvas: Canvas, area: Rect | undefined, card: Card): boolean {
  const { theme } = canvas;
  const isLarge = fits(LARGE_FROM, canvas);
  const top = Number(canvas.height >= CLEARANCE_FROM);
  const wanted = area ?? {
    ...centre({ width: WIDTH[isLarge ? 'large' : 'usual'], height: canvas.height - top }, canvas),
    y: top,
  };
  const room = area ? { ...area, y: 0, height: canvas.height } : wanted;
  const margin = { width: room.width >= COLUMNS_FROM ? 3 : room.width > 30 ? 2 : 1, height: 1 };
  const inside = inset(room, margin);
  const blocks = fitted(
    fitted(blocksOf(card, theme, inside, isLarge), inside.height),
    wanted.height - 2,
    NEEDED.air,
  );
  const height = Math.min(room.height, rowsOf(blocks) + 2);
  const box = {
    ...room,
    y: clamp(wanted.y + ((wanted.height - height) >> 1), 0, canvas.height - height),
    height,
  };
  const edge =
    card.standing.newBests.length > 0 ? 'warn' : card.summary.headline.tone === 'bad' ? 'bad' : 'accent';
  drawPanel(canvas, { area: box, edge: theme.colourOf(edge) });
  const content = canvas.region(inset(box, margin));
  let y = 0;
  for (const block of blocks) {
    block.paint(content.region({ x: 0, y, width: content.width, height: block.rows }));
    y += block.rows;
  }
  return isAcross(card.menu, inside.width);
}

function isAcross(menu: Menu, width: number): boolean {
  return width >= COLUMNS_FROM || menu.rowsAcross(width).length === 1;
}

function blocksOf(card: Card, theme: Theme, room: Size, isLarge: boolean): Block[] {
  const { preferences, summary, standing, category, menu, notes = [] } = card;
  const { headline, remark, details, chart, splits = [], table = [], advice } = summary;
  const { app, names } = preferences.text;
  const { width } = room;
  const isWide = width >= COLUMNS_FROM;
  const words = (text: string | false | undefined, tone: Tone, needed = NEEDED.always): Block[] =>
    text ? [centredText(text, width, tone, needed)] : [];
  const reasons = standing.assists.map((assist) => names.assists[assist]).join(', ');
  const players = !isWide && room.height >= PLAYERS_FROM ? (summary.players ?? []) : [];
  const hasPlayers = players.length > 0;
  const figures = figuresOf(card, hasPlayers);
  const hasRows = isAcross(menu, width);
  const noRecord = card.isRace
    ? RACE_TEXT[preferences.language].noRecord
    : reasons && app.result.noRecord(reasons);
  const isBest = standing.newBests.length > 0;
  // A record leads, and then even a game that was lost is not told in red.
  const [above, below] = !isWide
    ? [words(headline.text, headline.tone), words(isBest && `★ ${app.result.newBest} ★`, 'warn')]
    : isBest
      ? [
          words(`★  ${app.result.newBest}  ·  ${category}  ★`, 'warn'),
          words(!summary.feature && headline.text, headline.tone === 'bad' ? 'dim' : headline.tone),
        ]
      : [words(`${headline.text}  ·  ${category}`, headline.tone), []];
  return [
    ...(isLarge ? [blank(NEEDED.air)] : []),
    ...above,
    ...bigBlocks(card, theme, room, isLarge, hasPlayers),
    ...below,
    ...words(remark?.text, remark?.tone ?? 'text', NEEDED.figures),
    ...words(Boolean(standing.streak) && app.streak(standing.streak ?? 0), 'accent'),
    ...words(noRecord, 'dim'),
    blank(NEEDED.gap),
    ...players.flatMap(playerBlocks),
    ...tableRows(table, width),
    ...(isWide ? figureColumns(figures, width, isLarge) : figurePairs(figures)),
    ...(isWide ? splitRows(splits, width, isLarge ? 2 : 1) : []),
    ...(details ? [blank(NEEDED.air), ...words(details, 'dim', NEEDED.extra)] : []),
    ...(chart && isWide ? chartBlocks(chart, isLarge) : []),
    blank(NEEDED.gap),
    ...words(advice?.text, advice?.tone ?? 'text', NEEDED.figures),
    ...notes.flatMap(({ text, tone }) => words(text, tone)),
    ...(notes.length > 0 ? [blank(NEEDED.gap)] : advice ? [blank(NEEDED.air)] : []),
    {
      rows: hasRows ? menu.rowsAcross(width).length : menu.height,
      needed: NEEDED.always,
      paint: (canvas) => (hasRows ? menu.paintAcross(canvas) : menu.paint(canvas)),
    },
    ...(isLarge ? [blank(NEEDED.air)] : []),
  ];
}

function centredText(text: string, width: number, tone: Tone, needed: number): Block {
  const lines = wrapText(text, width);
  return {
    rows: lines.length,
    needed,
    paint(canvas) {
      for (const [y, line] of lines.entries()) canvas.centred(y, line, canvas.theme[tone]);
    },
  };
}

/** The outcome and the featured figure. The figure is always there, in plain text if need be. */
function bigBlocks(
  { summary: { shout, feature, headline }, standing, counted }: Card,
  theme: Theme,
  room: Size,
  isLarge: boolean,
  hasPlayers: boolean,
): Block[] {
  const isWide = room.width >= COLUMNS_FROM;
  const largest = Number(isWide && room.height >= 17) + Number(isLarge) + 1;
  const scaleOf = (lines: readonly string[]): number =>
    Math.min(...lines.map((text) => scaleToFit(text, room, largest, theme)));
  const big = (lines: readonly string[], scale: number, colour: Rgb, needed: number): Block => {
    // At an odd scale a line ends in half a row of air. Otherwise, and under an accent, it is given a whole one.
    const air = scale % 2 === 0 || lines.slice(1).some(hasAccent) ? 1 : 0;
    const pitch = measureBigText('', scale).height + air;
    const paint = (canvas: Canvas): void => {
      for (const [index, text] of lines.entries())
        drawBigText(canvas, {
          text,
          at: { x: canvas.width >> 1, y: 1 + index * pitch },
          align: 'centre',
          scale,
          colour,
        });
    };
    return { rows: 1 + lines.length * pitch, needed, paint };
  };
  const shoutScale = shout && !(isWide && feature) ? scaleOf(shout.words) : 0;
  const blocks = shout && shoutScale > 0 ? [big(shout.words, shoutScale, shout.colour, NEEDED.big)] : [];
  if (!feature) return blocks;
  const scale =
    room.height < 14 || (shoutScale > 0 && (!isLarge || hasPlayers))
      ? 0
      : scaleOf([withoutThousands(feature.value(1))]);
  const isBest = standing.newBests.includes(feature.figure);
  // Where a record has taken the top row, the outcome shares the figure's.
  const outcome = isWide && standing.newBests.length > 0 ? `${headline.text}  ·  ` : '';
  const inWords = (share: number, tone: Tone): Block =>
    centredText(`${outcome}${feature.label} ${feature.value(share)}`, room.width, tone, NEEDED.always);
  if (scale === 0) return [...blocks, inWords(counted, isBest ? 'warn' : 'strong')];
  const colour = theme.colourOf(isBest ? 'warn' : 'accent');
  // At least half a row of air above the digits and below them.
  const rows = measureBigText('', scale).height + 1;
  const paint = (canvas: Canvas): void =>
    drawBigText(canvas, {
      text: withoutThousands(feature.value(counted)),
      at: { x: canvas.width >> 1, y: 0 },
      align: 'centre',
      isLowered: true,
      scale,
      colour,
    });
  // Big digits cannot be copied or read aloud.
  return [...blocks, { rows, needed: NEEDED.always, paint }, inWords(1, 'dim')];
}

function playerBlocks(player: NonNullable<Summary['players']>[number]): Block[] {
  const paint = (canvas: Canvas): void => drawScoreCard(canvas.above(), { ...player, area: canvas.whole });
  return [{ rows: CARD_ROWS, needed: NEEDED.always, paint }, blank(NEEDED.gap)];
}

function figuresOf({ summary, standing }: Card, hasPlayerCards: boolean): Figure[] {
  const players = hasPlayerCards ? [] : (summary.players ?? []);
  const scores = players.map(({ name, score }): Figure => ({ label: name, value: score, tone: 'strong' }));
  const others = summary.lines.filter(
    ({ figure }) => figure === undefined || figure !== summary.feature?.figure,
  );
  const figures = others.map(
    ({ label, value, figure = '' }): Figure =>
      standing.newBests.includes(figure)
        ? { label, value: `★ ${value}`, tone: 'warn' }
        : { label, value, tone: 'strong' },
  );
  return [...scores, ...figures];
}

function chartBlocks({ values, label, end }: NonNullable<Summary['chart']>, isLarge: boolean): Block[] {
  const rows = isLarge ? TALLEST_CHART : 2;
  const paint = (canvas: Canvas): void => {
    drawChart(canvas, { area: { ...canvas.whole, y: 1, height: rows }, values });
    canvas.pair(rows + 1, label, end, canvas.theme.dim);
  };
  return [{ rows: rows + 2, needed: NEEDED.chart, paint }];
}
