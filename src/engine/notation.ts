import type { Match } from './match.js';
import type { Problem, RefusedMove, Result, SharedProblem } from './result.js';
import { fail, ok } from './result.js';
import type { Rules } from './rules.js';

// These two go inside a regular expression's square brackets.
/** `\s` covers the byte-order mark and no-break spaces; the zero-width space comes with text pasted from chat. */
export const BLANKS = '\\s\\u200b';
/** What people put between the items of a list. */
export const SEPARATORS = `${BLANKS},;`;

const WORD = new RegExp(`[^${SEPARATORS}]+`, 'g');

/** Cuts a list of moves, as people type or paste it, into one text a move. Lazily, so a mistake in a huge list is found at once. */
export function* splitMoves(rules: Pick<Rules, 'splitWord'>, text: string): Generator<string> {
  for (const [word] of text.matchAll(WORD)) yield* rules.splitWord?.(word) ?? [word];
}

/** Plays a list of moves with no time passing. It stops at the first one refused, and names it. */
export function playMoves<State, Fault extends Problem>(
  match: Match<unknown, State, unknown, Fault>,
  text: string,
): Result<State, RefusedMove<Fault | SharedProblem>> {
  let number = 0;
  for (const word of splitMoves(match.rules, text)) {
    number++;
    const parsed = match.rules.parseMove(word);
    const played = parsed.ok ? match.play(parsed.value) : parsed;
    if (!played.ok) return fail({ code: 'refusedMove', number, text: word, cause: played.problem });
  }
  return ok(match.state);
}
