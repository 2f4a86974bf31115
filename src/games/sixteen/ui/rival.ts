// The other side of a race against a friend.

import { friendInCells } from '../../../i18n/names.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { drawBanner } from '../../../ui/figures/banner.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import { textOf } from '../text/index.js';
import type { Line, Rival } from './side.js';
import { progressLines } from './words.js';

const COUNT_WIDTH = 13;

export function rivalOf(preferences: Preferences, match: ReadonlySixteenMatch): Rival | undefined {
  const { friend: state } = match.state;
  if (!state) return undefined;
  const { moves, inPlace } = progressLines(preferences, {
    state,
    options: match.options,
    ticks: match.ticks,
  });
  return {
    name: friendInCells(match.friend?.name, preferences.language),
    board: state.board,
    moves,
    inPlace,
  };
}

/** For a window with no room beside the board. */
export function rivalStatus({ name, moves, inPlace }: Rival): Status {
  const figures = [inPlace, moves].map(({ label, value }) => `${label} ${value}`);
  return { text: [name, ...figures].join('  ·  '), tone: 'text', isOneLine: true };
}

/** How far each side got. */
export function raceLines(preferences: Preferences, match: ReadonlySixteenMatch, rival: Rival): Line[] {
  const line = (label: string, { moves, inPlace }: Pick<Rival, 'moves' | 'inPlace'>): Line => ({
    label,
    value: `${inPlace.value} ${textOf(preferences).race.after(moves.value)}`,
  });
  const you = RIVALS_TEXT[preferences.language].you;
  return [line(you, progressLines(preferences, match)), line(rival.name, rival)];
}

export function paintCount(canvas: Canvas, preferences: Preferences, board: Rect, count: number): void {
  const sign = String(count);
  const lines = [...(canvas.theme.unicode ? [] : [sign]), textOf(preferences).race.ready];
  drawBanner(canvas.region({ ...board, y: 0, height: canvas.height }), {
    sign,
    lines,
    scale: 1,
    width: COUNT_WIDTH,
    middle: 0.5,
  });
}
