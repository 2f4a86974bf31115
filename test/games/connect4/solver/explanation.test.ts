import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import { isFinished } from '../../../../src/games/connect4/engine/position.js';
import { reasonFor } from '../../../../src/games/connect4/engine/reasons.js';
import { verdictOf } from '../../../../src/games/connect4/engine/score.js';
import { after } from '../../../../src/games/connect4/engine/threats.js';
import { explainBest } from '../../../../src/games/connect4/solver/explanation.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { successOf } from '../../../support/results.js';
import { minimaxColumns, positionOf, quietPosition, SIZES } from './reference.js';

test('the reason is the one that every score gives, and the variation is best play to the end', () => {
  const random = createRandom('explanation');
  for (const size of [...SIZES, ...SIZES, ...SIZES]) {
    let position = quietPosition(size, 9, random);
    const solution = successOf(solveConnect4(position));
    const { reason, variation } = explainBest(position, solution, true, () => false);
    const findings = minimaxColumns(position).map((score) =>
      score === null ? null : { ...verdictOf(position, score), score },
    );
    expect([reason, variation[0]]).toEqual([reasonFor(position, solution.best, findings), solution.best]);
    for (const column of variation) {
      const scores = minimaxColumns(position);
      expect(scores[column - 1]).toBe(Math.max(...scores.map((score) => score ?? -99)));
      position = after(position, column);
    }
    expect(isFinished(position)).toBe(true);
  }
});

test('nothing is claimed of a position that was not solved', () => {
  const explanation = explainBest(positionOf('4', 8, 7), { best: 5, score: null }, true, () => true);
  expect(explanation).toMatchObject({ reason: { code: 'unproven' }, variation: null });
});
