import type { Match } from '../../../engine/match.js';
import type { SixteenMove, SixteenOptions, SixteenState } from '../../../engine/sixteen/rules.js';
import type { Stage } from '../../cabinet/game-screen.js';

export type SixteenMatch = Match<SixteenOptions, SixteenState, SixteenMove>;
export type SixteenStage = Stage<SixteenOptions, SixteenState, SixteenMove>;
