import type { Answer, CliSolver } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import type { Flags } from '../../../cli/flags.js';
import { type Checked, refuse } from '../../../cli/refusal.js';
import { SEPARATORS } from '../../../engine/notation.js';
import { ok } from '../../../engine/result.js';
import { readFumen } from '../engine/fumen.js';
import { formatTetrisMove } from '../engine/move.js';
import type { TetrisMatch } from '../engine/rules.js';
import { findPerfectClear } from '../solver/perfect-clear/find.js';
import type { Plan } from '../solver/plan.js';
import { textOf } from '../text/index.js';
import { PERFECT_CLEAR_TEXT } from '../text/perfect-clear.js';

const EDGE = `[${SEPARATORS}"'\`“”‘’]`;
const EDGES = new RegExp(`^${EDGE}+|(?<!${EDGE})${EDGE}+$`, 'g');

const VERSION_END = /[@＠]|%40/;

/** The tab may have become a comma or spaces on its way. Neither is in a fumen, or in a link to one. */
const AT_FUMEN_END = new RegExp(`^(.*?(?:${VERSION_END.source})[^${SEPARATORS}]*)(.*)$`, 's');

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
  const cells = cellsOf(line);
  const at = Math.max(
    0,
    cells.findIndex((cell) => VERSION_END.test(cell)),
  );
  const fumen = cells[at] ?? line;
  const after = cells.slice(at + 1);
  // A spreadsheet may have a piece a column, the queue first, or a column of notes.
  const queue = (after.every((cell) => cell.length === 1) ? after.join('') : after[0]) || cells[at - 1];
  if (queue) return ok({ fumen, queue });
  const read = readFumen(fumen);
  const hasNoQueue = read.ok && read.value.position.queue === '' && !flags.queue;
  return hasNoQueue ? refuse(PERFECT_CLEAR_TEXT[language].needsQueue(fumen)) : ok({ fumen });
}

function cellsOf(line: string): string[] {
  const trimmed = line.replace(EDGES, '');
  const cells = trimmed.includes('\t')
    ? trimmed.split('\t')
    : (AT_FUMEN_END.exec(trimmed)?.slice(1) ?? [trimmed]);
  return cells.map((cell) => cell.replace(EDGES, '')).filter(Boolean);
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
