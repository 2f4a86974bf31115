import type { Category } from '../../../engine/rule-book.js';
import type { ProblemTable } from '../../../i18n/game-text.js';
import { listChoices } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { TetrisProblem } from '../engine/problem.js';

const problems: ProblemTable<TetrisProblem> = {
  unknownTetrisMove: ({ text, choices }) =>
    `${quote(text)} is not a Tetris move: use ${listChoices(choices, 'en')}.`,
  noBotWell: ({ mode }) => `There is no bot's well in ${mode}: moves that start with "bot:" are for versus.`,
  opponentNeedsVersus: ({ option, opponent, mode }) =>
    `${option} cannot be ${quote(opponent)} in ${mode}: only versus has an opponent.`,
  notInMode: ({ option, value, mode, modes }) =>
    `${option} cannot be ${quote(value)} in ${mode}: leave it out, or play ${listChoices(modes, 'en')}.`,
  badPace: ({ option, value, min, max }) =>
    `${option} cannot be ${quote(value)}: use a number of pieces a second from ${min} to ${max}.`,
  paceNeedsBot: ({ option, value }) =>
    `${option} cannot be ${quote(value)} against a person: leave it out, or play a bot.`,
  badQueue: ({ option, text, letter, choices }) =>
    `${option} cannot be ${quote(text)}: ${quote(letter)} is not a piece; use ${listChoices(choices, 'en')}.`,
  badFieldRow: ({ row, text }) =>
    `Row ${row} of the field cannot be ${quote(text)}: use 10 cells, each a dot, a piece's letter or G.`,
  fieldTooTall: ({ rows, max }) => `The field is ${rows} rows high, and this mode takes at most ${max}.`,
  notAFumen: ({ text }) =>
    `${quote(text)} is not a fumen: use a string that starts with v115@ or v110@, or a full link that holds one.`,
  brokenFumen: ({ text }) => `The fumen ${quote(text)} is damaged or cut short: copy all of it again.`,
  fumenHasNoPieces: () =>
    'This fumen has nothing to build: it places no piece, and its first page has no coloured cell.',
  fumenTooManyPieces: ({ pieces, max }) =>
    `This fumen places ${pieces} pieces, over the limit of ${max}: choose pages with a range, such as #1:20.`,
  fumenNotPieces: ({ shape }) =>
    `This fumen's ${shape} cells cannot be read as whole ${shape} pieces: make grey what is not to be placed.`,
  fumenRedrawn: ({ page }) =>
    `This fumen's board is redrawn by page ${page}: end it with #:${page - 1} or #${page}: to train on one part.`,
  fumenOverlaps: ({ page, shape }) =>
    `This fumen cannot be built: the ${shape} on page ${page} overlaps a block or a wall.`,
  fumenUnbuildable: ({ shape, column }) =>
    `No way was found to build this fumen: the ${shape} at column ${column} has nothing to rest on, or no way in.`,
  fumenSearchStopped: ({ shape, column }) =>
    `This fumen has too many ways to try. The search stopped with the ${shape} at column ${column} unplaced: check it, or use fewer pieces.`,
  fumenTooLong: ({ length, max }) => `The fumen has ${length} characters, over the limit of ${max}.`,
  badFumenRange: ({ range, pages }) =>
    `The range ${quote(range)} names no pages: this fumen has ${pages === 1 ? 'only page 1' : `pages 1 to ${pages}`}.`,
  pageOutsideRange: ({ option, value, range }) =>
    `${option} cannot be ${quote(value)} with the fumen's range ${quote(range)}: leave out one of the two.`,
  noSuchFumenPage: ({ option, value, pages }) =>
    `${option} cannot be ${quote(value)}: this fumen has ${pages === 1 ? 'only page 1' : `pages 1 to ${pages}`}.`,
};

const choices = {
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Dig',
  zen: 'Zen',
  classic: 'Classic',
  versus: 'Versus',
  survival: 'Survival',
  nes: 'NES',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  master: 'Master',
  human: 'Two players',
  outside: 'Outside bot',
  friend: RIVALS_TEXT.en.category,
};

export const en = {
  title: 'Tetris',
  choices,
  category: ({ mode, level, goal, opponent, pace, rounds, garbage, gravity }: Category): string =>
    [
      choices[mode as keyof typeof choices],
      goal && (mode === 'ultra' ? `${goal} s` : countOf(Number(goal), 'line', 'lines')),
      opponent && choices[opponent as keyof typeof choices].toLowerCase(),
      pace && `${pace} pieces/s`,
      rounds && `first to ${rounds}`,
      garbage && 'delayed garbage',
      level !== undefined && (level !== 1 || mode === 'nes') && `level ${level}`,
      gravity && 'no gravity',
    ]
      .filter(Boolean)
      .join(', '),
  percent: (share: number): string => `${Math.round(100 * share)}%`,
  figures: { score: 'Score', lines: 'Lines', pieces: 'Pieces', attack: 'Attack' },
  problems,
  hold: 'HOLD',
  next: 'NEXT',
  rivalsNext: 'Next',
  daily: 'Daily',
  paused: 'Paused',
  toResume: (key: string): string => `${key} to resume`,
  isPaused: (key: string): string => `The game is paused: ${key} resumes it.`,
  noHold: 'This mode has no hold.',
  notOnNes: 'The NES has no hold, hard drop or 180 turn.',
  helpRefused: "Undo, hints and the bot's help are for Zen only.",
  botIsPlaying: (key: string): string =>
    `The bot is playing. Press ${key}, or move the piece, to take it back.`,
  holdFirst: (key: string): string => `Hint: hold (${key}) first. The outline is for the other piece.`,
  standsIn: 'The master plays in place of the outside bot, which only --bot can start.',
  forfeited: 'The bot forfeited.',
  finesseFaults: 'Finesse faults',
  dug: 'Lines dug',
  stats: {
    score: 'Score',
    level: 'Level',
    lines: 'Lines',
    garbage: 'Garbage',
    ticks: 'Time',
    timeLeft: 'Time left',
    pieces: 'Pieces',
    pace: 'Pieces/s',
    attack: 'Attack',
    attackRate: 'Attack/min',
    keys: 'Keys/piece',
    backToBack: 'B2B',
    combo: 'Combo',
    longestBackToBack: 'Max B2B',
    longestCombo: 'Max combo',
    finesse: 'Faults',
    tally: 'Rounds',
    tetrisRate: 'Tetris rate',
    drought: 'I drought',
    longestDrought: 'Longest drought',
  },
  round: {
    won: 'Your round',
    lost: "The bot's round",
    draw: 'Round drawn',
    firstTo: (wins: number): string => `First to ${wins}`,
  },
  clears: {
    single: 'Single',
    double: 'Double',
    triple: 'Triple',
    tetris: 'Tetris',
    miniTSpin: 'Mini T-spin',
    miniTSpinSingle: 'Mini T-spin single',
    miniTSpinDouble: 'Mini T-spin double',
    tSpin: 'T-spin',
    tSpinSingle: 'T-spin single',
    tSpinDouble: 'T-spin double',
    tSpinTriple: 'T-spin triple',
    perfectClear: 'Perfect clear',
  },
  shortClears: {
    single: 'Single',
    double: 'Double',
    triple: 'Triple',
    tetris: 'Tetris',
    miniTSpin: 'Mini',
    miniTSpinSingle: 'Mini TSS',
    miniTSpinDouble: 'Mini TSD',
    tSpin: 'T-spin',
    tSpinSingle: 'TSS',
    tSpinDouble: 'TSD',
    tSpinTriple: 'TST',
    perfectClear: 'Perfect',
  },
  backToBack: (count: number): string => `back-to-back${count > 1 ? ` ×${count}` : ''}`,
  levelUp: (level: number): string => `Level ${level}`,
  combo: (count: number): string => `combo ${count}`,
  attack: (lines: number): string => `attack ${lines}`,
  shouts: {
    perfectClear: ['Perfect', 'Clear!'],
    level: (level: number): string[] => [`Level ${level}`, `Lv ${level}`],
    won: ['You win!'],
    lost: ['You lose'],
    failed: ['Failed'],
    draw: ['Draw'],
  },
  remarks: {
    faster: (seconds: string): string => `${seconds} s faster than your last best`,
    longer: (seconds: string): string => `${seconds} s longer than your last best`,
    slower: (seconds: string): string => `${seconds} s behind your best`,
    more: (points: string): string => `${points} more than your last best`,
    fewer: (points: string): string => `${points} short of your best`,
    equal: 'The same as your best',
  },
  chart: {
    pace: (peak: string): string => `pace, up to ${peak} pieces/s`,
    lines: (lines: number): string => countOf(lines, 'line', 'lines'),
  },
  headlines: {
    complete: 'Complete!',
    timeUp: 'Time is up!',
    gameOver: 'Game over',
    failed: 'Goal failed',
    youWin: 'You win!',
    botWins: 'The bot wins',
    draw: 'Draw',
  },
  hints: {
    move: 'move',
    turn: 'turn',
    drop: 'drop',
    soft: 'soft',
    hold: 'hold',
    pause: 'pause',
    resume: 'resume',
    bot: 'bot',
    wall: 'wall',
    fumen: 'fumen',
  },
  actions: {
    left: 'Move left',
    right: 'Move right',
    softDrop: 'Soft drop',
    hardDrop: 'Hard drop',
    turnRight: 'Turn clockwise',
    turnLeft: 'Turn anticlockwise',
    turnHalf: 'Turn 180',
    hold: 'Hold',
    leftWall: 'To the left wall',
    rightWall: 'To the right wall',
    toFloor: 'Down, without locking',
    pause: 'Pause',
    bot: 'Let the bot play (Zen)',
    edit: 'Edit the board (Zen)',
    perfectClear: 'Perfect clear (Zen)',
  },
  help: {
    goal: { title: 'Goal', body: 'Fill rows to clear them. The game ends if the stack reaches the top.' },
    withRelease: (das: number, arr: number): string =>
      `This terminal reports key release, so a held key uses your own DAS (${das} ms), ARR (${arr} ms) and soft drop.`,
    withoutRelease: (keys: string): string =>
      `This terminal does not report key release, so each key is one step and ${keys} go to the wall. For DAS and ARR, play in a terminal with the kitty keyboard protocol, outside tmux.`,
    modes: 'Modes',
    sections: [
      {
        title: 'Rules',
        body: 'Pieces come in bags of all seven, and turn by SRS, which kicks them off walls and blocks. A resting piece locks after half a second; moving it restarts that, up to 15 times. You can hold once for each piece.',
      },
      {
        title: 'Score and attack',
        body: [
          'Lines            1        2        3        4',
          'Plain          100/0    300/1    500/2    800/4',
          'T-spin         800/2   1200/4   1600/6',
          'Mini T-spin    200/0    400/1',
          'Each is score/attack, and scores are multiplied by the level. A Tetris or T-spin clear after another is back-to-back: half as much again, and one more line of attack. Clearing with one piece after another makes a combo, and emptying the well is a perfect clear. In Versus, your attack first cancels the garbage shown as notches on your left wall. Delayed garbage is hollow for half a second, and once it is solid, up to 8 lines enter when a piece clears nothing.',
        ].join('\n'),
      },
      {
        title: 'T-spins',
        body: 'Turn a T into a slot as its last move, with three of the four corners around its centre filled. It is a mini unless both corners that it points to are filled. Results count them as TSS, TSD and TST: single, double and triple.',
      },
      {
        title: 'NES',
        body: "The console's rules, with its own DAS of 16 frames and then 6, whatever your settings. A held direction keeps its charge from one piece to the next, and a tap against a wall charges it. Lines score 40, 100, 300 or 1,200, times one more than the level. The Tetris rate is the share of lines cleared four at a time, and the drought counts the pieces since an I. The wall keys slide a piece as a charged direction would.",
      },
      {
        title: 'Playing better',
        body: 'Keep the stack flat, and leave one column open for an I. A finesse fault is a key press beyond the fewest that reach the same place: for a column near a wall, go to the wall and tap back, and turn whichever way is shorter. In Zen, ask for a hint and compare it with your own choice.',
      },
    ],
  },
  settings: {
    ghost: 'Tetris, show where the piece will land',
    previews: 'Tetris, coming pieces to show',
    das: 'Tetris, milliseconds before a held key repeats',
    arr: 'Tetris, milliseconds between repeats (0 goes straight to the wall)',
    softDrop: 'Tetris, soft drop as a multiple of gravity (0 is instant)',
    onFinesseFault: 'Tetris, what a finesse fault does in Sprint, Ultra and Dig',
  },
  options: {
    ghost: { label: 'Ghost piece', note: 'Shows where the piece will land.' },
    previews: { label: 'Previews', note: 'How many of the next pieces are shown.' },
    das: { label: 'Shift delay (DAS)', note: 'How long a held direction waits before it repeats.' },
    arr: { label: 'Shift repeat (ARR)', note: 'The time between repeats. Instant goes to the wall.' },
    softDrop: { label: 'Soft drop', note: 'How many times faster a piece falls while you hold it down.' },
    instant: 'Instant',
    milliseconds: (value: number): string => `${value} ms`,
    needsKeyRelease: "Needs a terminal that reports key release. Here your keyboard's own repeat is used.",
  },
  cli: {
    help: {
      about: 'falling pieces, in nine modes, with a bot to fight',
      notation:
        'Tetris moves: left right cw ccw 180 down floor drop hold. "down" is one row, "floor" goes down without locking, and "drop" locks.',
      lines: 'With "-", a Tetris line is a fumen or a list of moves.',
      playExample: 'clear 40 lines against the clock',
      showExample: 'the board after two pieces',
      solveExample: "the bot's next ten pieces",
    },
    flags: {
      mode: 'marathon (default), sprint, ultra, dig, zen, classic, versus, survival or nes',
      level: 'the starting level: 1 (default) to 20, to 15 in marathon, 0 to 29 in nes',
      goal: 'lines in marathon, sprint and dig, or seconds in ultra: 1 to 1000',
      opponent: 'play versus against easy, medium (default), hard, expert, master or human',
      bot: 'play versus against a program that speaks the Tetris Bot Protocol',
      pace: "the bot's pieces a second: 0.3 to 5",
      rounds: 'play versus until one side has won this many: 1 (default) to 99',
      garbage: 'in versus: delayed (default in live play) or instant',
      fumen: 'start from a fumen, or a link that holds one',
      page: 'the page of the fumen (default: 1)',
      queue: 'pieces to deal first, before the bag',
      hold: "the piece in hold at the start, in place of a fumen's",
      gravity: 'in zen: on (default) or off',
      pieces: 'how many pieces to place (default: 1)',
    },
    report: {
      score: 'Score',
      lines: 'Lines',
      level: 'Level',
      pieces: 'Pieces',
      attack: 'Attack',
      hold: 'Hold',
      next: 'Next',
      over: 'Game over',
      won: 'Goal reached',
      placed: (pieces: number, lines: number, attack: number): string =>
        `${countOf(pieces, 'piece', 'pieces')} placed, ${countOf(lines, 'line', 'lines')} cleared, attack ${attack}.`,
    },
    bot: {
      about: 'be a Tetris bot for a front end that speaks the Tetris Bot Protocol',
      example: 'play against it, as against any outside bot',
      notForTyping: 'This waits for a front end of the Tetris Bot Protocol. To leave, press Ctrl+C.',
      needsCommand: '--bot cannot be empty: give the command that starts the bot.',
    },
    pageNeedsFumen: (value: string): string =>
      `--page cannot be ${quote(value)} without --fumen: give the fumen too.`,
    nothingToPlace: 'The game is already over, so there is no piece to place: give an earlier position.',
    piecesPlaced: (placed: string, wanted: string): string => `${placed} of ${wanted} pieces`,
  },
};
