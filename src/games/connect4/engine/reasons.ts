import { type Cell, openColumns, otherPlayer } from './board.js';
import type { Connect4Position } from './position.js';
import type { Finding } from './score.js';
import { after, forkBy, forkingColumn, landing, openThreats, type Threat, threatsOf } from './threats.js';

/** In the order that they are tried. docs/solvers/connect4.md says what each claims. */
export type ReasonCode =
  | 'win'
  | 'block'
  | 'fork'
  | 'force'
  | 'only'
  | 'stopsFork'
  | 'threat'
  | 'setsTrap'
  | 'unproven'
  | 'keepsWin'
  | 'keepsDraw'
  | 'delays'
  | 'lost';

/** What a column does for the side to move. */
export interface Reason {
  readonly code: ReasonCode;
  /** Where its disc lands. */
  readonly cell: Cell;
  /** The lines that it makes, stops or prepares. */
  readonly threats: readonly Threat[];
  /** With `only`: the result that no other column has. */
  readonly result?: Finding['result'];
}

/** What is proved of each column, left to right. It may be nothing. */
export type Findings = readonly (Finding | null)[];

const RANKS = { loss: -1, draw: 0, win: 1 };

/** The first thing that is true of a column, by the board and by what is proved so far. */
export function reasonFor(position: Connect4Position, column: number, findings: Findings = []): Reason {
  const { toMove } = position;
  const rival = otherPlayer(toMove);
  const next = after(position, column);
  const reason = (code: ReasonCode, threats: readonly Threat[] = []): Reason => ({
    code,
    cell: landing(position, column),
    threats,
  });
  const isHere = ({ cell }: Threat): boolean => cell[0] === column;

  if (next.winner) return reason('win', openThreats(position, toMove).filter(isHere));
  const blocked = openThreats(position, rival).filter(isHere);
  if (blocked.length > 0) return reason('block', blocked);
  const fork = forkBy(position, column);
  if (fork.length > 0) return reason('fork', fork);

  const { result, score } = findings[column - 1] ?? { result: null, score: null };
  const others = openColumns(position).flatMap((other) => (other === column ? [] : [findings[other - 1]]));
  const threatened = openThreats(next, toMove);
  if (result === 'win' && threatened.length > 0) return reason('force', threatened);
  if (others.every((other) => result && other?.result && RANKS[other.result] < RANKS[result]))
    return { ...reason('only'), result };

  // Nothing else is to a column's credit if the answer to it is four in a line.
  if (openThreats(next, rival).length > 0) return reason('lost');
  const stopped = forkStopped(position, next);
  if (stopped.length > 0) return reason('stopsFork', stopped);
  if (threatened.length > 0) return reason('threat', threatened);
  const old = threatsOf(position, toMove).map(({ cell }) => String(cell));
  const traps = threatsOf(next, toMove).filter(({ cell }) => !old.includes(String(cell)));
  if (traps.length > 0) return reason('setsTrap', traps);
  if (!result) return reason('unproven');
  if (result !== 'loss') return reason(result === 'win' ? 'keepsWin' : 'keepsDraw');
  const isLongest = score !== null && others.every((other) => (other?.score ?? Infinity) <= score);
  return reason(isLongest ? 'delays' : 'lost');
}

/** The fork that the other side had ready, if it is gone and not only put off by a threat. */
function forkStopped(position: Connect4Position, next: Connect4Position): Threat[] {
  const passed = { ...position, toMove: next.toMove };
  const column = forkingColumn(passed);
  const isGone = openThreats(next, position.toMove).length === 0 && forkingColumn(next) === undefined;
  return column && isGone ? forkBy(passed, column) : [];
}
