import { previewOf } from '../../controller/replay-controller.js';
import { type Contact, joinCommand } from '../../friend/contact.js';
import { type Offer, openingOptions } from '../../friend/meeting.js';
import { wrapText } from '../../i18n/printable.js';
import { kindOf } from '../../link/addresses.js';
import type { Invite } from '../../link/link.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { Menu } from '../controls/menu.js';
import { button, type Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Tone } from '../draw/theme.js';
import { drawBigText, measureBigText, scaleToFit } from '../figures/big-text.js';
import { drawPanel } from '../figures/grounds.js';
import { type Hint, hint } from '../keys/hints.js';
import type { Status } from '../message-line.js';
import { categoryOf } from '../scenes/match-scene.js';
import { Scene, type SceneCommands, type SceneParts } from '../scenes/scene.js';
import type { VisitInView } from './friend-scene.js';
import { type FriendText, friendText } from './text.js';

const PANEL_WIDTH = 76;
const MARGIN = 2;
/** From this height the game's name is twice as large. */
const TALL_FROM = 36;

/** One row of the panel. */
interface PanelLine extends Status {
  readonly isInvite?: boolean;
}

const BLANK: PanelLine = { text: '', tone: 'text' };

/** Before the first game: a host's invite, and who is being waited for. Its controller stands for no game. */
export class LobbyScene extends Scene {
  override readonly takesMenuKey = true;
  readonly #visit: VisitInView;
  readonly #contact: Contact;
  readonly #menu: Menu;
  #isSelecting = false;

  constructor(parts: SceneParts, visit: VisitInView, contact: Contact, offer: Offer) {
    super(parts, previewOf(offer.game.rules, openingOptions(offer)));
    this.#visit = visit;
    this.#contact = contact;
    this.#menu = new Menu(parts.context, () => this.#buttons());
    this.#copy();
  }

  override get menu(): Menu {
    return this.#menu;
  }

  override get commands(): SceneCommands {
    const { lobby, result } = this.#text;
    return {
      new: { name: result.leave, run: () => this.#visit.askToLeave() },
      ...(this.#invite && { share: { name: lobby.copy, run: () => this.#copyAgain() } }),
    };
  }

  override get isForCopying(): boolean {
    return this.#isSelecting && this.#invite !== undefined;
  }

  override status(): undefined {
    return undefined;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return true;
    this.#isSelecting = false;
    const action = this.parts.context.preferences.keymap.actionIn('menu', event.name);
    if (action !== 'close') return this.#menu.handleAcross(event);
    if (event.phase === 'press') this.#visit.askToLeave();
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const hosts = [
      hint(preferences, this.#text.lobby.copyHint, 'game.share'),
      hint(preferences, hints.select, 'menu.left', 'menu.right'),
    ];
    return [
      ...(this.#invite ? hosts : []),
      hint(preferences, hints.choose, 'menu.choose'),
      hint(preferences, hints.back, 'menu.close'),
    ];
  }

  override paint(canvas: Canvas): void {
    const { theme } = canvas;
    const { context, game } = this.parts;
    const { title } = game.text[context.preferences.language];
    const command = this.#invite ? joinCommand(this.#invite) : '';
    const width = Math.min(canvas.width, Math.max(PANEL_WIDTH, command.length + 2 * MARGIN));
    const inner = width - 2 * MARGIN;
    const otherRows = this.#menu.rowsAcross(inner).length + 2;
    const lines = fitted(this.#lines(inner), canvas.height - otherRows);
    const height = Math.min(canvas.height, lines.length + otherRows);

    const scale = scaleToFit(title, canvas, canvas.height >= TALL_FROM ? 2 : 1, theme);
    const wanted = scale > 0 ? measureBigText(title, scale).height + 1 + scale : 0;
    const titleRows = height + wanted <= canvas.height ? wanted : 0;
    const top = (canvas.height - height - titleRows) >> 1;
    if (titleRows > 0) {
      const at = { x: canvas.width >> 1, y: top + 1 };
      drawBigText(canvas, { text: title, at, align: 'centre', scale, colour: theme.colourOf('accent') });
    }
    const area = { x: (canvas.width - width) >> 1, y: top + titleRows, width, height };
    drawPanel(canvas, { area, edge: theme.colourOf('accent') });
    const inside = canvas.region({ x: area.x + MARGIN, y: area.y + 1, width: inner, height: height - 2 });
    for (const [y, { text, tone, isInvite }] of lines.entries()) {
      inside.centred(y, text, theme[tone]);
      if (isInvite) inside.onMouse({ x: 0, y, width: inner, height: 1 }, { press: () => this.#letSelect() });
    }
    this.#menu.paintAcross(inside.region({ x: 0, y: lines.length, width: inner, height: otherRows - 2 }));
  }

  get #text(): FriendText {
    return friendText(this.parts.context.preferences);
  }

  /** For as long as it can still be used. */
  get #invite(): Invite | undefined {
    return this.#contact.link.status === 'waiting' ? this.#contact.invite : undefined;
  }

  #lines(width: number): PanelLine[] {
    const { lobby } = this.#text;
    const { meeting, friend, status } = this.#visit;
    const { link } = this.#contact;
    const words = (text: string, tone: Tone): PanelLine[] =>
      wrapText(text, width).map((line) => ({ text: line, tone }));
    const heading = [...words(categoryOf(this.parts, this.controller.match), 'accent'), BLANK];
    const invite = this.#invite;
    if (!invite) {
      const isAwaited = meeting.friendName !== undefined && !meeting.isReady;
      const waiting = isAwaited ? lobby.awaited(friend) : lobby.waitingFor(friend);
      return [...heading, ...words(status?.text ?? waiting, status?.tone ?? 'strong'), BLANK];
    }
    const tries = 'wrongCodes' in link ? link.wrongCodes : 0;
    return [
      ...heading,
      ...words(lobby.send, 'text'),
      BLANK,
      ...words(joinCommand(invite), 'strong').map((line) => ({ ...line, isInvite: true })),
      BLANK,
      ...words(this.#isSelecting ? lobby.selecting : lobby.copied, 'dim'),
      ...(kindOf(invite.address) === 'machine' ? words(lobby.onlyThisMachine, 'dim') : []),
      BLANK,
      ...(tries > 0 ? words(lobby.wrongCodes(tries), 'warn') : words(lobby.waiting, 'accent')),
      BLANK,
    ];
  }

  #buttons(): Row[] {
    const { lobby, result } = this.#text;
    const leave = (): void => this.#visit.leave();
    return this.#invite
      ? [button(lobby.copy, () => this.#copyAgain()), button(lobby.stop, leave)]
      : [button(result.leave, leave)];
  }

  #copy(): void {
    if (this.#invite) this.parts.context.copy(joinCommand(this.#invite));
  }

  #copyAgain(): void {
    this.#copy();
    this.parts.context.say(this.#text.lobby.copiedAgain, 'good');
  }

  /** A terminal cannot select text while it reports the mouse. */
  #letSelect(): void {
    this.#copy();
    this.#isSelecting = true;
  }
}

/** When rows are short the blanks go, and then the small print. */
function fitted(lines: readonly PanelLine[], rows: number): readonly PanelLine[] {
  const dense = lines.filter((line) => line !== BLANK);
  return [lines, dense].find(({ length }) => length <= rows) ?? dense.filter(({ tone }) => tone !== 'dim');
}
