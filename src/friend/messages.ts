import * as v from 'valibot';
import { MAX_TICKS } from '../engine/limits.js';
import { MAX_NAME_LENGTH } from '../engine/recording.js';

const MAX_WORD_LENGTH = 40;

/** With the options, a seed must fit in one line of the link. */
export const MAX_SEED_LENGTH = 1000;

const word = v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH));
const tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TICKS));

/** What two friends say over a link. No message holds a board: each side plays the moves through its own rules. */
export const FRIEND_MESSAGE = v.variant('type', [
  v.object({ type: v.literal('name'), name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)) }),
  v.object({
    type: v.literal('offer'),
    game: word,
    revision: v.pipe(v.number(), v.integer(), v.minValue(1)),
    options: v.unknown(),
  }),
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('deal'), seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)) }),
  // No later message has a move from before `tick`.
  v.object({ type: v.literal('moves'), tick, moves: v.array(v.strictTuple([tick, word])) }),
  v.object({ type: v.literal('resign') }),
  // In a game of turns: the resignation has been heard, so no move is still on its way.
  v.object({ type: v.literal('accept') }),
  // Where both play at once: the sender has no more moves to make, and waits for the result.
  v.object({ type: v.literal('rest') }),
]);

export type FriendMessage = v.InferOutput<typeof FRIEND_MESSAGE>;

const GAME_TYPES = ['moves', 'resign', 'accept', 'rest'] as const;

/** Those that belong to one game. */
export type GameMessage = Extract<FriendMessage, { type: (typeof GAME_TYPES)[number] }>;

export function isGameMessage(message: FriendMessage): message is GameMessage {
  return GAME_TYPES.some((type) => type === message.type);
}

export type MovesMessage = Extract<FriendMessage, { type: 'moves' }>;

/** Why one side ends a link that works. The other side is told the code. */
export const REFUSALS = [
  'unknownGame',
  'olderRules',
  'newerRules',
  'badOptions',
  'needsScreen',
  'outOfPlace',
  'illegalMove',
  'outOfTurn',
  'badClock',
  'falseAttack',
  'missedAttack',
] as const;

export type Refusal = (typeof REFUSALS)[number];
