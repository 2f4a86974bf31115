import type { Canvas } from '../draw/canvas.js';
import type { Hint } from '../keys/hints.js';

const GAP = 2;

function widthOf(hints: readonly Hint[]): number {
  return hints.reduce((sum, { keys, label }) => sum + keys.length + 1 + label.length + GAP, -GAP);
}

/** As many hints as fit, the first ones first. Each can be clicked. */
export function paintHints(
  canvas: Canvas,
  hints: readonly Hint[],
  align: 'centre' | 'right',
  press: (key: string) => void,
): void {
  const shown = hints.filter(({ keys }) => keys !== '');
  while (shown.length > 0 && widthOf(shown) > canvas.width - 1) shown.pop();
  const spare = canvas.width - widthOf(shown);
  let x = align === 'right' ? spare - 1 : spare >> 1;
  for (const { keys, label, key } of shown) {
    const end = canvas.text(canvas.text(x, 0, keys, canvas.theme.accent) + 1, 0, label, canvas.theme.dim);
    if (key) canvas.onMouse({ x, y: 0, width: end - x, height: 1 }, { press: () => press(key) });
    x = end + GAP;
  }
}
