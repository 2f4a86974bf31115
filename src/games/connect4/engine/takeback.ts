import type { Match } from '../../../engine/match.js';
import type { Connect4Options } from './options.js';
import { type Connect4Move, type Connect4State, isComputersTurn } from './rules.js';

export type Connect4Match = Match<Connect4Options, Connect4State, Connect4Move>;

/** Takes back a person's last disc, with the computer's answer if it has come. Returns false if there is none. */
export function takeBack(match: Connect4Match): boolean {
  if (match.options.opponent !== 'human' && match.state.yourDiscs === 0) return false;
  if (!match.undo()) return false;
  if (isComputersTurn(match.state)) match.undo();
  return true;
}

/** Plays again what `takeBack` took. Returns false if there is nothing. */
export function putBack(match: Connect4Match): boolean {
  if (!match.redo()) return false;
  if (isComputersTurn(match.state)) match.redo();
  return true;
}
