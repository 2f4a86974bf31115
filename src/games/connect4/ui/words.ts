import type { Messages } from '../../../i18n/messages.js';
import type { Status } from '../../../ui/scenes/game-screen.js';
import { type Connect4State, isComputersTurn } from '../engine/rules.js';
import type { Connect4Match } from '../engine/takeback.js';
import type { Analysis, Finding } from '../solver/analysis.js';
import type { Coach } from './coach.js';
import { type Side, sideOf } from './stage.js';

export const TONES = { win: 'good', draw: 'text', loss: 'bad' } as const;

export function nameOf({ connect4 }: Messages, { options }: Connect4State, side: Side): string {
  return (options.opponent === 'human' ? connect4.people : connect4.rivals)[side];
}

export function turnStatus(text: Messages, state: Connect4State): Status {
  const { turn } = text.connect4;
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

export function headlineOf(text: Messages, { state, ending }: Connect4Match): Status {
  const { headlines } = text.connect4;
  const { opponent, winIn } = state.options;
  if (ending === 'ended') return { text: text.app.result.ended, tone: 'strong' };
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
function verdict({ connect4 }: Messages, finding: Finding | null | undefined, isBusy = false): string {
  if (!finding?.result) return isBusy ? connect4.working : connect4.notProven;
  const word = connect4.results[finding.result].long;
  return finding.discs ? `${word} ${connect4.inDiscs(finding.discs)}` : word;
}

export function hintStatus(text: Messages, analysis: Analysis | undefined): Status {
  if (!analysis) return { text: text.app.thinking, tone: 'dim' };
  return {
    text: text.connect4.hint(analysis.best, verdict(text, analysis.columns[analysis.best - 1])),
    tone: 'accent',
  };
}

export function aimStatus(text: Messages, state: Connect4State, coach: Coach, aim: number): Status {
  const turn = turnStatus(text, state);
  const finding = coach.analysisOf(state)?.columns[aim - 1];
  return finding
    ? { ...turn, text: `${turn.text}  —  ${text.connect4.column(aim, verdict(text, finding, coach.isBusy))}` }
    : turn;
}

/** Judges the move that is about to be played. */
export function reviewStatus(text: Messages, state: Connect4State, coach: Coach): Status {
  const { review } = text.connect4;
  const move = coach.reviewOf(state);
  if (!move?.threwAway) return { text: coach.isBusy ? text.app.thinking : review.unproven, tone: 'dim' };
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
