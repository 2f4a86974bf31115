import type { SixteenMove, SixteenOptions, SixteenState } from '../../../engine/sixteen/rules.js';
import type { Stage } from '../../cabinet/game-screen.js';

export type SixteenStage = Stage<SixteenOptions, SixteenState, SixteenMove>;
