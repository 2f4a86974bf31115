import type { Stage } from '../../../ui/scenes/game-screen.js';
import type { SixteenMove, SixteenOptions, SixteenState } from '../engine/rules.js';

export type SixteenStage = Stage<SixteenOptions, SixteenState, SixteenMove>;
