import type { Category } from '../../../engine/rule-book.js';
import type { ProblemTable } from '../../../i18n/game-text.js';
import { listChoices } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { Connect4Problem, NoPuzzle } from '../engine/problem.js';

const OPENING_FAULTS = {
  missing: 'is in a column that the board does not have',
  full: 'is in a full column',
  finishes: 'ends the game',
};

const problems: ProblemTable<Connect4Problem | NoPuzzle> = {
  notAColumn: ({ text }) => `${quote(text)} is not a column: use column numbers from 1, as in 4453.`,
  missingColumn: ({ column, cols }) => `There is no column ${column}: use 1 to ${cols}.`,
  fullColumn: ({ column }) => `Column ${column} is full: choose another.`,
  badOpening: ({ opening, number, cause }) =>
    `opening cannot be ${quote(opening)}: move ${number} ${OPENING_FAULTS[cause]}.`,
  noPuzzle: ({ winIn, cols, rows, tries }) =>
    `No win in ${winIn} with one answer turned up on ${cols}×${rows} in ${tries} tries: use a larger board or a shorter win.`,
  nothingToSolve: ({ number, winner }) =>
    `The game is already over: move ${number} ${winner ? `won it for player ${winner}` : 'filled the board for a draw'}, so give an earlier position.`,
};

const choices = {
  human: 'Two players',
  friend: RIVALS_TEXT.en.category,
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  perfect: 'Perfect',
};

export const en = {
  title: 'Connect Four',
  choices,
  category: ({ cols, rows, opponent, winIn }: Category): string =>
    `${cols}×${rows}, ${winIn ? `win in ${winIn}` : choices[opponent as keyof typeof choices].toLowerCase()}`,
  figures: { discs: 'Discs', moves: 'Moves' },
  problems,
  people: { you: 'Player 1', other: 'Player 2' },
  rivals: { you: 'You', other: 'Computer' },
  draws: 'Draws',
  yourDiscs: 'Your discs',
  position: 'A command that opens this position:',
  notYourTurn: "Wait: it is the computer's turn.",
  friendsTurn: (name: string): string => `${name} is to move.`,
  waitFor: (name: string): string => `Wait: ${name} is to move.`,
  guessed: "The computer's move is not proven.",
  notProven: 'not proven',
  working: 'working...',
  turn: {
    yours: 'Your turn',
    of: (name: string): string => `${name}'s turn`,
    thinking: 'The computer is thinking...',
    puzzle: (discs: number): string => `Your turn: win in ${discs}`,
    discsLeft: (discs: number): string => `Your turn: ${countOf(discs, 'disc', 'discs')} left`,
  },
  headlines: {
    youWin: 'You win!',
    computerWins: 'The computer wins',
    wins: (name: string): string => `${name} wins!`,
    draw: 'Draw: the board is full',
    solved: 'Puzzle solved!',
    missed: (discs: number): string => `Not won in ${discs}`,
  },
  /** In big letters, a word a line. */
  shouts: {
    people: { you: ['P1', 'WINS'], other: ['P2', 'WINS'] },
    rivals: { you: ['YOU', 'WIN'], other: ['YOU', 'LOSE'] },
    draw: ['DRAW'],
    missed: ['TRY', 'AGAIN'],
  },
  inMoves: (moves: number): string => `in ${moves} moves`,
  timeAMove: 'move times',
  longest: (time: string): string => `max ${time}`,
  cards: { toMove: 'to move', won: 'winner' },
  /** Under a column, in whichever length fits. */
  results: {
    win: { long: 'wins', short: 'win', letter: 'W' },
    draw: { long: 'draws', short: 'draw', letter: '=' },
    loss: { long: 'loses', short: 'lose', letter: 'L' },
  },
  inDiscs: (discs: number): string => `in ${discs}`,
  column: (column: number, verdict: string): string => `Column ${column}: ${verdict}`,
  hint: (column: number, verdict: string): string => `Hint: column ${column} (${verdict})`,
  holdsOutLongest: 'holds out longest',
  review: {
    played: (name: string, column: number): string => `${name}: column ${column}`,
    better: (column: number): string => `Column ${column} is better.`,
    instead: (column: number, verdict: string): string => `Column ${column} ${verdict}.`,
    holdsOut: 'holds out longer',
    kept: { win: 'keeps the win.', draw: 'keeps the draw.', loss: 'in a lost position.' },
    unproven: 'This position could not be solved in time.',
    counts: 'Mistakes',
    working: 'Mistakes so far...',
  },
  setup: {
    puzzles: 'Puzzles',
    puzzlesNote: 'Find the win. They get harder as you solve them, and never run out.',
    opponent: 'Opponent',
    first: 'First move',
    perfectPlay: (size: string, winner: 1 | 2 | null): string =>
      `With perfect play on ${size}, ${winner ? `whoever moves ${winner === 1 ? 'first' : 'second'} wins` : 'the game is a draw'}.`,
  },
  opponentLines: {
    human: 'At one keyboard',
    easy: 'Blocks, and little more',
    medium: 'Sees a few moves ahead',
    hard: 'Sees far ahead',
    perfect: 'Never makes a mistake',
  },
  opponentNotes: {
    human: 'Two people at one keyboard.',
    easy: 'Takes a win and blocks yours, and sees little more.',
    medium: 'Sees a few moves ahead.',
    hard: 'Sees far ahead, but can be outplayed.',
    perfect: 'On 6×6 and 7×6 it never errs. Take the side that can win if you want a chance.',
  },
  hints: { aim: 'aim', drop: 'drop', analysis: 'analysis', why: 'why', threats: 'threats' },
  actions: {
    left: 'Aim left',
    right: 'Aim right',
    drop: 'Drop',
    analysis: 'Analysis on or off',
    why: 'Explain the last disc',
    threats: 'Threats on or off',
  },
  help: [
    {
      title: 'Goal',
      body: 'Take turns to drop a disc, and line up four across, down or diagonally. A full board is a draw. A digit or a click drops in that column. A dot marks the last disc.',
    },
    {
      title: 'Reasons and threats',
      body: 'A hint says why. "Why" explains the last disc, and a second press the one before. Stars mark the line in question, and + a disc of it that is yet to come.\n"Threats" marks each empty cell that would complete a line, with ▲ for you or player 1 and ◆ for the other side, and says whether its row is odd or even, counted from the bottom. All of these are help, so the game sets no record.',
    },
    {
      title: 'Analysis and review',
      body: 'Analysis says under each column what happens if the player to move drops there and nobody errs afterwards. "Wins in 5" counts the winner\'s own discs, and the best columns are lit, in capitals. In a small window the count may be left out, or the words cut to W, L and =. Dots mean that the solver is still working, and a question mark that it gave up.\nAfter a game, the review says where it went wrong, explains each mistake, lights the hole of a better move, and lets you take over from there. Its graph shows who wins with perfect play after each disc: a longer bar is a nearer win, ! is a mistake and dots are not proven. Against the computer, undo takes back both moves.',
    },
    {
      title: 'The analysis board',
      body: 'Open it from the set-up, where you can also paste moves or a link, or from a review. Step through the moves, and drop a disc for either side to try another. It stores nothing.',
    },
    {
      title: 'Playing better',
      body: 'Middle columns are part of more lines, so take them early. Never drop just below a cell that wins for the other side. Two threats at once cannot both be blocked. Late in the game, count rows from the bottom: on a board with an even number of rows, the first player wants threats on odd rows and the second on even ones.\nWith perfect play, the second player wins on 6×6 and the first on 7×6.',
    },
  ],
  cli: {
    help: {
      about: 'four in a line, for two people or against perfect play',
      notation: 'Connect Four moves: columns from 1, as in 4453.',
      lines:
        'With "-", a Connect Four line is "moves" or "moves score", and so is its answer. A score is for the side to move: 0 is a draw, and a higher one wins sooner.',
      playExample: 'play the computer',
      showExample: 'the board after four discs',
      solveExample: 'who wins, by column',
    },
    flags: {
      cols: 'columns, 4 to 8 (default: 6)',
      rows: 'rows, 4 to 7 (default: 6)',
      opponent: 'human (default), easy, medium, hard or perfect',
      first: 'who moves first: you (default) or computer',
      puzzle: 'a puzzle from the seed: win with this many discs, 2 to 9 (board: 7×6)',
      explain: 'say why the best column is best, and give best play to the end',
      seconds: 'stop after this long, even if nothing is proven',
      all: 'score every column',
      'no-book': 'search without the opening book',
    },
    report: {
      player: (player: number): string => `Player ${player}`,
      toMove: (player: number): string => `Player ${player} to move`,
      won: (player: number): string => `Player ${player} wins`,
      draw: 'Draw: the board is full',
      missed: 'The puzzle was not won in time',
      puzzle: (discs: number): string => `Puzzle: win in ${discs}`,
      column: 'Column',
      best: 'Best column',
      bestSoFar: 'Best column so far',
      variation: 'Best play',
      score: 'Score',
      nodes: 'Nodes',
      full: 'full',
      unproven: 'not proven',
      partial: {
        win: (discs: number): string => `wins in ${discs} or fewer`,
        loss: (discs: number): string => `loses in ${discs} or fewer`,
        noLoss: 'draws or wins',
        noWin: 'draws or loses',
      },
      verdicts: {
        draw: 'draws',
        win: (discs: number): string => `wins in ${discs}`,
        loss: (discs: number): string => `loses in ${discs}`,
      },
    },
    notSeconds: (value: string): string =>
      `--seconds cannot be ${quote(value)}: use a number above 0, such as 10 or 0.5.`,
    firstNeedsOpponent: (choices: readonly string[]): string =>
      `--first cannot be "computer" in a game for two people: add --opponent ${listChoices(choices, 'en')}.`,
    tooManyFields: (line: string, count: number): string =>
      `${quote(line)} has ${count} fields: use the moves without spaces, and at most a score, as in "4453 -2".`,
    notAScore: (field: string): string =>
      `${quote(field)} is not a score: use the moves without spaces, and at most a score, as in "4453 -2".`,
    scoreOrMoves: (line: string): string =>
      `${quote(line)} may end in a move or in a score: leave out the comma, as in "4453" or "4453 2".`,
    mereNumber: (moves: string): string =>
      `Took ${quote(moves)} as the moves, though it may be only a number in the text.`,
    roundedMoves: (number: string): string =>
      `${quote(number)} is a number that a spreadsheet has rounded: keep the moves in a cell formatted as text.`,
    otherBoard: (flag: string, given: string, wanted: string): string =>
      `--${flag} cannot be ${quote(given)} with these moves, which are for --${flag} ${wanted}: leave it out.`,
    namesSize: (size: string): string =>
      `The text names a board of ${size}, which is not this one: give its size with --cols and --rows.`,
    fitsLargerBoard: (flags: string): string => `These moves fit a larger board: use ${flags}.`,
    nodesSearched: (nodes: string): string => `${nodes} nodes`,
  },
};
