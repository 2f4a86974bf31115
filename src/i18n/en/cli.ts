import { MAX_LINE_BYTES } from '../../engine/limits.js';
import { listChoices } from '../choices.js';
import { printable, quote } from '../quote.js';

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
  missingFile: 'replay needs the file of a recording, as in "pygames-tui replay game.json".',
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
  notSeconds: (value: string): string =>
    `--seconds cannot be ${quote(value)}: use a number above 0, such as 10 or 0.5.`,
  settledBy: (flag: string, value: string, other: string): string =>
    `--${flag} cannot be ${quote(value)} with --${other}, which already decides it: leave out one of the two.`,
  settledByLines: (flag: string): string =>
    `--${flag} cannot go with "-", which reads a position from each line: leave out one of the two.`,
  pageNeedsFumen: (value: string): string =>
    `--page cannot be ${quote(value)} without --fumen: give the fumen too.`,
  firstNeedsOpponent: (choices: Choices): string =>
    `--first cannot be "computer" in a game for two people: add --opponent ${listChoices(choices, 'en')}.`,
  needsFileName: (flag: string, value: string): string =>
    `--${flag} cannot be ${quote(value)}: use the name of a file.`,

  inputUsedTwice: 'Standard input can be read only once: give "-" to one option only.',
  optionTooLong: (flag: string): string =>
    `--${flag} is over the limit of ${LINE_MEGABYTES} MB for an option.`,
  lineTooLong: `It is over the limit of ${LINE_MEGABYTES} MB for a line.`,
  line: (number: number): string => `Line ${number}`,
  tooManyFields: (line: string, count: number): string =>
    `${quote(line)} has ${count} fields: use the moves without spaces, and at most a score, as in "4453 -2".`,
  notAScore: (field: string): string =>
    `${quote(field)} is not a score: use the moves without spaces, and at most a score, as in "4453 -2".`,
  scoreOrMoves: (line: string): string =>
    `${quote(line)} may end in a move or in a score: leave out the comma, as in "4453" or "4453 2".`,
  seedEndsInSpace: (id: string): string =>
    `The ID ${quote(id)} ends in a space, which counts as part of its seed: remove it if it was not meant.`,
  lateMoves: (number: number): string =>
    `The game was over before move ${number}, so the moves from there on were not played.`,
  nothingToPlace: 'The game is already over, so there is no piece to place: give an earlier position.',

  noTerminal: (game: string): string =>
    `The arcade needs a terminal for its input and output: without one, use "pygames-tui show ${game}".`,
  dumbTerminal: (game: string): string =>
    `The arcade needs a terminal that can move its cursor, and TERM is "dumb": use "pygames-tui show ${game}".`,
  noTerminalToWatch:
    'Watching a recording needs a terminal that can move its cursor: add --json to check it and show its result.',
  noKeyboard:
    'Standard input was read as data, and the terminal cannot be reopened for the keys: give the data in an option or a file.',
  noJsonInArcade: (game: string): string =>
    `--json cannot go with the arcade, which prints no result: use "pygames-tui show ${game} --json".`,
  cannotWrite: (code: string): string => `Standard output cannot be written (${printable(code)}).`,

  working: (seconds: number): string => `Working... ${seconds} s`,
  howToStop: 'Ctrl+C stops',
  nodesSearched: (nodes: string): string => `${nodes} nodes`,
  piecesPlaced: (placed: string, wanted: string): string => `${placed} of ${wanted} pieces`,
  awaitingInput: 'Reading from the keyboard: Ctrl+D ends the input.',
};

export type CliMessages = typeof cli;
