import { friendInCells } from '../../../i18n/names.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Connect4Match, Connect4State } from '../engine/rules.js';
import type { Finding } from '../engine/score.js';
import { type Connect4Text, textOf } from '../text/index.js';
import type { Side } from './board-picture.js';
import { sideOf } from './board-picture.js';

export const TONES = { win: 'good', draw: 'text', loss: 'bad' } as const;

/** The game's words, with a friend's name wherever they would speak of the computer. */
export function textFor(preferences: Preferences, { options, friend }: Connect4Match): Connect4Text {
  const text = textOf(preferences);
  if (options.opponent !== 'friend') return text;
  const name = friendInCells(friend?.name, preferences.language);
  return {
    ...text,
    rivals: { ...text.rivals, other: name },
    notYourTurn: text.waitFor(name),
    turn: { ...text.turn, thinking: text.friendsTurn(name) },
  };
}

/** Whether the computer or a friend over a link is to move. */
export function isRivalsTurn({ options, toMove, you }: Connect4State): boolean {
  return options.opponent !== 'human' && toMove !== you;
}

export function nameOf(text: Connect4Text, { options }: Connect4State, side: Side): string {
  return (options.opponent === 'human' ? text.people : text.rivals)[side];
}

export function moverOf(text: Connect4Text, state: Connect4State): string {
  return nameOf(text, state, sideOf(state, state.toMove));
}

export function turnStatus(text: Connect4Text, state: Connect4State): Status {
  const { turn } = text;
  const { opponent, winIn } = state.options;
  if (isRivalsTurn(state)) return { text: turn.thinking, tone: 'dim' };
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
