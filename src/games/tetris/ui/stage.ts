import type { Match } from '../../../engine/match.js';
import type { Stage } from '../../../ui/scenes/game-screen.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import type { TetrisState } from '../engine/state.js';

export type TetrisMatch = Match<TetrisOptions, TetrisState, TetrisMove>;
export type TetrisStage = Stage<TetrisOptions, TetrisState, TetrisMove>;
