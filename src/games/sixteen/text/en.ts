import { CYCLE_DIAGRAM } from './cycle-diagram.js';

export const sixteen = {
  par: 'Par',
  optimalPar: 'Par (optimal)',
  unprovenPar: 'Par (unproven)',
  inPlace: 'In place',
  sorted: 'Sorted!',
  perfect: 'Right on par: no shorter solution exists.',
  againstPar: (over: number): string =>
    over === 0 ? 'Right on par.' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par.`,
  alreadySorted: 'This board is sorted already.',
  holding: (tile: number, key: string): string =>
    `Holding ${tile}: the arrows carry it, with its row or column. ${key} lets go.`,
  hint: (move: string, left: number, isOptimal: boolean): string =>
    `Next: ${move}. ${left} to go${isOptimal ? ', and no way is shorter' : ''}.`,
  rotations: {
    left: (row: number): string => `row ${row} left`,
    right: (row: number): string => `row ${row} right`,
    up: (column: number): string => `column ${column} up`,
    down: (column: number): string => `column ${column} down`,
  },
  dealId: "The ID of this deal, which Simon Tatham's Sixteen opens too:",
  presentId: 'The board as it is now:',
  setup: {
    sizeNote: 'From 2 to 9. Type a digit, or use the arrows.',
    shuffle: 'Shuffle',
    shuffleNote: 'A short shuffle starts that many moves from home. Three is a good way to learn.',
    full: 'Full',
    moves: (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`,
    idPlaceholder: 'paste one here',
    idNote: "A game ID or link from a friend, or from Simon Tatham's Sixteen, such as 4x4#hello.",
  },
  hints: {
    move: 'move',
    carry: 'carry',
    grab: 'grab',
    letGo: 'let go',
    rotate: 'rotate',
    solve: 'solve',
    pause: 'pause',
    step: 'step',
    share: 'copy ID',
  },
  actions: {
    left: 'Cursor left',
    right: 'Cursor right',
    up: 'Cursor up',
    down: 'Cursor down',
    grab: 'Grab or let go',
    rotateLeft: 'Rotate row left',
    rotateRight: 'Rotate row right',
    rotateUp: 'Rotate column up',
    rotateDown: 'Rotate column down',
    carryLeft: 'Carry tile left',
    carryRight: 'Carry tile right',
    carryUp: 'Carry tile up',
    carryDown: 'Carry tile down',
    solution: 'Play or pause the solution',
    step: 'One step of the solution',
  },
  help: [
    {
      title: 'Goal',
      body: 'Put the numbers in order, row by row. A move rotates one row or column by a step, and the tile pushed off comes back at the other end. With a mouse, drag a tile or click an arrow at the edge.',
    },
    {
      title: 'The three-tile cycle',
      body: `Build the top rows first: that much is easy. To finish, rotate a row, then a column, then the row back, then the column back. Only three tiles change places: the one where the lines cross, and a neighbour on each line.\n\n${CYCLE_DIAGRAM}\n\nRow 2 right, column 2 up, row 2 left, column 2 down: 4, 5 and 8 went round, and nothing else moved. Take longer steps to reach tiles further away. If just two tiles are swapped, rotate a line of even length by one step, and mend it with cycles.`,
    },
    {
      title: 'Par and hints',
      body: "Par is the length of the solver's solution for the deal. It is called optimal only when no shorter one can exist; otherwise you may beat it. Following hints always reaches the end.",
    },
  ],
};
