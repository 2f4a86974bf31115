import type { CliGame, Fields } from '../../../cli/cli-game.js';
import { flagsDescribedBy } from '../../../cli/flags.js';
import { refuse } from '../../../cli/refusal.js';
import { ok } from '../../../engine/result.js';
import { boardRows } from '../engine/board.js';
import { CONNECT4_LEVELS } from '../engine/options.js';
import { type Connect4Match, connect4Rules } from '../engine/rules.js';
import type { Connect4Puzzle } from '../solver/puzzle.js';
import { TEXT } from '../text/index.js';
import { deal, type PlayedMatch } from './deal.js';
import { drawConnect4 } from './picture.js';
import { adviseOnMoves, readMoves } from './position.js';

const flag = flagsDescribedBy((language) => TEXT[language].cli.flags);

export const cli: CliGame<PlayedMatch> = {
  flags: {
    setUp: [
      flag('cols', 'number'),
      flag('rows', 'number'),
      flag('opponent', 'level'),
      flag('first', 'seat'),
      flag('puzzle', 'number'),
    ],
    solve: [flag('all'), flag('explain'), flag('seconds', 'number'), flag('no-book')],
  },
  examples: { play: '--opponent hard', show: '--moves 4453', solve: '--moves 4453 --all' },
  help: (language) => TEXT[language].cli.help,
  featuredIn: 'more',
  flagFor,
  deal,
  readMoves,
  adviseOnMoves,
  checkPlayable: ({ options: { opponent, first } }, { language }) =>
    opponent === 'human' && first === 'computer'
      ? refuse(TEXT[language].cli.firstNeedsOpponent(CONNECT4_LEVELS))
      : ok(undefined),
  async lessonFrom({ options }, { flags }) {
    if (flags.puzzle === undefined) return undefined;
    const { puzzleRun } = await import('../lessons/puzzles.js');
    return puzzleRun(options as Connect4Puzzle);
  },
  describe,
  draw: async ({ state }, style) => drawConnect4(state, style),
  narrator: async (language) => (await import('../narrator.js')).createNarrator(language),
  review: async ({ state }, context) => (await import('./answers.js')).listMistakes(state, context),
  openSolver: async (context) => (await import('./answers.js')).openSolver(context),
};

function flagFor(value: string): string | undefined {
  if (/^\d[\d\s,]*$|[?&]pos=/.test(value)) return 'moves';
  return connect4Rules.parseOptions({ opponent: value }).ok ? 'opponent' : undefined;
}

async function describe({ state }: Connect4Match): Promise<Fields> {
  const { status, winner, line, moves, toMove, options, cols, rows } = state;
  return {
    cols,
    rows,
    board: boardRows(state),
    status,
    winner,
    line,
    moves: moves.join(''),
    toMove: status === 'playing' ? toMove : null,
    winIn: options.winIn,
  };
}
