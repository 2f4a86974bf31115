import type { Language } from '../../i18n/language.js';
import type { Narrator } from '../../plain/narrator.js';
import type { Cell, Player } from './engine/board.js';
import type { Connect4Options } from './engine/options.js';
import { reasonFor } from './engine/reasons.js';
import type { Connect4Move, Connect4State } from './engine/rules.js';
import type { Connect4Jobs } from './solver/jobs.js';
import { coachingOf, sayReason } from './text/coaching.js';
import { TEXT } from './text/index.js';
import { PLAIN_TEXT, type Who } from './text/plain.js';

/** After this long the best column so far is given, and its reason says if it is not proven. */
const HINT_SECONDS = 2;

export function createNarrator(language: Language): Narrator<Connect4Options, Connect4State, Connect4Move> {
  const text = PLAIN_TEXT[language];
  return {
    board({ state }) {
      const { cols, rows, stacks, moves } = state;
      const columns = stacks.map((stack, index) =>
        text.column(
          index + 1,
          stack.map((player) => text.name(who(state, player))),
          stack.length === rows,
        ),
      );
      return [text.size(cols, rows), ...(moves.length > 0 ? columns : [text.empty])];
    },

    move: ({ before, after }) => [text.played(who(after, before.toMove), ...(after.lastDisc as Cell))],

    status({ state }) {
      const { status, winner, line, toMove, options, yourDiscs } = state;
      const cells = line.map((cell) => text.cell(...cell));
      if (winner) return [text.won(who(state, winner), cells)];
      if (status === 'draw' || status === 'missed') return [`${TEXT[language].cli.report[status]}.`];
      const left = options.winIn ? [text.discsLeft(options.winIn - yourDiscs)] : [];
      return [...left, text.turn(who(state, toMove))];
    },

    async hint({ state }, ask) {
      const { cols, rows, moves } = state;
      const analysis = await ask<Connect4Jobs['analyse']>('analyse', {
        cols,
        rows,
        moves,
        seconds: HINT_SECONDS,
      });
      if (!analysis) return undefined;
      const reason = reasonFor(state, analysis.best, analysis.columns);
      return text.hint(sayReason(coachingOf({ language }), state, reason));
    },
  };
}

function who({ options, you }: Connect4State, player: Player): Who {
  if (options.opponent === 'human') return player;
  if (player === you) return 'you';
  return options.opponent === 'friend' ? 'friend' : 'computer';
}
