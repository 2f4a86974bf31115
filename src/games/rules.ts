import type { RefusedMove, SharedProblem } from '../engine/result.js';
import type { RuleBook } from '../engine/rule-book.js';
import type { NamedGame } from '../i18n/game-text.js';
import type { Jobs } from '../worker/job.js';
import type { Connect4Problem } from './connect4/engine/problem.js';
import { connect4RuleBook } from './connect4/rule-book.js';
import type { SixteenProblem } from './sixteen/engine/problem.js';
import { sixteenRuleBook } from './sixteen/rule-book.js';
import type { TetrisProblem } from './tetris/engine/problem.js';
import { tetrisRuleBook } from './tetris/rule-book.js';

/** Everything that the rules and solvers can refuse. It is spelled out, so that the published types name each code. */
export type AnyProblem =
  SharedProblem | RefusedMove<AnyProblem> | TetrisProblem | Connect4Problem | SixteenProblem;

interface PureGame extends RuleBook {
  readonly text: NamedGame['text'];
  /** Loaded when the worker is first asked for one of them. */
  solver?(): Promise<{ jobs: Jobs }>;
}

/** The games without their screens and commands, for the library and the worker. */
export const RULE_BOOKS: readonly PureGame[] = [
  { ...tetrisRuleBook, solver: () => import('./tetris/solver/jobs.js') },
  { ...connect4RuleBook, solver: () => import('./connect4/solver/jobs.js') },
  { ...sixteenRuleBook, solver: () => import('./sixteen/solver/jobs.js') },
];
