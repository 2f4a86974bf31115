import type { AppContext } from '../../../ui/context.js';
import { choiceOf, numberOf } from '../../../ui/controls/rows.js';
import type { GameScreen, SetupForm } from '../../../ui/scenes/game-screen.js';
import {
  CONNECT4_OPPONENTS,
  CONNECT4_SEATS,
  type Connect4Options,
  MAX_COLS,
  MAX_ROWS,
  MIN_COLS,
  MIN_ROWS,
  parseConnect4Options,
} from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import { perfectWinner } from '../engine/score.js';
import { Tally } from './tally.js';
import { Connect4View, type Series } from './view.js';

export function connect4Screen(
  context: AppContext,
): GameScreen<Connect4Options, Connect4State, Connect4Move> {
  const series: Series = { tally: new Tally(context.store.memory), isAnalysisOn: false };
  return {
    hasReview: true,
    createView(stage) {
      if (stage.role === 'play') series.tally.join(stage.match.options, stage.isResumed ?? false);
      // Left on from another game, it would give the puzzle away.
      if (stage.daily) series.isAnalysisOn = false;
      return new Connect4View(context, stage, series);
    },
    createSetup: (last) => createSetup(context, last),
    choices,
    rematch: (options) => ({
      ...choices(options),
      first: options.first === 'you' && !options.winIn ? 'computer' : 'you',
    }),
    help: () => context.preferences.text.connect4.help,
  };
}

function choices({ cols, rows, opponent, first }: Connect4Options): Connect4Options {
  return { cols, rows, opponent, first };
}

function createSetup({ preferences }: AppContext, last: Connect4Options): SetupForm {
  const chosen = { ...choices(last) };
  return {
    rows() {
      const { names, connect4: text, app } = preferences.text;
      const note = text.setup.perfectPlay(`${chosen.cols}×${chosen.rows}`, perfectWinner(chosen));
      const players = chosen.opponent === 'human' ? text.people : text.rivals;
      return [
        choiceOf(chosen, 'opponent', {
          label: text.setup.opponent,
          note: text.opponentNotes[chosen.opponent],
          values: CONNECT4_OPPONENTS,
          name: (name) => names.choices[name],
        }),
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
