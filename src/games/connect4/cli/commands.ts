import type { CliContext } from '../../../cli/context.js';
import type { Flags } from '../../../cli/flags.js';
import type { Answer, CliGame, CliSolver, Deal, Fields } from '../../../cli/games/contract.js';
import { blameOption, type Checked, refuse } from '../../../cli/refusal.js';
import { BLANKS } from '../../../engine/blanks.js';
import { startMatch } from '../../../engine/match.js';
import { ok } from '../../../engine/result.js';
import type { CliMessages } from '../../../i18n/en/cli.js';
import { explain } from '../../../i18n/explain.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { boardRows } from '../engine/board.js';
import { CONNECT4_LEVELS } from '../engine/options.js';
import { type Connect4State, connect4Rules } from '../engine/rules.js';
import type { Connect4Match } from '../engine/takeback.js';
import type { Connect4Solution, Connect4SolveSettings } from '../solver/solve.js';
import { drawConnect4, reportSolution } from './picture.js';

const FIELD = new RegExp(`[^${BLANKS}]+`, 'g');

export const connect4: CliGame<Connect4Match> = {
  flags: {
    setUp: [
      { name: 'cols', takes: 'number', describe: (help) => help.connect4.cols },
      { name: 'rows', takes: 'number', describe: (help) => help.connect4.rows },
      { name: 'opponent', takes: 'level', describe: (help) => help.connect4.opponent },
      { name: 'first', takes: 'seat', describe: (help) => help.connect4.first },
    ],
    show: [],
    solve: [
      { name: 'all', describe: (help) => help.connect4.all },
      { name: 'seconds', takes: 'number', describe: (help) => help.connect4.seconds },
      { name: 'no-book', describe: (help) => help.connect4.noBook },
    ],
  },
  examples: { play: '--opponent hard', show: '--moves 4453', solve: '--moves 4453 --all' },
  help: (help) => help.connect4,
  flagFor,
  deal,
  checkPlayable: ({ options: { opponent, first } }, { text }) =>
    opponent === 'human' && first === 'computer'
      ? refuse(text.firstNeedsOpponent(CONNECT4_LEVELS))
      : ok(undefined),
  describe,
  draw: async ({ state }, style) => drawConnect4(state, style),
  openSolver,
};

function flagFor(value: string): string | undefined {
  if (/^\d[\d\s,]*$/.test(value)) return 'moves';
  return connect4Rules.parseOptions({ opponent: value }).ok ? 'opponent' : undefined;
}

async function deal(
  flags: Flags,
  seed: string,
  { language }: CliContext,
): Promise<Checked<Deal<Connect4Match>>> {
  const { cols, rows, opponent, first } = flags;
  const match = blameOption(
    startMatch(connect4Rules, { cols, rows, opponent, first }, seed),
    flags,
    language,
  );
  // Only the computer's play draws on the seed, and neither `show` nor `solve` has it play.
  return match.ok ? ok({ match: match.value, seed: flags.seed }) : match;
}

async function describe({ state }: Connect4Match): Promise<Fields> {
  const { status, winner, line, moves, toMove, options } = state;
  return {
    board: boardRows(state),
    status,
    winner,
    line,
    moves: moves.join(''),
    toMove: status === 'playing' ? toMove : null,
    winIn: options.winIn,
  };
}

async function openSolver({
  flags,
  language,
  output,
  text,
}: CliContext): Promise<Checked<CliSolver<Connect4Match>>> {
  const seconds = readSeconds(flags.seconds, text);
  if (!seconds.ok) return seconds;
  const { solveConnect4 } = await import('../solver/solve.js');
  const settings: Connect4SolveSettings = {
    all: flags.all !== undefined,
    book: flags['no-book'] === undefined,
    seconds: seconds.value,
    onProgress: ({ nodes }) => output.showProgress(() => text.nodesSearched(formatNumber(nodes, language))),
  };
  return ok({
    replacedByLines: [],
    readLine: (line) => readLine(line, text),
    async solve({ state }) {
      const solved = solveConnect4(state, settings);
      return solved.ok ? ok(answerOf(state, solved.value)) : refuse(explain(solved.problem, language));
    },
  });
}

function readSeconds(typed: string | undefined, text: CliMessages): Checked<number | undefined> {
  if (typed === undefined) return ok(undefined);
  // A decimal comma is taken too, unless three digits follow: `1,000` could be either.
  const seconds = Number(typed.trim().replace(/,(?!\d{3}$)/, '.'));
  return Number.isFinite(seconds) && seconds > 0 ? ok(seconds) : refuse(text.notSeconds(typed));
}

/** A line is `moves` or `moves score`. Commas may part the moves, so they cannot also set off a score. */
function readLine(line: string, text: CliMessages): Checked<Flags> {
  const fields = line.replace(/([,;])\s+/g, '$1').match(FIELD) ?? [];
  const [moves = '', score = '0'] = fields;
  if (fields.length > 2) return refuse(text.tooManyFields(line.trim(), fields.length));
  if (!/^[-+\u2212]?\d+$/.test(score)) return refuse(text.notAScore(score));
  const mayEndInScore = fields.length === 1 && /^\d{2,}[,;](-\d+|[12]?\d)$/.test(moves);
  return mayEndInScore ? refuse(text.scoreOrMoves(line.trim())) : ok({ moves });
}

function answerOf(state: Connect4State, solution: Connect4Solution): Answer {
  const { score, best, nodes, exact, columns } = solution;
  const moves = state.moves.join('');
  const isFull = (index: number): boolean => state.stacks[index]?.length === state.rows;
  const scores = columns?.map((each, index) => each ?? (isFull(index) ? 'x' : '?')) ?? [];
  return {
    fields: { moves, score, best, nodes, exact, columns },
    line: [moves, score ?? '?', ...scores].join(' '),
    report: (style) => reportSolution(state, solution, style),
  };
}
