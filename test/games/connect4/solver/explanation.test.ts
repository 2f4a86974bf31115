import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import { isFinished } from '../../../../src/games/connect4/engine/position.js';
import { reasonFor } from '../../../../src/games/connect4/engine/reasons.js';
import { verdictOf } from '../../../../src/games/connect4/engine/score.js';
import { after } from '../../../../src/games/connect4/engine/threats.js';
import { explainBest } from '../../../../src/games/connect4/solver/explanation.js';
import { solvePosition } from '../../../../src/games/connect4/solver/solve.js';
import { minimaxColumns, positionOf, quietPosition, SIZES } from './reference.js';

test('the reason is the one that every score gives, and the variation is best play to the end', () => {
  const random = createRandom('explanation');
  for (const size of [...SIZES, ...SIZES, ...SIZES]) {
    let position = quietPosition(size, 9, random);
    const solved = solvePosition(position, {});
    const { best } = solved.solution;
    const { reason, variation, exact } = explainBest(solved, true);
    const findings = minimaxColumns(position).map((score) =>
      score === null ? null : { ...verdictOf(position, score), score },
    );
    expect([reason, variation[0], exact]).toEqual([reasonFor(position, best, findings), best, true]);
    for (const column of variation) {
      const scores = minimaxColumns(position);
      expect(scores[column - 1]).toBe(Math.max(...scores.map((score) => score ?? -99)));
      position = after(position, column);
    }
    expect(isFinished(position)).toBe(true);
  }
});

test('nothing is claimed of a position that was not solved', () => {
  const explanation = explainBest(solvePosition(positionOf('4', 8, 7), { seconds: 0 }), true);
  expect(explanation).toMatchObject({ reason: { code: 'unproven' }, variation: null, exact: false });
});

test('when time runs out on the other columns, the win and its line are still given', () => {
  const solved = solvePosition(positionOf('16235265782431', 8, 7), {});
  const { searcher } = solved.proof;
  searcher.clearTable();
  const lastNode = searcher.nodes + 50_000;
  const explanation = explainBest({ ...solved, shouldStop: () => searcher.nodes > lastNode }, true);
  expect(explanation).toMatchObject({ reason: { code: 'keepsWin' }, exact: false });
  expect(explanation.variation).toHaveLength(9);
});
