import { utcDate } from '../../controller/daily.js';
import { isAgainstFriend } from '../../engine/match.js';
import { ok } from '../../engine/result.js';
import { AVERAGE_TEXT, formatAverage } from '../../i18n/averages.js';
import type { NamedGame } from '../../i18n/game-text.js';
import { MESSAGES, nameOfFigure } from '../../i18n/messages.js';
import { formatFigure, formatNumber, formatTicks } from '../../i18n/numbers.js';
import type { RecordEntry } from '../../storage/record-entry.js';
import { openStore, type Store } from '../../storage/store.js';
import type { CategorySummary, DailyStreak } from '../../storage/summary.js';
import { explainStorage } from '../../storage/wording.js';
import type { CommandRequest, Fields } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { formatRecordsCsv } from '../records-csv.js';
import { type Checked, refuse } from '../refusal.js';
import { formatTable, type ReportStyle, reportStyleOf } from '../report-style.js';

const RECENT_GAMES = 10;
const TOTALS = ['played', 'won', 'lost', 'drawn', 'ticks'] as const;
const SCORE = ['won', 'lost', 'drawn'] as const;
const FIGURE_COLUMNS = [1, 2, 3];

type Totals = Pick<CategorySummary, (typeof TOTALS)[number]>;

interface GameRecords {
  readonly game: NamedGame;
  readonly categories: readonly CategorySummary[];
  readonly daily: DailyStreak;
}

/** The store, for a command that reads the records and warns of what is wrong with them. */
export function openRecords(context: CliContext): Store {
  const store = openStore(context.host.env, context.games);
  store.onNotice((problem) => {
    // All that such a command writes is caches, which it can do without.
    if (problem.code !== 'notSaving') context.output.warn(explainStorage(problem, context));
  });
  return store;
}

export async function run({ game: only }: CommandRequest, context: CliContext): Promise<Checked<unknown>> {
  const { flags, output } = context;
  if (flags.csv && flags.json) return refuse(context.text.csvOrJson);
  const store = openRecords(context);
  const wanted = only ? [only.game] : context.games;
  if (flags.csv) {
    const entries = wanted.flatMap(({ rules }) => store.records.list(rules.name));
    return ok(await output.print(formatRecordsCsv(wanted, entries), { isData: true }));
  }
  const today = utcDate(new Date());
  const games = wanted.map((game) => ({
    game,
    categories: store.records.summary(game.rules.name),
    daily: store.records.countedDaily(game.rules.name, today),
  }));
  if (flags.json) for (const records of games) await output.printJson(describe(records));
  else
    await output.print(
      games.flatMap((records) => ['', ...tabulate(records, reportStyleOf(context))]).slice(1),
    );
  return ok(undefined);
}

function totalsOf(categories: readonly Totals[]): Totals {
  const sum = (name: keyof Totals): number => categories.reduce((total, each) => total + each[name], 0);
  return Object.fromEntries(TOTALS.map((name) => [name, sum(name)])) as Totals;
}

function describe({ game, categories, daily: { streak, longest, doneToday } }: GameRecords): Fields {
  return {
    game: game.rules.name,
    ...totalsOf(categories),
    daily: { streak, longest, doneToday },
    categories: categories.map((summary) => ({
      options: summary.category,
      ...totalsOf([summary]),
      bests: summary.bests.map(({ measure, value, entry: { finishedAt, file } }) => ({
        figure: measure.figure,
        value,
        finishedAt,
        file,
      })),
      ...(summary.averages.length > 0 && { averages: summary.averages }),
      recent: summary.recent.slice(0, RECENT_GAMES).map(describeEntry),
    })),
  };
}

function describeEntry({ finishedAt, ending, ticks, figures, assists, daily, file }: RecordEntry): Fields {
  return { finishedAt, ending, ticks, figures, assists, daily, file };
}

function tabulate({ game, categories, daily }: GameRecords, style: ReportStyle): string[] {
  const { language, paint } = style;
  const text = style.text.records;
  const title = paint('blue', game.text[language].title);
  if (categories.length === 0) return [title, `  ${text.none}`];
  const counts = ({ played, won, ticks }: Totals): string[] => [
    formatNumber(played, language),
    formatNumber(won, language),
    formatTicks(ticks),
  ];
  const bests = (summary: CategorySummary): string[] =>
    summary.bests.map(
      ({ measure: { figure }, value }) =>
        `${nameOfFigure(game, figure, language)} ${formatFigure(figure, value, language)}`,
    );
  const rows = categories
    .map((summary) => [
      game.text[language].category(summary.category),
      ...counts(summary),
      bests(summary).join(', ') || '-',
    ])
    .sort(([a = ''], [b = '']) => a.localeCompare(b, language, { numeric: true }));
  const total = rows.length > 1 ? [[text.total, ...counts(totalsOf(categories))]] : [];
  const table = formatTable(
    [['', text.played, text.won, text.time, text.best], ...rows, ...total],
    FIGURE_COLUMNS,
  );
  const streak = daily.longest > 0 ? [text.streak(daily.streak, daily.longest)] : [];
  const averaged = categories.flatMap(({ category, averages }) => {
    const words = AVERAGE_TEXT[language];
    const [first] = averages;
    if (!first) return [];
    const heading = `${game.text[language].category(category)}. ${words.heading(nameOfFigure(game, first.figure, language))}, ${words.columns}`;
    return [
      heading,
      ...formatTable(
        averages.map((average) => [`  ${words.name(average.of)}`, formatAverage(average, language)]),
      ),
    ];
  });
  const scores = categories
    .filter(({ category }) => isAgainstFriend(category))
    .map((summary) => {
      const { totals } = MESSAGES[language].records;
      const score = SCORE.map((name) => `${totals[name]} ${formatNumber(summary[name], language)}`);
      return `${game.text[language].category(summary.category)}: ${score.join(', ')}`;
    });
  return [title, ...[...table, ...scores, ...averaged, ...streak].map((line) => `  ${line}`)];
}
