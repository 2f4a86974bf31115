import type { Answer, CliGame, CliSolver, Deal, Fields } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { type Flags, firstAtOdds, firstGiven, flagsDescribedBy } from '../../../cli/flags.js';
import { blame, blameOption, type Checked, refuse, warnOfDoubt } from '../../../cli/refusal.js';
import { inWords, readSource, STANDARD_INPUT } from '../../../cli/sources.js';
import type { Match } from '../../../engine/match.js';
import { startMatch } from '../../../engine/match.js';
import { checkOptions, oneOf, withDefault } from '../../../engine/options.js';
import { ok } from '../../../engine/result.js';
import { decodeText, detectEncoding } from '../../../storage/encoding.js';
import { readBytes } from '../../../storage/read-text.js';
import { SolverClient } from '../../../worker/client.js';
import { isSorted } from '../engine/board.js';
import { knownSolution } from '../engine/deal.js';
import { formatId } from '../engine/description.js';
import { formatMove, reverseMoves, rotationsIn, type SixteenMove } from '../engine/move.js';
import type { SixteenOptions } from '../engine/options.js';
import type { SixteenState } from '../engine/rules.js';
import { sixteenRules } from '../engine/rules.js';
import type { SixteenJobs } from '../solver/jobs.js';
import type { SixteenPlan } from '../solver/plan.js';
import { TEXT, textOf } from '../text/index.js';
import { drawSixteen } from './picture.js';

type PlayedMatch = Match<SixteenOptions, SixteenState, SixteenMove>;
type SixteenDeal = Checked<Deal<PlayedMatch>>;

const flag = flagsDescribedBy((language) => TEXT[language].cli.flags);

const SAVE = flag('save', 'file');

const SOLVE_OPTIONS = { method: withDefault(oneOf(['shortest', 'human', 'belt']), 'shortest') };

export const cli: CliGame<PlayedMatch> = {
  flags: {
    setUp: [
      flag('rows', 'number'),
      flag('cols', 'number'),
      flag('shuffle', 'number'),
      flag('event', 'name'),
      flag('id', 'ID'),
      flag('load', 'file'),
    ],
    show: [SAVE],
    solve: [flag('method', 'name'), SAVE],
  },
  examples: { play: '--shuffle 3', show: '--moves "L2 D3"', solve: '--id "4x4#hello"' },
  help: (language) => TEXT[language].cli.help,
  featuredIn: 'examples',
  flagFor,
  deal,
  describe,
  draw: async ({ state }, style) => [...drawSixteen(state, style), `ID: ${formatId(state)}`],
  save,
  narrator: async (language) => (await import('../narrator.js')).createNarrator(language),
  review: async (match) => (await import('./review.js')).listMistakes(match),
  stages: async (match) => (await import('./review.js')).listStages(match),
  openSolver,
};

function flagFor(value: string): string | undefined {
  if (/\.sav$/i.test(value)) return 'load';
  if (/^([lrud]|\d+[rc])\d/i.test(value)) return 'moves';
  return /\dx\d|#/i.test(value) ? 'id' : undefined;
}

async function deal(flags: Flags, seed: string, context: CliContext): Promise<SixteenDeal> {
  if (flags.load !== undefined) return dealFromSave(flags.load, flags, context);
  if (flags.id !== undefined) return dealFromId(flags.id, flags, seed, context);
  const { rows, cols, shuffle, event } = flags;
  return dealAfresh({ rows, cols, shuffle, event }, seed, context);
}

function dealAfresh(options: object, seed: string, context: CliContext): SixteenDeal {
  const match = blameOption(startMatch(sixteenRules, options, seed), context.flags, context);
  return match.ok ? ok({ match: match.value, seed }) : match;
}

async function dealFromId(id: string, flags: Flags, seed: string, context: CliContext): Promise<SixteenDeal> {
  const { readId } = await import('../engine/id.js');
  const parsed = blame(readId(id), '--id', context);
  if (!parsed.ok) return parsed;
  const { options: given, seed: ownSeed, doubt, id: taken, literal } = parsed.value;
  // On a piped line, a tab always ends the ID.
  const isRow = context.line !== undefined && id.includes('\t');
  const other = literal?.isAlone && !isRow ? literal.id : undefined;
  warnOfDoubt(doubt ?? (other ? { code: 'doubtfulText', taken, other } : undefined), '--id', context);
  const { tiles, shuffle } = given;
  // An ID that is only a size leaves the seed open, and the shuffle unless it names one.
  const options = tiles ? given : { ...given, shuffle: shuffle ?? flags.shuffle };
  const dealt = dealAfresh({ ...options, event: flags.event }, tiles ? '' : seed, context);
  if (!dealt.ok) return dealt;
  const deal = tiles ? { match: dealt.value.match, seed: ownSeed } : dealt.value;
  if (deal.seed !== deal.seed?.trimEnd()) context.output.warn(textOf(context).cli.seedEndsInSpace(id));
  return unlessAtOdds(deal, 'id', flags, context);
}

async function dealFromSave(path: string, flags: Flags, context: CliContext): Promise<SixteenDeal> {
  if (flags.id !== undefined) return refuse(context.text.settledBy('id', flags.id, 'load'));
  if (path === '') return refuse(context.text.needsFileName('load', path));
  const file = readSource(path, readBytes, context);
  if (!file.ok) return file;
  const { parseSave } = await import('../engine/save.js');
  // A record's length counts bytes, so only a file that an editor turned into UTF-16 is decoded.
  const isUtf16 = detectEncoding(file.value).charset.startsWith('utf16');
  const match = blame(parseSave(isUtf16 ? decodeText(file.value) : file.value), `--load ${path}`, context);
  return match.ok ? unlessAtOdds({ match: match.value }, 'load', flags, context) : match;
}

/** Flags may repeat what an ID or a save file says, but not gainsay it. */
function unlessAtOdds(
  deal: Deal<PlayedMatch>,
  source: string,
  flags: Flags,
  { text }: CliContext,
): SixteenDeal {
  const { options } = deal.match;
  const flag =
    firstAtOdds(flags, ['rows', 'cols', 'shuffle', 'event'], options) ??
    (options.tiles && firstGiven(flags, ['seed']));
  return flag ? refuse(text.settledBy(flag, flags[flag] ?? '', source)) : ok(deal);
}

async function describe({ state }: PlayedMatch): Promise<Fields> {
  return { ...fieldsOf(state), other: state.friend && fieldsOf(state.friend) };
}

function fieldsOf(state: SixteenState): Fields {
  return { board: state.board, moves: state.moves, solved: isSorted(state.board), id: formatId(state) };
}

async function save(match: PlayedMatch, context: CliContext): Promise<Checked<unknown>> {
  const { flags, text } = context;
  if (flags.save === undefined) return ok(undefined);
  if (flags.save === '' || flags.save === STANDARD_INPUT)
    return refuse(text.needsFileName('save', flags.save));
  const [{ formatSave }, { writeTextFile }] = await Promise.all([
    import('../engine/save.js'),
    import('../../../storage/write-text.js'),
  ]);
  return inWords(writeTextFile(flags.save, formatSave(match)), context);
}

async function openSolver(context: CliContext): Promise<Checked<CliSolver<PlayedMatch>>> {
  const { flags, output } = context;
  const chosen = blameOption(checkOptions(SOLVE_OPTIONS, { method: flags.method }), flags, context);
  if (!chosen.ok) return chosen;
  const { method } = chosen.value;
  const client = new SolverClient();
  return ok({
    replacedByLines: ['id', 'load', 'save'],
    readLine: (line) => ok({ id: line }),
    async solve(match) {
      if (method !== 'shortest')
        return ok((await import('./method-answer.js')).answerByMethod(match, method));
      const { board } = match.state;
      const input = { board, candidates: [wayBack(match)] };
      const plan = await output.during(client.answer<SixteenJobs['solve']>('sixteen', 'solve', input));
      for (const move of plan.moves) match.play(move);
      return ok(answerOf(formatId(board), plan));
    },
  });
}

/** Takes back the moves played, and then the shuffle if it is known. The solver drops it if it sorts nothing. */
function wayBack({ log, options, seed }: PlayedMatch): SixteenMove[] {
  return reverseMoves(rotationsIn(log)).concat(knownSolution(options, seed) ?? []);
}

function answerOf(id: string, { moves, optimal }: SixteenPlan): Answer {
  const words = moves.map(formatMove);
  return {
    fields: { id, moves: words, optimal },
    line: `${id}\t${words.join(' ')}`,
    report(style) {
      const text = textOf(style).cli.report;
      return [
        ...(words.length > 0
          ? [words.join(' '), '', text.length(words.length, optimal)]
          : [text.alreadySorted]),
        `ID: ${id}`,
      ];
    },
  };
}
