import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LineReader } from '../../src/link/wire.js';

const LIMIT = 64 * 1024;

function readInPieces(bytes, cuts) {
  const reader = new LineReader();
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)];
  const lines = edges.flatMap((edge, index) => [...reader.read(bytes.subarray(edge, edges[index + 1]))]);
  return { lines, isOversized: reader.isOversized };
}

describe('the line reader', () => {
  it('gives the same text wherever it is cut, even inside a character', () => {
    const line = fc.string({ unit: 'binary' }).filter((text) => !text.includes('\n'));
    fc.assert(
      fc.property(fc.array(line), fc.array(fc.nat()), (texts, cuts) => {
        const { lines } = readInPieces(Buffer.from(texts.map((text) => `${text}\n`).join('')), cuts);
        expect(lines.map(String)).toEqual(texts);
      }),
    );
  });

  it('gives every ended line of any bytes, up to the first that is too long', () => {
    const piece = fc.oneof(
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      fc.constant(Buffer.from('\n')),
      fc.integer({ min: LIMIT - 2, max: LIMIT + 1 }).map((length) => Buffer.alloc(length, 'x')),
    );
    fc.assert(
      fc.property(fc.array(piece), fc.array(fc.nat()), (pieces, cuts) => {
        const bytes = Buffer.concat(pieces);
        const all = bytes.toString('latin1').split('\n');
        const firstLong = all.findIndex(({ length }) => length > LIMIT);
        const { lines, isOversized } = readInPieces(bytes, cuts);
        expect(lines.map((line) => line.toString('latin1'))).toEqual(all.slice(0, firstLong));
        expect(isOversized).toBe(firstLong >= 0);
      }),
      { numRuns: 300 },
    );
  });
});
