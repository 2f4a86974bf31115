// The transposition table. A position's key is multiplied by an odd number, which loses nothing. The top
// bits of the product pick a bucket and an entry keeps all the others, so a hit is never false.
//
// An entry is 64 bits: the rest of the product, then the work it saves, the lower bound and the upper bound.
// It is read and written whole, so another thread can overwrite it but never leave half of one.
// A bucket is two entries: the one that saves most work, and the newest.
import { mirrored } from './bitboard';

// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript has 64-bit integers.
const SCRAMBLE: u64 = 0x9e3779b97f4a7c15;
const FIELD_BITS: u64 = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const LOWER_SHIFT: u64 = FIELD_BITS;
const WORK_SHIFT: u64 = 2 * FIELD_BITS;
const DATA_BITS: u64 = 3 * FIELD_BITS;
/** Bounds are stored as distances from this, so that an empty entry says nothing. */
const SCORE_LIMIT: i32 = 32;
const ENTRY_BYTES: usize = 8;
/** Where a bucket's second entry starts. */
const NEWEST_OFFSET: usize = ENTRY_BYTES;
const BUCKET_BYTES: usize = 2 * ENTRY_BYTES;
const PAGE_BYTES: usize = 65536;
/** Later than this, a search seldom meets both a position and its mirror image. */
const MIRROR_DISCS: i32 = 14;

/** The first page holds the kernel's other data. */
const TABLE: usize = PAGE_BYTES;

let bucketBits: u64 = 0;
/** Its value means nothing: it gives the loads of `prefetch` a use, so that the compiler keeps them. */
export let fetched: u64 = 0;

/** Makes room for 2^`bits` buckets. An entry has space for its data only if `bits` is 18 or more. */
export function allocateTable(bits: i32): void {
  assert(u64(bits) >= DATA_BITS);
  bucketBits = bits;
  assert(memory.grow(i32((TABLE + (BUCKET_BYTES << bits)) / PAGE_BYTES) - memory.size()) >= 0);
}

export function clearTable(): void {
  memory.fill(TABLE, 0, BUCKET_BYTES << usize(bucketBits));
}

export function hashOf(mine: u64, filled: u64, discs: i32): u64 {
  // The sum differs for every position, since a column's carry marks its height.
  let key = mine + filled;
  if (discs < MIRROR_DISCS) key = min(key, mirrored(key));
  return key * SCRAMBLE;
}

/** Starts fetching a bucket from memory. WebAssembly has no prefetch, so this is a load that must be kept. */
export function prefetch(hash: u64): void {
  fetched ^= load<u64>(bucketOf(hash));
}

/** The entry for a position, or an empty one. */
export function findEntry(hash: u64): u64 {
  const bucket = bucketOf(hash);
  const kept = load<u64>(bucket);
  const newest = load<u64>(bucket, NEWEST_OFFSET);
  // `select(a, b, test)` is `test ? a : b` without a branch, which the processor could not predict here.
  const newestOrEmpty = select<u64>(newest, 0, isFor(newest, hash));
  return select(kept, newestOrEmpty, isFor(kept, hash));
}

export function lowerBound(entry: u64): i32 {
  return i32((entry >> LOWER_SHIFT) & FIELD) - SCORE_LIMIT;
}

export function upperBound(entry: u64): i32 {
  return SCORE_LIMIT - i32(entry & FIELD);
}

export function saveBounds(hash: u64, lower: i32, upper: i32, nodes: u64): void {
  // The number of binary digits in the count of nodes, so that it fits a field.
  const work = 64 - clz(nodes);
  const entry =
    (hash << bucketBits) |
    (work << WORK_SHIFT) |
    (u64(lower + SCORE_LIMIT) << LOWER_SHIFT) |
    u64(SCORE_LIMIT - upper);
  const bucket = bucketOf(hash);
  const kept = load<u64>(bucket);
  if (isFor(kept, hash)) {
    store<u64>(bucket, entry);
  } else if (work >= workOf(kept)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, kept, NEWEST_OFFSET);
  } else {
    store<u64>(bucket, entry, NEWEST_OFFSET);
  }
}

function bucketOf(hash: u64): usize {
  return TABLE + usize(hash >> (64 - bucketBits)) * BUCKET_BYTES;
}

function isFor(entry: u64, hash: u64): bool {
  return (entry ^ (hash << bucketBits)) >> DATA_BITS === 0;
}

function workOf(entry: u64): u64 {
  return (entry >> WORK_SHIFT) & FIELD;
}
