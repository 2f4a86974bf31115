import { framedSize, paintFramed } from '../dialogs/dialog.js';
import type { Canvas } from '../draw/canvas.js';
import { centre, fits, type Size } from '../draw/geometry.js';
import { wrapText } from '../draw/wrap.js';
import type { Scene } from './scene.js';

const MAX_GAP = 6;

export function canSeeBoard({ view }: Scene, room: Size): boolean {
  return fits(view.measure(room), { width: room.width, height: room.height + (view.trimRows ?? 0) });
}

/** Paints the board, and any panel beside it. Where there is no room for both, the panel goes on top. */
export function paintScene(canvas: Canvas, scene: Scene): void {
  const { view, panel } = scene;
  const panelArea = panel && centre(framedSize(panel, canvas), canvas);
  const beside = { width: canvas.width - (panelArea?.width ?? 0), height: canvas.height };
  const board = view.measure(beside);
  if (panel && panelArea && canSeeBoard(scene, beside)) {
    const gap = Math.min(MAX_GAP, (beside.width - board.width) >> 1);
    const left = (beside.width - board.width - gap + 1) >> 1;
    view.paint(canvas.region({ x: left, y: 0, width: board.width, height: canvas.height }), true);
    paintFramed(canvas.region({ ...panelArea, x: left + board.width + gap }), panel);
    return;
  }
  if (canSeeBoard(scene, canvas)) view.paint(canvas, panel !== undefined);
  if (panel && panelArea) paintFramed(canvas.region(panelArea), panel);
}

export function paintCentredText(canvas: Canvas, text: string): void {
  const lines = wrapText(text, canvas.width);
  const top = Math.max(0, (canvas.height - lines.length) >> 1);
  for (const [index, line] of lines.entries()) canvas.centred(top + index, line, canvas.theme.warn);
}
