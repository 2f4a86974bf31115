import type { Theme } from '../../../ui/draw/theme.js';
import { colourOfDisc, glyphOfDisc } from '../../../ui/figures/disc.js';
import type { ScoreCard } from '../../../ui/figures/score-card.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Tally } from '../../../ui/tally.js';
import type { Connect4Match, Connect4State } from '../engine/rules.js';
import { connect4Standings } from '../rule-book.js';
import type { Connect4Text } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Assistance, Connect4Controller } from './assistance.js';
import type { Side } from './board-picture.js';
import { DISC_OF, sideOf } from './board-picture.js';
import { type Graph, graphOf } from './graph.js';
import { nameOf } from './words.js';

/** What stands beside the board. */
export interface SidePanel {
  /** Says what the counts are, if they are not the tally. */
  readonly heading?: string;
  readonly counts: Readonly<Partial<Record<Side | 'draws', number>>>;
  readonly notes: readonly string[];
  readonly graph?: Graph;
}

export function sidePanelOf(
  preferences: Preferences,
  { role, match, daily }: Connect4Controller,
  tally: Tally,
  { turns, isBusy }: Assistance,
): SidePanel {
  const { state } = match;
  const text = textOf(preferences);
  const category = text.category(connect4Standings.category(state.options));
  const notes = daily ? [category, preferences.text.app.setup.daily, daily] : [category];
  if (turns) {
    const mistakesOf = (side: Side): number =>
      turns.filter(({ mistake, before }) => mistake && sideOf(state, before.toMove) === side).length;
    const { working, counts } = text.review;
    return {
      heading: isBusy ? working : counts,
      counts: { you: mistakesOf('you'), other: mistakesOf('other') },
      graph: graphOf(turns, match.log.length),
      notes,
    };
  }
  const hasTally = role === 'play' && isTallied(match);
  return {
    counts: hasTally ? { you: tally.of('won'), other: tally.of('lost'), draws: tally.of('draw') } : {},
    notes,
  };
}

export function isTallied({ options, friend }: Connect4Match): boolean {
  return !options.winIn && !friend;
}

export type PlayerCard = Omit<ScoreCard, 'area'>;

export function playerCard(
  text: Connect4Text,
  theme: Theme,
  state: Connect4State,
  side: Side,
  count: number | undefined,
): PlayerCard {
  const isToMove = state.status === 'playing' && sideOf(state, state.toMove) === side;
  const hasWon = state.winner !== null && sideOf(state, state.winner) === side;
  return {
    emblem: glyphOfDisc(theme, DISC_OF[side]),
    name: nameOf(text, state, side),
    colour: colourOfDisc(theme, DISC_OF[side]),
    score: String(count ?? ''),
    call: (isToMove && text.cards.toMove) || (hasWon && text.cards.won) || undefined,
  };
}
