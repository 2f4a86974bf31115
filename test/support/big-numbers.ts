// Reads numbers that are drawn in big letters, as an eye would.
import { letterOf } from '../../src/ui/figures/fonts.js';

const HALVES = [/[█▀]/, /[█▄]/];
/** A larger number that is half a row lower reads as one on the next row. */
const FORMS = [...[3, 2, 1].map((scale) => ({ scale, drop: 0 })), { scale: 1, drop: 1 }];

/** Whether a character is drawn with its top left at a cell, with a blank column after it. */
function isDrawnAt(lines, character, x, y, { scale, drop }) {
  return letterOf(character).dots.every((row, down) =>
    [...`${row}.`].every((dot, across) => {
      const half = down * scale + drop;
      return HALVES[half % 2].test(lines[y + (half >> 1)]?.[x + across * scale] ?? ' ') === (dot === '#');
    }),
  );
}

function numberAt(lines, x, y, form) {
  const character = [...'0123456789:.,/'].find((candidate) => isDrawnAt(lines, candidate, x, y, form));
  if (!character) return { text: '', end: x };
  const rest = numberAt(lines, x + (letterOf(character).dots[0].length + 1) * form.scale, y, form);
  return { text: character + rest.text, end: rest.end };
}

/** Each big number on the screen, with its top left cell and the column after it. */
export function bigNumbers(lines) {
  const found = [];
  for (const [y, line] of lines.entries()) {
    for (let x = 0; x < line.length; x++) {
      if (!/[█▀▄]/.test(line[x])) continue;
      const number = FORMS.map((form) => numberAt(lines, x, y, form)).find(({ text }) => /^\d/.test(text));
      if (!number) continue;
      found.push({ ...number, x, y });
      x = number.end - 1;
    }
  }
  return found;
}

/** The value to the right of a label, or else the one under it, big or plain. Letter case does not matter. */
export function figureIn(lines, label) {
  for (const [y, line] of lines.entries()) {
    const x = `${line} `.toLowerCase().indexOf(`${label.toLowerCase()} `);
    const isInSentence = /\w $/.test(line.slice(0, x));
    if (x < 0 || isInSentence) continue;
    const isUnder = (start, end) => start <= x + label.length && end >= x;
    const big = bigNumbers(lines).find((number) => number.y === y + 1 && isUnder(number.x, number.end));
    const below = [...(lines[y + 1] ?? '').matchAll(/\d[\d.,:/]*/g)].find((match) =>
      isUnder(match.index, match.index + match[0].length),
    );
    const value = big?.text ?? /^[ ★]+(\d[\d.,:/]*)/.exec(line.slice(x + label.length))?.[1] ?? below?.[0];
    const beside = bigNumbers(lines).find((number) => number.x > x && y > number.y && y <= number.y + 2);
    if (value ?? beside) return value ?? beside.text;
  }
  return undefined;
}
