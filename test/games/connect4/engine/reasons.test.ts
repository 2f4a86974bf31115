import { expect, test } from 'vitest';
import { createRandom, pick } from '../../../../src/engine/random.js';
import { mistakeAt, turnsOf } from '../../../../src/games/connect4/engine/mistakes.js';
import { reasonFor } from '../../../../src/games/connect4/engine/reasons.js';
import { threatsOf } from '../../../../src/games/connect4/engine/threats.js';
import { analyse } from '../../../../src/games/connect4/solver/analysis.js';
import { review } from '../../../../src/games/connect4/solver/review.js';
import { coachingOf, sayMistake, sayReason } from '../../../../src/games/connect4/text/coaching.js';
import { minimaxColumns, positionOf, SIZES } from '../solver/reference.js';
import { sloppyGame } from './plain-board.js';

const TEXT = coachingOf({ language: 'en' });
/** The plain minimax is quick with so few cells free. */
const SOLVABLE = 9;

const never = () => false;
const stateOf = ({ moves, cols, rows }) => positionOf(moves, cols, rows);
const threatCells = (board, player) => board.empty.filter((cell) => board.fours(cell, player).length > 0);

/** Some boards of every size from all through a game, and more from its end, with a column to play on each. */
const CASES = SIZES.flatMap((size) => {
  const random = createRandom(`${size.cols}x${size.rows}`);
  return [1, 2, 3, 4]
    .flatMap(() => sloppyGame(size, random))
    .filter((board) => random() < (board.empty.length <= SOLVABLE ? 1 : 0.2))
    .map((board) => ({
      board,
      column: pick(random, board.open),
      scores: board.empty.length <= SOLVABLE ? minimaxColumns(stateOf(board)) : undefined,
      name: `${size.cols}x${size.rows} ${board.moves.join('')}`,
    }));
});

function trueReason({ board, column, scores }) {
  const next = board.play(column);
  const others = board.open.filter((other) => other !== column).map((other) => scores?.[other - 1]);
  const score = scores?.[column - 1];
  const threatens = next.passed.wins.length > 0;
  if (board.wins.includes(column)) return 'win';
  if (board.passed.wins.includes(column)) return 'block';
  if (board.forks(column)) return 'fork';
  if (threatens && score > 0) return 'force';
  if (others.every((other) => Math.sign(other) < Math.sign(score))) return 'only';
  if (next.wins.length > 0) return 'lost';
  if (!threatens && board.passed.hasFork && !next.hasFork) return 'stopsFork';
  if (threatens) return 'threat';
  const old = threatCells(board, board.toMove).map(String);
  if (threatCells(next, board.toMove).some((cell) => !old.includes(String(cell)))) return 'setsTrap';
  if (!scores) return 'unproven';
  if (score >= 0) return score > 0 ? 'keepsWin' : 'keepsDraw';
  return others.every((other) => other <= score) ? 'delays' : 'lost';
}

/** Each fault in order, as a test of a column. */
function faultsOf({ board, scores }) {
  const givesFour = (column) => board.play(column).wins.length > 0;
  const possible = Math.sign(Math.max(...board.open.map((column) => scores?.[column - 1])));
  return {
    missedWin: (column) => board.wins.length > 0 && !board.wins.includes(column),
    missedBlock: (column) => board.passed.wins.length > 0 && !board.passed.wins.includes(column),
    gaveWin: (column) => givesFour(column),
    allowedFork: (column) => givesFour(column) || board.play(column).hasFork,
    threwWin: (column) => possible > 0 && scores[column - 1] <= 0,
    threwDraw: (column) => possible === 0 && scores[column - 1] < 0,
  };
}

/** The marked cells are fours of that player on `board`, and the sentence names their direction truly. */
function expectRealLines(threats, board, sentence) {
  for (const { cell, player, line } of threats) {
    const cells = board.fours(cell, player).flat().map(String);
    expect(new Set(line.map(String))).toEqual(new Set(cells));
    expect(cells.length).toBeGreaterThan(0);
  }
  const [, named] = /four (?:in|on) a (\w+)/.exec(sentence) ?? [];
  const directionOf = ([a, b]) => (a[0] === b[0] ? 'column' : a[1] === b[1] ? 'row' : 'diagonal');
  if (named) expect(board.fours(threats[0].cell, threats[0].player).map(directionOf)).toContain(named);
  expect(sentence).not.toMatch(/undefined|row 0|column 0/);
}

test('the threats are the empty cells that complete a line', () => {
  for (const { board, name } of CASES) {
    const found = threatsOf(stateOf(board), board.toMove).map(({ cell }) => cell);
    expect(found, name).toEqual(threatCells(board, board.toMove));
  }
});

test('a reason is the first that is true, with or without the solver, and marks real lines', () => {
  const seen = new Set();
  for (const each of CASES) {
    const { board, column, scores, name } = each;
    const state = stateOf(board);
    const reason = reasonFor(state, column, scores && analyse(state, never, never).columns);
    const { code, threats } = reason;
    expect(code, `${name} ${column}`).toBe(trueReason(each));
    const forked = code === 'stopsFork' && board.open.filter((fork) => board.passed.forks(fork));
    const isMarked = (fork) =>
      threats.every(({ cell, player }) => board.passed.play(fork).fours(cell, player)[0]);
    const marked = forked ? board.passed.play(forked.find(isMarked)) : board.play(column);
    if (!forked || forked.length === 1) expectRealLines(threats, marked, sayReason(TEXT, state, reason));
    seen.add(code);
  }
  expect([...seen].sort()).toEqual(Object.keys(TEXT.reasons).sort());
});

test('a mistake is the first fault that another column avoids, and its better column avoids it', () => {
  const seen = new Set();
  for (const each of CASES) {
    const { board, column, scores, name } = each;
    const { cols, rows, moves } = board.play(column);
    const options = { cols, rows, opponent: 'human', first: 'you', opening: board.moves.join('') };
    const [turn] = turnsOf({ options, moves });
    const [judgement] = scores ? review({ cols, rows, moves, from: board.moves.length }, never) : [];
    const mistake = mistakeAt(turn, judgement);
    const faults = Object.entries(board.wins.includes(column) ? {} : faultsOf(each));
    const [code, hasFault] = faults.find(([, has]) => has(column) && !board.open.every(has)) ?? [];
    expect(mistake?.code, `${name} ${column}`).toBe(code);
    if (!mistake) continue;
    expect([board.open.includes(mistake.better), hasFault(mistake.better)]).toEqual([true, false]);
    const next = board.play(column);
    expectRealLines(
      mistake.threats,
      code === 'allowedFork' ? next.play(mistake.reply) : code === 'missedWin' ? board : next,
      sayMistake(TEXT, mistake),
    );
    seen.add(code);
  }
  expect(seen.size).toBe(6);
});

test('a slower win is a mistake only in a puzzle', () => {
  const game = { cols: 7, rows: 6, moves: [3, 3, 4, 4, 4], from: 4 };
  const [judgement] = review(game, never);
  const options = { cols: 7, rows: 6, opponent: 'perfect', first: 'you', opening: '3344' };
  const codeWith = (more) =>
    mistakeAt(turnsOf({ ...game, options: { ...options, ...more } })[0], judgement)?.code;
  expect([codeWith({ winIn: 2 }), codeWith({})]).toEqual(['tooSlow', undefined]);
});
