import { GAME_NAMES, type GameName } from '../engine/games.js';
import type { MouseEvent } from '../terminal/events.js';
import type { Terminal } from '../terminal/terminal.js';
import { paintHints } from './chrome/hint-row.js';
import { paintTabBar, type TabBar } from './chrome/tab-bar.js';
import { type Dialog, framedSize, paintFramed } from './dialogs/dialog.js';
import type { Canvas, Hotspot } from './draw/canvas.js';
import { centre, fits, type Rect } from './draw/geometry.js';
import { Widget } from './draw/widget.js';
import { shorten, wrapText } from './draw/wrap.js';
import type { Preferences } from './preferences.js';
import type { Status } from './scenes/game-screen.js';
import type { Scene } from './scenes/scene.js';
import { canSeeBoard, paintCentredText, paintScene } from './scenes/scene-painter.js';

/** What there is to show, and what a click can do. */
export interface Shown extends TabBar {
  readonly scene: Scene;
  readonly dialog: Dialog | undefined;
  readonly message: Status | undefined;
}

/** The tab bar and the footer. */
const BAR_ROWS = 2;

/** Hosts the blessed widgets, one for each game among them: lays them out, paints them and finds what was clicked. */
export class ScreenManager {
  readonly #terminal: Terminal;
  readonly #preferences: Preferences;
  readonly #shown: Shown;
  readonly #games: Map<GameName, Widget>;
  readonly #tabBar: Widget;
  readonly #footer: Widget;
  readonly #dialog: Widget;
  readonly #message: Widget;
  #dragged: Hotspot | undefined;

  constructor(terminal: Terminal, preferences: Preferences, shown: Shown) {
    this.#terminal = terminal;
    this.#preferences = preferences;
    this.#shown = shown;
    const widget = (paint: (canvas: Canvas) => void): Widget =>
      new Widget(terminal.screen, () => preferences.theme, paint);
    // From back to front.
    this.#games = new Map(GAME_NAMES.map((game) => [game, widget((canvas) => this.#paintGame(canvas))]));
    this.#tabBar = widget((canvas) => this.#paintTabBar(canvas));
    this.#footer = widget((canvas) => this.#paintFooter(canvas));
    this.#dialog = widget((canvas) => paintFramed(canvas, shown.dialog as Dialog));
    this.#message = widget((canvas) => this.#paintMessage(canvas));
  }

  get canSeeBoard(): boolean {
    return canSeeBoard(this.#shown.scene, this.#body);
  }

  render(): void {
    const { columns: width, rows } = this.#terminal;
    const { current, dialog } = this.#shown;
    const body = this.#body;

    for (const [game, widget] of this.#games) widget.place(game === current ? body : undefined);
    this.#tabBar.place(body.y > 0 ? { x: 0, y: 0, width, height: 1 } : undefined);
    const hasFooter = body.y + body.height < rows;
    this.#footer.place(hasFooter ? { x: 0, y: rows - 1, width, height: 1 } : undefined);
    const dialogArea = dialog && centre(framedSize(dialog, body), body);
    this.#dialog.place(dialogArea && { ...dialogArea, y: dialogArea.y + body.y });
    const height = Math.min(this.#messageLines.length, rows);
    const hasMessageRow = this.#hasMessageRow;
    // With no row to spare a message covers a bar, and with no footer the top, which hides least of a board.
    const lowest = hasMessageRow && !dialog ? body.y + body.height : rows;
    const bottom = hasMessageRow || hasFooter ? lowest : height;
    this.#message.place({ x: 0, y: Math.max(0, bottom - height), width, height });
    this.#terminal.setMouse(this.#preferences.settings.mouse && !dialog?.isForCopying);
    this.#terminal.render();
  }

  /** Returns false for a click on the game behind a dialog. */
  handleMouse({ action, button, x, y }: MouseEvent): boolean {
    const within = ({ area }: Hotspot): { x: number; y: number } => ({ x: x - area.x, y: y - area.y });
    if (action === 'drag') this.#dragged?.handler.drag?.(within(this.#dragged));
    else this.#dragged = undefined;
    if (action !== 'down' || button !== 'left') return true;
    const { current, dialog } = this.#shown;
    const game = dialog ? undefined : this.#games.get(current);
    const widget = [this.#message, this.#dialog, this.#tabBar, this.#footer, game].find((candidate) =>
      candidate?.covers({ x, y }),
    );
    const hotspot = widget?.hotspotAt({ x, y });
    this.#dragged = hotspot;
    hotspot?.handler.press(within(hotspot));
    return widget !== undefined;
  }

  /** A key may put another game on the board, which the pointer has not taken hold of. */
  endDrag(): void {
    this.#dragged = undefined;
  }

  /** Between the bars. A board that cannot fit there is given the footer's row, and then the tab bar's. */
  get #body(): Rect {
    const { columns: width, rows } = this.#terminal;
    const between = { x: 0, y: 1, width, height: rows - BAR_ROWS };
    const whole = { x: 0, y: 0, width, height: rows };
    const fitting = [between, { ...between, height: rows - 1 }, whole].find((body) =>
      canSeeBoard(this.#shown.scene, body),
    );
    return fitting ?? (rows > 2 * BAR_ROWS ? between : whole);
  }

  get #hasMessageRow(): boolean {
    const { width, height } = this.#body;
    const room = { width, height: height - 1 };
    return fits(this.#shown.scene.view.measure(room), room);
  }

  get #status(): Status | undefined {
    const { message, dialog, scene } = this.#shown;
    return message ?? (dialog || !this.canSeeBoard ? undefined : scene.view.status?.());
  }

  get #messageLines(): string[] {
    const status = this.#status;
    const width = this.#terminal.columns - 2;
    if (!status) return [];
    if (status.ifCut === undefined || status.text.length <= width) return wrapText(status.text, width);
    return [shorten(status.text, width - status.ifCut.length) + status.ifCut];
  }

  #paintGame(canvas: Canvas): void {
    const { scene } = this.#shown;
    canvas.clear();
    if (this.canSeeBoard || scene.panel) {
      paintScene(
        canvas.region({
          x: 0,
          y: 0,
          width: canvas.width,
          height: canvas.height - (this.#hasMessageRow ? 1 : 0),
        }),
        scene,
      );
      return;
    }
    const { width, height } = scene.view.measure({ width: 0, height: 0 });
    const { columns, rows } = this.#terminal;
    paintCentredText(
      canvas,
      this.#preferences.text.app.tooSmall(
        `${width}×${height - (scene.view.trimRows ?? 0)}`,
        `${columns}×${rows}`,
      ),
    );
  }

  #paintTabBar(canvas: Canvas): void {
    const { scene } = this.#shown;
    const bar = canvas.region({ x: 0, y: 0, width: canvas.width, height: 1 }, canvas.theme.raised);
    if (scene.paintBar) scene.paintBar(bar);
    else paintTabBar(bar, this.#preferences, this.#shown);
  }

  #paintFooter(canvas: Canvas): void {
    const { dialog, scene, press } = this.#shown;
    const bar = canvas.region({ x: 0, y: 0, width: canvas.width, height: 1 }, canvas.theme.raised);
    paintHints(bar, (dialog ?? scene).hints(), 'centre', press);
  }

  #paintMessage(canvas: Canvas): void {
    const style = canvas.theme[this.#status?.tone ?? 'text'];
    canvas.clear();
    for (const [y, line] of this.#messageLines.entries()) canvas.centred(y, line, style);
  }
}
