import type { Answer, CliGame, CliSolver, Fields } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { flagsDescribedBy } from '../../../cli/flags.js';
import { type Checked, refuse } from '../../../cli/refusal.js';
import { ok } from '../../../engine/result.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { explain } from '../../../i18n/problems.js';
import { boardRows } from '../engine/board.js';
import { CONNECT4_LEVELS } from '../engine/options.js';
import type { Connect4Match } from '../engine/rules.js';
import { type Connect4State, connect4Rules } from '../engine/rules.js';
import type { Explanation } from '../solver/explanation.js';
import type { Connect4Puzzle } from '../solver/puzzle.js';
import type { Connect4Solution, Connect4SolveSettings } from '../solver/solve.js';
import type { Connect4Text } from '../text/index.js';
import { TEXT } from '../text/index.js';
import { deal, type PlayedMatch } from './deal.js';
import { drawConnect4, reportExplanation, reportSolution } from './picture.js';
import { adviseOnMoves, readLine, readMoves } from './position.js';

type Messages = Connect4Text['cli'];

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
  review: async ({ state }, context) => (await import('./review.js')).listMistakes(state, context),
  openSolver,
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

async function openSolver(context: CliContext): Promise<Checked<CliSolver<PlayedMatch>>> {
  const { flags, language, output } = context;
  const text = TEXT[language].cli;
  const seconds = readSeconds(flags.seconds, text);
  if (!seconds.ok) return seconds;
  const { solveConnect4 } = await import('../solver/solve.js');
  const hasBook = flags['no-book'] === undefined;
  const settings: Connect4SolveSettings = {
    all: flags.all !== undefined,
    book: hasBook,
    seconds: seconds.value,
    onProgress: ({ nodes }) => output.showProgress(() => text.nodesSearched(formatNumber(nodes, language))),
  };
  return ok({
    replacedByLines: ['puzzle'],
    readLine,
    async solve({ state }) {
      const deadline = performance.now() + 1000 * (seconds.value ?? Infinity);
      const solved = solveConnect4(state, settings);
      if (!solved.ok) return refuse(explain(solved.problem, context));
      const answer = answerOf(state, solved.value);
      if (flags.explain === undefined) return ok(answer);
      const { explainBest } = await import('../solver/explanation.js');
      const explanation = explainBest(state, solved.value, hasBook, () => performance.now() > deadline);
      return ok(withExplanation(answer, state, explanation));
    },
  });
}

function readSeconds(typed: string | undefined, text: Messages): Checked<number | undefined> {
  if (typed === undefined) return ok(undefined);
  // A decimal comma is taken too, unless three digits follow: `1,000` could be either.
  const seconds = Number(typed.trim().replace(/,(?!\d{3}$)/, '.'));
  return Number.isFinite(seconds) && seconds > 0 ? ok(seconds) : refuse(text.notSeconds(typed));
}

function answerOf(state: Connect4State, solution: Connect4Solution): Answer {
  const { score, best, nodes, exact, columns } = solution;
  const moves = state.moves.join('');
  const isFull = (index: number): boolean => state.stacks[index]?.length === state.rows;
  const scores = columns?.map((each, index) => each ?? (isFull(index) ? 'x' : '?')) ?? [];
  return {
    fields: { cols: state.cols, rows: state.rows, moves, score, best, nodes, exact, columns },
    line: [moves, score ?? '?', ...scores].join(' '),
    report: (style) => reportSolution(state, solution, style),
  };
}

function withExplanation(
  { fields, line, report }: Answer,
  state: Connect4State,
  explanation: Explanation,
): Answer {
  const reason = explanation.reason.code;
  const variation = explanation.variation?.join('') ?? null;
  return {
    fields: { ...fields, exact: fields.exact && variation !== null, reason, variation },
    line: `${line} ${reason} ${variation ?? '?'}`,
    report: (style) => [...report(style), '', ...reportExplanation(state, explanation, style)],
  };
}
