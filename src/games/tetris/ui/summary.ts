import type { Summary } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { MODES } from '../engine/modes.js';
import type { TetrisMatch } from '../engine/rules.js';
import { CLEAR_KINDS } from '../engine/scoring.js';
import { textOf } from '../text/index.js';
import { type StatName, statOf, statsThatApply } from './stats.js';

export function tetrisSummary(preferences: Preferences, match: TetrisMatch): Summary {
  const { state } = match;
  const { goal, wells } = MODES[state.mode];
  const [well] = state.wells;
  const text = textOf(preferences);
  const third: StatName = goal?.unit === 'garbage' ? 'garbage' : 'lines';
  const names: StatName[] = [
    'ticks',
    wells === 2 ? 'attack' : 'score',
    third,
    'pieces',
    'pace',
    'attackRate',
    'finesse',
  ];
  // No-break spaces keep each count with its name.
  const clears = CLEAR_KINDS.filter((kind) => well.clears[kind] > 0).map((kind) =>
    `${text.shortClears[kind]} ${well.clears[kind]}`.replaceAll(' ', '\u00a0'),
  );
  return {
    headline: headlineOf(preferences, match),
    lines: statsThatApply(names, match).map((name) => statOf(preferences, name, state, well, true)),
    details: clears.join('  '),
  };
}

function headlineOf(preferences: Preferences, { state, ending }: TetrisMatch): Status {
  const { headlines } = textOf(preferences);
  const { goal, wells } = MODES[state.mode];
  if (ending === 'draw') return { text: headlines.draw, tone: 'strong' };
  if (ending === 'lost') return { text: wells === 2 ? headlines.botWins : headlines.gameOver, tone: 'bad' };
  if (wells === 2) return { text: headlines.youWin, tone: 'good' };
  return { text: goal?.unit === 'ticks' ? headlines.timeUp : headlines.complete, tone: 'good' };
}
