import type { GameName } from '../engine/games.js';
import type { Assist, Ending } from '../engine/match.js';
import { names as en } from './en/names.js';
import { names as es } from './es/names.js';
import type { Language } from './language.js';

type Category = Readonly<Record<string, string | number>>;

/** What things are called, on screen and on the command line alike. */
export interface Names {
  readonly games: Readonly<Record<GameName, string>>;
  /** Puts a category from the standings into a few words. */
  readonly categories: Readonly<Record<GameName, (category: Category) => string>>;
  /** Modes, opponents and levels, by the word that options use. */
  readonly choices: Readonly<Record<Choice, string>>;
  /** The figures that records are kept for. */
  readonly figures: Readonly<Record<string, string> & Record<'ticks' | 'moves', string>>;
  readonly endings: Readonly<Record<Ending, string>>;
  readonly assists: Readonly<Record<Assist, string>>;
}

export type Choice =
  | 'marathon'
  | 'sprint'
  | 'ultra'
  | 'dig'
  | 'zen'
  | 'classic'
  | 'versus'
  | 'human'
  | 'easy'
  | 'medium'
  | 'hard'
  | 'expert'
  | 'perfect';

export const NAMES: Readonly<Record<Language, Names>> = { en, es };
