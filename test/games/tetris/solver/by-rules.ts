import { isLineBlank, isValidPosition } from '../../../../src/games/tetris/engine/board.js';
import { act } from '../../../../src/games/tetris/engine/well.js';

/** The well with its piece at rest, for each place and last move, by trying every move in the rules themselves. */
export function restsByRules(mode, from) {
  const { board } = from;
  const top = board.findIndex((line) => !isLineBlank(line));
  // High above the stack, only falling changes anything.
  const y = Math.max(from.piece.y, (top < 0 ? board.length : top) - 5);
  const queue = [{ ...from, piece: { ...from.piece, y } }];
  const seen = new Set();
  for (const well of queue) {
    for (const action of ['left', 'right', 'cw', 'ccw', '180', 'down']) {
      const next = act(mode, well, action, 0);
      const { piece, control } = next;
      const isTurnedT = piece.shape === 'T' && control.kick > 0;
      const key = ((piece.y * 16 + piece.x) * 4 + piece.rotation) * 2 + Number(isTurnedT);
      if (!seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
  return queue.filter(({ piece }) => !isValidPosition(board, piece, 0, 1));
}
