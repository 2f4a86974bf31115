// The Tetris Bot Protocol's messages, and how its boards and moves answer to ours.

import * as v from 'valibot';
import { parseJson } from '../../../engine/json.js';
import { MAX_LINE_BYTES } from '../../../engine/limits.js';
import { BOARD_WIDTH, type Cell, createBlankBoard } from '../engine/board.js';
import { inReadingOrder, isSameCells, type Point, SHAPES, type Shape } from '../engine/piece.js';
import { GUIDELINE } from '../engine/rule-sets.js';
import type { Well } from '../engine/state.js';
import type { Situation } from '../solver/master/tree.js';
import type { Placement } from '../solver/route.js';

const HEIGHT = GUIDELINE.height;

/** In clockwise order. */
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

type Orientation = (typeof ORIENTATIONS)[number];

/** Facing north: how far each cell is to the right of the centre, and above it. */
// biome-ignore format: a table
const OFFSETS: Readonly<Record<Shape, readonly Point[]>> = {
  I: [[0, 0], [-1, 0], [1, 0], [2, 0]],
  J: [[0, 0], [-1, 0], [1, 0], [-1, 1]],
  L: [[0, 0], [-1, 0], [1, 0], [1, 1]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  S: [[0, 0], [-1, 0], [0, 1], [1, 1]],
  T: [[0, 0], [-1, 0], [1, 0], [0, 1]],
  Z: [[0, 0], [-1, 1], [0, 1], [1, 0]],
};

const FACING: Readonly<Record<Orientation, (offset: Point) => Point>> = {
  north: (offset) => offset,
  east: ([right, up]) => [up, -right],
  south: ([right, up]) => [-right, -up],
  west: ([right, up]) => [-up, right],
};

const SHAPE = v.picklist(SHAPES);
const below = (limit: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

const MOVE = v.object({
  location: v.object({
    type: SHAPE,
    orientation: v.picklist(ORIENTATIONS),
    x: below(BOARD_WIDTH),
    y: below(HEIGHT),
  }),
  spin: v.nullish(v.picklist(['none', 'mini', 'full']), 'none'),
});

const START = v.object({
  hold: v.nullish(SHAPE),
  queue: v.array(SHAPE),
  combo: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  back_to_back: v.nullish(v.boolean(), false),
  board: v.array(v.pipe(v.array(v.nullable(v.string())), v.length(BOARD_WIDTH))),
  // Any other randomizer counts as unknown.
  randomizer: v.fallback(
    v.optional(v.object({ type: v.literal('seven_bag'), bag_state: v.array(SHAPE) })),
    undefined,
  ),
});

const MESSAGE = v.looseObject({ type: v.string() });

export type Message = v.InferOutput<typeof MESSAGE>;

export type BotMove = v.InferOutput<typeof MOVE>;

export type Start = v.InferOutput<typeof START>;

/** A move names where a piece rests, and leaves hold to be inferred. */
export type Resting = Omit<Placement, 'holds'>;

/** Gives something for every line, so that a flood of anything can be counted. The rest of a long line is skipped. */
export async function* readMessages(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Message | 'unreadable' | 'tooLong'> {
  const decoder = new TextDecoder();
  let line: string | undefined = '';
  for await (const chunk of chunks) {
    for (const [index, part] of decoder.decode(chunk, { stream: true }).split('\n').entries()) {
      if (index > 0) {
        if (line !== undefined) yield messageOf(line);
        line = '';
      }
      if (line === undefined) continue;
      line += part;
      if (Buffer.byteLength(line) <= MAX_LINE_BYTES) continue;
      line = undefined;
      yield 'tooLong';
    }
  }
  if (line) yield messageOf(line);
}

function messageOf(line: string): Message | 'unreadable' {
  const json = parseJson(line);
  return v.is(MESSAGE, json) ? json : 'unreadable';
}

export function parseShape(json: unknown): Shape | undefined {
  return v.is(SHAPE, json) ? json : undefined;
}

export function parseMove(json: unknown): BotMove | undefined {
  const parsed = v.safeParse(MOVE, json, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

export function restingOf({ location: { type, orientation, x, y }, spin }: BotMove): Resting {
  const cells = OFFSETS[type]
    .map(FACING[orientation])
    .map(([right, up]): Point => [x + right, HEIGHT - 1 - y - up]);
  return { shape: type, cells: inReadingOrder(cells), spin };
}

/** Where several orientations cover the same cells, it names the first. */
export function moveOf({ shape, cells, spin }: Resting): BotMove {
  const moves = ORIENTATIONS.flatMap((orientation) =>
    cells.map(([x, row]) => ({ location: { type: shape, orientation, x, y: HEIGHT - 1 - row }, spin })),
  );
  return moves.find((move) => isSameCells(restingOf(move).cells, cells)) as BotMove;
}

/** What a player in this well can know. The bag is in a fixed order, so that it gives away nothing to come. */
export function startOf({ board, piece, previews, hold, combo, backToBack, dealer }: Well): Start {
  const bag = SHAPES.filter((shape) => dealer.letters === '' || dealer.letters.includes(shape));
  return {
    hold: hold?.shape ?? null,
    queue: [...(piece ? [piece] : []), ...previews].map(({ shape }) => shape),
    combo: combo + 1,
    back_to_back: backToBack >= 0,
    board: board.map((row) => row.map((cell) => (cell === '.' ? null : cell))).reverse(),
    randomizer: { type: 'seven_bag', bag_state: bag },
  };
}

/** Nothing for a position that is not of this game. Rows that are left out are empty. */
export function situationOf(start: Message): Situation | undefined {
  const parsed = v.safeParse(START, start, { abortEarly: true });
  if (!parsed.success) return undefined;
  const { board, hold, queue, combo, back_to_back, randomizer } = parsed.output;
  const rows = board.map((row) => row.map((cell): Cell => (cell === null ? '.' : 'G'))).reverse();
  return {
    board: [...createBlankBoard(HEIGHT), ...rows].slice(-HEIGHT),
    hold: hold ?? undefined,
    queue,
    bag: randomizer?.bag_state,
    combo: combo - 1,
    backToBack: back_to_back ? 0 : -1,
  };
}
