export type Connect4Problem = { code: 'notAColumn'; text: string };
