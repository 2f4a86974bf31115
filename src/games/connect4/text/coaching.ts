import type { Language } from '../../../i18n/language.js';
import { type Board, openColumns } from '../engine/board.js';
import type { Mistake } from '../engine/mistakes.js';
import type { Reason } from '../engine/reasons.js';
import type { Threat } from '../engine/threats.js';
import { type Direction, en, type Lines } from './en-coaching.js';
import { es } from './es-coaching.js';

export type CoachingText = typeof en;

export function coachingOf({ language }: { readonly language: Language }): CoachingText {
  return { en, es }[language];
}

/** `board` is the one that the move is played on. */
export function sayReason(text: CoachingText, board: Board, { code, cell, threats, result }: Reason): string {
  const isLast = code === 'only' && openColumns(board).length === 1;
  return text.ofColumn(
    cell[0],
    isLast ? text.lastColumn : text.reasons[code](linesOf(threats), result === 'win'),
  );
}

/** With two fours to block, the game was lost a move before. */
export function isTooLate({ code, threats }: Mistake): boolean {
  return code === 'missedBlock' && threats.length > 1;
}

export function sayMistake(text: CoachingText, mistake: Mistake): string {
  const { code, played, threats, reply = 0, isNowLost } = mistake;
  if (isNowLost) return text.ofColumn(played, text.winToLoss);
  const say = isTooLate(mistake) ? text.tooLate : text.mistakes[code];
  return text.ofColumn(played, say(linesOf(threats), reply));
}

export function linesOf(threats: readonly Threat[]): Lines {
  const [first] = threats;
  return {
    direction: first ? directionOf(first) : 'row',
    row: first?.cell[1] ?? 0,
    columns: [...new Set(threats.map(({ cell }) => cell[0]))],
  };
}

/** A cell may complete several lines, and then any of them will do. */
function directionOf({ cell, line }: Threat): Direction {
  const shares = (axis: 0 | 1): boolean => line.filter((other) => other[axis] === cell[axis]).length > 1;
  if (shares(0)) return 'column';
  return shares(1) ? 'row' : 'diagonal';
}
