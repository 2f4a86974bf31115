import type { AppContext } from '../../../ui/context.js';
import { choiceOf, GAP, list, numberOf } from '../../../ui/controls/rows.js';
import type { GameUi, SetupForm } from '../../../ui/game-ui.js';
import { Tally } from '../../../ui/tally.js';
import {
  CONNECT4_OPPONENTS,
  CONNECT4_SEATS,
  type Connect4Options,
  MAX_COLS,
  MAX_ROWS,
  MIN_COLS,
  MIN_ROWS,
  parseConnect4Options,
  withoutPosition,
} from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import { perfectWinner } from '../engine/score.js';
import { textOf } from '../text/index.js';
import { Connect4View, type Series } from './view.js';

export function createUi(context: AppContext): GameUi<Connect4Options, Connect4State, Connect4Move> {
  const series: Series = {
    tally: new Tally(context.store.memory, 'connect4'),
    switches: { analysis: false, threats: false },
  };
  return {
    hasReview: true,
    featuredLesson() {
      const { puzzles, puzzlesNote } = textOf(context.preferences).setup;
      return { id: 'puzzles', label: puzzles, note: puzzlesNote };
    },
    createView(controller, animator) {
      const { cols, rows, opponent, winIn } = controller.match.options;
      if (controller.role === 'play' && opponent !== 'friend')
        series.tally.join(`${cols}x${rows} ${winIn ? 'puzzle' : opponent}`, controller.isResumed);
      // Left on from another game, they would give the puzzle away.
      if (controller.daily || controller.match.options.winIn)
        Object.assign(series.switches, { analysis: false, threats: false });
      const isGuided = controller.role === 'lesson' || controller.role === 'analysis';
      const switches =
        isGuided || opponent === 'friend' ? { analysis: false, threats: false } : series.switches;
      return new Connect4View(context, controller, animator, { ...series, switches });
    },
    createSetup: (last) => createSetup(context, last),
    help: () => textOf(context.preferences).help,
    soloActions: ['analysis', 'why', 'threats'],
  };
}

function createSetup({ preferences }: AppContext, last: Connect4Options): SetupForm {
  const chosen = { ...withoutPosition(last) };
  return {
    rows() {
      const { app } = preferences.text;
      const text = textOf(preferences);
      const note = text.setup.perfectPlay(`${chosen.cols}×${chosen.rows}`, perfectWinner(chosen));
      const players = chosen.opponent === 'human' ? text.people : text.rivals;
      return [
        list({
          label: text.setup.opponent,
          note: text.opponentNotes[chosen.opponent],
          values: CONNECT4_OPPONENTS,
          name: (name) => text.choices[name],
          describe: (name) => text.opponentLines[name],
          current: chosen.opponent,
          set(opponent) {
            chosen.opponent = opponent;
          },
        }),
        GAP,
        numberOf(chosen, 'cols', { label: app.setup.columns, note, min: MIN_COLS, max: MAX_COLS }),
        numberOf(chosen, 'rows', { label: app.setup.rows, note, min: MIN_ROWS, max: MAX_ROWS }),
        choiceOf(chosen, 'first', {
          label: text.setup.first,
          note,
          values: CONNECT4_SEATS,
          name: (seat) => players[seat === 'you' ? 'you' : 'other'],
        }),
      ];
    },
    options: () => parseConnect4Options(chosen),
  };
}
