// A reviewed game in a few sentences: where it went wrong, and what to look for next time.

import { keysFor } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { openColumns, otherPlayer, type Player } from '../engine/board.js';
import type { Connect4State } from '../engine/rules.js';
import { forkBy, losesAtOnce } from '../engine/threats.js';
import { type CoachingText, coachingOf, sayMistake } from '../text/coaching.js';
import { textOf } from '../text/index.js';
import type { JudgedTurn } from './coach.js';
import { lessonOf, type Note } from './notes.js';
import { moverOf } from './words.js';

export function storyNote(preferences: Preferences, end: Connect4State, turns: readonly JudgedTurn[]): Note {
  const coaching = coachingOf(preferences);
  const { story } = coaching;
  const loser = loserOf(end);
  const theirs = turns.filter(({ before }) => !loser || before.toMove === loser);
  const decisive = theirs.findLast(isDecisive);
  if (decisive?.mistake) {
    const { number, before, mistake } = decisive;
    const keys = keysFor(preferences, 'replay.skipBack', 'replay.skipForward');
    const where = story.wentWrong(number, moverOf(textOf(preferences), before));
    return {
      status: { text: `${where} ${story.seeEach(keys)}`, tone: 'bad' },
      paragraphs: [
        { text: `${story.move(number)} ${sayMistake(coaching, mistake)}`, tone: 'strong' },
        ...lessonOf(coaching, before, mistake.code),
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

/** With two fours to block, the game was lost a move before. */
function isDecisive({ mistake }: JudgedTurn): boolean {
  return mistake !== undefined && !(mistake.code === 'missedBlock' && mistake.threats.length > 1);
}

/** How a game was won when no single move gave it away: by a fork, or by leaving no safe column. */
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
