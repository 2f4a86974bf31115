export const connect4 = {
  people: { you: 'Player 1', other: 'Player 2' },
  rivals: { you: 'You', other: 'Computer' },
  draws: 'Draws',
  yourDiscs: 'Your discs',
  position: 'A command that opens this position:',
  notYourTurn: "Wait: it is the computer's turn.",
  guessed: "The computer's last move is not proven.",
  notProven: 'not proven',
  working: 'working...',
  turn: {
    yours: 'Your turn',
    of: (name: string): string => `${name}'s turn`,
    thinking: 'The computer is thinking...',
    puzzle: (discs: number): string => `Your turn: win in ${discs}`,
    discsLeft: (discs: number): string => `Your turn: ${discs} ${discs === 1 ? 'disc' : 'discs'} left`,
  },
  headlines: {
    youWin: 'You win!',
    computerWins: 'The computer wins',
    wins: (name: string): string => `${name} wins!`,
    draw: 'Draw: the board is full',
    solved: 'Puzzle solved!',
    missed: (discs: number): string => `Not won in ${discs}`,
  },
  /** Under a column, in whichever length fits. */
  results: {
    win: { long: 'wins', short: 'win', letter: 'W' },
    draw: { long: 'draws', short: 'draw', letter: '=' },
    loss: { long: 'loses', short: 'lose', letter: 'L' },
  },
  inDiscs: (discs: number): string => `in ${discs}`,
  column: (column: number, verdict: string): string => `Column ${column}: ${verdict}`,
  hint: (column: number, verdict: string): string => `Hint: column ${column} (${verdict})`,
  review: {
    played: (name: string, column: number): string => `${name}: column ${column}`,
    better: (column: number, verdict: string): string => `Better: ${column} (${verdict}).`,
    kept: { win: 'keeps the win.', draw: 'keeps the draw.', loss: 'in a lost position.' },
    threwAway: { win: 'throws away a win.', draw: 'throws away a draw.' },
    unproven: 'This position could not be solved in time.',
    counts: 'Mistakes',
    working: 'Mistakes so far...',
  },
  setup: {
    opponent: 'Opponent',
    first: 'First move',
    perfectPlay: (size: string, winner: 1 | 2 | null): string =>
      `With perfect play on ${size}, ${winner ? `whoever moves ${winner === 1 ? 'first' : 'second'} wins` : 'the game is a draw'}.`,
  },
  opponentNotes: {
    human: 'Two people at one keyboard.',
    easy: 'Takes a win and blocks yours, and sees little more.',
    medium: 'Sees a few moves ahead.',
    hard: 'Sees far ahead, but can be outplayed.',
    perfect: 'On 6×6 and 7×6 it never errs. Take the side that can win if you want a chance.',
  },
  hints: { aim: 'aim', drop: 'drop', analysis: 'analysis' },
  actions: { left: 'Aim left', right: 'Aim right', drop: 'Drop', analysis: 'Analysis on or off' },
  help: [
    {
      title: 'Goal',
      body: 'Take turns to drop a disc, and line up four across, down or diagonally. A full board is a draw. A digit or a click drops in that column.',
    },
    {
      title: 'Analysis and review',
      body: 'Analysis says under each column what happens if the player to move drops there and nobody errs afterwards. "Wins in 5" counts the winner\'s own discs, and the best columns are in capitals. Dots mean that the solver is still working, and a question mark that it gave up.\nAfter a game, the review marks each move that threw away a win or a draw, shows a better one, and lets you take over from there. Against the computer, undo takes back both moves.',
    },
    {
      title: 'Playing better',
      body: 'Middle columns are part of more lines, so take them early. Never drop just below a cell that wins for the other side. Two threats at once cannot both be blocked. Late in the game, count rows from the bottom: on a board with an even number of rows, the first player wants threats on odd rows and the second on even ones.\nWith perfect play, the second player wins on 6×6 and the first on 7×6.',
    },
  ],
};
