import type { Match } from './match.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './rules.js';

// `\s` covers the byte-order mark and no-break spaces; the zero-width space comes with text pasted from chat.
const SEPARATORS = /[\s,;\u200b]+/;

/** Cuts a list of moves, as people type or paste it, into one text a move. */
export function splitMoves(rules: Pick<Rules, 'splitWord'>, text: string): string[] {
  const words = text.split(SEPARATORS).filter((word) => word !== '');
  return words.flatMap((word) => rules.splitWord?.(word) ?? word);
}

/** Plays a list of moves with no time passing. It stops at the first one refused, and names it. */
export function playMoves<State>(match: Match<unknown, State>, text: string): Result<State> {
  for (const [index, word] of splitMoves(match.rules, text).entries()) {
    const parsed = match.rules.parseMove(word);
    const played = parsed.ok ? match.play(parsed.value) : parsed;
    if (!played.ok)
      return fail({ code: 'refusedMove', number: index + 1, text: word, cause: played.problem });
  }
  return ok(match.state);
}
