export type TetrisProblem = { code: 'unknownTetrisMove'; text: string };
