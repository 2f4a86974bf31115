import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { SixteenProblem } from '../engine/problem.js';

export const sixteenProblems: ProblemTable<SixteenProblem> = {
  unknownRotation: ({ text }) =>
    `${quote(text)} is not a move: use L or R and a row, or U or D and a column, as in L2 or D3.`,
  noSuchLine: ({ axis, number, count }) =>
    `There is no ${axis} ${number}: this board has ${axis}s 1 to ${count}.`,
  badSide: ({ axis, value, min, max }) =>
    `A board cannot have ${quote(value)} ${axis}s: use ${min} to ${max}.`,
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
