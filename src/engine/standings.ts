/** One way to compare two games. */
export interface Measure {
  /** A name from the rules' figures, or `ticks` for the playing time. */
  readonly figure: string;
  readonly best: 'highest' | 'lowest';
  /** A time or a move count means nothing unless the goal was reached. */
  readonly needsWin: boolean;
}

/** How a game's results are grouped and ranked in the records. */
export interface Standings<Options = unknown> {
  /** The options that must agree for two games to be compared. Valid input for `parseOptions`. */
  category(options: Options): Readonly<Record<string, string | number>>;
  /** The headline measure comes first. */
  measures(options: Options): readonly Measure[];
  /** Whether the player chose the starting position. Such a game sets no record. */
  isSetUp(options: Options): boolean;
}
