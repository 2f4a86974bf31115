export type Direction = 'row' | 'column' | 'diagonal';

/** What a sentence may say of the lines that a move makes, stops or gives away. The first line speaks for them. */
export interface Lines {
  readonly direction: Direction;
  readonly row: number;
  /** Of their empty cells, each once. */
  readonly columns: readonly number[];
}

const FOURS = { row: 'four in a row', column: 'four in a column', diagonal: 'four on a diagonal' };

const parity = (row: number): string => (row % 2 === 1 ? 'odd' : 'even');

const twoWins = ({ columns }: Lines): string =>
  columns.length === 1
    ? `two wins in column ${columns[0]}, one on top of the other`
    : `wins in columns ${columns.slice(0, -1).join(', ')} and ${columns.at(-1)}`;

export const en = {
  /** Each follows "Column 3". */
  reasons: {
    win: ({ direction }: Lines): string => `makes ${FOURS[direction]}.`,
    block: ({ direction }: Lines): string => `blocks ${FOURS[direction]}.`,
    fork: (lines: Lines): string => `is a fork: it leaves ${twoWins(lines)}. Only one can be stopped.`,
    force: ({ direction, columns }: Lines): string =>
      `threatens ${FOURS[direction]}. That forces a block in column ${columns[0]}, on the way to a win.`,
    only: (_: Lines, isWin: boolean): string => `is the only one that ${isWin ? 'wins' : 'does not lose'}.`,
    unproven: (): string => 'makes no four and blocks none. Where it leads is not proven yet.',
    stopsFork: (lines: Lines): string => `stops a fork, which would have left ${twoWins(lines)}.`,
    threat: ({ direction, columns }: Lines): string =>
      `threatens ${FOURS[direction]}. It must be blocked in column ${columns[0]}.`,
    setsTrap: ({ columns, row }: Lines): string =>
      `sets a threat for later, in column ${columns[0]} on row ${row} (${parity(row)}).`,
    keepsWin: (): string => 'makes no new threat, but keeps the win.',
    keepsDraw: (): string => 'makes no new threat, but holds the draw.',
    delays: (): string => 'holds out as long as any. Against perfect play they all lose.',
    lost: (): string => 'loses against perfect play.',
  },
  lastColumn: 'is the only one left.',
  /** Each follows "Column 3" too. */
  mistakes: {
    missedWin: ({ direction, columns }: Lines): string =>
      `misses a win: column ${columns[0]} makes ${FOURS[direction]}.`,
    missedBlock: ({ direction, columns }: Lines): string =>
      `ignores a threat: the other side makes ${FOURS[direction]} by playing ${columns[0]}.`,
    gaveWin: ({ direction }: Lines): string =>
      `lands just under a cell that gives the other side ${FOURS[direction]}.`,
    allowedFork: (lines: Lines, reply: number): string =>
      `allows a fork: a reply in column ${reply} leaves ${twoWins(lines)}.`,
    threwWin: (): string => 'throws away a win.',
    threwDraw: (): string => 'turns a draw into a loss.',
    tooSlow: (): string => 'still wins, but with more discs than the puzzle allows.',
  },
  winToLoss: 'turns a win into a loss.',
  tooLate: (lines: Lines): string => `blocks nothing, but no disc could stop ${twoWins(lines)}.`,
  /** For the message line. */
  faults: {
    missedWin: 'misses a win.',
    missedBlock: 'ignores a threat.',
    gaveWin: 'gives away four.',
    allowedFork: 'allows a fork.',
    threwWin: 'throws away a win.',
    threwDraw: 'throws away a draw.',
    tooSlow: 'wins too slowly.',
  },
  nextTime: (advice: string): string => `Next time, ${advice}`,
  advice: {
    missedWin: 'first look for three of your own with a free cell.',
    missedBlock: 'look for three of theirs with a free cell, and block it.',
    gaveWin: 'check the cell above before you drop.',
    allowedFork: 'ask if one disc of theirs could make two threats.',
    threwWin: 'look for a way to make three, and do not drop under its free cell.',
    threwDraw: 'break their lines early, while they have only two.',
    tooSlow: 'look for threats that leave only one reply.',
    centre: 'play nearer the centre, where most lines cross.',
    noSafeColumn: 'watch the threats that wait, and count the safe moves left.',
    earlyFork: 'see where their lines cross, and break one early.',
  },
  ofColumn: (column: number, predicate: string): string => `Column ${column} ${predicate}`,
  why: (name: string, column: number, verdict: string): string => `${name}: column ${column} (${verdict})`,
  nothingToExplain: 'No disc has been played yet, so there is nothing to explain.',
  story: {
    wentWrong: (move: number, name: string): string => `It went wrong at move ${move} (${name}).`,
    wentWrongEarlier: (key: string): string => `It went wrong earlier (${key}).`,
    move: (move: number): string => `Move ${move}:`,
    otherSeat: 'Swap who starts: on this board the other side can always win.',
    seeEach: (keys: string): string => `${keys} goes to each mistake.`,
    result: (move: number, fault: string): string => `Move ${move} ${fault}`,
    seeReview: 'The review says why.',
    lostFromStart: 'No mistake: against perfect play it was lost from the start.',
    flawless: 'No mistake was made.',
    unproven: 'No plain mistake. Some moves are not proven yet.',
    endedInFork: (move: number): string => `A fork at move ${move} ended it.`,
    endedInSqueeze: (move: number): string => `At move ${move} no column was safe.`,
  },
  board: {
    toMove: (name: string, verdict: string): string => `To move: ${name}\nResult: ${verdict}`,
    bestPlay: (pairs: string): string => `Best play (column-reply):\n${pairs}`,
    noBest: 'No best move is proven yet.',
    noMoves: 'The paste holds no moves: use columns, as in 4453, or a link.',
    pasted: 'Paste',
  },
  threats: {
    title: 'Threats',
    none: 'none yet. No empty cell completes a line.',
    /** In a hole, in whichever length fits. */
    odd: ['odd', 'o'],
    even: ['even', 'e'],
    at: (column: number, row: number): string => `column ${column}, row ${row} ${parity(row)}`,
  },
  unjudged: (moves: number): string =>
    `The solver could not prove ${moves} of the moves, so they were checked only for plain mistakes.`,
};
