import type { Status } from '../../../ui/message-line.js';
import type { Connect4Match } from '../engine/rules.js';
import { type Connect4State, isComputersTurn } from '../engine/rules.js';
import type { Finding } from '../engine/score.js';
import type { Connect4Text } from '../text/index.js';
import type { Side } from './board-picture.js';
import { sideOf } from './board-picture.js';

export const TONES = { win: 'good', draw: 'text', loss: 'bad' } as const;

export function nameOf(text: Connect4Text, { options }: Connect4State, side: Side): string {
  return (options.opponent === 'human' ? text.people : text.rivals)[side];
}

export function moverOf(text: Connect4Text, state: Connect4State): string {
  return nameOf(text, state, sideOf(state, state.toMove));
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
    text: opponent === 'human' ? turn.of(moverOf(text, state)) : turn.yours,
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
export function verdict(text: Connect4Text, finding: Finding | null | undefined, isBusy = false): string {
  if (!finding?.result) return isBusy ? text.working : text.notProven;
  const word = text.results[finding.result].long;
  return finding.discs ? `${word} ${text.inDiscs(finding.discs)}` : word;
}

export function aimStatus(
  text: Connect4Text,
  state: Connect4State,
  aim: number,
  finding: Finding | null | undefined,
  isBusy: boolean,
): Status {
  const turn = turnStatus(text, state);
  return finding
    ? { ...turn, text: `${turn.text}  —  ${text.column(aim, verdict(text, finding, isBusy))}` }
    : turn;
}
