import type { Stage } from '../../../ui/cabinet/game-screen.js';
import type { SixteenMove, SixteenOptions, SixteenState } from '../engine/rules.js';

export type SixteenStage = Stage<SixteenOptions, SixteenState, SixteenMove>;
