import type { Answer, CliSolver } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import type { Flags } from '../../../cli/flags.js';
import { type Checked, refuse } from '../../../cli/refusal.js';
import { BLANKS, SEPARATORS } from '../../../engine/notation.js';
import { ok } from '../../../engine/result.js';
import { readFumen } from '../engine/fumen.js';
import { formatTetrisMove } from '../engine/move.js';
import type { TetrisMatch } from '../engine/rules.js';
import { findPerfectClear } from '../solver/perfect-clear/find.js';
import type { Plan } from '../solver/plan.js';
import { textOf } from '../text/index.js';
import { PERFECT_CLEAR_TEXT } from '../text/perfect-clear.js';

const QUOTES = `"'\`“”‘’`;
const EDGES = new RegExp(`^[${SEPARATORS}${QUOTES}]+|[${SEPARATORS}${QUOTES}]+$`, 'g');

/** The tab may have become a comma or spaces on its way. Neither is in a fumen, or in a link to one. */
const AFTER_FUMEN = new RegExp(`^(.*?(?:[@＠]|%40)[^${SEPARATORS}]*)(.*)$`, 's');
const AT_TAB = new RegExp(`^(.*?[^${BLANKS}]) *\\t(.*)$`, 's');

/** `solve --perfect-clear`. `pieces` is the flag's value, if it was given. */
export function perfectClearSolver(pieces: number | undefined, context: CliContext): CliSolver<TetrisMatch> {
  let isReadingLines = false;
  return {
    replacedByLines: ['fumen', 'page'],
    readLine(line) {
      isReadingLines = true;
      return readLine(line, context);
    },
    async solve(match) {
      const { state } = match;
      if (state.outcome) return refuse(textOf(context).cli.nothingToPlace);
      const plans = findPerfectClear({ state, pieces: pieces ?? defaultPieces(match, isReadingLines) });
      return ok(answerOf(plans, context));
    },
  };
}

/** A line with no queue takes that of `--queue`, or else of its fumen. */
function readLine(line: string, { flags, language }: CliContext): Checked<Flags> {
  const [, first = line, second = ''] = AT_TAB.exec(line) ?? AFTER_FUMEN.exec(line) ?? [];
  const [fumen = '', queue] = [first, second].map((cell) => cell.replace(EDGES, ''));
  if (queue) return ok({ fumen, queue });
  const read = readFumen(fumen);
  const hasNoQueue = read.ok && read.value.position.queue === '' && !flags.queue;
  return hasNoQueue ? refuse(PERFECT_CLEAR_TEXT[language].needsQueue(fumen)) : ok({ fumen });
}

/** One fewer than the queue, which leaves one for hold. Outside a line, a queue that is all in view sets no limit. */
function defaultPieces({ options, state }: TetrisMatch, isLine: boolean): number | undefined {
  const [{ pieces, previews }] = state.wells;
  const left = (options.queue?.length ?? 0) + Number(options.hold !== undefined) - pieces;
  return isLine || left > previews.length + 1 ? left - 1 : undefined;
}

function answerOf(plans: readonly Plan[] | undefined, { language }: CliContext): Answer {
  const text = PERFECT_CLEAR_TEXT[language];
  const byPiece = plans?.map(({ moves }) => moves.map(formatTetrisMove)) ?? [];
  const moves = byPiece.flat();
  return {
    fields: { possible: plans !== undefined, moves },
    line: moves.join(' '),
    report: () =>
      plans ? [...byPiece.map((words) => words.join(' ')), '', text.found(plans.length)] : [text.none],
  };
}
