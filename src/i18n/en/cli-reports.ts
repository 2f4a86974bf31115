const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

/** What the commands print for a person. */
export const cliReports = {
  seed: 'Seed',
  tetris: {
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
      `${count(pieces, 'piece', 'pieces')} placed, ${count(lines, 'line', 'lines')} cleared, attack ${attack}.`,
  },
  connect4: {
    player: (player: number): string => `Player ${player}`,
    toMove: (player: number): string => `Player ${player} to move`,
    won: (player: number): string => `Player ${player} wins`,
    draw: 'Draw: the board is full',
    missed: 'The puzzle was not won in time',
    puzzle: (discs: number): string => `Puzzle: win in ${discs}`,
    column: 'Column',
    best: 'Best column',
    bestSoFar: 'Best column so far',
    score: 'Score',
    nodes: 'Nodes',
    full: 'full',
    unproven: 'not proven',
    verdicts: {
      draw: 'draws',
      win: (discs: number): string => `wins in ${discs}`,
      loss: (discs: number): string => `loses in ${discs}`,
    },
  },
  sixteen: {
    moves: 'Moves',
    inPlace: 'In place',
    solved: 'Solved',
    length: (moves: number, isOptimal: boolean): string =>
      `${count(moves, 'move', 'moves')}, ${isOptimal ? 'optimal' : 'not proven to be the fewest'}.`,
    alreadySorted: 'The board is already sorted.',
  },
  records: {
    none: 'No finished games yet.',
    played: 'Played',
    won: 'Won',
    time: 'Time',
    best: 'Best',
    total: 'Total',
    streak: (days: number, longest: number): string =>
      `Daily streak: ${count(days, 'day', 'days')} (longest: ${longest})`,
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
    keyRelease: 'Key release',
    keyReleaseAnswers: {
      yes: 'yes: held keys in Tetris follow your DAS and ARR',
      no: "no: held keys in Tetris repeat at the system's rate",
    },
    unknown: 'unknown',
    language: 'Language',
    theme: 'Theme',
    places: { settings: 'Settings', saves: 'Saved games', replays: 'Replays', state: 'State' },
    unwritable: 'cannot be written',
  },
};

export type CliReports = typeof cliReports;
