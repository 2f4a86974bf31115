import { MAX_MOVES } from '../engine/limits.js';
import { fail, ok } from '../engine/result.js';
import {
  asText,
  blaming,
  checkString,
  type Fields,
  isObject,
  overlongField,
  refusal,
  wrongType,
} from './arguments.js';
import { explain, type Result, type Rules } from './contract.js';

/** What a game knows about the arguments of its rules. */
export interface Checks<Move> {
  /** A move as a program writes it, for messages. */
  readonly moveExample: string;
  /** A copy of a move, or nothing if the value is none. */
  readMove(value: Fields | number): Move | undefined;
  /** A quick look, which must catch whatever would make the rules loop without end. */
  isState(value: Fields): boolean;
  /** The options that `start` heeds, as it understands them. */
  heededOptions(given: Fields): Fields;
  /** Whether `start` makes a sound game of options that `parseOptions` refuses. */
  isPlayable(options: Fields): boolean;
}

interface CheckedGame<Options, State, Move> {
  /** The rules that trust their arguments. */
  readonly engine: Rules<Options, State, Move>;
  readonly checks: Checks<Move>;
}

const games = new Map<Rules, CheckedGame<unknown, unknown, unknown>>();

/** Nothing for rules that a program wrote. */
export function gameOf<Options, State, Move>(
  rules: Rules<Options, State, Move>,
): CheckedGame<Options, State, Move> | undefined {
  return games.get(rules) as CheckedGame<Options, State, Move> | undefined;
}

/** The form of the engine's rules that programs are given. */
export function publishedRules(engine: Rules): Rules {
  return [...games].find(([, game]) => game.engine === engine)?.[0] ?? engine;
}

/** The same rules, with a name for every bad argument. */
export function checkRules<Options, State, Move>(
  engine: Rules<Options, State, Move>,
  checks: Checks<Move>,
): Rules<Options, State, Move> {
  const { splitWord, tick, lowestRevision, isUndoFree, mirrorMove } = engine;
  const checked = (options: unknown): Options => optionsToPlay({ engine, checks }, options);
  const checkedMove = (given: unknown): Move => {
    const move = typeof given === 'string' ? engine.parseMove(given) : readMove(checks, given);
    if (!move.ok) throw wrongType('move', `a move such as ${checks.moveExample}`, given);
    return move.value;
  };
  const ofState =
    <Value>(member: (state: State) => Value) =>
    (state: State): Value =>
      usingState(rules, state, () => member(state));

  const rules: Rules<Options, State, Move> = {
    ...engine,
    parseOptions: (input) => parseOptions(engine, input),
    start: (options, seed) => engine.start(checked(options), asText('seed', seed)),
    ...(lowestRevision && {
      lowestRevision: (given, moves) => {
        const options = checked(given);
        if (!Array.isArray(moves) || moves.length > MAX_MOVES)
          throw wrongType('moves', 'a list of moves', moves);
        return blaming('moves', 'a list of moves', moves, () => lowestRevision(options, moves));
      },
    }),
    ...(isUndoFree && { isUndoFree: (options) => isUndoFree(checked(options)) }),
    ...(splitWord && { splitWord: (word) => splitWord(checkString('word', word)) }),
    parseMove(text) {
      const parsed = engine.parseMove(checkString('text', text));
      // The engine may give every caller the same object.
      return parsed.ok ? readMove(checks, parsed.value) : parsed;
    },
    formatMove: (move) => engine.formatMove(checkedMove(move)),
    ...(mirrorMove && { mirrorMove: (move) => mirrorMove(checkedMove(move)) }),
    play(state, given) {
      const move = readMove(checks, given);
      return usingState(rules, state, () => (move.ok ? engine.play(state, move.value) : move));
    },
    ...(tick && { tick: ofState(tick) }),
    turn: ofState(engine.turn),
    outcome: ofState(engine.outcome),
    figures: ofState(engine.figures),
  };
  games.set(rules, { engine, checks });
  return rules;
}

/** Runs a call that only a bad `state` can make fail. */
export function usingState<Value>(rules: Rules, state: unknown, call: () => Value): Value {
  let cause: unknown;
  try {
    if (isStateOf(rules, state)) return call();
  } catch (error) {
    cause = error;
  }
  throw badState(rules, state, cause);
}

export function badState(rules: Rules, state: unknown, cause: unknown): TypeError {
  return wrongType('state', `a state of ${rules.name}, such as match.state`, state, { cause });
}

export function isStateOf(rules: Rules, state: unknown): boolean {
  return isObject(state) && gameOf(rules)?.checks.isState(state) === true;
}

export function readMove<Move>(checks: Checks<Move>, given: unknown): Result<Move> {
  const move = isObject(given) || typeof given === 'number' ? checks.readMove(given) : undefined;
  return move === undefined ? fail(refusal('move', given)) : ok(move);
}

/** A copy of options that may not have been through `parseOptions`, as a recording needs them if it can be. */
export function optionsToPlay<Options>(
  { engine, checks }: CheckedGame<Options, unknown, unknown>,
  given: unknown,
): Options {
  if (!isObject(given)) throw wrongType('options', 'an object', given);
  const heeded = Object.entries(checks.heededOptions(given)).filter(([, value]) => (value ?? null) !== null);
  const options = Object.fromEntries(heeded);
  const parsed = parseOptions(engine, options);
  if (parsed.ok) return parsed.value;
  if (!overlongField(options) && checks.isPlayable(options)) return options as Options;
  throw new RangeError(`options are not valid: ${explain(parsed.problem)}`);
}

function parseOptions<Options>(engine: Rules<Options>, input: unknown): Result<Options> {
  const name = overlongField(input);
  if (name) return fail(refusal(name, (input as Fields)[name]));
  return blaming('options', 'plain data', input, () => engine.parseOptions(input));
}
