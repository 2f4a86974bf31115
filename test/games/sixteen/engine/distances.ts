import { copyBoard, createBoard } from '../../../../src/games/sixteen/engine/board.js';
import { applyMove } from '../../../../src/games/sixteen/engine/move.js';

export function allMoves({ rows, cols }) {
  const moves = (count, directions) =>
    directions.flatMap((direction) => Array.from({ length: count }, (_, line) => ({ direction, line })));
  return [...moves(rows, ['left', 'right']), ...moves(cols, ['up', 'down'])];
}

/** Every board that moves can reach, grouped by its distance from sorted. */
export function boardsByDistance(rows, cols, maxDistance = Number.POSITIVE_INFINITY) {
  const moves = allMoves({ rows, cols });
  const keyOf = (board) => board.map((row) => String.fromCharCode(...row)).join('');
  const layers = [[createBoard(rows, cols)]];
  const seen = new Set(layers[0].map(keyOf));
  while (layers.length <= maxDistance) {
    const layer = [];
    for (const board of layers.at(-1)) {
      for (const move of moves) {
        const next = copyBoard(board);
        applyMove(next, move);
        if (seen.size < seen.add(keyOf(next)).size) layer.push(next);
      }
    }
    if (layer.length === 0) break;
    layers.push(layer);
  }
  return layers;
}
