// Which digits of a text are columns played.

import type { Pattern, Taken } from '../../../engine/paste/lift.js';
import type { Place } from '../../../engine/paste/place.js';

const PARAMETER = /^[?&#](?:pos|moves)=([\p{L}\d]*)/iu;
/** Not the tail of a name, a tag, a signed number, a time or a date, nor the game's own name or a size's flag. */
const NUMBER = /(?=\d)(?<![\p{L}\d#@+\u2212-]|\d[.:/]|(?:connect|conecta|--cols|--rows)[ =])\d+/u;

/** One column at a time, all parted alike: `4, 4, 5` or `4-4-5`. */
const LIST = /^\d( ?[,;.>→-] ?| )\d(?:\1\d(?!\d)){1,99}/;
const TURN_NUMBER = /(?<!\d)(\d\d?)(?:[.)]|: )\s{0,9}(?=\d)/g;
const TURN = TURN_NUMBER.source;
/** Turns of one or two moves, each after its number: `1. 4 4 2. 5 3`. */
const NUMBERED = new RegExp(String.raw`^(?:[\s,;]{0,9}${TURN}\d(?:[ \t,-]{0,9}(?!${TURN})\d)?(?!\d)){2,99}`);
/** What a spreadsheet makes of a long number: `4.453` or `4453.0`. */
const FORMATTED = /^(?:\d{1,3}(?:\.\d{3}){1,20}|\d{3,}(?=\.0{1,9}(?!\d)))(?!\d|\.[1-9])/;
/** A time, a date, a year, a fraction, a share, a size or a rank. */
const OTHER_NUMBER =
  /^(?:\d+(?:[:/.-]\d| ?%| ?[x×] ?\d)|\d\d? ?(?:[ap]\.? ?m|h|st|nd|rd|th|en (?:línea|raya))\b|20\d\d\b)/i;
/** The cell after the moves in a row. */
const SCORE_CELL = /^["']?(?:[\t,;]| ?\| ?)["']?([-+\u2212]?[12]?\d)(?=["']?(?:[\t,;\r\n]| ?\||$))/;

/** A number no longer than this may be a score, or a row's own. */
export const SHORT_NUMBER = 2;

export const POSITION_PATTERN: Pattern = {
  start: new RegExp(`[?&#](?:pos|moves)=|${NUMBER.source}`, 'giu'),
  take,
};

/** The cell that was passed over as the score of `moves`. Only the board's size tells whether it can be one. */
export function scoreCellAfter(moves: string, { rest }: Place): string | undefined {
  return rest.startsWith(moves) ? SCORE_CELL.exec(rest.slice(moves.length))?.[1] : undefined;
}

function take({ rest, fence }: Place): Taken | undefined {
  const [parameter, inLink = ''] = PARAMETER.exec(rest) ?? [];
  if (parameter) return { text: inLink, length: parameter.length };
  if (fence === 'link') return undefined;
  const [turns] = NUMBERED.exec(rest) ?? [];
  if (turns) return takeTurns(turns);
  const [parted] = LIST.exec(rest) ?? FORMATTED.exec(rest) ?? [];
  if (parted) return { text: parted.replace(/\D/g, ''), length: parted.length };
  if (OTHER_NUMBER.test(rest)) return undefined;
  // Letters among the digits are a slip, and stay so that it is named.
  const [text] = /^[\p{L}\d]+/u.exec(rest) as RegExpExecArray;
  const isMinor = text.length <= SHORT_NUMBER;
  const [score = ''] = (!isMinor && SCORE_CELL.exec(rest.slice(text.length))) || [];
  return { text, length: text.length + score.length, isMinor };
}

/** Turns that do not count up from 1 are not a whole game. They keep their numbers, and so are refused. */
function takeTurns(turns: string): Taken {
  const isWhole = [...turns.matchAll(TURN_NUMBER)].every(([, number], index) => Number(number) === index + 1);
  const moves = turns.replace(TURN_NUMBER, ' ');
  // `1. 44 2. 53` could be a list of two positions.
  const other = /\d\d/.exec(moves)?.[0];
  return isWhole
    ? { text: moves.replace(/\D/g, ''), length: turns.length, other }
    : { text: turns, length: turns.length };
}
