import type { GameController } from '../../../controller/game-controller.js';
import { formatTicks } from '../../../i18n/numbers.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Connect4Options } from '../engine/options.js';
import type { Connect4Match, Connect4Move, Connect4State } from '../engine/rules.js';
import { connect4Standings } from '../rule-book.js';
import type { Connect4Text } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Side } from './board-picture.js';
import { sideOf } from './board-picture.js';
import type { Coach } from './coach.js';
import type { Tally } from './tally.js';
import { headlineOf, nameOf } from './words.js';

/** What stands beside the board. */
export interface SidePanel {
  /** Says what the counts are, if they are not the tally. */
  readonly heading?: string;
  readonly counts: Readonly<Partial<Record<Side | 'draws', number>>>;
  readonly notes: readonly string[];
}

export function sidePanelOf(
  preferences: Preferences,
  { role, match, daily }: GameController<Connect4Options, Connect4State, Connect4Move>,
  tally: Tally,
  coach: Coach,
): SidePanel {
  const { state } = match;
  const text = textOf(preferences);
  const category = text.category(connect4Standings.category(state.options));
  const notes = daily ? [category, preferences.text.app.setup.daily] : [category];
  if (role === 'review') {
    const mistakesOf = (side: Side): number =>
      coach.mistakes.filter(({ index }) => sideOf(state, (index % 2) + 1) === side).length;
    const { working, counts } = text.review;
    return {
      heading: coach.isBusy ? working : counts,
      counts: { you: mistakesOf('you'), other: mistakesOf('other') },
      notes,
    };
  }
  const hasTally = role === 'play' && !state.options.winIn;
  return {
    counts: hasTally ? { you: tally.of('won'), other: tally.of('lost'), draws: tally.of('draw') } : {},
    notes,
  };
}

export function connect4Summary(preferences: Preferences, match: Connect4Match, tally: Tally): Summary {
  const text = textOf(preferences);
  const { state } = match;
  const tallyLines = [
    { label: '', value: '' },
    { label: nameOf(text, state, 'you'), value: String(tally.of('won')) },
    { label: nameOf(text, state, 'other'), value: String(tally.of('lost')) },
    { label: text.draws, value: String(tally.of('draw')) },
  ];
  return {
    headline: headlineOf(text, match),
    lines: [
      lengthLine(text, state),
      { label: preferences.text.names.time, value: formatTicks(match.ticks), figure: 'ticks' },
      ...(state.options.winIn ? [] : tallyLines),
    ],
  };
}

function lengthLine(
  text: Connect4Text,
  { options, moves, yourDiscs }: Connect4State,
): Summary['lines'][number] {
  return options.opponent === 'human'
    ? { label: text.figures.moves, value: String(moves.length) }
    : { label: text.yourDiscs, value: String(yourDiscs), figure: 'discs' };
}

/** The arguments that open a position again. */
export function commandFor({ cols, rows, moves, options }: Connect4State): string {
  const { opponent, first, opening } = options;
  const seats = opponent === 'human' || opening ? [] : ['--opponent', opponent, '--first', first];
  const played = moves.length > 0 ? ['--moves', moves.join('')] : [];
  return ['pygames-tui', 'connect4', '--cols', cols, '--rows', rows, ...seats, ...played].join(' ');
}
