import { startMatch } from '../../../engine/match.js';
import { unwrap } from '../../../engine/result.js';
import type { AppContext } from '../../../ui/context.js';
import type { Analyst } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import type { Connect4Options } from '../engine/options.js';
import { type Reason, reasonFor } from '../engine/reasons.js';
import { type Connect4Move, type Connect4State, connect4Rules } from '../engine/rules.js';
import type { Analysis } from '../solver/analysis.js';
import { coachingOf, sayReason } from '../text/coaching.js';
import { textOf } from '../text/index.js';
import { Coach } from '../ui/coach.js';
import type { Guide } from '../ui/marks.js';
import { moverOf, TONES, verdict } from '../ui/words.js';
import { readPastedGame } from './pasted-game.js';

export function createAnalyst(context: AppContext): Analyst<Connect4Options, Connect4State, Connect4Move> {
  const { preferences } = context;
  const coach = new Coach(context);
  /** Until the position has a result, its best column is only a guess. */
  const bestIn = (state: Connect4State): Reason | undefined => {
    const analysis = coach.analysisOf(state);
    return analysis?.value.result ? reasonFor(state, bestOf(analysis), analysis.columns) : undefined;
  };
  return {
    start: ({ cols, rows }) => unwrap(startMatch(connect4Rules, { cols, rows }, '')),
    read: (text, options) => readPastedGame(text, options, context),
    study: (state) => (state ? coach.analyse(state, true) : coach.stop()),
    best(state) {
      const best = bestIn(state)?.cell[0];
      if (!best && state.status === 'playing') context.say(coachingOf(preferences).board.noBest, 'warn');
      return best;
    },
    marks: (state, next): Guide => ({
      analysis: coach.analysisOf(state),
      isAnalysing: coach.isBusy,
      threats: bestIn(state)?.threats ?? [],
      next,
    }),
    words(state): Status[] {
      const [text, coaching] = [textOf(preferences), coachingOf(preferences)];
      const { value, line } = coach.analysisOf(state) ?? {};
      const best = bestIn(state);
      const standing = coaching.board.toMove(moverOf(text, state), verdict(text, value, coach.isBusy));
      if (!best || !value?.result)
        return [
          { text: standing, tone: 'strong' },
          { text: coaching.board.noBest, tone: 'dim' },
        ];
      const columns = line ? inPairs(line) : verdict(text, undefined, coach.isBusy);
      return [
        { text: standing, tone: TONES[value.result] },
        { text: sayReason(coaching, state, best), tone: 'text' },
        { text: coaching.board.bestPlay(columns), tone: 'accent' },
      ];
    },
  };
}

/** "4-4 3-2 5": each column with its reply. */
function inPairs(line: readonly number[]): string {
  return line
    .map((column, index) => `${index % 2 === 0 ? ' ' : '-'}${column}`)
    .join('')
    .trim();
}

/** Of columns that tie, the one that the line goes on from. */
function bestOf({ line, best }: Analysis): number {
  return line?.[0] ?? best;
}
