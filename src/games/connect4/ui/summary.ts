// A finished game, in words.

import { formatTicks } from '../../../i18n/numbers.js';
import type { Theme } from '../../../ui/draw/theme.js';
import { colourOfDisc } from '../../../ui/figures/disc.js';
import { inkOn } from '../../../ui/figures/labels.js';
import { friendOutcome } from '../../../ui/friend-outcome.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Tally } from '../../../ui/tally.js';
import type { Connect4Match, Connect4State } from '../engine/rules.js';
import type { Connect4Text } from '../text/index.js';
import type { Side } from './board-picture.js';
import { DISC_OF, sideOf } from './board-picture.js';
import { isTallied, type PlayerCard, playerCard } from './side-panel.js';
import { pointerToReview } from './story.js';
import { headlineOf, textFor } from './words.js';

export function connect4Summary(preferences: Preferences, match: Connect4Match, tally: Tally): Summary {
  const text = textFor(preferences, match);
  const { state } = match;
  const hasTally = isTallied(match);
  const draws = hasTally ? tally.of('draw') : 0;
  const cardOf = (side: Side, wins: number): PlayerCard =>
    playerCard(text, preferences.theme, state, side, wins);
  const isPlayedOut = state.status !== 'playing';
  const isAlone = state.options.opponent !== 'human';
  const pointer = isAlone ? pointerToReview(preferences, state) : undefined;
  const discs = (share: number): string => String(Math.round(share * state.yourDiscs));
  return {
    headline: headlineOf(text, match),
    shout: isPlayedOut ? shoutOf(text, preferences.theme, state) : undefined,
    ...friendOutcome(preferences, match),
    feature:
      isAlone && match.ending === 'won' && isPlayedOut
        ? { label: text.yourDiscs, figure: 'discs', value: discs }
        : undefined,
    remark: pointer ?? (isPlayedOut ? { text: text.inMoves(state.moves.length), tone: 'dim' } : undefined),
    chart: chartOf(text, match),
    players: hasTally ? [cardOf('you', tally.of('won')), cardOf('other', tally.of('lost'))] : undefined,
    lines: [
      ...(draws > 0 ? [{ label: text.draws, value: String(draws) }] : []),
      // Between two people the remark has said it. After a loss the pointer needs the row.
      ...((isAlone && !pointer) || !isPlayedOut ? [lengthLine(text, state)] : []),
      { label: preferences.text.names.time, value: formatTicks(match.ticks), figure: 'ticks' },
    ],
  };
}

/** Players go by number, since a colour's name would be wrong in some themes. */
function shoutOf({ shouts }: Connect4Text, theme: Theme, state: Connect4State): Summary['shout'] {
  const { opponent, winIn } = state.options;
  const winner = state.winner && sideOf(state, state.winner);
  if (winIn && winner !== 'you') return { words: shouts.missed, colour: theme.colourOf('bad') };
  if (!winner) return { words: shouts.draw, colour: theme.colourOf('accent') };
  const colour = inkOn(theme, colourOfDisc(theme, DISC_OF[winner]), theme.palette?.panel ?? 0);
  return { words: (opponent === 'human' ? shouts.people : shouts.rivals)[winner], colour };
}

/** How long each move took. */
function chartOf(text: Connect4Text, { log }: Connect4Match): Summary['chart'] {
  const times = log.map(({ tick }, index) => tick - (log[index - 1]?.tick ?? 0));
  const longest = Math.max(0, ...times);
  if (times.length < 2 || longest === 0) return undefined;
  return {
    values: times.map((time) => time / longest),
    label: text.timeAMove,
    end: text.longest(formatTicks(longest)),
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
