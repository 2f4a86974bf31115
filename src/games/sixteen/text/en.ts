import type { Category } from '../../../engine/rule-book.js';
import type { ProblemTable } from '../../../i18n/game-text.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { SixteenProblem } from '../engine/problem.js';

/** The corner of a board through the four moves that cycle three tiles. It reads the same in every language. */
export const CYCLE_DIAGRAM = [
  '               R2         U2         L2         D2',
  '    1 2 3      1 2 3      1 5 3      1 5 3      1 2 3',
  '    5 8 6      6 5 8      6 4 8      4 8 6      4 5 6',
  '    7 4 9      7 4 9      7 2 9      7 2 9      7 8 9',
].join('\n');

const problems: ProblemTable<SixteenProblem> = {
  unknownRotation: ({ text }) =>
    `${quote(text)} is not a move: use L or R and a row, or U or D and a column, as in L2 or D3.`,
  badCount: ({ text, max }) =>
    `${quote(text)} is not a move: in Loopover's notation, a count is from 1 to ${max}, as in 1R0 or -2C3.`,
  noSuchLine: ({ axis, number, count }) =>
    `There is no ${axis} ${number}: this board has ${axis}s 1 to ${count}.`,
  badSide: ({ axis, value, min, max }) =>
    `A board cannot have ${quote(value)} ${axis}s: use ${min} to ${max}.`,
  notBlind: () => 'The move "done" ends a blind solve, and this is not one: add --event blind.',
  notABoard: () => 'This is not a board: give a list of rows, all of the same length.',
  wrongTileCount: ({ found, count, missing }) =>
    `This board needs ${count} tiles but has ${found}${missing ? `: tile ${missing} is missing` : ''}.`,
  notATile: ({ value, count }) =>
    `${quote(value)} is not a tile of this board: use 1 to ${count}, once each.`,
  repeatedTile: ({ tile, missing }) =>
    `Tile ${tile} is repeated and tile ${missing} is missing: use each tile once.`,
  unsolvable: () =>
    'This board is unsolvable: it is an odd permutation, and with both sides odd only even ones can be sorted (swap any two tiles).',
  notAnId: ({ text }) =>
    `${quote(text)} is not a Sixteen ID: use columns x rows, alone (5x4), with tiles (2x2:3,1,4,2) or with a seed (4x4#text).`,
  otherPuzzle: ({ source, name }) =>
    `This ${source} is for another puzzle, ${quote(name)}: only Sixteen can be loaded.`,
  notASave: () => "This is not a save file of Simon Tatham's Sixteen, which starts with SAVEFILE.",
  saveCutShort: () => 'The save file is cut short: it ends before its last record.',
  saveVersion: ({ value }) => `The save file has format version ${quote(value)}: only version 1 can be read.`,
  damagedSave: ({ line }) =>
    `The save file is damaged at line ${line}: each record must be KEY:length:value.`,
  missingSaveRecord: ({ key }) => `The save file is damaged: it has no ${key} record.`,
  badSaveRecord: ({ key, value }) =>
    `The save file is damaged: ${key} cannot be ${quote(value)} in this game.`,
  saveTooLong: ({ max }) => `The save file is too long: a game must have under ${max} moves.`,
};

const EVENTS = { usual: 'Usual', blind: 'Blind', fewest: 'Fewest moves' };

export const en = {
  title: 'Sixteen',
  category: ({ cols, rows, shuffle, event, opponent }: Category): string =>
    `${cols}×${rows}${shuffle ? `, shuffle of ${shuffle}` : ''}${event ? `, ${EVENTS[event as keyof typeof EVENTS].toLowerCase()}` : ''}${opponent ? `, ${RIVALS_TEXT.en.category}` : ''}`,
  events: EVENTS,
  figures: { moves: 'Moves' },
  problems,
  helpRefused: 'A blind solve has no hints and no undo.',
  settings: { tileLetters: 'Sixteen, letters on the tiles of boards that have up to 26' },
  letters: { label: 'Letter tiles', note: 'A, B, C in place of 1, 2, 3, on boards of up to 26 tiles.' },
  blind: {
    study: 'Learn the board by heart. The tiles hide at your first move.',
    solving: (key: string): string => `Press ${key} when you think that it is sorted.`,
    missed: 'Not sorted.',
  },
  race: {
    after: (moves: string): string => `in ${moves} ${moves === '1' ? 'move' : 'moves'}`,
    ready: 'Ready',
  },
  pace: 'Moves a second',
  averages: 'average (best)',
  byStage: { label: 'Stage', value: 'moves (method)' },
  par: 'Par',
  optimalPar: 'Par (optimal)',
  unprovenPar: 'Par (unproven)',
  inPlace: 'In place',
  goal: 'Goal',
  daily: 'Daily',
  sorted: 'Sorted!',
  shout: 'Sorted',
  perfect: 'No shorter solution exists.',
  againstPar: (over: number): string =>
    over === 0 ? 'Right on par.' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} the solver's par.`,
  alreadySorted: 'This board is sorted already.',
  holding: (tile: string, key: string): string =>
    `Holding ${tile}: the arrows carry it, with its row or column. ${key} lets go.`,
  hint: (
    move: string,
    { letters }: { letters: string; arrow: string },
    left: number,
    isOptimal: boolean,
  ): string => `Next: ${move} (${letters}). ${left} to go${isOptimal ? ', and no way is shorter' : ''}.`,
  rotations: {
    left: (row: number): string => `row ${row} left`,
    right: (row: number): string => `row ${row} right`,
    up: (column: number): string => `column ${column} up`,
    down: (column: number): string => `column ${column} down`,
  },
  dealId: "The ID of this deal, which Simon Tatham's Sixteen opens too:",
  presentId: 'The board as it is now:',
  movesPlayed: 'The moves so far:',
  setup: {
    board: 'Board',
    warmUp: 'Warm-up',
    lines: {
      warmUp: 'Three moves from home',
      small: 'Nine tiles, to learn on',
      classic: 'The classic sixteen',
      large: "The speed-solvers' size",
      long: 'A long, quiet sort',
      own: 'Your own board',
    },
    goal: 'Put the numbers in order, by rotating whole rows and columns.',
    sizeNote: 'From 2 to 9. Type a digit, or use the arrows.',
    shuffle: 'Shuffle',
    shuffleNote: 'A short shuffle starts that many moves from home. Three is a good way to learn.',
    full: 'Full',
    moves: (count: number): string => countOf(count, 'move', 'moves'),
    event: 'Event',
    eventNotes: {
      usual: 'The board stays in view. Records are kept for moves and for time.',
      blind: 'The tiles hide at your first move. Sort them from memory, and say when you are done.',
      fewest: 'Only the moves that you keep count: undo is free.',
    },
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
    shortest: 'shortest',
    tutor: 'tutor',
    done: 'done',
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
    shortest: 'Hint at the shortest way',
    done: 'Finish a blind solve',
  },
  help: [
    {
      title: 'Goal',
      body: 'Put the numbers in order, row by row. A move rotates one row or column by a step, and the tile pushed off comes back at the other end. A tile has the colour of its place in the goal, and a mark once it is there. With a mouse, drag a tile or click an arrow at the edge: a right click turns the other way.',
    },
    {
      title: 'A method for any board',
      body: 'The hint key starts a tutor, which takes you through it move by move.\n\n1. Top row. Turn the row of a tile until it is under its home, and then turn its column.\n2. The lift, for the middle rows. Lower the home column until the home slot is level with the tile, turn the tile into it, and raise the column again. Finished tiles leave for a moment, and all come back.\n3. The door, for the last row. The last column goes down one and up one, strictly in turn, and each time swaps the corner tile with one held outside the row. Pick up a misplaced tile, turn its place to the corner, and put it down.\n4. Parity. If the row is in order but the door is open, move the door. Then, once for each column, turn the row left and move the door.',
    },
    {
      title: 'The three-tile cycle',
      body: `Build the top rows first: that much is easy. To finish, rotate a row, then a column, then the row back, then the column back. Only three tiles change places: the one where the lines cross, and a neighbour on each line.\n\n${CYCLE_DIAGRAM}\n\nRow 2 right, column 2 up, row 2 left, column 2 down: 4, 5 and 8 went round, and nothing else moved. Take longer steps to reach tiles further away. If just two tiles are swapped, rotate a line of even length by one step, and mend it with cycles.`,
    },
    {
      title: 'Par and hints',
      body: "Par is the length of the solver's solution for the deal. It is called optimal only when no shorter one can exist; otherwise you may beat it. The hint at the shortest way keeps to one plan, so following it always reaches the end.",
    },
  ],
  cli: {
    help: {
      about: 'sort the tiles by rotating rows and columns',
      notation:
        "Sixteen moves: L2 and R2 rotate row 2, and U3 and D3 rotate column 3. Loopover's 1R0 -2C3 is read too.",
      lines: 'With "-", a Sixteen line is an ID, which runs to a tab or the end of the line.',
      playExample: 'three moves from sorted',
      showExample: 'a board after two moves',
      solveExample: 'moves that sort a board',
    },
    flags: {
      rows: 'rows, 2 to 9 (default: 4)',
      cols: 'columns, 2 to 9 (default: 4)',
      shuffle: 'deal a board N rotations from sorted (default: fully mixed)',
      id: "a game ID or link of Simon Tatham's Sixteen: 2x2:3,1,4,2, 4x4#text or 5x5m6#text",
      event: 'blind (tiles hide at the first move) or fewest (undo is free)',
      method: 'shortest, or step by step as a person would: human or belt (default: shortest)',
      load: 'read one of his save files, with its history',
      save: 'write one of his save files; solve writes its solution too',
    },
    report: {
      moves: 'Moves',
      inPlace: 'In place',
      stage: 'Stage',
      tile: 'Tile',
      byMethod: (moves: number): string => `${countOf(moves, 'move', 'moves')} by the method.`,
      solved: 'Solved',
      length: (moves: number, isOptimal: boolean): string =>
        `${countOf(moves, 'move', 'moves')}, ${isOptimal ? 'optimal' : 'not proven to be the fewest'}.`,
      alreadySorted: 'The board is already sorted.',
    },
    seedEndsInSpace: (id: string): string =>
      `The ID ${quote(id)} ends in a space, which counts as part of its seed: remove it if it was not meant.`,
  },
};
