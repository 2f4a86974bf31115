import type { Rotation, Shape } from './piece.js';

/** An offset to try, with x to the right and y up, as the published tables give it. */
export type Kick = readonly [right: number, up: number];

/** The offsets to try in order, by the rotation turned from and then the one turned to. */
type KickTable = readonly (readonly (readonly Kick[])[])[];

export type Kicks = Readonly<Record<Shape, KickTable>>;

/** Jstris's one kick for a half turn, by the rotation turned from. */
const HALF_TURNS = ['0,1', '1,0', '0,-1', '-1,0'];

/** Each row holds tests 2 to 5 of the Super Rotation System, for turns written as `from` and `to` digits. */
function kickTable(quarterTurns: Record<string, string>, halfTurns: readonly string[]): KickTable {
  const rotations = [0, 1, 2, 3];
  return rotations.map((from) =>
    rotations.map((to) => {
      const row = Object.entries(quarterTurns).find(([turns]) => turns.includes(`${from}${to}`));
      const tests = Math.abs(from - to) === 2 ? halfTurns[from] : row?.[1];
      return ['0,0', ...(tests?.split(' ') ?? [])].map(
        (test) => test.split(',').map(Number) as [number, number],
      );
    }),
  );
}

const IN_PLACE = kickTable({}, []);

const THREE_WIDE = kickTable(
  {
    '01 21': '-1,0 -1,1 0,-2 -1,-2',
    '10 12': '1,0 1,-1 0,2 1,2',
    '03 23': '1,0 1,1 0,-2 1,-2',
    '30 32': '-1,0 -1,-1 0,2 -1,2',
  },
  HALF_TURNS,
);

const FOUR_WIDE = kickTable(
  {
    '01 32': '-2,0 1,0 -2,-1 1,2',
    '10 23': '2,0 -1,0 2,1 -1,-2',
    '12 03': '-1,0 2,0 -1,2 2,-1',
    '21 30': '1,0 -2,0 1,-2 -2,1',
  },
  HALF_TURNS,
);

export const SRS_KICKS: Kicks = {
  I: FOUR_WIDE,
  J: THREE_WIDE,
  L: THREE_WIDE,
  O: IN_PLACE,
  S: THREE_WIDE,
  T: THREE_WIDE,
  Z: THREE_WIDE,
};

export const NO_KICKS: Kicks = {
  I: IN_PLACE,
  J: IN_PLACE,
  L: IN_PLACE,
  O: IN_PLACE,
  S: IN_PLACE,
  T: IN_PLACE,
  Z: IN_PLACE,
};

/** On the NES a turn has one test, and there is no half turn. `places` moves each rotation within its box. */
function quarterTurns(places: readonly Kick[]): KickTable {
  return places.map(([fromRight, fromUp], from) =>
    places.map(([right, up], to): Kick[] =>
      (from + to) % 2 === 1 ? [[right - fromRight, up - fromUp]] : [],
    ),
  );
}

const STILL: Kick = [0, 0];
const FOUR_WAYS = quarterTurns([STILL, STILL, STILL, STILL]);
/** Both flat rotations lie on the same cells, and both upright ones, which lean to the right. */
const TWO_WAYS = quarterTurns([[0, -1], STILL, STILL, [1, 0]]);

export const NINTENDO_TURNS: Kicks = {
  I: TWO_WAYS,
  J: FOUR_WAYS,
  L: FOUR_WAYS,
  O: FOUR_WAYS,
  S: TWO_WAYS,
  T: FOUR_WAYS,
  Z: TWO_WAYS,
};

export function kicksFor(kicks: Kicks, shape: Shape, from: Rotation, to: Rotation): readonly Kick[] {
  return kicks[shape][from]?.[to] ?? [];
}
