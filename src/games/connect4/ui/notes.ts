// What the coach says, and which cells it points at.

import { keysFor } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { otherPlayer } from '../engine/board.js';
import type { Mistake } from '../engine/mistakes.js';
import { reasonFor } from '../engine/reasons.js';
import type { Connect4State } from '../engine/rules.js';
import { after, offCentre, type Threat, threatsOf } from '../engine/threats.js';
import type { Analysis } from '../solver/analysis.js';
import { type CoachingText, coachingOf, isTooLate, sayMistake, sayReason } from '../text/coaching.js';
import { type Connect4Text, textOf } from '../text/index.js';
import { sideOf } from './board-picture.js';
import type { JudgedTurn } from './coach.js';
import { SIGN_OF } from './marks.js';
import { isRivalsTurn, moverOf, nameOf, verdict } from './words.js';

export interface Note {
  /** For the message line, in place of whose turn it is. */
  readonly status?: Status;
  /** For beside the board. */
  readonly paragraphs: readonly Status[];
  /** The lines to mark. */
  readonly threats?: readonly Threat[];
  /** A column to point out: the hint, or the better move. */
  readonly advised?: number;
}

export function hintNote(
  preferences: Preferences,
  state: Connect4State,
  analysis: Analysis | undefined,
): Note {
  if (!analysis) return { status: { text: preferences.text.app.thinking, tone: 'dim' }, paragraphs: [] };
  const text = textOf(preferences);
  const { best, columns, value } = analysis;
  const reason = reasonFor(state, best, columns);
  // "Loses in 13" is no recommendation.
  const isLongest = value.result === 'loss' && value.score !== null && (value.discs ?? 0) > 1;
  const outcome = isLongest ? text.holdsOutLongest : verdict(text, columns[best - 1]);
  return {
    status: { text: text.hint(best, outcome), tone: 'accent' },
    paragraphs: [{ text: sayReason(coachingOf(preferences), state, reason), tone: 'text' }],
    threats: reason.threats,
    advised: best,
  };
}

/** What a disc that has been played does, or what is wrong with it. */
export function whyNote(preferences: Preferences, turn: JudgedTurn, isBusy: boolean): Note {
  const text = textOf(preferences);
  const { before, played, judgement } = turn;
  const outcome = verdict(text, judgement?.columns[played - 1], isBusy);
  const { paragraphs, threats } = accountOf(preferences, turn);
  return {
    status: { text: coachingOf(preferences).why(moverOf(text, before), played, outcome), tone: 'accent' },
    paragraphs,
    threats,
  };
}

/** Judges the disc that is about to be played. `decisive` is the one that lost the game. */
export function reviewNote(
  preferences: Preferences,
  text: Connect4Text,
  turn: JudgedTurn,
  isBusy: boolean,
  decisive: JudgedTurn | undefined,
): Note {
  const coaching = coachingOf(preferences);
  const { review } = text;
  const { number, before, played, judgement, mistake } = turn;
  const account = accountOf(preferences, turn);
  const name = moverOf(text, before);
  const who = review.played(name, played);
  const note = (status: Status): Note => ({ ...account, status });
  if (mistake && isTooLate(mistake)) return note({ text: `${who} ${review.kept.loss}`, tone: 'text' });
  if (mistake) {
    const { code, better } = mistake;
    const { story, faults } = coaching;
    const fault = turn === decisive ? story.wentWrong(number, name) : `${who} ${faults[code]}`;
    const wasDecided = decisive?.before.toMove === before.toMove && decisive.number < number;
    const advice = wasDecided
      ? story.wentWrongEarlier(keysFor(preferences, 'replay.skipBack'))
      : adviceOf(text, turn, better);
    return {
      ...note({ text: `${fault} ${advice}`, tone: 'bad' }),
      paragraphs: [...account.paragraphs, ...lessonOf(coaching, before, topicOf(before, mistake))],
      advised: better,
    };
  }
  if (!judgement?.threwAway)
    return note({ text: isBusy ? preferences.text.app.thinking : review.unproven, tone: 'dim' });
  const { value, columns, best } = judgement;
  // A move can keep the result and still win more slowly, or lose sooner, than the best.
  const score = columns[played - 1]?.score ?? null;
  const isSecondBest = score !== null && value.score !== null && score < value.score;
  const kept = `${who} ${review.kept[value.result ?? 'draw']}`;
  return note({ text: isSecondBest ? `${kept} ${adviceOf(text, turn, best)}` : kept, tone: 'text' });
}

/** What a better column gains over the one played. One that also loses can only hold out. */
function adviceOf(text: Connect4Text, { played, judgement }: JudgedTurn, better: number): string {
  const { review } = text;
  const finding = judgement?.columns[better - 1];
  if (!finding?.result) return review.better(better);
  if (finding.result !== 'loss') return review.instead(better, verdict(text, finding));
  const lastsLonger = (finding.discs ?? 0) > (judgement?.columns[played - 1]?.discs ?? Infinity);
  return lastsLonger ? review.instead(better, review.holdsOut) : review.better(better);
}

/** Advice about threats is no use before there are any. */
export function topicOf(before: Connect4State, mistake: Mistake): keyof CoachingText['advice'] {
  const { code, played, better, threats } = mistake;
  const { toMove } = before;
  const next = after(before, better);
  const isCalm =
    threats.length + threatsOf(next, toMove).length + threatsOf(before, otherPlayer(toMove)).length === 0;
  return isCalm && offCentre(before, better) < offCentre(before, played) ? 'centre' : code;
}

/** What to look for next time, unless it was the computer or a friend that moved in this position. */
export function lessonOf(
  coaching: CoachingText,
  before: Connect4State,
  topic: keyof CoachingText['advice'],
): Status[] {
  return isRivalsTurn(before) ? [] : [{ text: coaching.nextTime(coaching.advice[topic]), tone: 'text' }];
}

/** The key to the signs in the holes, with each threat in words. */
export function threatsNote(preferences: Preferences, state: Connect4State): Note {
  const { title, none, at } = coachingOf(preferences).threats;
  const lists = [state.you, otherPlayer(state.you)].flatMap((player) => {
    const side = sideOf(state, player);
    const cells = threatsOf(state, player).map(({ cell }) => at(...cell));
    return cells.length > 0
      ? [[`${SIGN_OF[side]} ${nameOf(textOf(preferences), state, side)}:`, ...cells]]
      : [];
  });
  const bodies = lists.length > 0 ? lists.map((lines) => lines.join('\n')) : [`${title}: ${none}`];
  return { paragraphs: bodies.map((text) => ({ text, tone: 'text' })) };
}

function accountOf(preferences: Preferences, { before, played, judgement, mistake }: JudgedTurn): Note {
  const coaching = coachingOf(preferences);
  const fault: Status[] = mistake ? [{ text: sayMistake(coaching, mistake), tone: 'strong' }] : [];
  if (mistake?.threats.length) return { paragraphs: fault, threats: mistake.threats };
  // Where the board does not show the fault, the better move must.
  const reason = reasonFor(before, mistake?.better ?? played, judgement?.columns);
  return {
    paragraphs: [...fault, { text: sayReason(coaching, before, reason), tone: 'text' }],
    threats: reason.threats,
  };
}
