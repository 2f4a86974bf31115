import type { GameController } from '../../../src/controller/game-controller.js';
import { wrapAround } from '../../../src/engine/numbers.js';
import { explain } from '../../../src/i18n/problems.js';
import type { AppContext } from '../../../src/ui/context.js';
import { centre } from '../../../src/ui/draw/geometry.js';
import type { GameUi, GameView } from '../../../src/ui/game-ui.js';
import { GameKeys } from '../../../src/ui/keys/hints.js';
import type { Grid } from './rule-book.js';
import { TEXT } from './text.js';

const SIZE = { width: 9, height: 3 };

export function createUi(context: AppContext): GameUi<object, Grid, number> {
  return {
    createView: (controller) => createView(context, controller),
    help: () => TEXT[context.preferences.language].help,
  };
}

function createView(context: AppContext, controller: GameController<object, Grid, number>): GameView {
  const { preferences } = context;
  const keys = new GameKeys<'previous' | 'next' | 'mark'>(preferences, 'tictactoe');
  const text = () => TEXT[preferences.language];
  const { rules } = controller.match;
  let aim = 4;

  function mark(index: number): void {
    const played = controller.submit(index + 1);
    if (!played.ok) context.say(explain(played.problem, preferences), 'warn');
  }

  return {
    measure: () => SIZE,
    paint(canvas) {
      const grid = canvas.region(centre(SIZE, canvas));
      for (const [index, sign] of controller.match.state.entries()) {
        const square = { x: 3 * (index % 3), y: Math.floor(index / 3), width: 3, height: 1 };
        const isAimedAt = index === aim && controller.can('move');
        grid.text(square.x, square.y, ` ${sign} `, canvas.theme[isAimedAt ? 'selected' : 'text']);
        grid.onMouse(square, { press: () => mark(index) });
      }
    },
    press({ name }) {
      const action = keys.actionOf(name);
      if (action === 'mark') mark(aim);
      else if (action) aim = wrapAround(aim + (action === 'next' ? 1 : -1), 9);
      return action !== undefined;
    },
    hints: () => [keys.hint(text().hints.aim, 'previous', 'next'), keys.hint(text().hints.mark, 'mark')],
    summary: () => ({
      headline: { text: text().headlines[rules.outcome(controller.match.state) ?? 'draw'], tone: 'strong' },
      lines: [],
    }),
  };
}
