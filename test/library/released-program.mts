// Only compiled, never run. All of this compiled against the first release, so it must go on compiling.
import * as library from 'pygames-tui';
import {
  type Connect4Move,
  type Connect4Options,
  type Connect4Solution,
  type Connect4State,
  connect4Rules,
  explain,
  type Figures,
  type FumenPosition,
  Match,
  type Outcome,
  type Problem,
  playMoves,
  type Recording,
  type Result,
  type Rules,
  type SixteenMove,
  type SixteenOptions,
  type SixteenSolution,
  type SixteenState,
  sixteenRules,
  startMatch,
  type TetrisMove,
  type TetrisOptions,
  type TetrisState,
  tetrisRules,
  toRecording,
} from 'pygames-tui';

type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;

/** A call's type may be no wider than it was, and no narrower: a test for any code must still compile. */
declare function expectType<Expected>(): <Actual>(
  value: Actual,
  ...differs: Same<Actual, Expected> extends true ? [] : [never]
) => void;

type Tetris = Match<TetrisOptions, TetrisState, TetrisMove>;
type Connect4 = Match<Connect4Options, Connect4State, Connect4Move>;
type Sixteen = Match<SixteenOptions, SixteenState, SixteenMove>;

declare const tetris: Tetris;
declare const connect4: Connect4;
declare const sixteen: Sixteen;
declare const anything: unknown;

expectType<Result<TetrisOptions>>()(tetrisRules.parseOptions(anything));
expectType<Result<TetrisMove>>()(tetrisRules.parseMove('left'));
expectType<Result<TetrisState>>()(tetrisRules.play(tetris.state, { well: 0, action: 'left' }));
expectType<TetrisState>()(tetrisRules.tick(tetris.state));
expectType<Rules<Connect4Options, Connect4State, Connect4Move>>()(connect4Rules);
expectType<Rules<SixteenOptions, SixteenState, SixteenMove>>()(sixteenRules);
expectType<Result<Connect4State>>()(connect4Rules.play(connect4.state, 4));
expectType<Result<SixteenMove>>()(sixteenRules.parseMove('L1'));
expectType<Result<Tetris>>()(startMatch(tetrisRules, {}, ''));
expectType<Result<Connect4>>()(startMatch<Connect4Options, Connect4State, number>(connect4Rules, {}, ''));
expectType<Result<Connect4State>>()(connect4.play(4));
expectType<Result<SixteenMove>>()(sixteen.rules.parseMove('L1'));
expectType<Sixteen>()(sixteen.branch({ moves: 0, tick: 0 }));
expectType<Result<TetrisState>>()(playMoves<TetrisState>(tetris, 'drop'));
expectType<Result<Recording>>()(library.parseRecording(''));
expectType<Result<Match>>()(library.restoreMatch(toRecording(tetris, { daily: '2026-01-31' })));
expectType<Result<FumenPosition>>()(library.parseFumen('', '2'));
expectType<Result<SixteenOptions>>()(library.parseSixteenId(''));
expectType<Result<Sixteen>>()(library.parseSixteenSave(new Uint8Array()));
expectType<Result<Connect4Solution>>()(library.solveConnect4(connect4.state, { seconds: 1 }));
expectType<Result<SixteenSolution>>()(library.solveSixteen(sixteen.state.board));
expectType<string>()(library.formatSixteenId(sixteen.state) + library.formatSixteenSave(sixteen));
expectType<Match>()(anything as Parameters<typeof toRecording>[0]);
expectType<Match>()(anything as InstanceType<typeof Match>);

export function rootCause(problem: Problem): string {
  switch (problem.code) {
    case 'refusedMove':
      return problem.cause.code === 'refusedMove' ? rootCause(problem.cause.cause) : rootCause(problem.cause);
    case 'fullColumn':
      return problem.column.toFixed();
    case 'badOpening':
      return problem.cause.toUpperCase();
    case 'noSuchLine':
      return problem.axis;
    case 'badFieldRow':
      return problem.text;
    default:
      return explain(problem, 'es');
  }
}

const solved = library.solveConnect4(connect4.state);
if (!solved.ok && solved.problem.code === 'refusedMove' && solved.problem.cause.code === 'noBotWell') {
  expectType<string>()(solved.problem.cause.mode);
}

export const asData = (problem: Problem): Record<string, unknown> => problem;
export const nested: Problem = { code: 'refusedMove', number: 1, text: '4', cause: { code: 'gameOver' } };
export const ownFault: Result<number, string> = { ok: false, problem: 'no' };
// @ts-expect-error: a code is one of a list, not any text.
export const madeUp: Problem = { code: 'madeUp' };

interface CountingRules extends Rules<{ goal: number }, number, 1 | 2> {
  readonly title: string;
}

class Counting implements CountingRules {
  readonly title = 'Count to ten';
  readonly name = 'counting';
  readonly revision = 1;
  parseOptions = (): Result<{ goal: number }> => ({ ok: true, value: { goal: 10 } });
  start = (): number => 0;
  parseMove = (text: string): Result<1 | 2> => ({ ok: false, problem: { code: 'notAColumn', text } });
  formatMove = String;
  play = (state: number, move: 1 | 2): Result<number> => ({ ok: true, value: state + move });
  turn = (state: number): number => state;
  outcome = (state: number): Outcome | undefined => (state >= 10 ? 'won' : undefined);
  figures = (state: number): Figures => ({ state });
}

expectType<Result<number>>()(new Match(new Counting(), { goal: 10 }, '').play(2));
expectType<Result<Match<{ goal: number }, number, 1 | 2>>>()(startMatch(new Counting(), {}, ''));
expectType<Sixteen>()(
  new Match<SixteenOptions, SixteenState, SixteenMove>(sixteenRules, sixteen.options, ''),
);

export const variant: typeof tetrisRules = { ...tetrisRules, name: 'variant', tick: (state) => state };
export const everyGame: Rules[] = [tetrisRules, connect4Rules, sixteenRules, new Counting()];
export const everyMatch: Match[] = [tetris, connect4, sixteen];

export class Logged<Options, State, Move> extends Match<Options, State, Move> {
  readonly problems: Problem[] = [];

  override play(move: Move): Result<State> {
    const played = super.play(move);
    if (!played.ok) this.problems.push(played.problem);
    return played;
  }

  override get ticks(): number {
    return super.ticks;
  }
}

export class Puzzle extends Match<SixteenOptions, SixteenState, SixteenMove> {
  constructor() {
    super(sixteenRules, { rows: 3, cols: 3 }, '');
  }
}

if (anything instanceof Match) {
  const played = anything.play(4);
  if (!played.ok) expectType<Problem>()(played.problem);
}
const either = anything as Connect4 | string;
if (either instanceof Match) expectType<number>()(either.state.cols);
else expectType<string>()(either);
