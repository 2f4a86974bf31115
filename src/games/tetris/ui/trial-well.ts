import { TrialController } from '../../../controller/trial-controller.js';
import { startMatch } from '../../../engine/match.js';
import { unwrap } from '../../../engine/result.js';
import type { AppContext } from '../../../ui/context.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { drawBlocks } from '../../../ui/figures/block.js';
import { drawWell } from '../../../ui/figures/well.js';
import type { Trial } from '../../../ui/game-ui.js';
import { BOARD_WIDTH } from '../engine/board.js';
import { ghostOf } from '../engine/motion.js';
import type { TetrisOptions } from '../engine/options.js';
import { type Point, pieceCells } from '../engine/piece.js';
import { GUIDELINE } from '../engine/rule-sets.js';
import { tetrisRules } from '../engine/rules.js';
import type { TetrisState, Well } from '../engine/state.js';
import { type Block, HUES } from '../hues.js';
import { pieceHints, tetrisKeys } from '../keys.js';
import { settingsOf } from '../settings.js';
import { handlingText } from '../text/handling.js';
import { Controls } from './controls.js';

const ROWS = 12;
const MINO_COLUMNS = 2;
const TOP_ROW = GUIDELINE.spawn.y;

/** The usual rules, with the floor raised. */
const SHALLOW_RULES = {
  ...tetrisRules,
  start(options: TetrisOptions, seed: string): TetrisState {
    const state = tetrisRules.start(options, seed);
    const [well] = state.wells;
    return { ...state, wells: [{ ...well, board: well.board.slice(0, TOP_ROW + ROWS) }] };
  },
};

/** The small well in Options. It is played through the same controls as a game. */
export function createTrialWell(context: AppContext): Trial {
  const { preferences } = context;
  const controller = new TrialController(() => unwrap(startMatch(SHALLOW_RULES, { mode: 'zen' }, 'trial')));
  const controls = new Controls(context, controller);
  controller.onChange((change) => controls.onChange(change));
  return {
    size: { width: BOARD_WIDTH * MINO_COLUMNS + 2, height: ROWS + 1 },
    words: () => handlingText(preferences).trial,
    paint: (canvas) =>
      paintShallowWell(canvas, controller.match.state.wells[0], settingsOf(preferences).ghost),
    attend: (isAttended) => controller.attend(isAttended),
    press(event) {
      if (tetrisKeys(preferences).actionOf(event.name) !== 'bot') controls.press(event);
    },
    release: (event) => controls.release(event),
    tick(ticks) {
      const before = controller.match.state.wells;
      controller.tick(ticks);
      return controller.match.state.wells !== before;
    },
    ticksUntilDue: () => controller.ticksUntilDue(),
    hints: () => pieceHints(preferences, true),
  };
}

function paintShallowWell(canvas: Canvas, { board, piece }: Well, hasGhost: boolean): void {
  const size = MINO_COLUMNS;
  const area = { x: 1, y: 0, width: BOARD_WIDTH * size, height: ROWS };
  drawWell(canvas, { area, size });
  const paint = (squares: readonly Point[], block: Block, kind: 'solid' | 'ghost' | 'live'): void =>
    drawBlocks(canvas.region(area), {
      at: { x: 0, y: -TOP_ROW },
      squares: squares.filter(([, y]) => y >= TOP_ROW),
      size,
      kind,
      hue: HUES[block],
    });
  for (const [y, line] of board.entries())
    for (const [x, cell] of line.entries()) if (cell !== '.') paint([[x, y]], cell, 'solid');
  if (!piece) return;
  if (hasGhost) paint(pieceCells(ghostOf(board, piece)), piece.colour, 'ghost');
  paint(pieceCells(piece), piece.colour, 'live');
}
