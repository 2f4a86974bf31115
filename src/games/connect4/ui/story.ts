// A reviewed game in a few sentences: where it went wrong, and what to look for next time.

import { keysFor } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { openColumns, otherPlayer, type Player } from '../engine/board.js';
import { mistakeAt, turnsOf } from '../engine/mistakes.js';
import type { Connect4State } from '../engine/rules.js';
import { forkBy, losesAtOnce } from '../engine/threats.js';
import { type CoachingText, coachingOf, isTooLate, sayMistake } from '../text/coaching.js';
import type { Connect4Text } from '../text/index.js';
import type { JudgedTurn } from './coach.js';
import { lessonOf, type Note, topicOf } from './notes.js';
import { moverOf } from './words.js';

/** A mistake, the fork that it allows, a block, and the four. */
const LONGEST_PUNISHMENT = 4;

/** A game that best play loses within this many of the winner's discs is past saving. */
const HOPELESS_DISCS = 4;

/** The last mistake of the loser, or in a draw of either side, that was made while there was hope. */
export function decisiveTurn(end: Connect4State, turns: readonly JudgedTurn[]): JudgedTurn | undefined {
  const mistakes = losersTurns(end, turns).filter(({ mistake }) => mistake && !isTooLate(mistake));
  return mistakes.findLast((turn) => !isHopeless(turn)) ?? mistakes.at(-1);
}

function isHopeless({ judgement }: JudgedTurn): boolean {
  return judgement?.value.result === 'loss' && (judgement.value.discs ?? Infinity) <= HOPELESS_DISCS;
}

/** The decisive turn, if the board shows its fault and the game was lost by it at once. No solver is needed. */
export function blunderOf(end: Connect4State): JudgedTurn | undefined {
  if (!end.winner) return undefined;
  const latest = turnsOf(end).slice(-LONGEST_PUNISHMENT);
  return decisiveTurn(
    end,
    latest.map((turn) => ({ ...turn, judgement: undefined, mistake: mistakeAt(turn) })),
  );
}

/** For the result, if the computer or a friend won, or a puzzle was missed. */
export function pointerToReview(preferences: Preferences, end: Connect4State): Status | undefined {
  if (loserOf(end) !== end.you) return undefined;
  const { story, faults } = coachingOf(preferences);
  const blunder = blunderOf(end);
  const text = blunder?.mistake
    ? story.result(blunder.number, faults[blunder.mistake.code])
    : story.seeReview;
  return { text, tone: 'warn' };
}

export function storyNote(
  preferences: Preferences,
  text: Connect4Text,
  end: Connect4State,
  turns: readonly JudgedTurn[],
): Note {
  const coaching = coachingOf(preferences);
  const { story } = coaching;
  const loser = loserOf(end);
  const theirs = losersTurns(end, turns);
  const decisive = decisiveTurn(end, turns);
  if (decisive?.mistake) {
    const { number, before, mistake } = decisive;
    const keys = keysFor(preferences, 'replay.skipBack', 'replay.skipForward');
    const where = story.wentWrong(number, moverOf(text, before));
    return {
      status: { text: `${where} ${story.seeEach(keys)}`, tone: 'bad' },
      paragraphs: [
        { text: `${story.move(number)} ${sayMistake(coaching, mistake)}`, tone: 'strong' },
        // A mistake that the board does not show was paid for long after.
        ...(mistake.threats.length > 0 ? [] : endingOf(coaching, end, turns).slice(0, 1)),
        ...lessonOf(coaching, before, topicOf(before, mistake)),
      ],
    };
  }
  const isProved = theirs.every(({ judgement }) => judgement?.threwAway);
  const wasLost = loser !== undefined && theirs[0]?.judgement?.value.result === 'loss';
  const verdict = isProved ? story[wasLost ? 'lostFromStart' : 'flawless'] : story.unproven;
  const seat =
    wasLost && loser === end.you && !end.options.opening
      ? [{ text: story.otherSeat, tone: 'dim' } as const]
      : [];
  return {
    status: { text: verdict, tone: 'strong' },
    paragraphs: [...endingOf(coaching, end, turns), ...seat],
  };
}

function loserOf({ winner, status, you }: Connect4State): Player | undefined {
  if (winner) return otherPlayer(winner);
  return status === 'missed' ? you : undefined;
}

function losersTurns(end: Connect4State, turns: readonly JudgedTurn[]): JudgedTurn[] {
  const loser = loserOf(end);
  return turns.filter(({ before }) => !loser || before.toMove === loser);
}

/** How a slow game was won, by a fork or by leaving no safe column, and then what to learn from that. */
function endingOf(coaching: CoachingText, end: Connect4State, turns: readonly JudgedTurn[]): Status[] {
  const { story } = coaching;
  const [winners, losers] = [turns.at(-3), turns.at(-2)];
  if (!end.winner || !losers) return [];
  const told = (ending: string, topic: keyof CoachingText['advice']): Status[] => [
    { text: ending, tone: 'strong' },
    ...lessonOf(coaching, losers.before, topic),
  ];
  if (winners && forkBy(winners.before, winners.played).length > 0)
    return told(story.endedInFork(winners.number), 'earlyFork');
  const isSqueezed = openColumns(losers.before).every((column) => losesAtOnce(losers.before, column));
  return isSqueezed ? told(story.endedInSqueeze(losers.number), 'noSafeColumn') : [];
}
