import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { planPlacement } from '../../../../../src/games/tetris/solver/plan.js';
import { matchOf, openApp, playGame } from '../../../../support/arcade.js';

async function sharedPages(arcade) {
  await arcade.press('f').idle();
  return decoder.decode(arcade.terminal.clipboard);
}

const spell = (board) => board.slice(-23).flat().join('').replaceAll('.', '_').replaceAll('G', 'X');
const cellsOf = (field) => field.str({ reduced: false, garbage: false, separator: '' });

/** The bot's game, with each piece's shape and the well before and after it. */
function botsGame(mode, pieces) {
  const match = matchOf('tetris', { mode });
  const locks = [];
  while (locks.length < pieces) {
    for (const move of planPlacement({ state: match.state, well: 0, level: 'medium', seed: 'test' }).moves) {
      const [before] = match.state.wells;
      match.play(move);
      if (move.action === 'drop') locks.push({ before, after: match.state.wells[0] });
    }
    if (mode === 'survival' && locks.length % 4 === 0) match.advance(60);
  }
  return { match, locks };
}

test.each(['marathon', 'dig', 'survival', 'classic', 'nes'])(
  'a replay of %s is a page a piece',
  async (mode) => {
    const { match, locks } = botsGame(mode, 20);
    const pages = await sharedPages(openApp({ watch: match }));
    expect(match.state.wells[0].lines).toBeGreaterThan(0);
    expect(pages.map(({ operation }) => operation.type)).toEqual(
      locks.map(({ before }) => before.piece.shape),
    );
    for (const [index, { before, after }] of locks.entries()) {
      const { field, operation } = pages[index];
      const shown = cellsOf(field);
      expect(shown).toBe(spell(before.board).padStart(shown.length, '_'));
      const rowOf = (y) => before.board.length - 1 - y;
      expect(field.canLock(operation)).toBe(true);
      expect(
        field
          .fill(operation)
          .positions()
          .map(({ x, y }) => `${x},${rowOf(y)}`)
          .sort(),
      ).toEqual(after.lastLock.cells.map(String).sort());
    }
  },
);

test('a long game gives its first thousand pieces, and says so', async () => {
  const fiveOs = 'wall-left drop left left drop drop right right drop wall-right drop ';
  const watch = matchOf('tetris', { mode: 'zen', queue: 'O'.repeat(1005) }, fiveOs.repeat(201));
  const arcade = openApp({ watch });
  expect(await sharedPages(arcade)).toHaveLength(1000);
  expect(arcade.screen).toContain('The first 1,000 pieces');
});

test('a race in play gives away no piece that is not in view', async () => {
  const arcade = playGame('tetris', { mode: 'sprint', queue: 'OSTIJLZOO' }).press('c');
  expect((await sharedPages(arcade)).map(({ comment }) => comment)).toEqual(['#Q=[O](S)TIJLZ']);
});
