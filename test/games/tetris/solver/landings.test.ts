import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES } from '../../../../src/games/tetris/engine/modes.js';
import { ghostOf, spinOf } from '../../../../src/games/tetris/engine/motion.js';
import { pieceCells, SHAPES } from '../../../../src/games/tetris/engine/piece.js';
import { spawnPiece } from '../../../../src/games/tetris/engine/spawn.js';
import { act } from '../../../../src/games/tetris/engine/well.js';
import { columnsOf } from '../../../../src/games/tetris/solver/columns.js';
import { LandingFinder } from '../../../../src/games/tetris/solver/landings.js';
import { start } from '../engine/games.js';

const SPINS = ['none', 'mini', 'full'];

/** The best spin at every place where the piece can lock, by trying every move in the rules themselves. */
function landingsByRules(mode, from, isGrounded) {
  const landings = {};
  const seen = new Set();
  const queue = [from];
  for (const well of queue) {
    const { board, piece, control } = well;
    const key = [piece.x, piece.y, piece.rotation, piece.shape === 'T' && control.kick].join();
    if (seen.has(key)) continue;
    seen.add(key);
    const isResting = ghostOf(board, piece) === piece;
    if (isResting) {
      const spin = mode.ruleSet.hasSpins ? spinOf(board, piece, control.kick) : 'none';
      const cells = pieceCells(piece).join(' ');
      if (SPINS.indexOf(spin) > SPINS.indexOf(landings[cells])) landings[cells] = spin;
    }
    const actions = isGrounded && !isResting ? ['floor'] : ['left', 'right', 'cw', 'ccw', '180', 'down'];
    queue.push(...actions.map((action) => act(mode, well, action, 0)));
  }
  return landings;
}

test('the bitboard search finds just the placements and spins that the rules allow', () => {
  const row = fc
    .array(fc.constantFrom('.', '.', '.', 'G', 'G'), { minLength: 10, maxLength: 10 })
    .map((cells) => cells.join(''));
  const field = fc.array(row, { maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(
      fc.constantFrom('zen', 'zen', 'classic'),
      field,
      fc.constantFrom(...SHAPES, 'T', 'T', 'T'),
      fc.boolean(),
      (name, field, queue, isGrounded) => {
        const [well] = start({ mode: name, field, queue }).wells;
        fc.pre(well.piece !== undefined);
        const found = [];
        new LandingFinder(MODES[name].ruleSet, isGrounded).find(
          columnsOf(well.board),
          spawnPiece(MODES[name].ruleSet, queue),
          true,
          0,
          (form, x, y, spin) => {
            const cells = form.cellX.map((dx, cell) => [
              x + dx,
              well.board.length - 1 - y - form.cellY[cell],
            ]);
            found.push([cells.join(' '), spin]);
          },
        );
        expect(found.sort()).toEqual(Object.entries(landingsByRules(MODES[name], well, isGrounded)).sort());
      },
    ),
    { numRuns: 150 },
  );
});
