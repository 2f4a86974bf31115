import type { Answer, CliGame, CliSolver, Deal, Fields } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import type { Flags } from '../../../cli/flags.js';
import { flagsDescribedBy } from '../../../cli/flags.js';
import { blameOption, type Checked, refuse, warnOfDoubt } from '../../../cli/refusal.js';
import { type Match, startMatch } from '../../../engine/match.js';
import { splitMoves } from '../../../engine/notation.js';
import { checkOptions, wholeNumber, withDefault } from '../../../engine/options.js';
import { ok } from '../../../engine/result.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { visibleRows } from '../engine/board.js';
import type { FumenPosition } from '../engine/fumen.js';
import { formatTetrisMove, type TetrisMove } from '../engine/move.js';
import { isBot, type TetrisOptions } from '../engine/options.js';
import { isBetweenRounds } from '../engine/rounds.js';
import type { TetrisMatch } from '../engine/rules.js';
import { tetrisRules } from '../engine/rules.js';
import { type TetrisState, tetrisRate, type Well } from '../engine/state.js';
import type { TetrisSolution } from '../solver/solve.js';
import { TEXT, textOf } from '../text/index.js';
import { PERFECT_CLEAR_TEXT } from '../text/perfect-clear.js';
import { drawTetris } from './picture.js';

type PlayedMatch = Match<TetrisOptions, TetrisState, TetrisMove>;

/** Their moves still fit in what `--moves -` reads. */
const MAX_PIECES = 100_000;

/** No move has an `@`, and a link or a web page may have it encoded. */
const FUMEN_MARK = /[@＠%/&]/;

/** Each is the option of the same name. */
const OPTION_FLAGS = ['mode', 'level', 'goal', 'opponent', 'pace', 'rounds', 'garbage', 'hold', 'gravity'];

const SOLVE_OPTIONS = { pieces: withDefault(wholeNumber(1, MAX_PIECES), 1) };

const flag = flagsDescribedBy((language) => ({
  ...TEXT[language].cli.flags,
  'perfect-clear': PERFECT_CLEAR_TEXT[language].flag,
}));

export const cli: CliGame<PlayedMatch> = {
  flags: {
    setUp: [
      flag('mode', 'name'),
      flag('level', 'number'),
      flag('goal', 'number'),
      flag('opponent', 'level'),
      flag('pace', 'number'),
      flag('rounds', 'number'),
      flag('garbage', 'name'),
      flag('fumen', 'text'),
      flag('page', 'number'),
      flag('queue', 'TIOSZ'),
      flag('hold', 'T'),
      flag('gravity', 'name'),
    ],
    play: [flag('bot', 'command')],
    solve: [flag('pieces', 'number'), flag('perfect-clear')],
  },
  commands: [
    {
      name: 'bot',
      help(language) {
        const { about, example } = TEXT[language].cli.bot;
        return { about, example: ['tetris --bot "pygames-tui bot"', example] };
      },
      run: async (context) => (await import('../tbp/serve.js')).serveBot(context),
    },
  ],
  examples: { play: '--mode sprint', show: '--moves "cw drop left drop"', solve: '--pieces 10' },
  help(language) {
    const { help } = TEXT[language].cli;
    return { ...help, lines: `${help.lines} ${PERFECT_CLEAR_TEXT[language].lines}` };
  },
  forgivesLateMoves: true,
  flagFor,
  liveFlags,
  equip: async (game, context) =>
    context.flags.bot === undefined
      ? ok(game)
      : (await import('./outside-bot.js')).withOutsideBot(game, context),
  deal,
  describe,
  draw: async (match, style) => [...drawTetris(match, style), `Fumen: ${await fumenOf(match.state)}`],
  narrator: async (language) => (await import('../narrator.js')).createNarrator(language),
  review: async (match, context) => (await import('./review.js')).listMistakes(match, context),
  openSolver,
};

function flagFor(value: string): string | undefined {
  if (FUMEN_MARK.test(value)) return 'fumen';
  if (tetrisRules.parseOptions({ mode: value }).ok) return 'mode';
  const [first = ''] = splitMoves({}, value);
  return tetrisRules.parseMove(first).ok ? 'moves' : undefined;
}

function opponentOf({ bot, opponent }: Flags): string | undefined {
  return bot === undefined ? opponent : 'outside';
}

function liveFlags(flags: Flags): Flags {
  const { mode, pace, rounds } = flags;
  const options = tetrisRules.parseOptions({ mode, opponent: opponentOf(flags), pace, rounds });
  return options.ok && options.value.mode === 'versus' ? { garbage: 'delayed', ...flags } : flags;
}

async function deal(flags: Flags, seed: string, context: CliContext): Promise<Checked<Deal<PlayedMatch>>> {
  const position = await positionOf(flags, context);
  if (!position.ok) return position;
  const options = Object.fromEntries(OPTION_FLAGS.map((name) => [name, flags[name]]));
  const { field, queue } = position.value ?? {};
  const started = startMatch(
    tetrisRules,
    { ...options, opponent: opponentOf(flags), field, queue: flags.queue ?? queue },
    seed,
  );
  const match = blameOption(started, flags, context, 'fumen');
  return match.ok ? ok({ match: match.value, seed }) : match;
}

async function positionOf(flags: Flags, context: CliContext): Promise<Checked<FumenPosition | undefined>> {
  const { fumen, page } = flags;
  if (fumen === undefined)
    return page === undefined ? ok(undefined) : refuse(textOf(context).cli.pageNeedsFumen(page));
  const { readFumen } = await import('../engine/fumen.js');
  const read = blameOption(readFumen(fumen, page), flags, context, 'fumen');
  if (!read.ok) return read;
  warnOfDoubt(read.value.doubt, '--fumen', context);
  const { position, quiz } = read.value;
  // Without `--hold`, a quiz's held piece is dealt first.
  return ok(flags.hold !== undefined && quiz ? { ...position, queue: quiz.queue } : position);
}

async function fumenOf(state: TetrisState): Promise<string> {
  const { formatFumen } = await import('../engine/fumen.js');
  return formatFumen(state.wells[0].board);
}

async function describe({ state, options }: TetrisMatch): Promise<Fields> {
  const [well, other] = state.wells;
  const { drought } = well;
  return {
    mode: state.mode,
    ...figuresOf(well),
    over: state.outcome !== undefined,
    fumen: await fumenOf(state),
    ...piecesOf(well),
    ...state.variant,
    ...(state.round && { wins: state.round.wins }),
    ...(drought && { tetrisRate: tetrisRate(well), drought: drought.length }),
    ...(other && !isBot(options.opponent) && { other: { ...figuresOf(other), ...piecesOf(other) } }),
  };
}

function figuresOf({ board, score, lines, level, pieces, attack }: Well): Fields {
  return { board: visibleRows(board), score, lines, level, pieces, attack };
}

function piecesOf({ piece, hold, previews }: Well): Fields {
  return { piece: piece?.shape ?? null, hold: hold?.shape ?? null, next: previews.map(({ shape }) => shape) };
}

async function openSolver(context: CliContext): Promise<Checked<CliSolver<PlayedMatch>>> {
  const { flags, language, output } = context;
  const text = TEXT[language].cli;
  const options = blameOption(checkOptions(SOLVE_OPTIONS, { pieces: flags.pieces }), flags, context);
  if (!options.ok) return options;
  const { pieces } = options.value;
  if (flags['perfect-clear']) {
    const { perfectClearSolver } = await import('./perfect-clear.js');
    return ok(perfectClearSolver(flags.pieces === undefined ? undefined : pieces, context));
  }
  const { solveTetris } = await import('../solver/solve.js');
  const onProgress = (placed: number): void =>
    output.showProgress(() =>
      text.piecesPlaced(formatNumber(placed, language), formatNumber(pieces, language)),
    );
  return ok({
    replacedByLines: ['fumen', 'page'],
    readLine: (line) => ok(FUMEN_MARK.test(line) ? { fumen: line } : { moves: line }),
    solve: async ({ state }) =>
      state.outcome || isBetweenRounds(state)
        ? refuse(text.nothingToPlace)
        : ok(answerOf(state, solveTetris(state, { pieces, onProgress }))),
  });
}

function answerOf({ wells: [before] }: TetrisState, { moves, pieces, state }: TetrisSolution): Answer {
  const words = moves.map(formatTetrisMove);
  const lines = state.wells[0].lines - before.lines;
  const attack = state.wells[0].attack - before.attack;
  return {
    fields: { moves: words, pieces, lines, attack, over: state.outcome !== undefined },
    line: words.join(' '),
    report: (style) => [
      words.join(' ').replaceAll('drop ', 'drop\n'),
      '',
      textOf(style).cli.report.placed(pieces, lines, attack),
    ],
  };
}
