export const keys = {
  /** Key labels that are not simply the key's name. */
  words: { escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn', delete: 'Del' } as Readonly<
    Record<string, string>
  >,
  arrows: 'arrows',
  heading: (scope: string): string => `Keys: ${scope}`,
  scopes: { game: 'During a game', app: 'Everywhere', replay: 'Replays' },
  actions: {
    app: {
      nextGame: 'Next game',
      previousGame: 'Previous game',
      game1: 'Tetris',
      game2: 'Connect Four',
      game3: 'Sixteen',
      help: 'Help and rules',
      options: 'Options',
      records: 'Records',
      menu: 'Menu',
      quit: 'Quit',
    },
    game: {
      new: 'New game',
      restart: 'Restart',
      end: 'End this game',
      undo: 'Undo',
      redo: 'Redo',
      hint: 'Hint',
      share: 'Share the position',
    },
    replay: {
      pause: 'Play or pause',
      back: 'Step back',
      forward: 'Step forward',
      faster: 'Faster',
      slower: 'Slower',
      skipBack: 'Seek back',
      skipForward: 'Seek forward',
      start: 'To the start',
      end: 'To the end',
      takeOver: 'Take over from here',
    },
  },
  pressAKey: 'Press a key...',
  noBareModifiers: 'Shift, Ctrl and Alt alone cannot be keys.',
  unbound: '(none)',
  add: 'add a key',
  reset: 'reset',
  cannotBind: 'That key cannot be used.',
  taken: (key: string, action: string): string =>
    `${key} is used for "${action}". Press it again to move it here, or another key.`,
  nowHas: (action: string, keys: string): string => `"${action}" is now: ${keys}`,
  mistakes: {
    unknownAction: (action: string): string => `Settings, "keys": there is no action ${action}.`,
    unknownKey: (action: string, key: string): string =>
      `Settings, "keys": ${key} is not a key that can be bound, so ${action} keeps its usual keys.`,
    takenKey: (action: string, key: string, other: string): string =>
      `Settings, "keys": ${key} is taken by ${other}, so ${action} keeps its usual keys.`,
  },
};
