import fc from 'fast-check';
import { allMoves } from './distances.js';

const side = fc.integer({ min: 2, max: 9 });

export const anySize = fc.record({ rows: side, cols: side }, { noNullPrototype: true });

export const sizeAndMoves = anySize.chain((size) =>
  fc.tuple(fc.constant(size), fc.array(fc.constantFrom(...allMoves(size)), { maxLength: 30, size: 'max' })),
);

/** `text` with a few stretches cut out or replaced. */
export function mangled(text, inserts) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(4),
    fc.oneof(fc.string({ maxLength: 3, unit: 'binary' }), fc.constantFrom(...inserts)),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, [at, cut, insert]) => all.slice(0, at) + insert + all.slice(at + cut), text),
    );
}
