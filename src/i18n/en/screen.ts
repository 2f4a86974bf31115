const names = {
  time: 'Time',
  endings: { won: 'Won', lost: 'Lost', draw: 'Draw', ended: 'Ended' },
  assists: {
    hint: 'hint',
    undo: 'undo',
    analysis: 'analysis',
    takeover: 'takeover',
    setup: 'set-up position',
    chosen: 'you chose the seed',
    repeat: 'deal played before',
    solver: 'the solver stopped',
    late: 'not finished on its day',
    counted: 'game already counted',
  },
};

const app = {
  hints: {
    back: 'back',
    cancel: 'cancel',
    change: 'change',
    choose: 'choose',
    close: 'close',
    end: 'end',
    help: 'help',
    hint: 'hint',
    menu: 'menu',
    new: 'new',
    options: 'options',
    page: 'page',
    quit: 'quit',
    records: 'records',
    redo: 'redo',
    restart: 'restart',
    scroll: 'scroll',
    select: 'select',
    share: 'share',
    start: 'start',
    switch: 'switch',
    undo: 'undo',
    watch: 'watch',
  },
  best: 'Best',
  thinking: 'Thinking...',
  goBack: 'Back',
  notices: 'Before you play',
  help: (game: string): string => `How to play ${game}`,
  streak: (days: number): string => `Daily streak: ${days} ${days === 1 ? 'day' : 'days'}`,
  shelved: (key: string): string => `Your unfinished game is kept: press ${key} and look under Resume.`,
  tooSmall: (needed: string, size: string): string =>
    `Too small: this game needs ${needed}, and the terminal is ${size}.`,
  solverRestarted: 'The solver stopped, and has been started again.',
  solverDown: 'The solver will not run. The game goes on without it.',
  noHelp: 'This game has no undo or hints.',
  nothingTo: { undo: 'There is nothing to undo.', redo: 'There is nothing to redo.' },
  setup: {
    rows: 'Rows',
    columns: 'Columns',
    start: 'Start',
    daily: 'Daily challenge',
    dailyNote: (date: string): string => `The same game for everyone on ${date} (UTC).`,
    doneToday: 'Done today.',
    dealing: 'Dealing...',
    resume: 'Resume',
    resumeNote: (category: string, started: string): string =>
      `Carry on with this unfinished game: ${category}.\n${started}`,
  },
  saves: {
    all: 'All saved games',
    allNote: 'Resume or delete any unfinished game.',
    daily: (date: string): string => `Daily ${date}`,
    resume: 'resume',
    delete: 'delete',
    confirm: (game: string): Record<'title' | 'body' | 'yes' | 'no', string> => ({
      title: 'Delete this game?',
      body: `${game}\nIt will leave no replay.`,
      yes: 'Delete it',
      no: 'Keep it',
    }),
    notDeleted: 'That game could not be deleted: its folder cannot be changed.',
    lost: (games: number, folder: string): string =>
      `${games === 1 ? 'A game' : `${games} games`} could not be saved, so the latest play is lost. Check that this folder can be written and its disk has room: ${folder}`,
  },
  result: {
    title: 'Result',
    ended: 'Game ended',
    newBest: 'New best!',
    noRecord: (help: string): string => `Not ranked: ${help}`,
    playAgain: 'Play again',
    review: 'Review the game',
    watch: 'Watch the replay',
    newSetup: 'New set-up',
  },
  replay: {
    watch: 'Replay',
    review: 'Review',
    play: 'play',
    pause: 'pause',
    step: 'step',
    speed: 'speed',
    skip: 'seek',
    mistakes: 'mistakes',
    takeOver: 'take over',
    nothingToTake: 'The game is over here: step back to take over.',
  },
  confirm: {
    no: 'Keep playing',
    yesKeys: ['y'],
    end: { title: 'End this game?', body: 'It goes to your records as it stands.', yes: 'End it' },
    replace: {
      title: 'Start another game?',
      body: 'The game under way will be ended. Its replay stays in your records.',
      yes: 'Start another',
    },
  },
  share: {
    title: 'Share',
    seed: 'The seed, for --seed:',
    replay: 'The whole game, for pygames-tui replay:',
    copied: 'Copied, if your terminal allows it. If not, select it here.',
  },
};

const keys = {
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

const options = {
  title: 'Options',
  on: 'On',
  off: 'Off',
  language: { label: 'Language', note: 'Automatic follows your locale.' },
  languages: { auto: 'Automatic', en: 'English', es: 'Español' },
  theme: { label: 'Theme', note: "Monochrome keeps your terminal's own colours." },
  themes: {
    dark: 'Dark',
    light: 'Light',
    'colour-blind': 'Colour-blind',
    'high-contrast': 'High contrast',
    monochrome: 'Monochrome',
  },
  fewColours: 'This terminal has few colours or none, so some themes look alike.',
  animation: { label: 'Animation', note: 'Falling discs, sliding tiles and flashing lines.' },
  mouse: { label: 'Mouse', note: 'Turn it off to select text in the terminal.' },
  keyPreset: { label: 'Key preset', note: 'The arrows work in all of them.' },
  presets: { arrows: 'Arrows', vim: 'Vim (hjkl)', wasd: 'WASD' },
  keys: { label: 'Keys', note: 'Change any key by pressing the one you want.' },
};

const records = {
  title: 'Records',
  game: 'Game',
  category: (number: number, count: number): string => `Category ${number} of ${count}`,
  none: 'No finished games yet. Each one is kept here, with its replay.',
  totals: { played: 'Played', won: 'won', lost: 'lost', drawn: 'drawn' },
  timePlayed: (time: string): string => `${time} in all`,
  best: (figure: string): string => `Best: ${figure.toLowerCase()}`,
  progress: (figure: string): string => `${figure}, game by game:`,
  recent: 'Recent games',
  daily: 'daily',
};

export const screen = { app, names, keys, options, records };

/** English sets the shape, so the compiler finds any message that another language lacks. */
export type Messages = typeof screen;
