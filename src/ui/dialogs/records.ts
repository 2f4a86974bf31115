import { utcDate } from '../../controller/daily.js';
import type { Played } from '../../controller/race.js';
import { isAgainstFriend } from '../../engine/match.js';
import { AVERAGE_TEXT, formatAverage } from '../../i18n/averages.js';
import type { NamedGame } from '../../i18n/game-text.js';
import type { Language } from '../../i18n/language.js';
import { nameOfFigure } from '../../i18n/messages.js';
import { formatFigure, formatLocalTime, formatNumber, formatTicks } from '../../i18n/numbers.js';
import { printable } from '../../i18n/printable.js';
import { RACE_TEXT } from '../../i18n/race.js';
import type { RecordEntry } from '../../storage/record-entry.js';
import type { CategorySummary } from '../../storage/summary.js';
import type { AppContext } from '../context.js';
import { button, choice, GAP, heading, line, paragraph, type Row } from '../controls/rows.js';
import { hint } from '../keys/hints.js';
import type { Preferences } from '../preferences.js';
import type { SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { MenuDialog } from './menu-dialog.js';
import { bigBestOf, progressRows } from './progress.js';

const RECENT_GAMES = 100;

type EntryRow = Row & { readonly entry: RecordEntry };

export type RecordUse = 'watch' | 'review' | 'race';

/** Bests, totals and recent games, a category at a time. Any game listed can be watched, reviewed or raced. */
export function recordsDialog(
  context: AppContext,
  firstGame: NamedGame,
  tabs: readonly SceneParts[],
  onOpen: (played: Played, use: RecordUse) => void,
): Dialog {
  const { preferences, store } = context;
  const read = (
    game: NamedGame,
  ): {
    game: NamedGame;
    summaries: CategorySummary[];
    shown: CategorySummary | undefined;
    streak: number;
  } => {
    const summaries = store.records.summary(game.rules.name);
    return {
      game,
      summaries,
      shown: summaries[0],
      streak: store.records.countedDaily(game.rules.name, utcDate(new Date())).streak,
    };
  };
  let page = read(firstGame);

  const tab = (): SceneParts | undefined => tabs.find(({ game }) => game.rules.name === page.game.rules.name);
  const hasReview = (): boolean => tab()?.ui.hasReview === true;
  const hasRaces = (): boolean => tab()?.game.hasRaces === true && !isAgainstFriend(page.shown?.category);

  const open = (entry: RecordEntry, use: RecordUse = 'watch'): void => {
    const loaded = store.records.open(entry);
    if (loaded) onOpen({ match: loaded.match, file: entry.file }, use);
    else page = read(page.game);
  };

  const rows = (width: number): Row[] => {
    const { records, app } = preferences.text;
    const { game, summaries, shown, streak } = page;
    const gameRow = choice<NamedGame>({
      label: records.game,
      values: preferences.games,
      current: game,
      name: ({ text }) => text[preferences.language].title,
      set(chosen) {
        page = read(chosen);
      },
    });
    if (!shown) return [gameRow, GAP, ...paragraph(records.none, width, 'dim')];
    const categoryRow = choice({
      label: records.category(summaries.indexOf(shown) + 1, summaries.length),
      values: summaries,
      current: shown,
      name: ({ category }) => game.text[preferences.language].category(category),
      set(summary) {
        page = { ...page, shown: summary };
      },
    });
    const streakRows = streak > 0 ? paragraph(app.streak(streak), width, 'accent') : [];
    return [gameRow, categoryRow, GAP, ...streakRows, ...summaryRows(preferences, game, shown, width, open)];
  };

  const dialog: MenuDialog = new MenuDialog(context, {
    width: 76,
    height: 26,
    noteRows: 2,
    title: () => preferences.text.records.title,
    rows,
    intercept({ name }) {
      const { entry } = (dialog.menu.selected ?? {}) as Partial<EntryRow>;
      const use = preferences.keymap.actionIn('replay', name);
      const isUse = (use === 'review' && hasReview()) || (use === 'race' && hasRaces());
      if (entry && isUse) open(entry, use);
      return entry !== undefined && isUse;
    },
    hints() {
      const { hints } = preferences.text.app;
      const isOnReplay = dialog.menu.selected?.kind === 'button';
      return [
        hint(preferences, hints.select, 'menu.up', 'menu.down'),
        isOnReplay
          ? hint(preferences, hints.watch, 'menu.choose')
          : hint(preferences, hints.change, 'menu.left', 'menu.right'),
        ...(isOnReplay && hasReview() ? [hint(preferences, hints.review, 'replay.review')] : []),
        ...(isOnReplay && hasRaces()
          ? [hint(preferences, RACE_TEXT[preferences.language].hint, 'replay.race')]
          : []),
        hint(preferences, hints.close, 'menu.close'),
      ];
    },
  });
  return dialog;
}

function averageRows(game: NamedGame, { averages }: CategorySummary, language: Language): Row[] {
  const [first] = averages;
  if (!first) return [];
  const text = AVERAGE_TEXT[language];
  return [
    heading(`${text.heading(nameOfFigure(game, first.figure, language))}, ${text.columns}`),
    ...averages.map((average) =>
      line((canvas) => canvas.pair(0, text.name(average.of), formatAverage(average, language))),
    ),
    GAP,
  ];
}

function summaryRows(
  preferences: Preferences,
  game: NamedGame,
  summary: CategorySummary,
  width: number,
  open: (entry: RecordEntry) => void,
): Row[] {
  const { text, language } = preferences;
  const { records, names } = text;
  const [measure] = summary.measures;
  const headline = measure ? nameOfFigure(game, measure.figure, language) : '';
  const count = (value: number): string => formatNumber(value, language);
  const totals = (['played', 'won', 'lost', 'drawn'] as const)
    .filter((total) => summary[total] > 0)
    .map((total) => `${records.totals[total]} ${count(summary[total])}`);
  const isBest = (entry: RecordEntry): boolean => summary.bests.some((best) => best.entry === entry);
  const entryRow = (entry: RecordEntry, label: string, value: string): EntryRow => ({
    entry,
    ...button(label, () => open(entry), {
      value,
      tone: isBest(entry) ? 'warn' : 'text',
      note: printable(entry.file),
    }),
  });
  const big = bigBestOf(summary, preferences, width);
  // The best that stands in big letters is not said again: its row is the way to its replay.
  const bests = summary.bests.map(({ measure: own, value, entry }) =>
    big && own === measure
      ? entryRow(entry, `★ ${text.app.result.watch}`, formatLocalTime(entry.finishedAt))
      : entryRow(
          entry,
          `★ ${records.best(nameOfFigure(game, own.figure, language))}`,
          formatFigure(own.figure, value, language),
        ),
  );
  const recent = summary.recent.slice(0, RECENT_GAMES).map((entry) => {
    const notes = [
      entry.daily && `${records.daily} ${entry.daily}`,
      ...entry.assists.map((assist) => names.assists[assist]),
    ].filter(Boolean);
    const label = `${formatLocalTime(entry.finishedAt)}  ${names.endings[entry.ending]}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
    const figure = measure && measure.figure !== 'ticks' ? count(entry.figures[measure.figure] ?? 0) : '';
    const star = isBest(entry) ? '★ ' : '';
    return entryRow(entry, label, `${star}${figure} ${formatTicks(entry.ticks, 2).padStart(9)}`);
  });
  return [
    ...paragraph([...totals, records.timePlayed(formatTicks(summary.ticks))].join(' · '), width, 'dim'),
    GAP,
    ...progressRows(
      summary,
      { best: records.best(headline), progress: records.progress(headline), big },
      preferences,
    ),
    ...bests,
    GAP,
    ...averageRows(game, summary, language),
    heading(records.recent),
    ...recent,
  ];
}
