import type { Flags } from '../../../cli/flags.js';
import { blame, type Checked } from '../../../cli/refusal.js';
import { startMatch } from '../../../engine/match.js';
import { playMoves } from '../../../engine/notation.js';
import { ok } from '../../../engine/result.js';
import type { AppContext } from '../../../ui/context.js';
import { readMoves } from '../cli/position.js';
import type { BoardSize } from '../engine/board.js';
import { MAX_COLS, MAX_ROWS, PUZZLE_SIZE } from '../engine/options.js';
import { type Connect4Match, connect4Rules } from '../engine/rules.js';
import { coachingOf } from '../text/coaching.js';

/** Tells the refusals that came of playing the moves. */
const MOVES = 'moves';

/** Reads a paste as `--moves` does: on the board that it names, or else on the first of a few that its moves fit. */
export function readPastedGame(
  text: string,
  shown: BoardSize,
  context: AppContext,
): Connect4Match | undefined {
  const sizes = [shown, PUZZLE_SIZE, { cols: MAX_COLS, rows: MAX_ROWS }];
  const boards = [...sizes.map(({ cols, rows }) => ({ cols: String(cols), rows: String(rows) })), {}];
  const readings = boards.map((flags) => readOn(flags, text, context));
  const game = readings.find((reading) => reading.ok);
  if (game && game.value.match.log.length > 0) {
    if (game.value.doubt) context.say(game.value.doubt, 'warn');
    return game.value.match;
  }
  // A move that is refused says more than a size that the text does not agree with.
  const refusals = readings.flatMap((reading) => (reading.ok ? [] : [reading.problem]));
  const refusal = refusals.find(({ source }) => source === MOVES) ?? refusals.at(-1);
  context.say(game || !refusal ? coachingOf(context.preferences).board.noMoves : refusal.sentence, 'bad');
  return undefined;
}

function readOn(
  flags: Flags,
  text: string,
  { preferences }: AppContext,
): Checked<{ match: Connect4Match; doubt: string | undefined }> {
  const { language, games } = preferences;
  const doubts: string[] = [];
  const output = { warn: (doubt: string) => doubts.push(doubt) };
  const read = readMoves(text, {
    flags,
    language,
    games,
    output,
    line: coachingOf(preferences).board.pasted,
  });
  if (!read.ok) return read;
  const { moves = '', cols = flags.cols, rows = flags.rows } = read.value;
  const match = blame(startMatch(connect4Rules, { cols, rows }, ''), MOVES, preferences);
  if (!match.ok) return match;
  const played = blame(playMoves(match.value, moves), MOVES, preferences);
  return played.ok ? ok({ match: match.value, doubt: doubts[0] }) : played;
}
