import type { Played } from '../controller/race.js';
import { wrapAround } from '../engine/numbers.js';
import { parseInvite } from '../link/invite.js';
import type { KeyEvent, PasteEvent } from '../terminal/events.js';
import type { AppContext } from './context.js';
import type { Dialog, DialogStack } from './dialogs/dialog.js';
import { helpDialog } from './dialogs/help.js';
import { mainMenu } from './dialogs/main-menu.js';
import { optionsDialog } from './dialogs/options.js';
import { type RecordUse, recordsDialog } from './dialogs/records.js';
import type { GameWidget } from './game-widget.js';
import { MODIFIERS } from './keys/key-names.js';
import type { ActionIn } from './keys/key-table.js';
import { hotkeyOf, splitAction } from './keys/key-table.js';
import { SlipGuard } from './keys/slip-guard.js';
import { ReplayScene } from './scenes/replay-scene.js';
import type { ScreenManager } from './screen-manager.js';

/** Sends a key one way: to the dialog, or else to the game in front, and if it is not used there, to the app's own actions. */
export class KeyRouter {
  readonly #context: AppContext;
  readonly #screen: ScreenManager;
  readonly #dialogs: DialogStack;
  readonly #quit: () => void;
  readonly #slipGuard: SlipGuard;

  constructor(context: AppContext, screen: ScreenManager, dialogs: DialogStack, quit: () => void) {
    this.#context = context;
    this.#screen = screen;
    this.#dialogs = dialogs;
    this.#quit = quit;
    this.#slipGuard = new SlipGuard(context);
  }

  route(typed: KeyEvent | PasteEvent): void {
    const event = typed.type === 'key' ? this.#asMeant(this.#stripped(typed)) : typed;
    const { front, window } = this.#screen;
    const dialog = this.#dialogs.top;
    if (event.type === 'key' && !this.#admits(event)) return;
    if (event.type === 'key' && event.phase === 'release') (dialog ?? front.scene.view).release?.(event);
    else if (event.type === 'paste' && !dialog && isInvite(event.text)) this.#join(event.text);
    else if (dialog ? dialog.handle(event) : front.handle(event, window)) return;
    if (event.type !== 'key' || event.phase !== 'press') return;
    const { keymap } = this.#context.preferences;
    const action = keymap.actionIn('app', event.name);
    if (dialog && keymap.actionIn('menu', event.name) === 'close') this.#dialogs.close(dialog);
    else if (action) this.#run(action);
  }

  /** Whether a key would lose a bound modifier, and then work the game that is being played. */
  isForPlay(event: KeyEvent): boolean {
    return this.#stripped(event) !== event;
  }

  /** Tabs count from 0, and go round. */
  switchTo(tab: number): void {
    const { games, front } = this.#screen;
    const widget = games[wrapAround(tab, games.length)] as GameWidget;
    this.#dialogs.closeAll();
    if (widget === front) return;
    front.scene.attend(false);
    this.#screen.bringToFront(widget);
    this.#context.store.memory.setLastGame(widget.game.rules.name);
  }

  get #scope(): string {
    const { scene } = this.#screen.front;
    return scene instanceof ReplayScene ? 'replay' : scene.keyScope;
  }

  /** The scope of the game whose own keys are live, if any. */
  get #playedGame(): string | undefined {
    const { scene } = this.#screen.front;
    if (this.#dialogs.top) return this.#dialogs.top.playedGame;
    return scene.menu || scene instanceof ReplayScene ? undefined : scene.keyScope;
  }

  /** Notes which keys are down. Returns false for one that is to go no further. */
  #admits(event: KeyEvent): boolean {
    const { hasKeyRelease, preferences } = this.#context;
    if (hasKeyRelease) this.#context.keysDown.note(event, this.#context.now());
    if (event.phase === 'release' || this.#dialogs.top) return true;
    const scope = this.#scope;
    if (MODIFIERS.includes(event.name) && !preferences.keymap.isLiveIn(scope, event.name)) return false;
    const { scene } = this.#screen.front;
    return scene.shadows(event.name) || this.#slipGuard.allows(event, scope, scene.controller);
  }

  /** In play a bound modifier may be down at any time, so other keys lose it, unless that leaves them no use. */
  #stripped(event: KeyEvent): KeyEvent {
    const { hasKeyRelease, preferences } = this.#context;
    const game = this.#playedGame;
    if (!game || !hasKeyRelease) return event;
    const bound = preferences.keymap.modifiersBoundIn(game);
    const isShifted = bound.includes('shift') && this.#context.keysDown.has('shift');
    const strip = (name: string): string => {
      const rest = bound.reduce((key, modifier) => key.replace(`${modifier}+`, ''), name);
      // A shifted symbol goes by what it types, with no `shift+` to take off.
      return isShifted && rest.length === 1 && event.id.length === 1 ? event.id : rest;
    };
    const [name, usName] = [strip(event.name), event.usName && strip(event.usName)];
    const hasUse = [name, usName].some((key) => key && preferences.keymap.isLiveIn(game, key));
    return hasUse && name !== event.name ? { ...event, name, usName } : event;
  }

  /** A key with no use of its own here acts as the one in its place on a US layout. A field still gets its text. */
  #asMeant(event: KeyEvent): KeyEvent {
    const { name, usName } = event;
    if (usName === undefined) return event;
    const scopes = ['app', 'game', this.#scope];
    const { keymap } = this.#context.preferences;
    const isBound = scopes.some((scope) => {
      const action = keymap.actionIn(scope, name);
      return action !== undefined && !keymap.isYielding(`${scope}.${action}`, name);
    });
    return isBound ? event : { ...event, name: usName };
  }

  #run(action: ActionIn<'app'>): void {
    const context = this.#context;
    const { games, front } = this.#screen;
    const toggle = (create: () => Dialog) => (): void => this.#dialogs.toggle(action, create);
    const commands = [
      ...front.commands.map((name) => `game.${name}`),
      ...Object.keys(front.ownCommands).map((name) => `${front.game.rules.name}.${name}`),
    ];
    const actions: Record<string, () => void> = {
      nextGame: () => this.switchTo(games.indexOf(front) + 1),
      previousGame: () => this.switchTo(games.indexOf(front) - 1),
      help: toggle(() => helpDialog(front, front.scene)),
      options: toggle(() => optionsDialog(context, games)),
      records: toggle(() =>
        recordsDialog(context, front.game, games, (played, use) => this.#open(played, use)),
      ),
      menu: toggle(() =>
        mainMenu(context, commands, (chosen) => this.#runFromMenu(chosen), front.scene.commands),
      ),
      quit: this.#quit,
    } satisfies Record<Exclude<ActionIn<'app'>, `game${number}`>, () => void>;
    const tab = games.findIndex((_, index) => hotkeyOf(index) === `app.${action}`);
    if (tab >= 0) this.switchTo(tab);
    else actions[action]?.();
  }

  /** An invite names no game, so any tab that can play a friend will do. */
  #join(invite: string): void {
    const { front, games } = this.#screen;
    [front, ...games].find(({ game }) => game.friendly)?.playFriend(undefined, invite);
  }

  #runFromMenu(action: string): void {
    const [scope, name] = splitAction(action);
    if (scope === 'app') this.#run(name as ActionIn<'app'>);
    else if (scope === 'game') this.#screen.front.run(name as ActionIn<'game'>);
    else this.#screen.front.ownCommands[name]?.();
  }

  #open(played: Played, use: RecordUse): void {
    this.switchTo(this.#screen.games.findIndex(({ game }) => game.rules.name === played.match.rules.name));
    if (use === 'race') this.#screen.front.race(played);
    else this.#screen.front.watch(played, use);
  }
}

/** Even a damaged one, which is then owed its own sentence rather than being read as a position. */
function isInvite(pasted: string): boolean {
  return /pygames-tui\s+join\s/i.test(pasted) || parseInvite(pasted).ok;
}
