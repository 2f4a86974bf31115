export type SixteenProblem = { code: 'unknownRotation'; text: string };
