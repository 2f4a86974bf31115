import type { Cell } from '../engine/board.js';
import type { Threat } from '../engine/threats.js';
import type { Analysis } from '../solver/analysis.js';
import type { HoleMark } from './marks.js';

/** What a lesson or the analysis board has the view point to. */
export interface Guide {
  /** Lines to mark whole. */
  readonly threats?: readonly Threat[];
  /** Discs to star, with nothing said of their lines. */
  readonly starred?: readonly Cell[];
  /** Every threat, with its owner and whether its row is odd or even. */
  readonly showsThreats?: boolean;
  readonly holes?: readonly HoleMark[];
  readonly advised?: number;
  readonly analysis?: Analysis | undefined;
  readonly isAnalysing?: boolean;
  /** The column that was played next. */
  readonly next?: number | undefined;
}
