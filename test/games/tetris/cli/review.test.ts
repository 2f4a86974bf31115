import { expect, test } from 'vitest';
import { cli } from '../../../cli/harness.js';

const ABANDONED = 'test/fixtures/format-1/replays/tetris-2026-12-20-100000-marath.json';

test('review --json lists the pieces that were left to fall into holes', async () => {
  const { mistakes } = JSON.parse((await cli(`review ${ABANDONED} --json`)).stdout);
  expect(mistakes.map(({ turn }) => turn)).toEqual([71, 72, 73, 74, 75, 76, 77, 78]);
  expect(mistakes[1]).toEqual({
    turn: 72,
    played: ['drop'],
    better: ['right', 'right', 'right', 'drop'],
    reason: 'hole',
  });
});
