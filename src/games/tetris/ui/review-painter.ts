import { formatNumber } from '../../../i18n/numbers.js';
import { wrapText } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Theme } from '../../../ui/draw/theme.js';
import { drawBlocks } from '../../../ui/figures/block.js';
import { drawSquareMarks } from '../../../ui/figures/square-marks.js';
import { keysFor } from '../../../ui/keys/hints.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Cell } from '../engine/board.js';
import type { Piece } from '../engine/piece.js';
import type { TetrisState, Well } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { HUES } from '../hues.js';
import type { Key } from '../solver/review/keys.js';
import type { ReviewedPiece } from '../solver/review/review.js';
import { textOf } from '../text/index.js';
import { REVIEW_TEXT } from '../text/review.js';
import { layOut } from './layout.js';
import { paintPieceBox } from './piece-box.js';
import type { WellEffects } from './well-effects.js';
import { paintWell, type WellScene } from './well-painter.js';

const MAX_NOTES_WIDTH = 30;
/** Those that hold a label, or nothing. */
const NOTE_ROWS = 7;

/** What a skip goes to: worse placements, finesse faults, or both. */
export type StopKind = 'mistakes' | 'faults' | 'both';

export interface ReviewPicture {
  readonly preferences: Preferences;
  readonly state: TetrisState;
  readonly effects: WellEffects;
  /** The piece in play, once it has been reviewed. */
  readonly piece: ReviewedPiece | undefined;
  /** Whether that piece has just come in, so that its placement belongs on the board. */
  readonly isAtEntry: boolean;
  readonly pieces: number;
  readonly mistakes: number;
  readonly faults: number;
  readonly stopKind: StopKind;
}

/** Stands in each cell that a mistake covered. */
export function coveredMark({ unicode }: Theme): string {
  return unicode ? '×' : 'x';
}

/** The player's well alone, with the keys for its piece where the figures stand in play. */
export function paintReview(canvas: Canvas, picture: ReviewPicture): void {
  const { preferences, state } = picture;
  const marked = picture.isAtEntry ? picture.piece : undefined;
  const well = marked?.well ?? state.wells[0];
  const { dealing, hasHold } = modeOf(state).ruleSet;
  const { wells, left, right, boxWidth } = layOut(canvas, 1, canvas.theme);
  const { size } = wells[0];
  const text = textOf(preferences);
  const paintBox = (
    column: Canvas,
    x: number,
    title: string,
    slots: readonly (Piece | undefined)[],
  ): number =>
    paintPieceBox(column.region({ ...column.whole, x, width: boxWidth }), {
      title,
      slots,
      size,
      slotMinos: dealing === 'jumbled' ? 4 : 2,
    });
  paintMarkedWell(canvas.region(wells[0]), { well, size, effects: picture.effects }, marked);
  if (right) paintBox(canvas.region(right), 0, text.next, well.previews);
  if (!left) return;
  const width = Math.min(left.width - 1, MAX_NOTES_WIDTH);
  const column = canvas.region({ ...left, x: left.width - width, width });
  const y = paintBox(column, width - boxWidth, text.hold, hasHold ? [well.hold] : []);
  const top = y && y + 1;
  const notes = column.region({ x: 0, y: top, width, height: column.height - top });
  paintKeys(notes, paintNotes(notes, picture), picture);
}

/** At the foot of the column, if they fit from row `top`. In a low window a mistake's reason covers the footer. */
function paintKeys(canvas: Canvas, top: number, { preferences, stopKind }: ReviewPicture): void {
  const { theme } = canvas;
  const text = REVIEW_TEXT[preferences.language];
  const rows = [
    [keysFor(preferences, 'replay.skipBack', 'replay.skipForward'), text.stops[stopKind]],
    [keysFor(preferences, 'replay.stops'), text.changeStops],
    [keysFor(preferences, 'replay.takeOver'), preferences.text.app.replay.takeOver],
  ] as const;
  const shown = rows.filter(([keys]) => keys !== '').slice(0, Math.max(0, canvas.height - top));
  for (const [index, [keys, label]] of shown.entries()) {
    const y = canvas.height - shown.length + index;
    canvas.text(canvas.text(0, y, keys, theme.accent) + 1, y, label, theme.dim);
  }
}

/** At a mistake the stack is grey, so that the piece as it was played stands out. */
function paintMarkedWell(
  canvas: Canvas,
  { well, size, effects }: Pick<WellScene, 'well' | 'size' | 'effects'>,
  marked: ReviewedPiece | undefined,
): void {
  const { played, mistake } = marked ?? {};
  const hint = mistake?.better.cells;
  const scene = { size, effects, isHidden: false, hasGhost: false, pulseTicks: undefined };
  paintWell(canvas, { ...scene, well: mistake ? greyed(well) : well, hint: undefined });
  if (!played) return;
  const at = { x: 1, y: canvas.height - 1 - (well.board.length * size) / 2 };
  const kind = mistake ? 'solid' : 'ghost';
  drawBlocks(canvas, { at, size, squares: played.cells, kind, hue: HUES[played.shape] });
  if (hint) drawBlocks(canvas, { at, size, squares: hint, kind: 'outline', hue: 'grey' });
  if (mistake?.reason !== 'hole' && mistake?.reason !== 'coveredWell') return;
  drawSquareMarks(canvas, {
    at,
    size,
    squares: mistake.cells,
    mark: '×',
    colour: canvas.theme.colourOf('bad'),
  });
}

function greyed(well: Well): Well {
  return { ...well, board: well.board.map((line) => line.map((cell): Cell => (cell === '.' ? cell : 'G'))) };
}

/** Returns how many rows it took. */
function paintNotes(canvas: Canvas, { preferences, piece, pieces, mistakes, faults }: ReviewPicture): number {
  const { language } = preferences;
  const { theme } = canvas;
  const text = REVIEW_TEXT[language];
  const total = formatNumber(pieces, language);
  canvas.pair(0, text.piece, piece ? `${formatNumber(piece.turn, language)}/${total}` : total);
  canvas.pair(1, text.mistakes, formatNumber(mistakes, language));
  canvas.pair(2, text.faults, formatNumber(faults, language));
  let y = 4;
  if (!piece) return y;
  const { keys, fewestKeys } = piece;
  const hasSpare = fewestKeys.length < keys.length;
  const linesOf = (list: readonly Key[]): string[] =>
    wrapText(inWords(list, text.keys), canvas.width).map((line) => line.replaceAll('_', ' '));
  const fewest = hasSpare ? linesOf(fewestKeys) : [];
  // However many keys were pressed, the fewest stay in sight.
  const pressed = linesOf(keys).slice(0, Math.max(1, canvas.height - NOTE_ROWS - fewest.length));
  canvas.pair(y++, text.pressed, String(keys.length), hasSpare ? theme.warn : theme.strong);
  for (const line of pressed) canvas.text(0, y++, line);
  canvas.pair(++y, text.fewest, String(fewestKeys.length));
  for (const line of fewest) canvas.text(0, ++y, line);
  return y + 1;
}

/** A run of one key is given once, with its count. Underscores keep each key's words on one line. */
function inWords(keys: readonly Key[], names: Readonly<Record<Key, string>>): string {
  const runs: { key: Key; count: number }[] = [];
  for (const key of keys) {
    const last = runs.at(-1);
    if (last?.key === key) last.count++;
    else runs.push({ key, count: 1 });
  }
  const words = runs.map(({ key, count }) => (count > 1 ? `${names[key]} (${count})` : names[key]));
  return words.map((word) => word.replaceAll(' ', '_')).join(', ');
}
