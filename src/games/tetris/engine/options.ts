import * as v from 'valibot';
import { SEPARATORS } from '../../../engine/notation.js';
import { checkOptions, oneOf, optional, shaped, wholeNumber, withDefault } from '../../../engine/options.js';
import { fail, ok } from '../../../engine/result.js';
import { BOARD_WIDTH } from './board.js';
import { MODE_NAMES, MODES, type Mode, type ModeName } from './modes.js';
import { SHAPES, type Shape } from './piece.js';
import type { TetrisResult } from './problem.js';
import type { Variant } from './variant.js';

export const OPPONENTS = ['easy', 'medium', 'hard', 'expert'] as const;

export type Opponent = (typeof OPPONENTS)[number];

export interface TetrisOptions extends Variant {
  readonly mode: ModeName;
  readonly level: number;
  /** In versus, and only there. */
  readonly opponent?: Opponent;
  /** The bottom rows to start from, top first, in the letters of a board's cells. */
  readonly field?: readonly string[];
  /** Piece letters, dealt before the bag. */
  readonly queue?: string;
  /** The piece in hold at the start. */
  readonly hold?: Shape;
}

/** As tall as a fumen's field. */
export const MAX_FIELD_ROWS = 23;

const DEFAULT_OPPONENT = 'medium';
const FIELD_ROW = new RegExp(`^[.G${SHAPES.join('')}]{${BOARD_WIDTH}}$`);
const SEPARATOR = new RegExp(`[${SEPARATORS}]+`, 'g');
const NOT_A_SHAPE = new RegExp(`[^${SHAPES.join('')}${SHAPES.join('').toLowerCase()}]`, 'u');

const OPTIONS = {
  mode: optional(oneOf(MODE_NAMES)),
  // Its range depends on the mode, so it is checked afterwards.
  level: shaped(v.unknown()),
  opponent: optional(oneOf(OPPONENTS)),
  field: withDefault(shaped(v.array(v.string())), []),
  queue: withDefault(shaped(v.string()), ''),
  hold: optional(oneOf(SHAPES.map((shape) => shape.toLowerCase()))),
  finesse: optional(oneOf(['strict', 'fair'])),
  gravity: optional(oneOf(['on', 'off'])),
};

/** The options that only some modes have. */
const IS_IN_MODE = {
  hold: ({ ruleSet }: Mode): boolean => ruleSet.hasHold,
  gravity: ({ isPractice }: Mode): boolean => isPractice === true,
};

type ModeOption = keyof typeof IS_IN_MODE;

export function hasOption(mode: ModeName, option: ModeOption): boolean {
  return IS_IN_MODE[option](MODES[mode]);
}

/** An opponent with no mode means versus. An option at its default is left out, so that one game has one spelling. */
export function parseTetrisOptions(input: unknown): TetrisResult<TetrisOptions> {
  const given = checkOptions(OPTIONS, input);
  if (!given.ok) return given;
  const { opponent, mode = opponent ? 'versus' : 'marathon' } = given.value;
  const { wells, maxStartLevel, ruleSet } = MODES[mode];
  if (opponent && wells === 1)
    return fail({ code: 'opponentNeedsVersus', option: 'opponent', opponent, mode });
  const stray = (Object.keys(IS_IN_MODE) as ModeOption[]).find(
    (option) => given.value[option] !== undefined && !hasOption(mode, option),
  );
  if (stray) {
    const modes = MODE_NAMES.filter((other) => hasOption(other, stray));
    return fail({ code: 'notInMode', option: stray, value: String(given.value[stray]), mode, modes });
  }
  const start = checkOptions(
    { level: withDefault(wholeNumber(1, maxStartLevel), 1) },
    { level: given.value.level },
  );
  if (!start.ok) return start;
  const field = parseField(given.value.field, Math.min(MAX_FIELD_ROWS, ruleSet.height));
  if (!field.ok) return field;
  const queue = parseQueue(given.value.queue);
  if (!queue.ok) return queue;
  const { hold, finesse, gravity } = given.value;
  return ok({
    mode,
    level: start.value.level,
    ...(wells === 2 && { opponent: opponent ?? DEFAULT_OPPONENT }),
    ...(field.value.length > 0 && { field: field.value }),
    ...(queue.value !== '' && { queue: queue.value }),
    ...(hold && { hold: hold.toUpperCase() as Shape }),
    ...(finesse === 'fair' && { finesse }),
    ...(gravity === 'off' && { gravity }),
  });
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
