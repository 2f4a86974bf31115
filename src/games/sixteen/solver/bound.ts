import { ringDistance } from './torus.js';

/**
 * A lower bound on the steps along one axis, which sees only each tile's place on that axis.
 * A board's key is the sum of its tiles' weights, so a step updates it from one line.
 */
interface AxisBound {
  /** By place times the number of places, plus the place where the tile belongs. */
  readonly weights: Int32Array;
  /** By key. */
  readonly bounds: Uint8Array;
}

/** Lets in walking distance for 4 by 4, which has 10,147 states under 5 ** 9 keys. */
const MAX_KEYS = 2_000_000;
const UNSEEN = 255;

const cache = new Map<string, AxisBound>();

/** For lines of `places` tiles, when the board has `lines` such lines. */
export function axisBound(places: number, lines: number): AxisBound {
  const name = `${places} ${lines}`;
  const fits = walkingKeys(places, lines) <= MAX_KEYS;
  const bound = cache.get(name) ?? (fits ? walkingDistance(places, lines) : distanceSum(places, lines));
  cache.set(name, bound);
  return bound;
}

/** A key has a digit from 0 to `lines` for each place and home but the last. */
function walkingKeys(places: number, lines: number): number {
  return (lines + 1) ** ((places - 1) ** 2);
}

/** A step moves one tile at each place, by one. */
function distanceSum(places: number, lines: number): AxisBound {
  const weights = tableWeights(places, (place, home) => ringDistance(place, home, places));
  const farthest = places * lines * Math.floor(places / 2);
  return { weights, bounds: Uint8Array.from({ length: farthest + 1 }, (_, sum) => Math.ceil(sum / places)) };
}

/**
 * Takahashi's walking distance: the exact length for an easier puzzle, in which a step may take any one tile
 * from each place. Its state counts the tiles by place and home, and the key holds those counts as digits.
 * The counts for the last place and the last home follow from the others.
 */
function walkingDistance(places: number, lines: number): AxisBound {
  const lastPlace = places - 1;
  const weights = tableWeights(places, (place, home) =>
    place < lastPlace && home < lastPlace ? (lines + 1) ** (place * lastPlace + home) : 0,
  );
  const bounds = new Uint8Array(walkingKeys(places, lines)).fill(UNSEEN);
  const sorted = tableWeights(places, (place, home) => (place === home ? lines : 0));
  const sortedKey = sorted.reduce((key, count, index) => key + count * weights[index]!, 0);
  bounds[sortedKey] = 0;
  const queue = [{ counts: sorted, key: sortedKey }];
  // For each place, the home of the tile that is to leave it.
  const chosen = new Uint8Array(places);

  // Tries every choice of one tile from each place, from `place` on, to move by `shift`.
  function choose(counts: Int32Array, key: number, place: number, shift: number, distance: number): void {
    const from = place * places;
    const to = ((place + shift) % places) * places;
    for (let home = 0; home < places; home++) {
      if (counts[from + home] === 0) continue;
      chosen[place] = home;
      const nextKey = key - weights[from + home]! + weights[to + home]!;
      if (place < lastPlace) choose(counts, nextKey, place + 1, shift, distance);
      else if (bounds[nextKey] === UNSEEN) {
        bounds[nextKey] = distance;
        queue.push({ counts: shiftChosen(counts, chosen, shift), key: nextKey });
      }
    }
  }

  // Breadth first from the sorted state. On a ring, a shift of all but one place is a step back.
  for (const { counts, key } of queue) {
    choose(counts, key, 0, 1, bounds[key]! + 1);
    choose(counts, key, 0, places - 1, bounds[key]! + 1);
  }
  return { weights, bounds };
}

function shiftChosen(counts: Int32Array, chosen: Uint8Array, shift: number): Int32Array {
  const places = chosen.length;
  const shifted = counts.slice();
  for (let place = 0; place < places; place++) {
    shifted[place * places + chosen[place]!]!--;
    shifted[((place + shift) % places) * places + chosen[place]!]!++;
  }
  return shifted;
}

function tableWeights(places: number, weight: (place: number, home: number) => number): Int32Array {
  return Int32Array.from({ length: places ** 2 }, (_, index) =>
    weight(Math.floor(index / places), index % places),
  );
}
