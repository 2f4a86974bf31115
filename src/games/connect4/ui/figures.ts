import type { Messages } from '../../../i18n/messages.js';
import { formatTicks } from '../../../i18n/numbers.js';
import type { Summary } from '../../../ui/scenes/game-screen.js';
import type { Connect4State } from '../engine/rules.js';
import { connect4Standings } from '../engine/standings.js';
import type { Coach } from './coach.js';
import { type Connect4Stage, type Side, sideOf } from './stage.js';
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
  text: Messages,
  { role, match, daily }: Connect4Stage,
  tally: Tally,
  coach: Coach,
): SidePanel {
  const { state } = match;
  const category = text.names.categories.connect4(connect4Standings.category(state.options));
  const notes = daily ? [category, text.app.setup.daily] : [category];
  if (role === 'review') {
    const mistakesOf = (side: Side): number =>
      coach.mistakes.filter(({ index }) => sideOf(state, (index % 2) + 1) === side).length;
    const { working, counts } = text.connect4.review;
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

export function connect4Summary(text: Messages, { match }: Connect4Stage, tally: Tally): Summary {
  const { state } = match;
  const tallyLines = [
    { label: '', value: '' },
    { label: nameOf(text, state, 'you'), value: String(tally.of('won')) },
    { label: nameOf(text, state, 'other'), value: String(tally.of('lost')) },
    { label: text.connect4.draws, value: String(tally.of('draw')) },
  ];
  return {
    headline: headlineOf(text, match),
    lines: [
      lengthLine(text, state),
      { label: text.names.figures.ticks, value: formatTicks(match.ticks), figure: 'ticks' },
      ...(state.options.winIn ? [] : tallyLines),
    ],
  };
}

function lengthLine(text: Messages, { options, moves, yourDiscs }: Connect4State): Summary['lines'][number] {
  return options.opponent === 'human'
    ? { label: text.names.figures.moves, value: String(moves.length) }
    : { label: text.connect4.yourDiscs, value: String(yourDiscs), figure: 'discs' };
}

/** The arguments that open a position again. */
export function commandFor({ cols, rows, moves, options }: Connect4State): string {
  const { opponent, first, opening } = options;
  const seats = opponent === 'human' || opening ? [] : ['--opponent', opponent, '--first', first];
  const played = moves.length > 0 ? ['--moves', moves.join('')] : [];
  return ['pygames-tui', 'connect4', '--cols', cols, '--rows', rows, ...seats, ...played].join(' ');
}
