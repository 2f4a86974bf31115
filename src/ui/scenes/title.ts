import { wrapText } from '../../i18n/printable.js';
import type { Menu } from '../controls/menu.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import { fits, inset } from '../draw/geometry.js';
import { drawBigText, hasAccent, measureBigText, scaleToFit } from '../figures/big-text.js';
import { drawPanel } from '../figures/grounds.js';
import type { GameView } from '../game-ui.js';

export interface Title {
  readonly title: string;
  readonly menu: Menu;
  /** Of the game that will be dealt. */
  readonly view: GameView;
}

const NOTE_ROWS = 3;

const COMPACT = { width: 44, gap: 1, padding: { width: 0, height: 0 }, scale: 1 };
const ROOMY = { width: 60, gap: 8, padding: { width: 3, height: 2 }, scale: 2 };
/** The least height of its panel. */
const ROOMY_ROWS = 28;
/** From this size the menu stands on a panel, with more air. */
const ROOMY_FROM: Size = { width: 128, height: 38 };
/** The preview is not made wider than this, so that it stays near the menu. */
const WIDEST_PREVIEW = 84;
const NARROWEST_PREVIEW = 22;

/** The name in big letters, the menu under it, and the board beside them where there is room. */
export function paintTitle(canvas: Canvas, { title, menu, view }: Title): void {
  const { theme } = canvas;
  const isRoomy = fits(ROOMY_FROM, canvas);
  const { gap, padding, scale: largest, ...wanted } = isRoomy ? ROOMY : COMPACT;
  const width = Math.min(wanted.width, canvas.width);
  const menuRows = menu.heightWhenRoomy + NOTE_ROWS + 2 * padding.height;

  const scale =
    canvas.height < 18
      ? 0
      : scaleToFit(title, { width: canvas.width - 2, height: canvas.height }, largest, theme);
  const name = scale > 0 ? measureBigText(title, scale) : { width: title.length, height: 1 };
  const nameRows = name.height + (isRoomy ? 3 : scale > 0 ? 1 : 2);
  const top = isRoomy ? Math.max(0, (canvas.height - nameRows - ROOMY_ROWS) >> 1) : 0;
  // A long name runs on over the board.
  const boardTop = name.width > width ? top + nameRows : 0;

  const room = {
    width: Math.min(WIDEST_PREVIEW, canvas.width - width - 2 * gap),
    height: canvas.height - boardTop,
  };
  const board = view.measure(room);
  const hasBoard = room.width >= NARROWEST_PREVIEW && board.height - (view.trimRows ?? 0) <= room.height;
  const boardWidth = hasBoard ? room.width : 0;
  const left = Math.max(
    0,
    (canvas.width - Math.max(name.width, width + (hasBoard ? gap + boardWidth : 0)) + 1) >> 1,
  );

  // Half a row higher, it stands clear of the menu. An accent needs that room.
  const isRaised = !isRoomy && !hasAccent(title);
  if (scale > 0)
    drawBigText(canvas, {
      text: title,
      at: { x: left + 1, y: isRaised ? top : top + 1 },
      isLowered: isRaised,
      scale,
      colour: theme.colourOf('accent'),
    });
  else canvas.text(left + 1, Math.min(1, canvas.height >> 3), title, theme.accent);
  if (hasBoard) view.paint(canvas.region({ x: left + width + gap, y: boardTop, ...room }), 'preview');

  const y = canvas.height < 8 ? 1 : top + nameRows;
  const area = {
    x: left,
    y,
    width,
    height: Math.min(isRoomy ? Math.max(ROOMY_ROWS, menuRows) : canvas.height, canvas.height - y),
  };
  if (isRoomy) drawPanel(canvas, { area });
  paintMenu(canvas.region(inset(area, padding)), menu, isRoomy);
}

/** The note keeps to the foot, so that it does not move as rows come and go. */
function paintMenu(canvas: Canvas, menu: Menu, isRoomy: boolean): void {
  const { width, height } = canvas;
  const noteRows = height > 3 * NOTE_ROWS ? NOTE_ROWS : 0;
  menu.paint(canvas.region({ x: 0, y: 0, width, height: height - noteRows }), isRoomy);
  const lines = wrapText(menu.selected?.note ?? '', width - 2).slice(0, noteRows);
  for (const [index, line] of lines.entries())
    canvas.text(1, height - Math.max(2, lines.length) + index, line, canvas.theme.dim);
}
