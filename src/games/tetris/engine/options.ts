import * as v from 'valibot';
import { SEPARATORS } from '../../../engine/notation.js';
import {
  checkOptions,
  oneOf,
  opponentAmong,
  optional,
  shaped,
  wholeNumber,
  withDefault,
} from '../../../engine/options.js';
import { fail, ok } from '../../../engine/result.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from './board.js';
import { MODE_NAMES, MODES, type Mode, type ModeName } from './modes.js';
import { SHAPES, type Shape } from './piece.js';
import type { TetrisResult } from './problem.js';
import { goalOf, type Variant } from './variant.js';

export const OPPONENTS = ['easy', 'medium', 'hard', 'expert', 'master'] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** One of our levels, or an `outside` program, which only the command line can name. */
export type BotRival = Opponent | 'outside';

/** Who has the other well: a bot, a `human` at this keyboard, or a `friend` on another machine. */
export type Rival = BotRival | 'human' | 'friend';

export function isBot(rival: Rival | undefined): rival is BotRival {
  return rival === 'outside' || isLevel(rival);
}

export function isLevel(rival: Rival | undefined): rival is Opponent {
  return OPPONENTS.includes(rival as Opponent);
}

/** An outside bot keeps the master's pace, and the master stands in where there is no command to run. */
export function levelOf(bot: BotRival): Opponent {
  return bot === 'outside' ? 'master' : bot;
}

/** Pieces a second, unless the option `pace` gives another. */
export const OPPONENT_PACES: Readonly<Record<Opponent, number>> = {
  easy: 0.5,
  medium: 0.9,
  hard: 1.5,
  expert: 2.5,
  master: 2.5,
};

export interface TetrisOptions extends Variant {
  readonly mode: ModeName;
  readonly level: number;
  /** In versus, and only there. */
  readonly opponent?: Rival;
  /** The bottom rows to start from, top first, in the letters of a board's cells. */
  readonly field?: readonly string[];
  /** Piece letters, dealt before the bag. */
  readonly queue?: string;
  /** The piece in hold at the start. */
  readonly hold?: Shape;
}

/** As tall as a fumen's field. */
export const MAX_FIELD_ROWS = 23;

const MAX_GOAL = 1000;
const MAX_ROUNDS = 99;
const PACES = { min: 0.3, max: 5 };
const DECIMAL = /^\+?(\d+[.,]?\d*|[.,]\d+)$/;
const DEFAULT_OPPONENT = 'medium';
const FIELD_ROW = new RegExp(`^[.G${SHAPES.join('')}]{${BOARD_WIDTH}}$`);
const SEPARATOR = new RegExp(`[${SEPARATORS}]+`, 'g');
const NOT_A_SHAPE = new RegExp(`[^${SHAPES.join('')}${SHAPES.join('').toLowerCase()}]`, 'u');

const OPTIONS = {
  mode: optional(oneOf(MODE_NAMES)),
  // Its range depends on the mode, so it is checked afterwards.
  level: shaped(v.unknown()),
  opponent: optional(opponentAmong([...OPPONENTS, 'human'], ['outside'])),
  field: withDefault(shaped(v.array(v.string())), []),
  queue: withDefault(shaped(v.string()), ''),
  hold: optional(oneOf(SHAPES.map((shape) => shape.toLowerCase()))),
  finesse: optional(oneOf(['strict', 'fair'])),
  gravity: optional(oneOf(['on', 'off'])),
  goal: optional(wholeNumber(1, MAX_GOAL)),
  garbage: optional(oneOf(['delayed', 'instant'])),
  rounds: optional(wholeNumber(1, MAX_ROUNDS)),
  pace: optional(shaped(v.union([v.string(), v.number()]))),
};

const hasRival = ({ wells }: Mode): boolean => wells === 2;

/** The options that only some modes have. */
const IS_IN_MODE = {
  hold: ({ ruleSet }: Mode): boolean => ruleSet.hasHold,
  gravity: ({ isPractice }: Mode): boolean => isPractice === true,
  goal: ({ goal }: Mode): boolean => goal !== undefined,
  garbage: hasRival,
  rounds: hasRival,
  pace: hasRival,
};

type ModeOption = keyof typeof IS_IN_MODE;

const MODE_OPTIONS = Object.keys(IS_IN_MODE) as ModeOption[];

function hasOption(mode: ModeName, option: ModeOption): boolean {
  return IS_IN_MODE[option](MODES[mode]);
}

/** An option of versus with no mode means versus. One at its default is left out, so that a game has one spelling. */
export function parseTetrisOptions(input: unknown): TetrisResult<TetrisOptions> {
  const checked = checkOptions(OPTIONS, input);
  if (!checked.ok) return checked;
  const given = checked.value;
  const isVersus = (given.opponent ?? given.garbage ?? given.rounds ?? given.pace) !== undefined;
  const {
    mode = isVersus ? 'versus' : 'marathon',
    hold,
    finesse,
    gravity,
    goal,
    garbage,
    rounds = 1,
  } = given;
  const { wells, maxStartLevel, ruleSet } = MODES[mode];
  if (given.opponent && wells === 1)
    return fail({ code: 'opponentNeedsVersus', option: 'opponent', opponent: given.opponent, mode });
  const stray = MODE_OPTIONS.find((option) => given[option] !== undefined && !hasOption(mode, option));
  if (stray) {
    const modes = MODE_NAMES.filter((other) => hasOption(other, stray));
    return fail({ code: 'notInMode', option: stray, value: String(given[stray]), mode, modes });
  }
  const { firstLevel, height } = ruleSet;
  const start = checkOptions(
    { level: withDefault(wholeNumber(firstLevel, maxStartLevel), firstLevel) },
    { level: given.level },
  );
  if (!start.ok) return start;
  const field = parseField(given.field, height < MAX_FIELD_ROWS ? VISIBLE_HEIGHT : MAX_FIELD_ROWS);
  if (!field.ok) return field;
  const queue = parseQueue(given.queue);
  if (!queue.ok) return queue;
  const { opponent = DEFAULT_OPPONENT } = given;
  const pace = parsePace(given.pace, opponent);
  if (!pace.ok) return pace;
  return ok({
    mode,
    level: start.value.level,
    ...(wells === 2 && { opponent }),
    ...(field.value.length > 0 && { field: field.value }),
    ...(queue.value !== '' && { queue: queue.value }),
    ...(hold && { hold: hold.toUpperCase() as Shape }),
    ...(goal && goal !== goalOf(MODES[mode]) && { goal }),
    ...(garbage === 'delayed' && { garbage }),
    ...(rounds > 1 && { rounds }),
    ...(pace.value !== undefined && { pace: pace.value }),
    ...(gravity === 'off' && { gravity }),
    ...(finesse === 'fair' && { finesse }),
  });
}

/** Takes a decimal comma too. Gives nothing for the bot's usual pace. */
function parsePace(given: string | number | undefined, rival: Rival): TetrisResult<number | undefined> {
  if (given === undefined) return ok(undefined);
  const value = String(given);
  if (!isBot(rival)) return fail({ code: 'paceNeedsBot', option: 'pace', value });
  const pace = DECIMAL.test(value.trim()) ? Number(value.replace(',', '.')) : Number.NaN;
  return pace >= PACES.min && pace <= PACES.max
    ? ok(pace === OPPONENT_PACES[levelOf(rival)] ? undefined : pace)
    : fail({ code: 'badPace', option: 'pace', value, ...PACES });
}

/** Also takes fumen's `_` for an empty cell and `X` for garbage. Blank rows at the top are dropped. */
export function parseField(given: readonly string[], maxRows: number): TetrisResult<string[]> {
  const rows = given.map((row) => row.trim().toUpperCase().replaceAll('_', '.').replaceAll('X', 'G'));
  const bad = rows.findIndex((row) => !FIELD_ROW.test(row));
  if (bad >= 0) return fail({ code: 'badFieldRow', row: bad + 1, text: given[bad] as string });
  const top = rows.findIndex((row) => /[^.]/.test(row));
  const field = top < 0 ? [] : rows.slice(top);
  return field.length > maxRows
    ? fail({ code: 'fieldTooTall', rows: field.length, max: maxRows })
    : ok(field);
}

function parseQueue(text: string): TetrisResult<string> {
  const letters = text.replace(SEPARATOR, '');
  const letter = NOT_A_SHAPE.exec(letters)?.[0];
  return letter
    ? fail({ code: 'badQueue', option: 'queue', text, letter, choices: SHAPES })
    : ok(letters.toUpperCase());
}
