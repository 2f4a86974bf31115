import { unwrap } from '../../../engine/result.js';
import { otherPlayer } from './board.js';
import type { Connect4Position } from './position.js';
import type { Findings } from './reasons.js';
import { type Connect4State, connect4Rules } from './rules.js';
import {
  after,
  columnsFromCentre,
  forkBy,
  forkingColumn,
  forkOf,
  losesAtOnce,
  openThreats,
  type Threat,
} from './threats.js';

/** In the order that they are tried. The first four need no solver. */
export type MistakeCode =
  'missedWin' | 'missedBlock' | 'gaveWin' | 'allowedFork' | 'threwWin' | 'threwDraw' | 'tooSlow';

export interface Mistake {
  readonly code: MistakeCode;
  readonly played: number;
  /** A column that does not have this fault. */
  readonly better: number;
  /** The lines that were missed or given away. */
  readonly threats: readonly Threat[];
  /** The column that punishes it, where the board shows one. */
  readonly reply?: number;
  /** With `threwWin`: whether the draw is proved to have gone too. */
  readonly isNowLost?: boolean;
}

/** What the solver has proved of a move and the position that it was played in. */
export interface Judgement {
  readonly columns: Findings;
  readonly threwAway: 'win' | 'draw' | 'nothing' | null;
  /** Keeps the position's result, once that is known. */
  readonly best: number;
}

/** One disc of a game, by either player. */
export interface Turn {
  /** From 1, after any opening. */
  readonly number: number;
  readonly before: Connect4State;
  readonly played: number;
  /** What the board alone shows to be wrong with it. */
  readonly fault: Fault | undefined;
}

type Fault = Pick<Mistake, 'code' | 'threats' | 'reply'> & { readonly remedies: readonly number[] };

export function turnsOf({ options, moves }: Connect4State): Turn[] {
  let state = connect4Rules.start(options, '');
  return moves.slice(state.moves.length).map((played, index) => {
    const before = state;
    state = unwrap(connect4Rules.play(before, played));
    const fault = state.winner ? undefined : faultOnBoard(before, played);
    return { number: index + 1, before, played, fault };
  });
}

/** The first fault of a move, if it has one that another column avoids. */
export function mistakeAt({ before, played, fault }: Turn, judgement?: Judgement): Mistake | undefined {
  if (fault) {
    const { remedies, ...seen } = fault;
    return { ...seen, played, better: bestOf(remedies, judgement) };
  }
  if (!judgement) return undefined;
  const { threwAway, best, columns } = judgement;
  const mistake = (code: MistakeCode): Mistake => ({ code, played, better: best, threats: [] });
  if (threwAway === 'win')
    return { ...mistake('threwWin'), isNowLost: columns[played - 1]?.result === 'loss' };
  if (threwAway === 'draw') return mistake('threwDraw');
  const { winIn } = before.options;
  if (!winIn || before.toMove !== before.you) return undefined;
  const discsLeft = winIn - before.yourDiscs;
  const discsToWin = (column: number): number => {
    const finding = columns[column - 1];
    return (finding?.result === 'win' && finding.discs) || Number.NaN;
  };
  return discsToWin(played) > discsLeft && discsToWin(best) <= discsLeft ? mistake('tooSlow') : undefined;
}

function faultOnBoard(position: Connect4Position, played: number): Fault | undefined {
  const columnsOf = (threats: readonly Threat[]): number[] => threats.map(({ cell }) => cell[0]);
  const wins = openThreats(position, position.toMove);
  if (wins.length > 0) return { code: 'missedWin', threats: wins, remedies: columnsOf(wins) };

  const rival = otherPlayer(position.toMove);
  const dangers = openThreats(position, rival);
  const blocks = columnsOf(dangers);
  // A block was forced, so whatever follows from it is the fault of an earlier move.
  if (blocks.includes(played)) return undefined;
  if (blocks.length > 0) {
    const fork = forkOf(position, rival);
    return {
      code: 'missedBlock',
      threats: fork.length > 0 ? fork : dangers,
      reply: blocks[0],
      remedies: blocks,
    };
  }

  const next = after(position, played);
  const given = openThreats(next, rival);
  const reply = given.length > 0 ? played : forkingColumn(next);
  if (reply === undefined) return undefined;
  const lasting = columnsFromCentre(position).filter((column) => !losesAtOnce(position, column));
  const safe = lasting.filter((column) => forkingColumn(after(position, column)) === undefined);
  const fault: Fault =
    given.length > 0
      ? { code: 'gaveWin', threats: given, reply, remedies: safe.length > 0 ? safe : lasting }
      : { code: 'allowedFork', threats: forkBy(next, reply), reply, remedies: safe };
  return fault.remedies.length > 0 ? fault : undefined;
}

/** The solver's choice if it is one of them, or else the first that is not proved to lose. */
function bestOf(remedies: readonly number[], judgement: Judgement | undefined): number {
  if (judgement && remedies.includes(judgement.best)) return judgement.best;
  const hopeful = remedies.find((column) => judgement?.columns[column - 1]?.result !== 'loss');
  return hopeful ?? (remedies[0] as number);
}
