import type { Category, RuleBook } from '../engine/rule-book.js';
import type { Language, Translated } from './language.js';

/** One sentence for each code of a problem union. */
export type ProblemTable<Union extends { code: string }, Extra extends unknown[] = []> = {
  readonly [Code in Union['code']]: (problem: Extract<Union, { code: Code }>, ...extra: Extra) => string;
};

export type Sentences = Readonly<Record<string, (problem: never, explain: never) => string>>;

/** What shared code needs to speak of a game. A game's table also holds whatever its own screens say. */
export interface GameText {
  readonly title: string;
  /** Puts a category from the standings into a few words. */
  category(category: Category): string;
  /** The figures that records are kept for. */
  readonly figures: Readonly<Record<string, string>>;
  /** What each of its keys does. */
  readonly actions: Readonly<Record<string, string>>;
  /** The same for its `pairKeys`. */
  readonly pair?: KeysText;
  readonly problems: Sentences;
  /** The comment above each of its settings, in a new settings file. */
  readonly settings?: Readonly<Record<string, string>>;
  /** For a game that does not always allow undo and hints. */
  readonly helpRefused?: string;
}

export type KeysText = Pick<GameText, 'title' | 'actions'>;

export interface NamedGame extends RuleBook {
  readonly text: Translated<GameText>;
}

/** All that it takes to put something into words. */
export interface Wording {
  readonly language: Language;
  readonly games: readonly NamedGame[];
}
