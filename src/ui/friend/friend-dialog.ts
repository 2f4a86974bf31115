import { awaitOffer, hostGame, joinGame, type Reached } from '../../friend/contact.js';
import { type MeetingFault, type Offer, openingOptions } from '../../friend/meeting.js';
import { explainFault } from '../../friend/text.js';
import { FRIEND_CLI } from '../../i18n/friend.js';
import { fitsName, inCells, MAX_NAME_CELLS } from '../../i18n/names.js';
import { printable } from '../../i18n/printable.js';
import { explain } from '../../i18n/problems.js';
import { type OwnAddress, ownAddresses } from '../../link/addresses.js';
import { DEFAULT_PORT, formatInvite, parseInvite, readPort } from '../../link/invite.js';
import { ADDRESS_KINDS } from '../../link/text.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { button, choice, GAP, heading, type Row } from '../controls/rows.js';
import type { Dialog } from '../dialogs/dialog.js';
import { MenuDialog } from '../dialogs/menu-dialog.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { Hint } from '../keys/hints.js';
import { categoryOf } from '../scenes/match-scene.js';
import type { MeetingHost } from '../scenes/scene.js';
import { type FriendText, friendText } from './text.js';
import { openVisit } from './visit.js';

/** The dialog's controls, in order. */
const CONTROLS = ['name', 'address', 'port', 'host', 'invite', 'join'] as const;

const LOOPBACK: OwnAddress = { address: '127.0.0.1', name: 'lo', kind: 'machine' };

/** `options` are the set-up's. A `pasted` invite is filled in, and waits for the player to say join. */
export function openFriendDialog(tab: MeetingHost, options: unknown, pasted?: string): void {
  const dialog = new FriendDialog(tab, options);
  tab.context.open(dialog);
  if (pasted !== undefined) dialog.takeInvite(pasted);
}

/** Asks whether to host or join. Nothing listens or connects until one is chosen, and closing it calls that off. */
class FriendDialog implements Dialog {
  readonly #tab: MeetingHost;
  readonly #context: AppContext;
  readonly #offer: Offer;
  readonly #form: MenuDialog;
  readonly #addresses = ownAddresses();
  #address = this.#addresses[0] ?? LOOPBACK;
  #port = String(DEFAULT_PORT);
  #invite = '';
  #name: string;
  #attempt: AbortController | undefined;

  constructor(tab: MeetingHost, options: unknown) {
    const { context, game } = tab;
    this.#tab = tab;
    this.#context = context;
    this.#offer = { game, options: openingOptions({ game, options }) };
    this.#name = context.preferences.settings.name;
    this.#form = new MenuDialog(context, {
      width: 64,
      noteRows: 2,
      title: () => context.preferences.text.app.setup.friend,
      rows: () => this.#rows(),
      submit: () => this.#submit(),
    });
    this.#select('host');
  }

  get menu(): MenuDialog['menu'] {
    return this.#form.menu;
  }

  title(): string {
    return this.#form.title();
  }

  size(room: Size): Size {
    return this.#form.size(room);
  }

  paint(canvas: Canvas): void {
    this.#form.paint(canvas);
  }

  hints(): Hint[] {
    return this.#form.hints();
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type === 'key') return this.#form.handle(event);
    const { selected } = this.menu;
    if (selected?.kind === 'field' && !parseInvite(event.text).ok) selected.paste(event.text.trim());
    else this.takeInvite(event.text);
    return true;
  }

  onClose(): void {
    this.#attempt?.abort();
    const { preferences } = this.#context;
    const name = this.#name.trim();
    if (name !== preferences.settings.name) preferences.change({ name });
  }

  takeInvite(pasted: string): void {
    const invite = parseInvite(pasted);
    if (invite.ok) this.#invite = formatInvite(invite.value);
    else this.#refuse(invite.problem);
    this.#select(invite.ok ? 'join' : 'invite');
  }

  get #text(): FriendText['form'] {
    return friendText(this.#context.preferences).form;
  }

  #rows(): Row[] {
    const text = this.#text;
    const { language } = this.#context.preferences;
    const { game, options } = this.#offer;
    const setPort = (port: string): void => {
      this.#port = printable(port);
    };
    const rows: Row[] = [
      {
        kind: 'field',
        label: text.name,
        note: text.nameNote,
        value: this.#name,
        shown: inCells(this.#name),
        placeholder: text.noName,
        edit: (name) => this.#setName(name),
        paste: (name) => this.#setName(name),
      },
      GAP,
      heading(text.hosting),
      choice({
        label: text.reach,
        note: text.reachNotes[this.#address.kind],
        values: this.#addresses,
        current: this.#address,
        name: ({ kind, address }) => `${ADDRESS_KINDS[language][kind]} (${address})`,
        set: (address = LOOPBACK) => {
          this.#address = address;
        },
      }),
      {
        kind: 'field',
        label: text.port,
        note: text.portNote,
        value: this.#port,
        placeholder: String(DEFAULT_PORT),
        edit: setPort,
        paste: setPort,
      },
      button(text.host, () => this.#host(), {
        value: '›',
        note: text.hostNote(categoryOf(this.#tab, { rules: game.rules, options })),
      }),
      GAP,
      heading(text.joining),
      {
        kind: 'field',
        label: text.invite,
        note: text.joinNote,
        value: this.#invite,
        placeholder: text.pasteHere,
        edit: (invite) => {
          this.#invite = invite;
        },
        paste: (pasted) => this.takeInvite(pasted),
      },
      button(text.join, () => this.#join(), { value: '›', note: text.joinNote }),
    ];
    return this.#attempt ? rows.map((row) => ({ ...row, note: text.connecting })) : rows;
  }

  #select(control: (typeof CONTROLS)[number]): void {
    this.menu.select(CONTROLS.indexOf(control));
  }

  #submit(): void {
    const control = CONTROLS[this.menu.selectedIndex];
    if (control === 'name') this.#select(this.#invite ? 'join' : 'host');
    else if (control === 'invite') this.#join();
    else this.#host();
  }

  #setName(name: string): void {
    const { language } = this.#context.preferences;
    if (fitsName(name)) this.#name = printable(name);
    else this.#context.say(FRIEND_CLI[language].longName(MAX_NAME_CELLS), 'warn');
  }

  #host(): void {
    const port = readPort(this.#port.trim() || String(DEFAULT_PORT), this.#text.port);
    if (port.ok) this.#reach(() => hostGame(this.#offer, { bind: this.#address.address, port: port.value }));
    else this.#context.say(explain(port.problem, this.#context.preferences), 'warn');
  }

  #join(): void {
    const invite = parseInvite(this.#invite);
    if (invite.ok) this.#reach((signal) => joinGame(invite.value, this.#context.games, signal));
    else this.#refuse(invite.problem);
  }

  #reach(reach: (signal: AbortSignal) => Promise<Reached>): void {
    if (this.#attempt) return;
    const context = this.#context;
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    void reach(signal).then(async (reached) => {
      const offered = await awaitOffer(reached);
      context.update(() => {
        this.#attempt = undefined;
        if (!offered.ok) {
          if (!signal.aborted) this.#refuse(offered.problem);
        } else if (signal.aborted) void offered.value.contact.link.close();
        else openVisit(this.#tab, offered.value.contact, offered.value.offer, this.#name.trim());
      });
    });
  }

  #refuse(fault: MeetingFault): void {
    this.#context.say(explainFault(fault, this.#context.preferences.language), 'warn');
  }
}
