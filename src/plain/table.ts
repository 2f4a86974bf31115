import type { ControllerServices, PlayableGame } from '../controller/playable-game.js';
import type { ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import { standingsOf } from '../engine/rule-book.js';
import type { NamedGame, Wording } from '../i18n/game-text.js';
import type { Language } from '../i18n/language.js';
import type { Narrator } from './narrator.js';
import type { PlainCommand } from './text.js';
import type { Voice } from './voice.js';

/** A game, with its words. */
export interface SpokenGame {
  readonly game: PlayableGame & NamedGame;
  readonly narrator: Narrator;
  /** A sentence on how its moves are written. */
  readonly notation: string;
}

export interface TableServices extends ControllerServices, Wording {
  readonly voice: Voice;
  /** Whether a person is typing. A script's moves are meant for a new game with the default options. */
  readonly isTyped: boolean;
}

export type TableCommand = Exclude<PlainCommand, 'help' | 'quit'>;

/** One game's matches, played through a controller and told as they go. */
export interface Table {
  readonly spoken: SpokenGame;
  /** What its commands do, a line each. */
  readonly help: readonly string[];
  open(): Promise<void>;
  /** Plays the person's move, and waits for any answer to it. */
  play(written: string): Promise<Result<unknown>>;
  obey(command: TableCommand): Promise<void>;
  /** Gives the table to go on at. */
  switchTo(other: SpokenGame): Promise<Table>;
  /** Comes before each line is read. Says nothing that the player has heard already, unless asked `again`. */
  tellStatus(again?: boolean): Promise<void>;
  /** Keeps the game. It is called however the conversation ends. */
  close(): void | Promise<void>;
}

/** The title of a match, and its category. */
export function titleOf({ game }: SpokenGame, match: ReadonlyMatch, language: Language): string {
  const { title, category } = game.text[language];
  const kind = category(standingsOf(game, match).category(match.options));
  return [title, ...kind.split(' · ')].filter(Boolean).join(', ');
}
