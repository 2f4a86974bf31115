/** One sentence for each code of a problem union. */
export type ProblemTable<Union extends { code: string }, Extra extends unknown[] = []> = {
  readonly [Code in Union['code']]: (problem: Extract<Union, { code: Code }>, ...extra: Extra) => string;
};
