import type { TetrisMatch } from '../engine/rules.js';
import { modeOf } from '../engine/variant.js';
import { keysOf } from '../solver/review/keys.js';

const SPLIT_LINES = 10;

/** What one piece took and left. No recording stores these: they are worked out from its moves. */
export interface PieceNote {
  readonly keys: number;
  /** Towards a split: lines of garbage where those are the goal, and otherwise all lines. */
  readonly lines: number;
  readonly ticks: number;
  readonly score: number;
  readonly combo: number;
  readonly backToBack: number;
}

/** How a game stood when it got to so many lines. */
export interface Split {
  readonly lines: number;
  readonly ticks: number;
  readonly score: number;
}

/** What a game's pieces add up to. */
export interface Run {
  readonly keysAPiece: number;
  readonly longestCombo: number;
  readonly longestBackToBack: number;
  readonly splits: readonly Split[];
}

/** For the piece that has just locked. */
export function notePiece({ state, log, turnStarts }: TetrisMatch): PieceNote {
  const [{ lastLock, garbage, score, combo, backToBack }] = state.wells;
  const moves = log.slice(turnStarts.at(-2)?.moves, turnStarts.at(-1)?.moves);
  return {
    keys: keysOf(moves.filter(({ move }) => move.well === 0).map(({ move }) => move.action)).length,
    lines: modeOf(state).goal?.unit === 'garbage' ? garbage.dug : state.wells[0].lines,
    ticks: lastLock?.tick ?? state.ticks,
    score,
    combo,
    backToBack,
  };
}

/** `goal` is in lines, and has a split of its own. */
export function runOf(notes: readonly PieceNote[], goal = Number.POSITIVE_INFINITY): Run {
  const splits: Split[] = [];
  let [keys, longestCombo, longestBackToBack] = [0, 0, 0];
  for (const note of notes) {
    keys += note.keys;
    longestCombo = Math.max(longestCombo, note.combo);
    longestBackToBack = Math.max(longestBackToBack, note.backToBack);
    for (let last = splits.at(-1)?.lines ?? 0; last < goal; ) {
      last = Math.min(last + SPLIT_LINES, goal);
      if (note.lines < last) break;
      splits.push({ lines: last, ticks: note.ticks, score: note.score });
    }
  }
  return { keysAPiece: keys / Math.max(1, notes.length), longestCombo, longestBackToBack, splits };
}
