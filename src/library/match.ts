import { isDeepStrictEqual } from 'node:util';
import { MAX_TICKS } from '../engine/limits.js';
import * as engine from '../engine/match.js';
import * as notation from '../engine/notation.js';
import { ok } from '../engine/result.js';
import type { Moment } from '../engine/timeline.js';
import { asNumber, asText, checkString, isObject, isWhole, outOfRange, wrongType } from './arguments.js';
import { gameOf, optionsToPlay, publishedRules, readMove } from './checked-rules.js';
import type { Problem, Result, Rules } from './contract.js';

/** The part of a tick that a turn-based match has been given and has not counted, or has counted early. */
const spareTime = new WeakMap<object, number>();

/** One game being played: its options, seed, playing time and moves, with undo and redo. */
export class Match<Options = unknown, State = unknown, Move = unknown> extends engine.Match<
  Options,
  State,
  Move,
  Problem
> {
  static {
    // The bundler renames one of two classes that share a name, and errors would show that.
    Object.defineProperty(Match, 'name', { value: 'Match' });
  }

  declare readonly rules: Rules<Options, State, Move>;

  /** `options` should have come from `rules.parseOptions`; `startMatch` does both steps. */
  constructor(rules: Rules<Options, State, Move>, options: Options, seed: string) {
    checkMembers('rules', rules, ['start', 'play', 'turn', 'outcome']);
    if (rules.tick) checkMembers('rules', rules, ['tick']);
    const game = gameOf(rules);
    // A match makes its own states, so it plays by the engine's rules and pays for no check of them.
    super(
      game?.engine ?? rules,
      game ? optionsToPlay(game, options) : options,
      game ? asText('seed', seed) : seed,
    );
    this.rules = rules;
  }

  override play(move: Move): Result<State> {
    checkMatch('this', this);
    const game = gameOf(this.rules);
    const own = game ? readMove(game.checks, move) : ok(copyThroughText(this.rules, move));
    return own.ok ? super.play(own.value) : own;
  }

  /** Lets playing time pass, unless the game is over. The clock counts whole ticks. */
  override advance(ticks: number): void {
    checkMatch('this', this);
    const time = Math.min(asNumber('ticks', ticks), MAX_TICKS);
    if (!(time > 0)) return;
    // A real-time game takes part of a tick as a whole one.
    if (this.rules.tick || Number.isInteger(time)) {
      super.advance(time);
      return;
    }
    const due = time + (spareTime.get(this) ?? 0);
    spareTime.set(this, due - Math.round(due));
    super.advance(Math.round(due));
  }

  override undo(turns = 1): boolean {
    checkMatch('this', this);
    return super.undo(asNumber('turns', turns));
  }

  override redo(): boolean {
    checkMatch('this', this);
    return super.redo();
  }

  override end(): void {
    checkMatch('this', this);
    super.end();
  }

  override branch(moment: Moment): Match<Options, State, Move> {
    checkMatch('this', this);
    if (!isWhole(moment?.moves, 0, Infinity) || !isWhole(moment.tick, 0, MAX_TICKS)) {
      throw outOfRange('moment', 'one of this match, such as { moves: 0, tick: 0 }', moment);
    }
    return publishMatch(super.branch(moment));
  }
}

/** Checks the options, fills in their defaults, and starts a match. */
export function startMatch<Options, State, Move>(
  rules: Rules<Options, State, Move>,
  options: unknown,
  seed: string,
): Result<Match<Options, State, Move>> {
  checkMembers('rules', rules, ['parseOptions']);
  const parsed = rules.parseOptions(options);
  return parsed.ok ? ok(new Match(rules, parsed.value, seed)) : parsed;
}

/** Plays a list of moves with no time passing. It stops at the first one refused, and names it. */
export function playMoves<State>(match: Match<unknown, State>, text: string): Result<State> {
  checkMatch('match', match);
  checkMembers('match.rules', match.rules, ['parseMove']);
  return notation.playMoves(match, checkString('text', text));
}

/** Makes a match that the engine built into the library's, in place: a copy would have to play it all again. */
export function publishMatch<Options, State, Move>(
  match: engine.Match<Options, State, Move, Problem>,
): Match<Options, State, Move> {
  return Object.setPrototypeOf(Object.assign(match, { rules: publishedRules(match.rules) }), Match.prototype);
}

export function checkMatch(name: string, match: unknown): void {
  if (!(match instanceof engine.Match)) throw wrongType(name, 'a Match', match);
}

/** Each call asks only for the members that it uses, since a program's own rules may have no others. */
export function checkMembers(name: string, rules: Rules, members: readonly (keyof Rules)[]): void {
  if (!isObject(rules) && typeof rules !== 'function') throw wrongType(name, "a game's rules", rules);
  const missing = members.find((member) => typeof rules[member] !== 'function');
  if (missing) throw wrongType(`${name}.${missing}`, 'a function', rules[missing]);
}

/**
 * The log must not hold an object that its caller may change. Only a program's own rules know how to
 * make one of their moves, so the copy is theirs; a move that their notation cannot carry is kept as it is.
 */
function copyThroughText<Move>(rules: Rules<unknown, unknown, Move>, move: Move): Move {
  if (!isObject(move)) return move;
  try {
    const copy = rules.parseMove(rules.formatMove(move));
    return copy.ok && isDeepStrictEqual(copy.value, move) ? copy.value : move;
  } catch {
    return move;
  }
}
