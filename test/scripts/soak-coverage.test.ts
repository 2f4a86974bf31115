import { expect, it } from 'vitest';
import { type Aims, Coverage } from '../../scripts/soak/coverage.js';

const AIMS: Aims = { screens: ['help', 'lobby'], events: ['rematch'], renderers: ['pixels', 'cells'] };

it('wants each screen in each renderer, and an event in either', () => {
  const coverage = new Coverage();
  coverage.add('help', 'pixels');
  coverage.add('help', 'cells');
  coverage.add('lobby', 'cells');
  expect(coverage.missed(AIMS)).toEqual(['lobby in pixels', 'rematch']);
  coverage.add('rematch', 'cells');
  expect(coverage.missed(AIMS)).toEqual(['lobby in pixels']);
  expect(coverage.missed({ ...AIMS, renderers: ['cells'] })).toEqual([]);
});
