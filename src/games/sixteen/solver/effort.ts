/** How hard to search, and whether to go on at all. */
export interface Effort {
  /** Multiplies every budget. Budgets count nodes, never time, so that a board always gets the same answer. */
  readonly scale: number;
  isCancelled(): boolean;
}
