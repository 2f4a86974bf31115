import type { Match } from '../../../engine/match.js';
import type { TetrisMove } from '../../../engine/tetris/move.js';
import type { TetrisOptions } from '../../../engine/tetris/options.js';
import type { TetrisState } from '../../../engine/tetris/state.js';
import type { Stage } from '../../cabinet/game-screen.js';

export type TetrisMatch = Match<TetrisOptions, TetrisState, TetrisMove>;
export type TetrisStage = Stage<TetrisOptions, TetrisState, TetrisMove>;
