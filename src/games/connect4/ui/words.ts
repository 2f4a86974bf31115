import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Connect4Match } from '../engine/rules.js';
import { type Connect4State, isComputersTurn } from '../engine/rules.js';
import type { Analysis, Finding } from '../solver/analysis.js';
import type { Connect4Text } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Side } from './board-picture.js';
import { sideOf } from './board-picture.js';
import type { Coach } from './coach.js';

export const TONES = { win: 'good', draw: 'text', loss: 'bad' } as const;

export function nameOf(text: Connect4Text, { options }: Connect4State, side: Side): string {
  return (options.opponent === 'human' ? text.people : text.rivals)[side];
}

export function turnStatus(text: Connect4Text, state: Connect4State): Status {
  const { turn } = text;
  const { opponent, winIn } = state.options;
  if (isComputersTurn(state)) return { text: turn.thinking, tone: 'dim' };
  if (winIn)
    return {
      text: state.yourDiscs === 0 ? turn.puzzle(winIn) : turn.discsLeft(winIn - state.yourDiscs),
      tone: 'strong',
    };
  return {
    text: opponent === 'human' ? turn.of(nameOf(text, state, sideOf(state, state.toMove))) : turn.yours,
    tone: 'strong',
  };
}

export function headlineOf(text: Connect4Text, { state, ending }: Connect4Match): Status {
  const { headlines } = text;
  const { opponent, winIn } = state.options;
  if (winIn)
    return ending === 'won'
      ? { text: headlines.solved, tone: 'good' }
      : { text: headlines.missed(winIn), tone: 'bad' };
  if (!state.winner) return { text: headlines.draw, tone: 'strong' };
  if (opponent === 'human')
    return { text: headlines.wins(nameOf(text, state, sideOf(state, state.winner))), tone: 'good' };
  return ending === 'won'
    ? { text: headlines.youWin, tone: 'good' }
    : { text: headlines.computerWins, tone: 'bad' };
}

/** "wins in 5", for whoever is to move. */
function verdict(text: Connect4Text, finding: Finding | null | undefined, isBusy = false): string {
  if (!finding?.result) return isBusy ? text.working : text.notProven;
  const word = text.results[finding.result].long;
  return finding.discs ? `${word} ${text.inDiscs(finding.discs)}` : word;
}

export function hintStatus(preferences: Preferences, analysis: Analysis | undefined): Status {
  const text = textOf(preferences);
  if (!analysis) return { text: preferences.text.app.thinking, tone: 'dim' };
  return {
    text: text.hint(analysis.best, verdict(text, analysis.columns[analysis.best - 1])),
    tone: 'accent',
  };
}

export function aimStatus(text: Connect4Text, state: Connect4State, coach: Coach, aim: number): Status {
  const turn = turnStatus(text, state);
  const finding = coach.analysisOf(state)?.columns[aim - 1];
  return finding
    ? { ...turn, text: `${turn.text}  —  ${text.column(aim, verdict(text, finding, coach.isBusy))}` }
    : turn;
}

/** Judges the move that is about to be played. */
export function reviewStatus(preferences: Preferences, state: Connect4State, coach: Coach): Status {
  const text = textOf(preferences);
  const { review } = text;
  const move = coach.reviewOf(state);
  if (!move?.threwAway)
    return { text: coach.isBusy ? preferences.text.app.thinking : review.unproven, tone: 'dim' };
  const { threwAway, value, columns, played } = move;
  const who = review.played(nameOf(text, state, sideOf(state, state.toMove)), played);
  const advice = (column: number): string => review.better(column, verdict(text, columns[column - 1]));
  if (threwAway !== 'nothing')
    return { text: `${who} ${review.threwAway[threwAway]} ${advice(move.better ?? move.best)}`, tone: 'bad' };
  // A move can keep the result and still win more slowly, or lose sooner, than the best.
  const score = columns[played - 1]?.score ?? null;
  const isSecondBest = score !== null && value.score !== null && score < value.score;
  const kept = `${who} ${review.kept[value.result ?? 'draw']}`;
  return { text: isSecondBest ? `${kept} ${advice(move.best)}` : kept, tone: 'text' };
}
