import { MAX_LINE_BYTES } from '../../engine/limits.js';
import { listChoices } from '../language.js';
import { countOf } from '../numbers.js';
import { printable, quote } from '../printable.js';

type Guess = string | undefined;
type Choices = readonly string[];

const LINE_MEGABYTES = MAX_LINE_BYTES / 2 ** 20;

const meant = (guess: Guess): string => (guess ? ` (did you mean ${guess}?)` : '');

/** What the command line says on standard error. Flags come without their dashes, unless they are as typed. */
export const cli = {
  unknownCommand: (typed: string, guess: Guess, choices: Choices): string =>
    `${quote(typed)} is not a command or a game${meant(guess)}: use ${listChoices(choices, 'en')}.`,
  unknownGame: (typed: string, guess: Guess, choices: Choices): string =>
    `${quote(typed)} is not a game${meant(guess)}: use ${listChoices(choices, 'en')}.`,
  missingGame: (command: string, choices: Choices): string =>
    `${command} needs a game: use ${listChoices(choices, 'en')}.`,
  noSolver: (game: string): string => `${game} has no solver: use "pygames-tui show ${game}".`,
  outOfMemory: 'There is too little memory to finish: close other programs, or raise the limit on this one.',
  missingFile: (command: string): string =>
    `${command} needs the file of a recording, as in "pygames-tui ${command} game.json".`,
  noLessons: (game: string): string => `${game} has no lessons: use "pygames-tui ${game}" to play it.`,
  unknownLesson: (typed: string, guess: Guess, choices: Choices): string =>
    `${quote(typed)} is not a lesson${meant(guess)}: use a number from 1 to ${choices.length}, or ${listChoices(choices, 'en')}.`,
  lessonOfOtherGame: (typed: string, game: string): string =>
    `${quote(typed)} is a lesson of another game: find it with "pygames-tui learn ${game}".`,
  unknownSubject: (typed: string, guess: Guess, choices: Choices): string =>
    `${quote(typed)} is not a game or a lesson${meant(guess)}: use ${listChoices(choices, 'en')}, and then any lesson.`,
  needsHost: (game: string): string =>
    `--opponent friend needs a link to your friend: use "pygames-tui host ${game}".`,
  noReview: (game: string): string => `${game} has no review: use "pygames-tui replay".`,
  extraWord: (typed: string, guess: Guess, command: string): string =>
    `${quote(typed)} is not expected after "${command}"${meant(guess)}: give each value after its option, in quotes if it has spaces.`,
  unknownFlag: (typed: string, guess: Guess, choices: Choices): string =>
    `${quote(typed)} is not an option${meant(guess)}: use ${listChoices(choices, 'en')}.`,
  misplacedFlag: (flag: string, command: string, choices: Choices): string =>
    `--${flag} is not an option of "${command}": use ${listChoices(choices, 'en')}.`,
  flagNeedsGame: (flag: string, game: string): string =>
    `--${flag} needs a game, as in "pygames-tui ${game} --${flag}".`,
  missingValue: (flag: string): string => `--${flag} needs a value after it: --help says which.`,
  unwantedValue: (flag: string, value: string): string =>
    `--${flag} takes no value, and was given ${quote(value)}: use --${flag} alone.`,
  repeatedFlag: (flag: string, first: string, second: string): string =>
    `--${flag} was given twice, as ${quote(first)} and ${quote(second)}: give it once.`,
  notAChoice: (option: string, value: string, guess: Guess, choices: Choices): string =>
    `${option} cannot be ${quote(value)}${meant(guess)}: use ${listChoices(choices, 'en')}.`,
  settledBy: (flag: string, value: string, other: string): string =>
    `--${flag} cannot be ${quote(value)} with --${other}, which already decides it: leave out one of the two.`,
  csvOrJson: '--csv cannot go with --json: give one of them.',
  settledByLines: (flag: string): string =>
    `--${flag} cannot go with "-", which reads a position from each line: leave out one of the two.`,
  needsFileName: (flag: string, value: string): string =>
    `--${flag} cannot be ${quote(value)}: use the name of a file.`,

  inputUsedTwice: 'Standard input can be read only once: give "-" to one option only.',
  optionTooLong: (flag: string): string =>
    `--${flag} is over the limit of ${LINE_MEGABYTES} MB for an option.`,
  lineTooLong: `It is over the limit of ${LINE_MEGABYTES} MB for a line.`,
  line: (number: number): string => `Line ${number}`,
  lateMoves: (number: number): string =>
    `The game was over before move ${number}, so the moves from there on were not played.`,

  noTerminal: (game: string): string =>
    `The arcade needs a terminal for its input and output: without one, use "pygames-tui show ${game}", or play in lines of text with "pygames-tui ${game} --plain".`,
  dumbTerminal: (game: string): string =>
    `The arcade needs a terminal that can move its cursor, and TERM is "dumb": use "pygames-tui show ${game}", or play in lines of text with "pygames-tui ${game} --plain".`,
  noTerminalFor: {
    watch:
      'Watching a recording needs a terminal that can move its cursor: add --json to check it and show its result.',
    learn: 'Lessons need a terminal that can move its cursor: add --json to list them.',
    review: 'A review needs a terminal that can move its cursor: add --json to list its mistakes.',
  },
  noKeyboard:
    'Standard input was read as data, and the terminal cannot be reopened for the keys: give the data in an option or a file.',
  noJsonInArcade: (game: string): string =>
    `--json cannot go with the arcade, which prints no result: use "pygames-tui show ${game} --json".`,
  cannotWrite: (code: string): string => `Standard output cannot be written (${printable(code)}).`,

  working: (seconds: number): string => `Working... ${seconds} s`,
  howToStop: 'Ctrl+C stops',
  awaitingInput: 'Reading from the keyboard: Ctrl+D ends the input.',
};

export type CliMessages = typeof cli;

export const cliHelp = {
  headings: {
    examples: 'Examples',
    usage: 'Usage',
    games: 'Games',
    options: 'Options',
    optionsOf: (game: string): string => `Options for ${game}`,
    everyGame: 'Options for every game',
    global: 'Options anywhere',
  },
  values: {
    text: 'TEXT',
    number: 'N',
    name: 'NAME',
    language: 'en|es',
    file: 'FILE',
    level: 'LEVEL',
    seat: 'WHO',
    date: 'DATE',
    address: 'ADDRESS',
    invite: 'INVITE',
    command: 'COMMAND',
  },
  operands: { game: 'game', options: 'options', command: 'command', lesson: 'lesson' },
  more: (game: string): string =>
    `For the options of a game or a command, add --help, as in "pygames-tui solve ${game} --help".`,
  commands: {
    arcade: 'open the arcade on the last game played',
    play: 'open a game; with any option, start at once',
    plain: 'play as lines of text, for screen readers and pipes',
    learn: 'open the lessons; with --json, list them',
    host: 'invite a friend to play over a network',
    join: "join a friend's game",
    show: 'print the position after --moves',
    solve: 'print the solver\'s answer; "-" reads one position a line',
    replay: 'watch a recording; with --json, check it and print its result',
    review: 'go through its mistakes; with --json, list them',
    records: 'print best results and totals',
    doctor: 'say what this terminal supports, and where files are kept',
    help: 'print help',
  },
  global: {
    json: 'print one JSON object a line',
    lang: 'English or Spanish (default: from the settings, then the locale)',
    theme: 'dark, light, colour-blind, high-contrast or monochrome',
    ascii: 'draw with ASCII only',
    'no-color': 'use no colour',
    help: 'print help',
    version: 'print the version',
  },
  everyGame: {
    seed: 'the same text always deals the same game',
    daily: "today's game, the same for everyone (by UTC date)",
    date: 'the daily game of an earlier date, as 2026-01-31 (unranked)',
    moves: 'play these moves first; "-" reads standard input',
  },
  records: { csv: 'print a header, and a row for each finished game' },
  examples: {
    arcade: 'play',
    lessons: 'choose a lesson',
    lesson: 'open the third',
    progress: 'list all, and which are passed',
    watch: 'watch a game',
    check: 'check its result',
    review: 'see where a game went wrong',
    mistakes: 'list its mistakes',
    records: 'every game',
    recordsOfOne: 'one game, as JSON',
    recordsAsCsv: 'for a spreadsheet',
    doctor: 'check this terminal',
  },
};

export type CliHelp = typeof cliHelp;

/** What the commands print for a person. */
export const cliReports = {
  seed: 'Seed',
  records: {
    none: 'No finished games yet.',
    played: 'Played',
    won: 'Won',
    time: 'Time',
    best: 'Best',
    total: 'Total',
    streak: (days: number, longest: number): string =>
      `Daily streak: ${countOf(days, 'day', 'days')} (longest: ${longest})`,
  },
  doctor: {
    terminal: 'Terminal',
    noTerm: 'TERM is not set',
    notPlayable: (term: string): string =>
      `cannot be tested: input or output is not a terminal, or it is a dumb one (${term})`,
    size: 'Size',
    small: (size: string, full: string): string => `${size}: some screens need ${full}`,
    colours: 'Colours',
    noColours: 'none',
    characters: 'Characters',
    asciiOnly: 'ASCII only: Unicode needs a UTF-8 locale',
    graphics: 'Graphics',
    rungs: {
      pixels: 'pixels: images, with text over them',
      '24-bit': '24-bit: block characters in full colour',
      256: '256: block characters in 256 colours',
      16: '16: block characters in 16 colours',
      8: '8: block characters in 8 colours',
      none: 'none: shapes without colour',
      ascii: 'ascii: plain characters',
    },
    keyRelease: 'Key release',
    keyReleaseAnswers: {
      yes: (games: string): string => `yes: held keys in ${games} follow your DAS and ARR`,
      no: (games: string): string => `no: held keys in ${games} repeat at the system's rate`,
    },
    input: 'Mouse, paste, focus',
    noVtInput: 'no: on Windows they need Node 22.17+ or 24.2+, as does key release',
    tmux: {
      copying: 'Copying',
      focus: 'Focus',
      has: (option: string): string => `yes: tmux has ${option} on`,
      lacks: (line: string): string => `no: add "${line}" to ~/.tmux.conf`,
      needs: (line: string): string => `needs "${line}" in ~/.tmux.conf`,
    },
    unknown: 'unknown',
    language: 'Language',
    theme: 'Theme',
    places: { settings: 'Settings', saves: 'Saved games', replays: 'Replays', state: 'State' },
    unwritable: 'cannot be written',
  },
};

export type CliReports = typeof cliReports;
