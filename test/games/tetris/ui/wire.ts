import { Display } from '../../../../src/terminal/display.js';
import { createTheme } from '../../../../src/ui/draw/theme.js';
import { Overlay } from '../../../../src/ui/draw/widget.js';
import { drawBackdrop } from '../../../../src/ui/figures/grounds.js';

export const CELL = { width: 9, height: 18 };

/** Paints an arcade's game on a display of its own, and keeps what that would send. */
export function wireOf(arcade, { cell, size = [80, 22], mode = 'play' } = {}) {
  const capabilities = { colours: 256, unicode: true, hasTrueColour: true, cell };
  const theme = createTheme('dark', capabilities);
  const [width, height] = size;
  let sent = '';
  const write = (text, end = '') => {
    sent += text + end;
  };
  const display = new Display(capabilities, true, { write, isBusy: () => false, window: 1024, inFlight: 0 });
  display.reset({ columns: width, rows: height });
  new Overlay(display.screen, () => theme, 0).show({ x: 0, y: 0, width, height }, (canvas) => {
    drawBackdrop(canvas);
    arcade.app.scene.view.paint(canvas, mode);
  });
  return {
    /** What one frame sends at once. Sprites that can wait follow it. */
    frame() {
      sent = '';
      display.render({ cell });
      const frame = sent;
      while (display.isBehind) display.work();
      return frame;
    },
    get lines() {
      return display.screen.lines.map((line) => line.map(([, glyph]) => glyph).join(''));
    },
  };
}
