import { MAX_MOVES, MAX_TICKS } from './limits.js';
import type { Problem, SharedProblem } from './result.js';
import { fail, ok, type Result } from './result.js';
import { OUTCOMES, type Outcome, type Rules } from './rules.js';
import { type Moment, type TimedMove, Timeline } from './timeline.js';

/** What a player learns by these stays known on every later try at the same deal. */
export const HELP = ['hint', 'undo', 'analysis', 'takeover', 'setup'] as const;

/**
 * `chosen`: the player chose the seed. `repeat`: the deal was played before. `solver`: the opponent had to
 * play without its solver. `late`: a daily ended on another day. `counted`: the game had ended once already.
 * `plain`: it was played in line mode.
 */
export const ASSISTS = [...HELP, 'chosen', 'repeat', 'solver', 'late', 'counted', 'plain'] as const;

export type Help = (typeof HELP)[number];

/** Help that a game was played with, or another reason why it sets no record. */
export type Assist = (typeof ASSISTS)[number];

export function isHelp(assist: Assist): assist is Help {
  return HELP.includes(assist as Help);
}

export const ENDINGS = [...OUTCOMES, 'ended'] as const;

/** `ended` is a game stopped before its rules finished it. */
export type Ending = (typeof ENDINGS)[number];

export const LINK_SEATS = ['host', 'guest'] as const;

export type LinkSeat = (typeof LINK_SEATS)[number];

/** The person at the other end of a link. */
export interface Friend {
  /** Your own end of it. */
  readonly seat: LinkSeat;
  /** As they gave it, and empty if they gave none. Clean it before showing it. */
  readonly name: string;
}

/** Every game that two friends can play marks it with this one option. */
export function isAgainstFriend(options: unknown): boolean {
  return (options as { opponent?: unknown } | undefined)?.opponent === 'friend';
}

/** Against a program that is not ours, which can forfeit. The options never say which program. */
export function isAgainstOutsider(options: unknown): boolean {
  return (options as { opponent?: unknown } | undefined)?.opponent === 'outside';
}

/** A turn that was taken back: its moves, and the tick at which the next turn began. */
interface UndoneTurn<Move> {
  readonly moves: readonly TimedMove<Move>[];
  readonly endTick: number;
}

/** One game being played: its options, seed, playing time and moves, with undo and redo. */
export class Match<Options = unknown, State = unknown, Move = unknown, Fault extends Problem = Problem> {
  readonly rules: Rules<Options, State, Move, Fault>;
  readonly options: Options;
  readonly seed: string;
  /** For a game that was played over a link. */
  readonly friend: Friend | undefined;
  #timeline: Timeline<State, Move, Fault>;
  #undone: UndoneTurn<Move>[] = [];
  #assists = new Set<Assist>();
  #isEnded = false;
  #verdict: Outcome | undefined;

  /** `options` must have come from `rules.parseOptions`; `startMatch` does both steps. */
  constructor(rules: Rules<Options, State, Move, Fault>, options: Options, seed: string, friend?: Friend) {
    this.friend = friend;
    this.rules = rules;
    this.options = options;
    this.seed = seed;
    this.#timeline = new Timeline(rules, rules.start(options, seed));
  }

  get state(): State {
    return this.#timeline.state;
  }

  /** Playing time, in sixtieths of a second. */
  get ticks(): number {
    return this.#timeline.tick;
  }

  get log(): readonly TimedMove<Move>[] {
    return this.#timeline.log;
  }

  /** Where each turn began, the present one last. */
  get turnStarts(): readonly Moment[] {
    return this.#timeline.turnStarts;
  }

  /** The turns that redo would bring back, the next one last. */
  get undone(): readonly UndoneTurn<Move>[] {
    return this.#undone;
  }

  get assists(): readonly Assist[] {
    return ASSISTS.filter((assist) => this.#assists.has(assist));
  }

  get ending(): Ending | undefined {
    return this.rules.outcome(this.state) ?? this.#verdict ?? (this.#isStopped ? 'ended' : undefined);
  }

  /** Whether somebody gave up: the loser, or in a draw both. */
  get isResigned(): boolean {
    return this.#verdict !== undefined;
  }

  play(move: Move): Result<State, Fault | SharedProblem> {
    if (this.log.length >= MAX_MOVES) return fail({ code: 'tooManyMoves', max: MAX_MOVES });
    if (this.#isStopped) return fail({ code: 'gameOver' });
    const before = this.state;
    const played = this.#timeline.play(move);
    if (this.state !== before) this.#forgetUndone();
    return played;
  }

  /** Lets playing time pass, unless the game is over. */
  advance(ticks: number): void {
    if (this.ending) return;
    const turns = this.turnStarts.length;
    this.#timeline.advanceTo(Math.min(this.ticks + ticks, MAX_TICKS));
    if (this.turnStarts.length !== turns) this.#forgetUndone();
  }

  /** Takes back whole turns, and any part of the present one. Returns false if there are not that many. */
  undo(turns = 1): boolean {
    if (turns < 1 || turns >= this.turnStarts.length || this.#isStopped) return false;
    const [last, ...earlier] = this.turnStarts.slice(-turns - 1).reverse() as [Moment, ...Moment[]];
    let end = last;
    for (const start of earlier) {
      this.#undone.push({ moves: this.log.slice(start.moves, end.moves), endTick: end.tick });
      end = start;
    }
    const now = this.ticks;
    this.#timeline.rewind(end);
    // Time is part of a real-time game's state. In the others, time spent stays spent.
    if (!this.rules.tick) this.advance(now - this.ticks);
    if (!this.rules.isUndoFree?.(this.options)) this.markAssist('undo');
    return true;
  }

  /** Plays the last turn taken back again. Returns false if there is none. */
  redo(): boolean {
    const turn = this.#isStopped ? undefined : this.#undone.pop();
    if (!turn) return false;
    if (this.rules.tick) this.#timeline.rewind(this.turnStarts.at(-1) as Moment);
    for (const { tick, move } of turn.moves) {
      this.#timeline.advanceTo(tick);
      this.#timeline.play(move);
    }
    this.#timeline.advanceTo(turn.endTick);
    return true;
  }

  /** Stops the game where it stands. A `verdict` is its outcome by resignation. */
  end(verdict?: Outcome): void {
    if (this.ending) return;
    this.#isEnded = true;
    this.#verdict = verdict;
  }

  markAssist(assist: Assist): void {
    this.#assists.add(assist);
  }

  /** A separate match that stands at an earlier moment of this one, and can be played on from there. */
  branch(moment: Moment): Match<Options, State, Move, Fault> {
    const branch = new Match(this.rules, this.options, this.seed, this.friend);
    branch.#timeline = this.#timeline.copy();
    branch.#timeline.rewind(moment);
    // These two tell how this match ended, and the branch has its own end to come.
    branch.#assists = new Set(this.assists.filter((assist) => assist !== 'late' && assist !== 'counted'));
    return branch;
  }

  /** An endless game stops before its recording would be too large to load. */
  get #isStopped(): boolean {
    return this.#isEnded || this.ticks >= MAX_TICKS || this.log.length >= MAX_MOVES;
  }

  #forgetUndone(): void {
    if (this.#undone.length > 0) this.#undone = [];
  }
}

/** A match to look at. A `branch` of it is the caller's own. */
export type ReadonlyMatch<Options = unknown, State = unknown, Move = unknown> = Omit<
  Match<Options, State, Move>,
  'play' | 'advance' | 'undo' | 'redo' | 'end' | 'markAssist'
>;

/** Checks the options, fills in their defaults, and starts a match. */
export function startMatch<Options, State, Move, Fault extends Problem>(
  rules: Rules<Options, State, Move, Fault>,
  options: unknown,
  seed: string,
  friend?: Friend,
): Result<Match<Options, State, Move, Fault>, Fault> {
  const parsed = rules.parseOptions(options);
  return parsed.ok ? ok(new Match(rules, parsed.value, seed, friend)) : parsed;
}
