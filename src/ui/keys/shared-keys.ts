import { keyTable } from './key-table.js';

export const APP_KEYS = keyTable({
  arrows: {
    nextGame: ['tab'],
    previousGame: ['shift+tab'],
    game1: ['f1', 'alt+1'],
    game2: ['f2', 'alt+2'],
    game3: ['f3', 'alt+3'],
    help: ['?'],
    options: ['o'],
    records: ['b'],
    menu: ['escape'],
    quit: ['q'],
  },
});

export const GAME_KEYS = keyTable({
  arrows: { new: ['n'], restart: ['r'], end: ['e'], undo: ['u'], redo: ['y'], hint: ['i'], share: ['f'] },
});

export const REPLAY_KEYS = keyTable({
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
  },
  vim: { back: ['h', 'left'], forward: ['l', 'right'], faster: ['k', 'up', '+'], slower: ['j', 'down', '-'] },
  wasd: {
    back: ['a', 'left'],
    forward: ['d', 'right'],
    faster: ['w', 'up', '+'],
    slower: ['s', 'down', '-'],
  },
});

/** Not offered for rebinding, so that a dialog can always be worked and closed. */
export const MENU_KEYS = keyTable({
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
  vim: { up: ['up', 'k'], down: ['down', 'j'], left: ['left', 'h'], right: ['right', 'l'] },
  wasd: { up: ['up', 'w'], down: ['down', 's'], left: ['left', 'a'], right: ['right', 'd'] },
});
