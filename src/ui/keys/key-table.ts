import type { KeyPreset, StoredGame } from '../../storage/settings.js';

type Keys<Name extends string> = Readonly<Record<Name, readonly string[]>>;

/** The keys of a group of actions: the arrows preset in full, and what each other preset changes. */
export type KeyTable<Name extends string = string> = {
  readonly arrows: Keys<Name>;
  /** Keys that came after a release. Each gives way, unsaid, to any other use that it has. */
  readonly yielding?: Partial<Keys<NoInfer<Name>>>;
} & { readonly [Preset in Exclude<KeyPreset, 'arrows'>]?: Partial<Keys<NoInfer<Name>>> };

export function keyTable<Name extends string>(table: KeyTable<Name>): KeyTable<Name> {
  return table;
}

export type ActionOf<Table extends KeyTable> = keyof Table['arrows'] & string;

export interface KeyedGame extends StoredGame {
  readonly keys: KeyTable;
  /** For two people who play at once. They are live in place of `keys`, and shadow the shared ones. */
  readonly pairKeys?: KeyTable;
}

const PAIR_SUFFIX = '-2p';

/** The scope of a game's `pairKeys`. */
export function pairScopeOf(game: string): string {
  return game + PAIR_SUFFIX;
}

export function isPairScope(scope: string): boolean {
  return scope.endsWith(PAIR_SUFFIX);
}

/** A key repeating by itself comes faster than this, and a finger does not. */
export const AUTO_REPEAT_MS = 120;

/** The tabs whose hotkeys players have had from the start, and so cannot have bound to anything else. */
const RELEASED_TABS = 3;

/** For terminals that keep F1 and Alt+1 to themselves. The digits belong to the games, so these are Shift with each. */
const PLAIN_HOTKEYS = '!@#$%';

const APP_KEYS = keyTable({
  arrows: {
    nextGame: ['tab'],
    previousGame: ['shift+tab'],
    help: ['?'],
    options: ['o'],
    records: ['b'],
    menu: ['escape'],
    quit: ['q'],
  },
  yielding: { previousGame: ['`'] },
});

const GAME_KEYS = keyTable({
  arrows: {
    new: ['n'],
    restart: ['r'],
    end: ['e'],
    undo: ['u'],
    redo: ['y'],
    hint: ['i'],
    share: ['f'],
    learn: [],
  },
  yielding: { learn: ['l', '['] },
});

const REPLAY_KEYS = keyTable({
  arrows: {
    pause: ['space', 'p'],
    back: ['left'],
    forward: ['right'],
    faster: ['up', '+', '='],
    slower: ['down', '-'],
    skipBack: ['pageup', 'shift+left'],
    skipForward: ['pagedown', 'shift+right'],
    start: ['home'],
    end: ['end'],
    takeOver: ['t'],
    review: [],
    race: [],
    stops: [],
  },
  yielding: {
    skipBack: [','],
    skipForward: ['.'],
    start: ['<'],
    end: ['>'],
    review: ['v'],
    race: ['g'],
    stops: ['m'],
  },
  vim: { back: ['h', 'left'], forward: ['l', 'right'], faster: ['k', 'up', '+'], slower: ['j', 'down', '-'] },
  wasd: {
    back: ['a', 'left'],
    forward: ['d', 'right'],
    faster: ['w', 'up', '+'],
    slower: ['s', 'down', '-'],
  },
});

const MENU_KEYS = keyTable({
  arrows: {
    up: ['up'],
    down: ['down'],
    left: ['left'],
    right: ['right'],
    pageUp: ['pageup'],
    pageDown: ['pagedown'],
    first: ['home'],
    last: ['end'],
    choose: ['enter'],
    close: ['escape'],
  },
  yielding: { pageUp: [','], pageDown: ['.'], first: ['<'], last: ['>'] },
  vim: { up: ['up', 'k'], down: ['down', 'j'], left: ['left', 'h'], right: ['right', 'l'] },
  wasd: { up: ['up', 'w'], down: ['down', 's'], left: ['left', 'a'], right: ['right', 'd'] },
});

interface SharedTables {
  app: KeyTable<ActionOf<typeof APP_KEYS> | `game${number}`>;
  game: typeof GAME_KEYS;
  replay: typeof REPLAY_KEYS;
  menu: typeof MENU_KEYS;
}

/** A scope is a group of actions that are live together. Each game adds one, under its name. */
export type SharedScope = keyof SharedTables;

export type ActionIn<Scope extends SharedScope> = ActionOf<SharedTables[Scope]>;

/** An action's full name, as `settings.json` has it: `game.undo`. */
export type SharedAction = { [Scope in SharedScope]: `${Scope}.${ActionIn<Scope>}` }[SharedScope];

/** The action that goes to a tab. Tabs count from 0. */
export function hotkeyOf(tab: number): SharedAction {
  return `app.game${tab + 1}`;
}

export function splitAction(action: string): [scope: string, name: string] {
  return action.split('.') as [string, string];
}

/** Every scope's table, in the order that they are offered for rebinding. */
export function keyTables(games: readonly KeyedGame[]): Map<string, KeyTable> {
  const hotkeys = games.map((_, tab): [string, string[]] => [
    `game${tab + 1}`,
    [`f${tab + 1}`, `alt+${tab + 1}`],
  ]);
  const firm = hotkeys.map(([name, keys], tab) => [name, tab < RELEASED_TABS ? keys : []]);
  const later = hotkeys.map(([name, keys], tab) => [
    name,
    [...(tab < RELEASED_TABS ? [] : keys), ...PLAIN_HOTKEYS.charAt(tab)],
  ]);
  const { nextGame, previousGame, ...others } = APP_KEYS.arrows;
  const app = {
    arrows: { nextGame, previousGame, ...Object.fromEntries(firm), ...others },
    yielding: { ...APP_KEYS.yielding, ...Object.fromEntries(later) },
  };
  const own = games.map(({ rules, keys }): [string, KeyTable] => [rules.name, keys]);
  const pairs = games.flatMap(({ rules, pairKeys }): [string, KeyTable][] =>
    pairKeys ? [[pairScopeOf(rules.name), pairKeys]] : [],
  );
  return new Map<string, KeyTable>([
    ...own,
    ['game', GAME_KEYS],
    ['app', app],
    ['replay', REPLAY_KEYS],
    ...pairs,
    ['menu', MENU_KEYS],
  ]);
}
