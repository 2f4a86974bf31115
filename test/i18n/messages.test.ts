import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isSorted } from '../../src/games/sixteen/engine/board.js';
import { applyMove, parseMove } from '../../src/games/sixteen/engine/move.js';
import { CYCLE_DIAGRAM } from '../../src/games/sixteen/text/en.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { toAscii } from '../../src/i18n/printable.js';
import { WORDS } from '../support/games.js';
import { successOf } from '../support/results.js';

/** Every message of a table, under its path. */
function entriesOf(table, path = '') {
  if (typeof table !== 'object') return [[path, table]];
  return Object.entries(table).flatMap(([name, value]) => entriesOf(value, `${path}.${name}`));
}

describe('Spanish', () => {
  const spanish = new Map(entriesOf(WORDS.es));
  const pathsWhere = (isWrong) =>
    entriesOf(WORDS.en).flatMap(([path, english]) => (isWrong(english, spanish.get(path)) ? [path] : []));

  // The compiler does not count the entries of a list, nor a function's parameters.
  it('has every message and section, each with the same parameters', () => {
    const shapeOf = (message) => (typeof message === 'function' ? message.length : typeof message);
    expect(pathsWhere((english, translated) => shapeOf(english) !== shapeOf(translated))).toEqual([]);
  });

  it('leaves no sentence in English', () => {
    const isSentence = (message) => typeof message === 'string' && message.split(' ').length > 3;
    expect(pathsWhere((english, translated) => isSentence(english) && translated === english)).toEqual([]);
  });
});

it('has a stand-in in ASCII for every character of the tables and lessons', () => {
  const source = new URL('../../src/', import.meta.url);
  const isTable = /(i18n.(?!printable)|text|wording|lessons|analysis-panel).*\.ts$/;
  const text = readdirSync(source, { recursive: true })
    .filter((name) => isTable.test(name))
    .map((name) => readFileSync(new URL(name, source), 'utf8'));
  const characters = new Set(text.join('').match(/\P{ASCII}/gu));
  expect([...characters].filter((character) => toAscii(character) === '?')).toEqual([]);
});

describe('the diagram of the three-tile cycle', () => {
  const [heading, ...rows] = CYCLE_DIAGRAM.split('\n').map((line) => line.trim().split(/ {2,}/));
  const boards = rows[0].map((_, step) => rows.map((row) => row[step].split(' ').map(Number)));

  it('shows each board that the rules give for its moves', () => {
    const board = structuredClone(boards[0]);
    const played = heading.map(
      (move) => applyMove(board, successOf(parseMove(move))) && structuredClone(board),
    );
    expect(played).toEqual(boards.slice(1));
  });

  it('sorts a board with just the three tiles that the help names out of place', () => {
    const astray = boards[0].flat().filter((tile, index) => tile !== index + 1);
    expect([astray.sort(), isSorted(boards.at(-1))]).toEqual([[4, 5, 8], true]);
    for (const language of LANGUAGES) {
      const { body } = WORDS[language].sixteen.help.find((section) => section.body.includes(CYCLE_DIAGRAM));
      expect(body).toMatch(/4, \D*5 \D+8/);
    }
  });
});
