import type { Language } from '../../i18n/language.js';
import type { Narrator } from '../../plain/narrator.js';
import { isLineBlank, type ReadonlyBoard } from './engine/board.js';
import { MODE_NAMES, MODES } from './engine/modes.js';
import { ghostOf } from './engine/motion.js';
import { formatTetrisMove, type TetrisMove } from './engine/move.js';
import type { TetrisOptions } from './engine/options.js';
import { type Point, pieceCells } from './engine/piece.js';
import { type Lock, progressOf, type TetrisState } from './engine/state.js';
import { columnsOf, heightOf } from './solver/columns.js';
import type { TetrisJobs } from './solver/jobs.js';
import { TEXT } from './text/index.js';
import { PLAIN_TEXT, type Span } from './text/plain.js';

/** The modes that lose nothing but their hurry when no time passes. */
const TIMELESS = MODE_NAMES.filter((name) => {
  const { wells, goal, ticksPerRise } = MODES[name];
  return wells === 1 && goal?.unit !== 'ticks' && !ticksPerRise;
});

export function createNarrator(language: Language): Narrator<TetrisOptions, TetrisState, TetrisMove> {
  const text = PLAIN_TEXT[language];
  const { clears, cli } = TEXT[language];

  const placeOf = (board: ReadonlyBoard, cells: readonly Point[]): string => {
    const columns = spanOf(cells.map(([x]) => x + 1));
    const rows = spanOf(cells.map(([, y]) => board.length - y));
    return `${text.columns(columns)}, ${text.rows(rows)}`;
  };

  const figuresOf = (state: TetrisState): string => {
    const [{ score, lines, level }] = state.wells;
    const progress = state.outcome ? undefined : progressOf(state);
    return join(text.figures(score, lines, level), progress && text.toGo(progress.target - progress.done));
  };

  const clearOf = ({ kind, lines, isPerfectClear }: Lock): string =>
    join(
      kind && `${clears[kind]}.`,
      lines > 0 && text.cleared(lines),
      isPerfectClear && `${clears.perfectClear}.`,
    );

  const surroundingsOf = ({ wells: [well] }: TetrisState): string[] => {
    const { previews, hold } = well;
    const heights = [...columnsOf(well.board)].map(heightOf);
    return [
      ...(heights.some(Boolean) ? [text.heights(heights.join(', '))] : []),
      join(text.next(previews.map(({ shape }) => shape).join(', ')), hold && text.hold(hold.shape)),
    ];
  };

  return {
    alwaysAllowsHelp: true,

    refusal: ({ mode }) => (TIMELESS.includes(mode) ? undefined : text.needsTime(mode, TIMELESS)),

    needsTick: ({ wells: [{ piece }] }) => piece === undefined,

    board({ state }) {
      const [{ board }] = state.wells;
      const rows = board.flatMap((line, y) => {
        const gaps = line.flatMap((cell, x) => (cell === '.' ? [x + 1] : []));
        return isLineBlank(line) ? [] : [text.row(board.length - y, runsOf(gaps).map(text.run).join(', '))];
      });
      return [...(rows.length > 0 ? rows : [text.empty]), figuresOf(state)];
    },

    // A shift or a turn is heard in the status, which says where the piece would now land.
    move({ before, after, played }) {
      const [{ piece, board, pieces }] = before.wells;
      const [{ lastLock, pieces: piecesNow }] = after.wells;
      if (!piece) return [];
      if (played[0]?.action === 'hold') return [text.held(piece.shape)];
      if (!lastLock || piecesNow === pieces) return [];
      const landed = text.landed(piece.shape, placeOf(board, lastLock.cells));
      return lastLock.kind ? [landed, join(clearOf(lastLock), figuresOf(after))] : [landed];
    },

    status({ state, ending }, told) {
      if (ending) return [`${ending === 'won' ? cli.report.won : cli.report.over}. ${figuresOf(state)}`];
      const [{ board, piece }] = state.wells;
      const heard = told ? surroundingsOf(told) : [];
      const news = surroundingsOf(state).filter((line) => !heard.includes(line));
      if (!piece) return news;
      const place = placeOf(board, pieceCells(ghostOf(board, piece)));
      return [...news, text.piece(piece.shape, text.turns[piece.rotation] as string, place)];
    },

    async hint({ state, seed }, ask) {
      const plan = await ask<TetrisJobs['hint']>('hint', { state, well: 0, level: 'expert', seed });
      if (!plan) return undefined;
      const { moves, cells, piecesToClear } = plan;
      const hint = text.hint(moves.map(formatTetrisMove).join(' '), placeOf(state.wells[0].board, cells));
      return join(hint, piecesToClear !== undefined && text.toClear(piecesToClear));
    },
  };
}

function join(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

function spanOf(numbers: readonly number[]): Span {
  return [Math.min(...numbers), Math.max(...numbers)];
}

/** Gathers rising numbers into their unbroken runs. */
function runsOf(numbers: readonly number[]): Span[] {
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((first, run) => [first, lasts[run] as number]);
}
