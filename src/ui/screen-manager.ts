import { shorten, wrapText } from '../i18n/printable.js';
import type { MouseEvent } from '../terminal/events.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Badge, BarActions } from './bars.js';
import { paintFooter, paintTabBar, tabBarHints } from './bars.js';
import type { AppContext } from './context.js';
import type { Dialog } from './dialogs/dialog.js';
import { framedSize, paintFramed } from './dialogs/dialog.js';
import type { Canvas, Hotspot } from './draw/canvas.js';
import type { Rect, Size } from './draw/geometry.js';
import { centre, fits } from './draw/geometry.js';
import type { Theme } from './draw/theme.js';
import { forgetMemos } from './draw/theme.js';
import { Overlay } from './draw/widget.js';
import { drawBar } from './figures/grounds.js';
import type { LoadedGame } from './game-ui.js';
import { GameWidget } from './game-widget.js';
import type { Status } from './message-line.js';
import type { Preferences } from './preferences.js';

/** The tab bar and the footer. */
const BAR_ROWS = 2;

/** A game has those below these for itself. */
const LAYERS = { bars: 4, dialog: 5, message: 7 };

/** What lies over the game in one frame, and what a click on a bar does. */
export interface Surroundings {
  readonly dialog: Dialog | undefined;
  readonly message: Status | undefined;
  readonly bars: BarActions;
  readonly badge: Badge | undefined;
  /** Whether a key caused the frame. */
  readonly isUrgent: boolean;
}

/** Hosts the blessed widgets, one for each game among them: shows, hides and lays them out, and finds what was clicked. */
export class ScreenManager {
  /** In the order of their tabs. */
  readonly games: readonly GameWidget[];
  readonly #terminal: Terminal;
  readonly #preferences: Preferences;
  readonly #tabBar: Overlay;
  readonly #footer: Overlay;
  readonly #dialog: Overlay;
  readonly #message: Overlay;
  #front: GameWidget;
  #isGameCovered = false;
  #dragged: Hotspot | undefined;
  #lastLook: (Size & { readonly theme: Theme }) | undefined;

  constructor(terminal: Terminal, context: AppContext, games: readonly LoadedGame[]) {
    this.#terminal = terminal;
    this.#preferences = context.preferences;
    const overlay = (layer: number): Overlay =>
      new Overlay(terminal.screen, () => context.preferences.theme, layer);
    // From back to front.
    this.games = games.map(
      (game) => new GameWidget(terminal.screen, context, game, (name) => this.widgetOf(name) as GameWidget),
    );
    this.#tabBar = overlay(LAYERS.bars);
    this.#footer = overlay(LAYERS.bars);
    this.#dialog = overlay(LAYERS.dialog);
    this.#message = overlay(LAYERS.message);
    this.#front = this.games[0] as GameWidget;
  }

  /** The game that is shown, and that gets the keys. */
  get front(): GameWidget {
    return this.#front;
  }

  get window(): Size {
    return { width: this.#terminal.columns, height: this.#terminal.rows };
  }

  widgetOf(game: string | undefined): GameWidget | undefined {
    return this.games.find((widget) => widget.game.rules.name === game);
  }

  bringToFront(widget: GameWidget): void {
    this.#front.place(undefined);
    this.#front = widget;
  }

  /** Lays everything out, and paints one frame. */
  render({ dialog, message, bars, badge, isUrgent }: Surroundings): void {
    const { window, front } = this;
    const { width, height } = window;
    const { scene } = front;
    this.#noteLook(window);
    const { needed } = scene;
    const body = bodyFor(needed, window);
    const bodyEnd = body.y + body.height;
    const hasMessageRow = fits(scene.smallest, { width, height: body.height - 1 });
    const hasFooter = bodyEnd < height;
    front.show(body, { window, hasMessageRow, isCovered: dialog !== undefined });

    this.#tabBar.show(body.y > 0 ? { x: 0, y: 0, width, height: 1 } : undefined, (canvas) => {
      if (scene.paintBar) scene.paintBar(raised(canvas));
      else
        paintTabBar(raised(canvas), {
          preferences: this.#preferences,
          current: this.games.indexOf(front),
          hints: tabBarHints(this.#preferences, !scene.takesMenuKey).filter(
            ({ key = '' }) => dialog || !scene.shadows(key),
          ),
          actions: bars,
          badge,
        });
    });
    this.#footer.show(hasFooter ? { x: 0, y: height - 1, width, height: 1 } : undefined, (canvas) =>
      paintFooter(canvas, { hints: (dialog ?? scene).hints(), actions: bars }),
    );
    const dialogArea = dialog && centre(framedSize(dialog, body, this.#preferences.theme), body);
    this.#dialog.show(dialogArea && { ...dialogArea, y: dialogArea.y + body.y }, (canvas) =>
      paintFramed(canvas, dialog as Dialog),
    );
    this.#isGameCovered = dialog !== undefined;

    const status = message ?? (dialog || !fits(needed, window) ? undefined : scene.status());
    const lines = status ? linesOf(status, width - 2) : [];
    const rows = Math.min(lines.length, height);
    // With no row to spare a message covers a bar, and with no footer the top, which hides least of a board.
    const lowest = hasMessageRow && !dialog ? bodyEnd : height;
    const top = hasMessageRow || hasFooter ? Math.max(0, lowest - rows) : 0;
    this.#message.show({ x: 0, y: top, width, height: rows }, (canvas) => {
      // In its own row it lies on the backdrop.
      if (!hasMessageRow || dialog || rows > 1) drawBar(canvas);
      for (const [y, line] of lines.entries()) canvas.centred(y, line, canvas.theme[status?.tone ?? 'text']);
    });

    this.#terminal.setMouse(this.#preferences.settings.mouse && !(dialog ?? scene).isForCopying);
    if (this.#preferences.settings.graphics === 'pixels') this.#terminal.tryGraphics();
    this.#terminal.render({ cell: this.#preferences.theme.cell, isUrgent });
  }

  /** Goes by the last frame. Returns false for a click on the game behind a dialog. */
  handleMouse({ action, button, x, y }: MouseEvent): boolean {
    const within = ({ area }: Hotspot): { x: number; y: number } => ({ x: x - area.x, y: y - area.y });
    if (action === 'drag') this.#dragged?.handler.drag?.(within(this.#dragged));
    else this.#dragged = undefined;
    if (action !== 'down' || (button !== 'left' && button !== 'right')) return true;
    const game = this.#isGameCovered ? [] : [this.#front];
    const widget = [this.#message, this.#dialog, this.#tabBar, this.#footer, ...game].find((candidate) =>
      candidate.covers({ x, y }),
    );
    const hotspot = widget?.hotspotAt({ x, y });
    if (button === 'right') {
      hotspot?.handler.pressRight?.(within(hotspot));
      return true;
    }
    this.#dragged = hotspot;
    hotspot?.handler.press(within(hotspot));
    return widget !== undefined;
  }

  /** A key may put another game on the board, which the pointer has not taken hold of. */
  endDrag(): void {
    this.#dragged = undefined;
  }

  #noteLook({ width, height }: Size): void {
    const { theme } = this.#preferences;
    const last = this.#lastLook;
    if (last?.theme === theme && last.width === width && last.height === height) return;
    this.#lastLook = { theme, width, height };
    forgetMemos();
  }
}

/** Between the bars. A board that cannot fit there is given the footer's row, and then the tab bar's. */
function bodyFor(board: Size, { width, height }: Size): Rect {
  const between = { x: 0, y: 1, width, height: height - BAR_ROWS };
  const whole = { x: 0, y: 0, width, height };
  const fitting = [between, { ...between, height: height - 1 }, whole].find((body) => fits(board, body));
  return fitting ?? (height > 2 * BAR_ROWS ? between : whole);
}

function raised(bar: Canvas): Canvas {
  drawBar(bar);
  return bar;
}

function linesOf({ text, isOneLine }: Status, width: number): string[] {
  return isOneLine ? [shorten(text, width)] : wrapText(text, width);
}
